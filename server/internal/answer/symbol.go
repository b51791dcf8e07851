package answer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
)

// Place returns where a symbol is declared, without reading its file.
func Place(s graph.Symbol) Location {
	if s.IsFile() {
		return Location{Path: s.Path(), ID: s.ID(), Kind: s.Kind()}
	}
	return Location{Path: s.Path(), Line: s.Line(), Name: s.QualifiedName(), ID: s.ID(), Kind: s.Kind()}
}

// Declaration is [Place] with the signature.
func Declaration(s graph.Symbol) Location {
	l := Place(s)
	l.Text, l.Declares = s.Signature(), true
	return l
}

// Site returns where an edge is, with the symbol around it, without reading its file.
// Its note tells what kind of use it is, unless it is a call.
func Site(e graph.Edge) Location {
	l := Place(e.From)
	l.Line, l.Edge, l.Tier, l.Note = e.Line, e.Kind.String(), e.Tier.String(), edgeNotes[e.Kind]
	return l
}

var edgeNotes = map[graph.EdgeKind]string{
	graph.References: "ref", graph.Imports: "import", graph.Extends: "extends", graph.Implements: "implements", graph.Overrides: "overrides",
}

// Usage is [Site] with the text of the line.
func Usage(e graph.Edge) Location {
	l := Site(e)
	if l.Text = e.Text(); e.Kind == graph.Imports && strings.Contains(l.Text, "import") {
		l.Text = "" // The note says as much.
	}
	return l
}

// Subject is the part that says which symbol an answer is about. In JSON it is the field "symbol".
func Subject(l Location) Part {
	p := part(Section{Key: "symbol"}, 1, func(r *renderer, _ int) item { return r.location(l, false) })
	p.form = single
	return p
}

// WarnIfPartial warns when the file of a symbol was not understood in full.
func (a *Answer) WarnIfPartial(s graph.Symbol) {
	if !s.IsPartial() {
		return
	}
	const invalid = "\uFFFD" // what bytes that are not UTF-8 were read as
	file, _ := s.Snapshot().File(s.Path())
	text, _ := s.Snapshot().Text(s.Path())
	hasBrokenName := func(d graph.Symbol) bool {
		line := text.Line(d.Line())
		return strings.Contains(d.Name(), invalid) || strings.Contains(line, d.Name()+invalid) || strings.Contains(line, invalid+d.Name())
	}
	switch {
	case !strings.Contains(text.String(), invalid):
		a.Warn("%s has syntax errors or nests too deeply, so part of it may be missing", s.Path())
	case slices.ContainsFunc(file.Within(), hasBrokenName):
		a.Warn("%s is not UTF-8, so names in it are wrong or missing; save it as UTF-8", s.Path())
	default:
		a.Warn("%s is not UTF-8 or has syntax errors, so part of it may be missing", s.Path())
	}
}

// Names returns the qualified names of up to limit symbols, on one line.
func Names(symbols []graph.Symbol, limit int) string {
	names := make([]string, min(len(symbols), limit))
	for i := range names {
		names[i] = symbols[i].QualifiedName()
	}
	return Join(names, len(symbols))
}

// Join returns the first words of total with commas between them, and the count of the rest.
func Join(words []string, total int) string {
	if total > len(words) {
		return fmt.Sprintf("%s and %d more", strings.Join(words, ", "), total-len(words))
	}
	return strings.Join(words, ", ")
}

// JoinFirst is [Join] for up to count of the words.
func JoinFirst(words []string, count int) string { return Join(First(words, count), len(words)) }

// First returns up to count of the items.
func First[T any](items []T, count int) []T { return items[:min(len(items), count)] }
