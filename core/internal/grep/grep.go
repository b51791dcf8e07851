// Package grep finds the lines of a text that match a pattern.
//
// Package regexp has the last word on every line, but is far too slow to read a
// project. So a pattern offers three cheap tests that rule text out: a [Sketch] of
// each file, a search for a string that every match holds, and an automaton.
package grep

import (
	"bytes"
	"errors"
	"iter"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
)

// A Pattern is safe for concurrent use.
type Pattern struct {
	regexp  *regexp.Regexp
	program *syntax.Prog
	need    need
	needle  *needle // nil if matches have no telling string in common
	literal bool    // whether the needle is the whole pattern
}

// Compile parses a regular expression in Go's syntax, to be matched against single lines.
func Compile(expr string, ignoreCase bool) (*Pattern, error) {
	tree, err := syntax.Parse(expr, syntax.Perl)
	if err == nil && ignoreCase {
		expr = "(?i)" + expr
		tree, err = syntax.Parse(expr, syntax.Perl)
	}
	if err != nil {
		return nil, err
	}
	tree = tree.Simplify()
	p := &Pattern{need: needOf(tree)}
	if !p.need.met(func(text string) bool { return !strings.Contains(text, "\n") }) {
		return nil, errors.New("the pattern holds a line break, but lines are matched one at a time")
	}
	if p.regexp, err = regexp.Compile(expr); err != nil {
		return nil, err
	}
	if p.program, err = syntax.Compile(tree); err != nil {
		return nil, err
	}
	if best := p.need.longest(); best.text != "" {
		p.literal = tree.Op == syntax.OpLiteral && best.text == string(tree.Rune) && !best.fold
		if len(best.text) > 1 || p.literal || isRare(best.text[0]) {
			p.needle = newNeedle(best.text, best.fold)
		}
	}
	return p, nil
}

// MayMatch reports whether the text behind a sketch can hold a match.
func (p *Pattern) MayMatch(s Sketch) bool { return p.need.met(s.mayHold) }

// Index returns the offset of the first match in a line, or -1.
func (p *Pattern) Index(line string) int {
	if at := p.regexp.FindStringIndex(line); at != nil {
		return at[0]
	}
	return -1
}

// MatchesAround reports whether a line would match whatever stood in the place of each gap in it.
func (p *Pattern) MatchesAround(line, gap string) bool {
	if !slices.ContainsFunc(p.program.Inst, func(inst syntax.Inst) bool { return inst.Op == syntax.InstEmptyWidth }) {
		return slices.ContainsFunc(strings.Split(line, gap), p.regexp.MatchString)
	}
	// An anchor would take the edge of a piece for that of the line.
	return slices.ContainsFunc(p.regexp.FindAllStringIndex(line, -1), func(at []int) bool {
		return at[0] < at[1] && !strings.Contains(line[max(at[0]-len(gap), 0):min(at[1]+len(gap), len(line))], gap)
	})
}

// A Scanner applies a pattern to one text after another. It serves one goroutine.
type Scanner struct {
	pattern   *Pattern
	automaton *automaton
}

// NewScanner returns a Scanner of p.
func (p *Pattern) NewScanner() *Scanner { return &Scanner{p, newAutomaton(p.program)} }

// Lines yields the numbers of the matching lines, counted from 1.
func (s *Scanner) Lines(text []byte) iter.Seq[int] {
	return func(yield func(int) bool) {
		p := s.pattern
		for number, rest := 1, text; len(rest) > 0; number++ {
			var at int
			if p.needle != nil {
				at = p.needle.index(rest)
			} else {
				at = s.automaton.index(rest)
			}
			if at < 0 {
				return
			}
			start := bytes.LastIndexByte(rest[:at], '\n') + 1
			number += bytes.Count(rest[:start], []byte{'\n'})
			var line []byte
			line, rest, _ = bytes.Cut(rest[start:], []byte{'\n'})
			if s.matches(bytes.TrimSuffix(line, []byte{'\r'})) && !yield(number) {
				return
			}
		}
	}
}

func (s *Scanner) matches(line []byte) bool {
	p := s.pattern
	return p.literal || (p.needle == nil || s.automaton.index(line) >= 0) && p.regexp.Match(line)
}
