package csharp

import (
	"bytes"
	"slices"
)

// mend masks conditional directives, which the grammar knows only around whole
// members and statements. Branches that hold those all stay. Of branches that
// hold a part of one, only the first does.
func mend(text []byte) []byte {
	if !bytes.Contains(text, []byte("#if")) {
		return nil
	}
	type group struct {
		whole   bool // it starts between statements, and its branches so far hold whole ones
		masking bool
		braces  int // how many were open at its start
	}
	var (
		mended = slices.Clone(text)
		open   []group
		braces int
		last   = byte(';') // of the code so far
	)
	between := func() bool { return last == ';' || last == '{' || last == '}' }
	for line := range bytes.Lines(mended) {
		code, _, _ := bytes.Cut(line, []byte("//"))
		code = bytes.TrimSpace(code)
		directive, isDirective := bytes.CutPrefix(code, []byte("#"))
		directive = bytes.TrimSpace(directive)
		masking := len(open) > 0 && open[len(open)-1].masking
		switch {
		case !isDirective && !masking:
			if len(code) > 0 && !bytes.HasSuffix(code, []byte("*/")) {
				last = code[len(code)-1]
				braces += bytes.Count(code, []byte("{")) - bytes.Count(code, []byte("}"))
			}
			continue
		case !isDirective:
		case bytes.HasPrefix(directive, []byte("if")):
			open = append(open, group{between(), masking, braces})
		case len(open) == 0:
		case bytes.HasPrefix(directive, []byte("el")):
			g := &open[len(open)-1]
			g.masking = g.masking || !g.whole || !between() || braces != g.braces
		case bytes.HasPrefix(directive, []byte("endif")):
			open = open[:len(open)-1]
		}
		for i := range bytes.TrimRight(line, "\r\n") {
			line[i] = ' '
		}
	}
	return mended
}
