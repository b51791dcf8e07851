// Package wiring finds what frameworks connect behind the back of the language: models and their tables,
// events and their listeners, injected services, stores, templates and screens.
//
// Nothing is done while a project is indexed. On the first question each framework's pass reads the few
// files whose links mention it, and what it finds in a file is kept until that file or its links change.
package wiring

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/schema"
)

// A Wiring is all that was found in one snapshot. It must not be changed.
type Wiring struct {
	Models    []*Model
	Tables    []*Table
	Events    []*Event
	Consumers []*Consumer
	Modules   []*Module
	Stores    []*Store
	Screens   []*Screen
	Livewire  []*Livewire

	snapshot *graph.Snapshot
	edges    []graph.Edge
	graph    func() *graph.Snapshot
	entries  map[graph.Key]string
	// renders has, by path, those that name their target by a string or a tag.
	renders map[string][]Render
}

// A Site is a place in a source file.
type Site struct {
	schema.Place
	column int
	// around is the innermost symbol there. A declaration belongs to the file's content, not to a snapshot.
	around link.Decl
}

// A Ref names a symbol, which may be unknown or outside the project.
type Ref struct {
	Name string
	key  graph.Key
	// isForeign is set if it is known to be a library's.
	isForeign bool
}

var whole = &derive.Whole[*Wiring]{Make: func(ctx context.Context, s *graph.Snapshot) (*Wiring, error) {
	found, err := gather(ctx, s)
	if err != nil {
		return nil, err
	}
	w := &Wiring{snapshot: s, entries: map[graph.Key]string{}, renders: map[string][]Render{}}
	for _, e := range found.entries {
		w.entries[e.key] = e.Name
	}
	for _, u := range found.memberUses {
		w.link(u.Site, graph.Calls, member(w.Symbol(u.of), u.name))
	}
	w.joinTables(found)
	w.joinModels(found)
	w.joinEvents(found)
	w.joinInjection(found)
	w.joinStores(found)
	w.joinTemplates(found)
	w.joinScreens(found)
	w.graph = sync.OnceValue(func() *graph.Snapshot { return s.WithEdges(w.edges) })
	return w, nil
}}

// Of returns the wiring of a snapshot. It fails only if the context ends.
func Of(ctx context.Context, s *graph.Snapshot) (*Wiring, error) { return whole.Of(ctx, s) }

// Graph returns the snapshot with the edges that the frameworks make.
func (w *Wiring) Graph() *graph.Snapshot { return w.graph() }

// RunBy returns the framework that runs or instantiates a symbol by itself, so that it is alive with no usage, or "".
func (w *Wiring) RunBy(s graph.Symbol) string { return w.entries[s.Key()] }

// Symbol returns the one that a Ref names. It is zero if the project declares none.
func (w *Wiring) Symbol(r Ref) graph.Symbol {
	if r.key == 0 {
		return graph.Symbol{}
	}
	return w.snapshot.ByKey(r.key)
}

// At returns the symbol that is declared at a site, or else the one around it.
func (w *Wiring) At(s Site) graph.Symbol {
	if s.around.Unit == nil {
		return graph.Symbol{}
	}
	return w.snapshot.Symbol(s.around)
}

// link adds an edge, unless its target is unknown.
func (w *Wiring) link(from Site, kind graph.EdgeKind, to graph.Symbol) {
	if around := w.At(from); !to.IsZero() && !around.IsZero() && around != to {
		w.edges = append(w.edges, graph.Edge{From: around, To: to, Kind: kind, Tier: graph.Inferred, Line: from.Line, Column: from.column})
	}
}

// keep records that a framework runs a symbol.
func (w *Wiring) keep(s graph.Symbol, framework string) {
	if !s.IsZero() {
		w.entries[s.Key()] = framework
	}
}

func siteOf(s graph.Symbol) Site {
	return Site{Place: schema.Place{Path: s.Path(), Line: s.Line()}, around: s.Decl()}
}

func refTo(s graph.Symbol) Ref { return Ref{Name: s.Name(), key: s.Key()} }

// member returns the one of a name that a class declares or inherits.
func member(class graph.Symbol, name string) graph.Symbol {
	if class.IsZero() || !class.IsType() {
		return graph.Symbol{}
	}
	return membersByName(class)[name]
}

// membersByName returns those that a class declares or inherits.
func membersByName(class graph.Symbol) map[string]graph.Symbol {
	members := map[string]graph.Symbol{}
	for _, owner := range append([]graph.Symbol{class}, class.AllSupertypes()...) {
		for _, m := range owner.Members() {
			if name := strings.TrimPrefix(m.Name(), "$"); members[name].IsZero() {
				members[name] = m
			}
		}
	}
	return members
}

// below returns the site some lines further down.
func (s Site) below(lines int) Site {
	s.Line, s.column = s.Line+lines, 0
	return s
}

// linkMember adds the edge of a template's use of a member.
func (w *Wiring) linkMember(from Site, m graph.Symbol) {
	if !m.IsZero() && m.IsCallable() {
		w.link(from, graph.Calls, m)
	} else {
		w.link(from, graph.References, m)
	}
}

// first returns the first of a list, or the zero T.
func first[T any](list []T) (value T) {
	if len(list) > 0 {
		return list[0]
	}
	return value
}

// copies returns pointers to copies of what was found in files, which is shared with other snapshots.
func copies[T any](found []T) []*T {
	pointers, own := make([]*T, len(found)), slices.Clone(found)
	for i := range own {
		pointers[i] = &own[i]
	}
	return pointers
}

func (s Site) path() string { return s.Path }

func (s Site) compare(t Site) int {
	return cmp.Or(strings.Compare(s.Path, t.Path), s.Line-t.Line, s.column-t.column)
}
