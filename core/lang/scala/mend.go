package scala

import (
	"bytes"
	"regexp"
	"sync"
)

var (
	// typedParameter matches { a: T =>, which the grammar wants brackets in.
	typedParameter = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\{( )\w+: [\w.]+(?:\[[^\n={}]*\])?( )=>`)
	})
	// emptyLambda matches the end of a function that has no body.
	emptyLambda = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{ \w+ =>( )(?:/\*[^*]*\*/ )?\}`) })
	// template matches a line whose brace opens a class, in which `a: T =>` is a self type.
	template = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b(?:class|trait|object|extends|with|new)\b`) })
)

// mend respells valid Scala that the grammar lacks.
func mend(text []byte) []byte {
	mended := bytes.Clone(text)
	for _, m := range typedParameter().FindAllSubmatchIndex(text, -1) {
		before := text[max(m[0]-200, 0):m[0]]
		if !template().Match(before[bytes.LastIndexByte(before, '\n')+1:]) {
			mended[m[2]], mended[m[4]] = '(', ')'
		}
	}
	for _, m := range emptyLambda().FindAllSubmatchIndex(text, -1) {
		mended[m[2]] = '0'
	}
	if bytes.Equal(mended, text) {
		return nil
	}
	return mended
}
