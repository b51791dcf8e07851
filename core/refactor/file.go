package refactor

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/scope"
)

type node = syntax.Node

// A file is a source that a job reads or edits.
type file struct {
	*source.File
	job      *job
	language *language

	sites  map[uint32][]graph.Edge
	locals *scope.Locals
}

// open returns the file that declares s.
func (j *job) open(s graph.Symbol) *file {
	if f := j.files[s.Path()]; f != nil {
		return f
	}
	language := languageOf(s)
	if language == nil {
		refuse("%s is %s, which trace only outlines, so its uses are not known; apply_codemod can edit it as text", s.Path(), s.Dialect())
	}
	parsed, err := source.Open(j.ctx, s)
	if check(err); parsed.IsStale() {
		refuseChanged(s.Path())
	}
	j.files[s.Path()] = &file{File: parsed, job: j, language: language}
	return j.files[s.Path()]
}

// edgesByOffset returns the edges of a file that stand at a name.
func edgesByOffset(edges []graph.Edge) map[uint32][]graph.Edge {
	sites := make(map[uint32][]graph.Edge, len(edges))
	for _, e := range edges {
		if e.Kind != graph.Overrides {
			offset := e.Offset()
			sites[offset] = append(sites[offset], e)
		}
	}
	return sites
}

func (f *file) edgesAt(offset uint32) []graph.Edge {
	if f.sites == nil {
		f.sites = edgesByOffset(f.Outgoing())
	}
	return f.sites[offset]
}

// variables returns the file's local ones. The language must have scopes.
func (f *file) variables() *scope.Locals {
	if f.locals == nil {
		f.locals = f.language.scopes.Find(f.Tree.Root)
	}
	return f.locals
}

// usesOf returns those of a variable, without the keys of Go's literals that name a field.
func (f *file) usesOf(v *scope.Variable) []*node {
	return slices.DeleteFunc(slices.Clone(v.Uses), func(n *node) bool {
		return isLiteralKey(n) && slices.ContainsFunc(f.edgesAt(n.Start), func(e graph.Edge) bool { return e.To.IsZero() || !e.To.IsLocal() || !e.To.IsCallable() })
	})
}

func isLiteralKey(n *node) bool {
	return n.Parent.Kind == "literal_element" && n.Parent.Part == syntax.Target
}

func (f *file) nodeAt(offset uint32) *node { return f.Tree.Around(offset, offset+1) }

// at words a place for a message.
func (f *file) at(n *node) string { return fmt.Sprintf("%s:%d", f.Path(), f.LineOf(n)) }

func placeOf(s graph.Symbol) string { return fmt.Sprintf("%s:%d", s.Path(), s.Line()) }

func placeOfEdge(e graph.Edge) string { return fmt.Sprintf("%s:%d", e.From.Path(), e.Line) }

func (f *file) copy(n *node) patch.Piece { return patch.Copy(f.Path(), n.Start, n.End) }

func (f *file) replace(n *node, with ...patch.Piece) {
	f.job.Replace(f.Path(), n.Start, n.End, with...)
}

func (f *file) insert(at uint32, text string) { f.job.Replace(f.Path(), at, at, patch.Text(text)) }

// respell puts another name, or another way to write the same, in the place of n.
func (f *file) respell(n *node, text string) { f.replace(n, patch.Successor(text, f.Path(), n.Start)) }

// everyDecl yields all that a file declares, its imports too.
func everyDecl(file graph.Symbol) iter.Seq[graph.Symbol] {
	return func(yield func(graph.Symbol) bool) {
		unit := file.Decl().Unit
		for id := 1; id < len(unit.Facts.Decls) && yield(file.Snapshot().Symbol(link.Decl{Unit: unit, ID: facts.DeclID(id)})); id++ {
		}
	}
}

func factsOf(s graph.Symbol) *facts.Decl { return s.Decl().Facts() }

func moduleOf(s graph.Symbol) string { return s.Decl().Unit.Module }

// filesOfModule returns the files that declare into the same module as s.
func filesOfModule(s graph.Symbol) (files []graph.Symbol) {
	for _, unit := range s.Snapshot().Program().Units(moduleOf(s)) {
		files = append(files, s.Snapshot().Symbol(link.Decl{Unit: unit}))
	}
	return files
}

// isTopLevel reports whether a module declares s itself.
func isTopLevel(s graph.Symbol) bool {
	return !s.IsExternal() && !s.IsFile() && factsOf(s).Parent == 0 && factsOf(s).Owner == 0 && !s.IsLocal()
}

// nameOffset returns where the name of a declaration is written. Facts keep only its line, on which
// a receiver, a type or a parameter may be spelled alike: those are uses, or lie deeper in the tree.
func (f *file) nameOffset(s graph.Symbol) (offset uint32, ok bool) {
	d, best := factsOf(s), 0
	start, end := max(d.Start, f.Text.Offset(int(d.Line))), min(d.End, lineEnd(f.Tree.Source, f.Text.Offset(int(d.Line))))
	for at := range f.language.occurrences(f.Tree.Source, bare(s), start, end) {
		const late, use = 1 << 20, 1 << 10
		n, cost := f.nodeAt(at), 0
		if n.Is(syntax.Comment) {
			continue
		} else if at < d.Head || d.HeadEnd > d.Head && at >= d.HeadEnd {
			cost += late
		}
		if len(f.edgesAt(at)) > 0 && f.language != script && !d.Is(facts.Assigned) {
			cost += use
		}
		for ; n != nil && !d.Is(facts.Assigned); n = n.Parent {
			cost++
		}
		if !ok || cost < best {
			offset, ok, best = at, true, cost
		}
	}
	return offset, ok
}

// bare returns the name of a symbol without the marks that some of its uses lack.
func bare(s graph.Symbol) string {
	if s.Dialect() == "php" {
		return strings.TrimPrefix(s.Name(), "$")
	}
	return strings.TrimSuffix(strings.TrimLeft(s.Name(), "@~"), "=")
}

// occurrences yields the offsets, from start to end, at which a name stands as a whole word.
func (l *language) occurrences(text, name string, start, end uint32) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for at := start; at < end && name != ""; at++ {
			found := strings.Index(text[at:end], name)
			if found < 0 {
				return
			}
			if at += uint32(found); l.isWordAt(text, name, at) && !yield(at) {
				return
			}
		}
	}
}

func (l *language) isWordAt(text, name string, at uint32) bool {
	rest, ok := strings.CutPrefix(text[min(int(at), len(text)):], name)
	before, _ := utf8.DecodeLastRuneInString(text[:min(int(at), len(text))])
	after, _ := utf8.DecodeRuneInString(rest)
	return ok && !l.isLetter(before) && !l.isLetter(after)
}

func (l *language) isLetter(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || r == '$' && l == script
}

func lineStart(text string, at uint32) uint32 {
	return uint32(strings.LastIndexByte(text[:at], '\n') + 1)
}

// lineEnd returns the offset after the line ending that follows an offset.
func lineEnd(text string, at uint32) uint32 {
	if i := strings.IndexByte(text[at:], '\n'); i >= 0 {
		return at + uint32(i) + 1
	}
	return uint32(len(text))
}

// indentOf returns the space with which the line of an offset starts.
func indentOf(text string, at uint32) string {
	line := text[lineStart(text, at):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// ownLines returns the lines that a span lies on, or false if they hold other code too.
func (f *file) ownLines(start, end uint32) (first, after uint32, ok bool) {
	text := f.Tree.Source
	first, after = lineStart(text, start), lineEnd(text, end-1)
	rest := strings.TrimLeft(text[end:after], " \t;,\n")
	return first, after, isBlank(text[first:start]) && (rest == "" || f.isComment(after-uint32(len(rest)), after))
}

// isComment reports whether one comment is all that there is between two offsets.
func (f *file) isComment(start, end uint32) bool {
	n := f.nodeAt(start)
	for n.Parent.Is(syntax.Comment) {
		n = n.Parent
	}
	return n.Is(syntax.Comment) && n.End <= end && isBlank(f.Tree.Source[n.End:end])
}

// withGap widens some lines by the blank ones that would be left over without them.
func withGap(text string, start, end uint32) (uint32, uint32) {
	above := start
	for above > 0 && isBlank(text[lineStart(text, above-1):above]) {
		above = lineStart(text, above-1)
	}
	below := end
	for int(below) < len(text) && isBlank(text[below:lineEnd(text, below)]) {
		below = lineEnd(text, below)
	}
	opens := above == 0 || strings.ContainsAny(text[above-min(2, above):above], "{(:")
	closes := int(below) == len(text) || strings.ContainsAny(text[below:][len(indentOf(text, below)):][:1], "})")
	switch {
	case opens && !closes || !closes && below-end < start-above:
		return start, below
	case closes || below > end:
		return above, end
	}
	return start, end
}

// contains reports whether n, or a node within it, passes a test.
func contains(n *node, test func(*node) bool) (found bool) {
	n.Walk(func(inner *node) bool {
		found = found || test(inner)
		return !found
	})
	return found
}

// hasEffects reports whether evaluating an expression may do more than give a value.
func hasEffects(n *node) (found bool) {
	n.Walk(func(inner *node) bool {
		found = found || inner.Is(syntax.Call) && !isPure(inner.Get(syntax.Target).Text()) ||
			scope.Is(inner, "assignment_expression", "augmented_assignment_expression", "named_expression", "update_expression", "await", "await_expression", "yield", "yield_expression") ||
			inner.Kind == "unary_expression" && strings.HasPrefix(inner.Text(), "<-")
		return !found && !inner.Is(syntax.Function)
	})
	return found
}

// isPure knows the built-in functions that only make a value.
func isPure(callee string) bool {
	return wordlist.Has("len cap make new min max string int int64 uint float64 errors.New regexp.MustCompile re.compile "+
		"str list dict set tuple frozenset object Map Set WeakMap WeakSet Symbol String Number", callee)
}
