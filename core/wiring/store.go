package wiring

import (
	"cmp"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/wiring/internal/read"
)

// A Store is shared state of a user interface.
type Store struct {
	// Name is that of its variable, and ID the one that it gives itself.
	Name, ID, Library string
	Site
	State, Getters, Actions []string
}

// store adds the one that a call makes, and has the pass read the files that use it.
func (r *reader) store(c read.Call, id string) *Store {
	at := r.Enclosing(c.Node)
	r.follow(at)
	site := siteOf(at)
	if at.IsFile() {
		site = r.site(c.Node)
	}
	r.found.stores = append(r.found.stores, Store{Name: at.Name(), ID: id, Library: r.framework, Site: site})
	return &r.found.stores[len(r.found.stores)-1]
}

// object returns the entries of a literal, of one that a name stands for, or of one that a function returns.
func (r *reader) object(n node) []read.Entry {
	in, n := r.Follow(n)
	if n.Is(syntax.Function) {
		in, n = in.Follow(read.Result(n))
	}
	entries := in.Entries(n)
	for child := range n.Code() {
		if child.Is(syntax.Spread) && read.Is(n, "object") {
			in, spread := in.Follow(read.Child(child, ""))
			entries = append(in.Entries(spread), entries...)
		}
	}
	return entries
}

// divide sorts the members of a store by what they are.
func (r *reader) divide(s *Store, entries []read.Entry) {
	for _, e := range entries {
		in, value, to := r.File, e.Value, graph.Symbol{}
		if value.Tree == r.Tree {
			in, value = r.Follow(e.Value)
			to = r.Target(e.Value)
		}
		switch {
		case value.Is(syntax.Function) || to.InProject() && to.IsCallable():
			s.Actions = append(s.Actions, e.Key)
		case value.Tree == in.Tree && in.Call(value).Name == "computed":
			s.Getters = append(s.Getters, e.Key)
		default:
			s.State = append(s.State, e.Key)
		}
	}
}

// storeUses finds the members that are taken from what a library has made, which the resolver could not follow.
func (r *reader) storeUses(packages string) {
	r.Tree.Root.Walk(func(name node) bool {
		var from node
		if name.Part == syntax.Target && name.Parent.Is(syntax.Member) && !r.Target(name).InProject() {
			from = read.ReceiverOf(name.Parent)
		} else if read.Is(name, "shorthand_property_identifier_pattern") && name.Parent.Parent.Is(syntax.Assign) {
			from = name.Parent.Parent.Get(syntax.Value)
		}
		if origin := r.Origin(from); !origin.Variable.IsZero() && dotted.Within(origin.External, packages) {
			r.found.storeUses = append(r.found.storeUses, use{r.site(name), refTo(origin.Variable), read.Text(name)})
		}
		return true
	})
}

var zustand = pass{framework: "zustand", dialects: script, packages: "zustand", read: func(r *reader) {
	for c := range r.calls("") {
		// create<State>()(…) takes its argument in a second call, and middleware is wrapped around that.
		maker := c
		if c.Callee.Is(syntax.Call) {
			maker = r.Call(c.Callee)
		}
		if c.Arg("0") == nil || !maker.Is("zustand", "create createStore createWithEqualityFn") {
			continue
		}
		s, creator := r.store(c, ""), c.Arg("0")
		for wrapper := r.Call(creator); wrapper.Node != nil; wrapper = r.Call(creator) {
			if creator, s.ID = wrapper.Arg("0"), cmp.Or(wrapper.String("name"), s.ID); wrapper.Is("zustand", "combine") {
				r.divide(s, r.object(creator))
				creator = wrapper.Arg("1")
			}
		}
		r.divide(s, r.object(creator))
	}
	r.storeUses("zustand")
}}

const reduxPackages = "@reduxjs/toolkit redux"

var redux = pass{framework: "redux", dialects: script, packages: reduxPackages, read: func(r *reader) {
	for c := range r.calls("createSlice configureStore combineReducers createApi") {
		if !c.From(reduxPackages) {
			continue
		}
		s := r.store(c, c.String("name reducerPath"))
		if c.Name == "combineReducers" {
			s.State = read.Keys(r.object(c.Arg("0")))
		} else {
			s.State = read.Keys(r.object(c.Arg("initialState reducer")))
		}
		s.Getters, s.Actions = read.Keys(r.object(c.Arg("selectors"))), read.Keys(r.object(c.Arg("reducers endpoints")))
		for _, inner := range writtenIn(r.Enclosing(c.Node)) {
			r.keep(inner) // Its actions are made from the names of its reducers.
		}
	}
	r.storeUses(reduxPackages)
}}

var pinia = pass{framework: "pinia", dialects: script, packages: "pinia", read: func(r *reader) {
	for c := range r.calls("defineStore") {
		if !c.From("pinia") {
			continue
		}
		s := r.store(c, c.String("0 id"))
		if setup := c.Arg("1"); setup.Is(syntax.Function) {
			r.divide(s, r.object(setup))
		} else {
			s.State, s.Getters, s.Actions = read.Keys(r.object(c.Arg("state"))), read.Keys(r.object(c.Arg("getters"))), read.Keys(r.object(c.Arg("actions")))
		}
	}
	r.storeUses("pinia")
}}

var svelteStores = pass{framework: "svelte", dialects: script, packages: "svelte/store", read: func(r *reader) {
	for c := range r.calls("writable readable derived") {
		if c.From("svelte/store") {
			r.store(c, "").State = read.Keys(r.Entries(c.Arg("0")))
		}
	}
}}

// writtenIn returns the symbols within the lines of another. Those in the arguments of a call are not its members.
func writtenIn(s graph.Symbol) []graph.Symbol {
	file, _ := s.Snapshot().File(s.Path())
	from, to := s.Lines()
	return slices.DeleteFunc(file.Within(), func(inner graph.Symbol) bool { return inner == s || inner.Line() < from || inner.Line() > to })
}

func (w *Wiring) joinStores(found *findings) {
	w.Stores = copies(found.stores)
	members := map[graph.Key][]graph.Symbol{}
	for _, s := range w.Stores {
		at := w.At(s.Site)
		members[at.Key()] = slices.DeleteFunc(writtenIn(at), func(m graph.Symbol) bool {
			return !slices.Contains(s.Actions, m.Name()) && !slices.Contains(s.Getters, m.Name()) && !slices.Contains(s.State, m.Name())
		})
	}
	for _, u := range found.storeUses {
		for _, m := range members[u.of.key] {
			if m.Name() == u.name {
				w.linkMember(u.Site, m)
			}
		}
	}
}
