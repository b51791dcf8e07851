package typescript

import (
	"bytes"
	"regexp"
	"sync"
)

// A gap is TypeScript that the grammar does not know. The first group of its pattern is overwritten.
type gap struct {
	pattern *regexp.Regexp
	filler  byte
}

var gaps = sync.OnceValue(func() []gap {
	return []gap{
		// The variance of a type parameter, as in Box<in out T>.
		{regexp.MustCompile(`[<,](?:\s|/\*(?:[^*]|\*[^/])*\*/)*(in out|in|out) [A-Z]`), ' '},
		{regexp.MustCompile(`\bexport (type) \*`), ' '},
		// A generic call signature below a member that has no semicolon, which it would be taken to continue.
		{regexp.MustCompile(`(?:[\w)\]]|[^=]>)[ \t\r]*\n(?:\s*//.*\n|\s*/\*(?:[^*]|\*[^/])*\*/)*\s*([ \t])<[A-Z].*>\(`), ';'},
	}
})

// mend masks the gaps in a text, so that one of them does not cost the declarations around it.
func mend(text []byte) []byte {
	mended := bytes.Clone(text)
	for _, g := range gaps() {
		for at := 0; ; {
			match := g.pattern.FindSubmatchIndex(mended[at:])
			if match == nil {
				break
			}
			for i := at + match[2]; i < at+match[3]; i++ {
				mended[i] = g.filler
			}
			at += match[3]
		}
	}
	if bytes.Equal(mended, text) {
		return nil
	}
	return mended
}
