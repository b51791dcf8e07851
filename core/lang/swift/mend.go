package swift

import (
	"bytes"
	"regexp"
	"sync"

	"github.com/trace/trace/core/internal/extract"
)

// lacking matches the `await` of a condition, whose body the grammar takes for a closure, and modifiers that are newer than it.
var lacking = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(?:if|while|switch|guard|in) [^\n{]*?\b(await) |\b(sending) |\b(nonisolated\(\w+\))`)
})

// mend masks valid Swift that the grammar lacks.
func mend(text []byte) []byte {
	matches := lacking().FindAllSubmatchIndex(text, -1)
	if matches == nil {
		return nil
	}
	mended := bytes.Clone(text)
	for _, match := range matches {
		for group := match[2:]; len(group) > 0; group = group[2:] {
			if group[0] >= 0 {
				copy(mended[group[0]:], extract.Blank(text[group[0]:group[1]]))
			}
		}
	}
	return mended
}
