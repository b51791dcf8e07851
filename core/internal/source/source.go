// Package source joins a file's syntax tree to its edges, so that what reads bodies can ask what a name stands for.
package source

import (
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/syntax"
)

// A File is one parsed source file. It is not safe for concurrent use.
type File struct {
	graph.Symbol
	Tree *syntax.Tree
	Text *graph.Text

	places  *graph.Places
	reading *reading
}

// A reading is a file and the others that were reached from it.
type reading struct {
	opened map[*link.Unit]*File
	noted  []*link.File
	stale  bool
}

// Open parses the file that declares s. It fails for a language that has no table of syntax.
func Open(ctx context.Context, s graph.Symbol) (*File, error) {
	return (&reading{opened: map[*link.Unit]*File{}}).open(ctx, s)
}

// Other opens the file that declares s, once, and notes that what is made of f depends on it.
func (f *File) Other(ctx context.Context, s graph.Symbol) (*File, error) {
	f.Note(s)
	return f.reading.open(ctx, s)
}

func (r *reading) open(ctx context.Context, s graph.Symbol) (*File, error) {
	unit := s.Decl().Unit
	if f := r.opened[unit]; f != nil {
		return f, nil
	}
	node, err := s.Syntax(ctx)
	if err != nil {
		return nil, err
	}
	text, err := s.Snapshot().Text(s.Path())
	if err != nil {
		return nil, err
	}
	r.stale = r.stale || facts.Hash(node.Tree.Source) != unit.Facts.Sum
	r.opened[unit] = &File{Symbol: s.Snapshot().Symbol(link.Decl{Unit: unit}), Tree: node.Tree, Text: text, reading: r}
	return r.opened[unit], nil
}

// Note records that what is made of f depends on the file that declares s, as it does on a base class whose own bases were read.
func (f *File) Note(s graph.Symbol) {
	if !s.InProject() {
		return
	}
	if other := s.Snapshot().Program().File(s.Path()); !slices.Contains(f.reading.noted, other) {
		f.reading.noted = append(f.reading.noted, other)
	}
}

// Noted returns the files that were given to Other and Note.
func (f *File) Noted() []*link.File { return f.reading.noted }

// IsStale reports whether a file that was opened has been written since the snapshot, so that its tree may not fit its edges.
func (f *File) IsStale() bool { return f.reading.stale }

// LineOf returns the line on which a node starts.
func (f *File) LineOf(n *syntax.Node) int { return f.Text.LineAt(n.Start) }

// Edges returns those of the name that n ends in: "c" of "a.b.c", and of a call that of its callee.
func (f *File) Edges(n *syntax.Node) []graph.Edge {
	name := NameOf(n)
	if name == nil {
		return nil
	}
	if f.places == nil {
		f.places = f.Places()
	}
	line := f.LineOf(name)
	return f.places.At(line, int(name.Start-f.Text.Offset(line)))
}

// Target returns what the name that n ends in stands for. It is zero for a local variable and for what was not resolved.
// For the call of a class it is the class.
func (f *File) Target(n *syntax.Node) graph.Symbol {
	for _, e := range f.Edges(n) {
		if !e.To.IsZero() {
			return e.To
		}
	}
	return graph.Symbol{}
}

// NameOf returns the name that an expression ends in, or nil if it ends in none.
func NameOf(n *syntax.Node) *syntax.Node {
	if n = n.Bare(); n.Is(syntax.Call) {
		n = n.Get(syntax.Target).Bare()
	}
	for n != nil && len(n.Children) > 0 {
		switch {
		case n.Is(syntax.Member) && n.Flags&syntax.Indexes == 0:
			n = n.Get(syntax.Target)
		case n.Is(syntax.Plain, syntax.Name):
			n = lastName(n)
		default:
			return nil
		}
	}
	return n
}

// lastName returns the last part of a path such as "a::b", or what type arguments are applied to.
func lastName(n *syntax.Node) *syntax.Node {
	source := n.Tree.Source
	for i, child := range slices.Backward(n.Children) {
		if child.Start == child.End || child.Is(syntax.Comment) || source[child.Start] == '<' {
			continue
		}
		if i > 0 && !isPathSeparator(source[n.Children[i-1].End:child.Start]) {
			return nil
		}
		return child
	}
	return nil
}

func isPathSeparator(text string) bool { return text == "." || text == "::" || text == `\` }

// NodeOf returns the name that is written at the place of one of the file's edges.
func (f *File) NodeOf(e graph.Edge) *syntax.Node {
	offset := f.Text.Offset(e.Line) + uint32(e.Column)
	return f.Tree.Around(offset, offset+1)
}

// CallOf returns the call whose callee is at the place of one of the file's edges, or nil.
func (f *File) CallOf(e graph.Edge) *syntax.Node {
	name := f.NodeOf(e)
	for n := name.Parent; n != nil && NameOf(n) == name; n = n.Parent {
		if n.Is(syntax.Call) {
			return n
		}
	}
	return nil
}

// Declaration returns the node of one of the file's symbols, without its decorators.
func (f *File) Declaration(s graph.Symbol) *syntax.Node {
	if s.IsFile() {
		return f.Tree.Root
	}
	d := s.Decl().Facts()
	return f.Tree.Around(d.Head, d.End)
}

// Enclosing returns the innermost symbol that a node is written in, or else the file.
func (f *File) Enclosing(n *syntax.Node) graph.Symbol {
	unit, inner := f.Decl().Unit, facts.DeclID(0)
	for i := range unit.Facts.Decls {
		d, best := &unit.Facts.Decls[i], &unit.Facts.Decls[inner]
		if d.Start <= n.Start && n.End <= d.End && (inner == 0 || d.End-d.Start <= best.End-best.Start) && unit.Facts.IsSymbol(facts.DeclID(i)) {
			inner = facts.DeclID(i)
		}
	}
	return f.Snapshot().Symbol(link.Decl{Unit: unit, ID: inner})
}
