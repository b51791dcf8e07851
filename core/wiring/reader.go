package wiring

import (
	"cmp"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/schema"
	"github.com/trace/trace/core/wiring/internal/read"
)

// findings are what a pass found in a file, or all passes in all files. They hold nothing of a snapshot.
type findings struct {
	models      []Model
	relations   []ownedRelation
	appLabels   []appLabel
	changes     []schema.Change
	messages    []message
	consumers   []Consumer
	bindings    []binding
	modules     []Module
	stores      []Store
	views       []view
	components  []component
	livewire    []Livewire
	screens     []Screen
	navigations []navigation
	// Any of these may turn out to be of nothing.
	modelUses, storeUses, memberUses []use
	// mounts have the path under which a file's table of screens is loaded.
	mounts []use
	// entries are the symbols that a framework runs, each with the name of that.
	entries []Ref

	followed []followed
}

// A use is a member's name, taken at a site from a client, a store or a class.
type use struct {
	Site
	of   Ref
	name string
}

// followed is a declaration whose users the pass must read too.
type followed struct {
	decl  link.Decl
	kinds []graph.EdgeKind
}

// add appends those of a file.
func (f *findings) add(g *findings) {
	f.models = append(f.models, g.models...)
	f.relations = append(f.relations, g.relations...)
	f.appLabels = append(f.appLabels, g.appLabels...)
	f.changes = append(f.changes, g.changes...)
	f.messages = append(f.messages, g.messages...)
	f.consumers = append(f.consumers, g.consumers...)
	f.bindings = append(f.bindings, g.bindings...)
	f.modules = append(f.modules, g.modules...)
	f.stores = append(f.stores, g.stores...)
	f.views = append(f.views, g.views...)
	f.components = append(f.components, g.components...)
	f.livewire = append(f.livewire, g.livewire...)
	f.screens = append(f.screens, g.screens...)
	f.navigations = append(f.navigations, g.navigations...)
	f.modelUses = append(f.modelUses, g.modelUses...)
	f.storeUses = append(f.storeUses, g.storeUses...)
	f.memberUses = append(f.memberUses, g.memberUses...)
	f.mounts = append(f.mounts, g.mounts...)
	f.entries = append(f.entries, g.entries...)
}

// A reader is one pass at work on one file.
type reader struct {
	read.File
	framework string
	found     findings
}

type node = read.Node

func (r *reader) place(n node) schema.Place { return schema.Place{Path: r.Path(), Line: r.LineOf(n)} }

func (r *reader) site(n node) Site {
	place := r.place(n)
	return Site{place, int(n.Start - r.Text.Offset(place.Line)), r.Enclosing(n).Decl()}
}

// declared returns the site of a declaration's name.
func (r *reader) declared(d read.Declaration) Site { return r.site(cmp.Or(d.NameNode, d.Node)) }

// ref returns what an expression designates: a symbol, or else a string or a name.
func (r *reader) ref(n node) Ref {
	n = read.Designated(n)
	switch to := r.Target(n); {
	case to.InProject():
		return refTo(to)
	case n == nil:
		return Ref{}
	case to.IsExternal():
		return Ref{Name: read.Text(source.NameOf(n)), isForeign: true}
	}
	return Ref{Name: cmp.Or(r.String(n), read.Text(source.NameOf(n)), oneLine(n))}
}

// oneLine returns the text of a node, if it is short enough to stand for it.
func oneLine(n node) string {
	const maxLength = 60
	if text := strings.Join(strings.Fields(read.Text(n)), " "); len(text) <= maxLength {
		return text
	}
	return "…"
}

// keep records that the framework runs a symbol.
func (r *reader) keep(s graph.Symbol) {
	if s.InProject() && !s.IsFile() {
		r.found.entries = append(r.found.entries, Ref{Name: r.framework, key: s.Key()})
	}
}

// follow has the pass read the files that have an edge to one of this file's symbols, of those kinds or with none given of any.
func (r *reader) follow(s graph.Symbol, kinds ...graph.EdgeKind) {
	if !s.IsFile() {
		r.found.followed = append(r.found.followed, followed{s.Decl(), kinds})
	}
}

// calls returns those of the whole file that have one of some names.
func (r *reader) calls(names string) func(func(read.Call) bool) { return r.Calls(r.Tree.Root, names) }
