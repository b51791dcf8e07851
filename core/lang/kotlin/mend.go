package kotlin

import (
	"bytes"
	"regexp"
	"sync"

	"github.com/trace/trace/core/internal/extract"
)

var (
	// softKeyword matches a statement that starts with a name that may also be a modifier or an accessor.
	softKeyword = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)(?:^|[{;])[ \t]*(?:(?:open|final|abstract|external|internal|public|private|sealed|override|inline|suspend)(?:[(.]| [-+|]?=| ->)|set [-+]?=|get\([^)])`)
	})
	// annotated matches the annotations of an accessor or a constructor.
	annotated = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`((?:@[\w.]+(?:\([^()\n]*\))?\s+)+)(?:(?:private|internal|protected|public)\s+)?(?:constructor|get|set)\b`)
	})
)

// mend masks valid Kotlin that the grammar lacks, which costs one name rather than the class around it.
func mend(text []byte) []byte {
	mended := bytes.Clone(text)
	for _, match := range softKeyword().FindAllIndex(text, -1) {
		mended[match[0]+bytes.IndexAny(text[match[0]:match[1]], "aefiops")] = '_'
	}
	for _, match := range annotated().FindAllSubmatchIndex(text, -1) {
		copy(mended[match[2]:], extract.Blank(text[match[2]:match[3]]))
	}
	if bytes.Equal(mended, text) {
		return nil
	}
	return mended
}

// prepare masks the modifier in "val T.name inline get()", which the grammar takes for the name.
func prepare(text []byte) []byte {
	getter := []byte(" inline get()")
	if !bytes.Contains(text, getter) {
		return text
	}
	return bytes.ReplaceAll(text, getter, []byte("        get()"))
}
