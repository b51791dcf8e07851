package c

import (
	"bytes"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/c/internal/mask"
)

// conditions reads the lines of #if and its kin, which the parser was not shown. It records
// the macros that they test, those that they define other than within an include guard,
// and the branches that are for other systems than Unix.
func (x *extractor) conditions(source []byte) {
	end, depth, directives, guard := 0, 0, 0, ""
	rareDepth := 0 // of the branch for another system that is open, if any
	for line := range bytes.Lines(source) {
		end += len(line)
		if line = bytes.TrimLeft(line, " \t"); len(line) == 0 || line[0] != '#' {
			continue
		}
		text, start := string(line), end-len(line)
		name, rest := mask.Directive(text)
		if rareDepth != 0 && depth == rareDepth && (name == "endif" || strings.HasPrefix(name, "el")) {
			x.rare, rareDepth = append(x.rare, uint32(start)), 0
		}
		switch directives++; {
		case name == "define" && directives == 2 && guard != "" && strings.HasPrefix(rest, guard):
			depth--
		case name == "define" && depth > 0:
			x.variants[uint32(start)] = true
		case name == "endif":
			depth = max(depth-1, 0)
		case strings.HasPrefix(name, "if"):
			depth, guard = depth+1, rest
			fallthrough
		case strings.HasPrefix(name, "elif"):
			if x.tested(rest, start+strings.LastIndex(text, rest)) && rareDepth == 0 && depth > 0 && !strings.HasSuffix(name, "ndef") {
				x.rare, rareDepth = append(x.rare, uint32(start)), depth
			}
		}
	}
}

// tested records the macros in a condition, and reports whether it holds only on other systems than Unix.
func (x *extractor) tested(condition string, offset int) bool {
	names, rare := 0, 0
	eachName(condition, func(name string, at int, _ bool) {
		if isKeyword(name) {
			return
		}
		if names++; strings.Contains(name, "WIN32") || strings.Contains(name, "WINDOWS") || strings.Contains(name, "MSC_VER") {
			rare++
		}
		if !strings.HasPrefix(name, "_") {
			x.ReferAt(x.Global(name), uint32(offset+at), facts.References)
		}
	})
	return rare > 0 && !strings.HasPrefix(condition, "!") && (rare == names || !strings.Contains(condition, "||") && !strings.Contains(condition, "!"))
}

// isRareVariant reports whether a position is in a branch for another system. What is declared
// there is one symbol with its twins, so this only decides which of them a call is shown to reach.
func (x *extractor) isRareVariant(position uint32) bool {
	passed, _ := slices.BinarySearch(x.rare, position)
	return passed%2 == 1
}
