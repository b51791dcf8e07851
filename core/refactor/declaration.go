package refactor

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// A block is the lines of one declaration, with the comment above it.
type block struct {
	*file
	symbol graph.Symbol
	// start and end are those of the lines, and code is where the declaration itself starts.
	start, code, end uint32
	node             *node
}

func (b block) holds(path string, offset uint32) bool {
	return path == b.Path() && b.start <= offset && offset < b.end
}

// blocks are all that go when a symbol goes.
type blocks []block

func (all blocks) hold(path string, offset uint32) bool {
	return slices.ContainsFunc(all, func(b block) bool { return b.holds(path, offset) })
}

func (all blocks) declare(s graph.Symbol) bool {
	return s.InProject() && !s.IsFile() && all.hold(s.Path(), factsOf(s).Head)
}

// blocksOf returns those of a symbol's overloads and variants, and of the members that are written outside it.
func (j *job) blocksOf(s graph.Symbol) (all blocks) {
	symbols := s.Twins()
	for _, member := range s.Members() {
		if s.IsType() && factsOf(member).Owner != 0 {
			symbols = append(symbols, member.Twins()...)
		}
	}
	slices.SortFunc(symbols, graph.Symbol.Compare)
	for _, each := range symbols {
		if !all.declare(each) {
			all = append(all, j.blockOf(each))
		}
	}
	return all
}

func (j *job) blockOf(s graph.Symbol) block {
	f, d := j.open(s), factsOf(s)
	n := f.Tree.Around(d.Start, d.End)
	for n.Parent != nil && n.Parent.Parent != nil && n.Parent.Start == n.Start && n.Parent.End == n.End && !n.Parent.Is(syntax.Block) {
		n = n.Parent
	}
	if isCounted(n) {
		start, end, _ := f.ownLines(n.Parent.Start, n.Parent.End)
		for start > 0 && strings.HasPrefix(f.Tree.Source[lineStart(f.Tree.Source, start-1):], "//") {
			start = lineStart(f.Tree.Source, start-1)
		}
		j.note("the constants around %s go with it, since their values depend on their places", s.Name())
		return block{f, s, start, n.Parent.Start, end, n.Parent}
	}
	start, end, alone := f.ownLines(d.Start, d.End)
	for other := range everyDecl(s) {
		o := factsOf(other)
		alone = alone && (other == s || o.Parent != d.Parent || o.Name == 0 || o.Kind == facts.Alias || o.Is(facts.Local) || o.End <= d.Start || o.Start >= d.End)
	}
	if !alone {
		refuse("%s shares its lines or its statement with other code", describe(s))
	}
	if f.language == golang {
		j.checkPinned(s)
	}
	first, _, _ := s.Source()
	if above := f.Text.Offset(first); above < start && f.nodeAt(above+uint32(len(indentOf(f.Tree.Source, above)))).Is(syntax.Comment) && (above > 0 || !strings.Contains(f.Tree.Source[:start], "opyright")) {
		start = above
	}
	for strings.HasPrefix(strings.TrimSpace(f.Text.Line(f.Text.LineAt(start)-1)), "#[") { // Rust's attributes stand apart from their item.
		start = lineStart(f.Tree.Source, start-1)
	}
	return block{f, s, start, d.Start, end, n}
}

// isCounted reports whether a node is one of several Go constants whose values depend on their places.
func isCounted(n *node) bool {
	return n.Kind == "const_spec" && slices.ContainsFunc(scope.Children(n.Parent), func(spec *node) bool {
		return spec.Get(syntax.Value) == nil || strings.Contains(spec.Get(syntax.Value).Text(), "iota")
	})
}

// cut takes the blocks out of their files, with the blank lines that would be left over.
func (all blocks) cut() {
	for i := 0; i < len(all); i++ {
		b, text := all[i], all[i].Tree.Source
		for ; i+1 < len(all) && all[i+1].file == b.file && isBlank(text[b.end:all[i+1].start]); i++ {
			b.end = all[i+1].end
		}
		start, end := withGap(text, b.start, b.end)
		if b.job.Cut(b.Path(), start, end); b.language.scopes != nil {
			b.header()
		}
	}
}
