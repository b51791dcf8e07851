package routes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

// A host plays the frameworks of one language for one run of a machine.
type host struct {
	*value.Machine
	snapshot *graph.Snapshot
	catalog  *catalog
	language *Language
	seeds    []seed
	passes   []*Pass
	result   *Result

	routers []*router
	// found holds the routers that nothing was seen to make, by what names them.
	found map[any]*router
	// definitions are by key, and classes in the order in which they were met.
	definitions map[graph.Key]*value.Definition
	classes     []*value.Definition
	// groups and scopes are those of Laravel and Rails whose blocks are running.
	groups []*router
	scopes []railsScope
	nest   nestSettings
	// bodies has the calls that set up each controller of Rails, and hook is that of the concern which is being included.
	bodies map[graph.Key][]*value.Call
	hook   *railsHook
	// mixing has, by path, Ruby's calls that include a module or say what one does then. A module has no definition.
	mixing map[string][]*value.Call
	// making is the router whose class's constructor is running.
	making *router
	// appHooks are the functions that Flask's blueprints add to the whole application.
	appHooks []value.Value
}

func newHost(m *value.Machine, s *graph.Snapshot, seeds []seed) *host {
	h := &host{
		Machine: m, snapshot: s, catalog: theCatalog(), language: seeds[0].pass.Language, seeds: seeds, result: &Result{Runs: map[graph.Key]string{}},
		found: map[any]*router{}, definitions: map[graph.Key]*value.Definition{},
		bodies: map[graph.Key][]*value.Call{}, mixing: map[string][]*value.Call{},
		nest: nestSettings{prefixes: map[*router]*value.Call{}, below: map[graph.Key]string{}},
	}
	for _, p := range Passes() {
		if slices.ContainsFunc(seeds, func(s seed) bool { return s.pass == p }) {
			h.passes = append(h.passes, p)
		}
	}
	return h
}

// pass returns the one of a name. The functions of a pass cannot name its variable, which would be a cycle.
func (h *host) pass(name string) *Pass {
	all := h.catalog.passes
	return all[slices.IndexFunc(all, func(p *Pass) bool { return p.Name == name })]
}

// seedsOf returns the files that a pass starts from.
func (h *host) seedsOf(name string) (files []graph.Symbol) {
	for _, s := range h.seeds {
		if s.pass.Name == name {
			file, _ := h.snapshot.File(s.path)
			files = append(files, file)
		}
	}
	return files
}

func (h *host) Matters(library string) bool { return h.catalog.passOf(h.language, library) != nil }

func (h *host) Call(c *value.Call) value.Value {
	if e, ok := c.Callee.(*decorator); ok {
		e.handler = c.Arg(0)
		return e.handler
	}
	for _, p := range h.passes {
		if p.call != nil {
			if v := p.call(h, c); v != nil {
				return v
			}
		}
	}
	n := c.Named()
	if n.Name == "__init__" && h.making != nil && n.Of != value.Value(h.making) {
		h.initialize(h.making, h.Symbol(n), c)
		return nil
	} else if r := h.make(c); r != nil {
		return r
	}
	var result value.Value
	for _, r := range h.receivers(n) {
		result = cmp.Or(h.apply(r, n.Name, c), result)
	}
	return result
}

// make returns the router that a call makes, if it is to one of the makers or to a class that derives from one.
func (h *host) make(c *value.Call) *router {
	name := c.Named().Library
	if c.Named().Key != 0 && h.language != golang && c.Named().Name != strings.ToLower(c.Named().Name) {
		if class := h.Symbol(c.Callee); !class.IsZero() && class.IsType() {
			if i := slices.IndexFunc(h.Lineage(class), func(s graph.Symbol) bool { return h.catalog.makers[s.ID()] != nil }); i >= 0 {
				name = h.Lineage(class)[i].ID()
			}
		}
	}
	p := h.catalog.makers[name]
	if p == nil || p.Language != h.language {
		return nil
	}
	r := h.newRouter(p)
	r.isApp, r.made = wordlist.Has(p.apps, name), c
	h.initialize(r, h.Member(h.Symbol(c.Callee), "__init__"), c)
	return r
}

// initialize gives a router the arguments of a call, through the constructor of the project's own class if it has one.
func (h *host) initialize(r *router, constructor graph.Symbol, c *value.Call) {
	if !constructor.InProject() {
		r.prefix, r.made = h.argument(c, r.pass.prefix), &value.Call{Callee: r.made.Callee, Args: c.Args, Keywords: c.Keywords, At: r.made.At}
		r.use(nil, h.argument(c, r.pass.guards))
		return
	}
	outer := h.making
	h.making = r
	h.Force(&value.Call{Callee: &value.Named{Of: r, Name: constructor.Name(), Key: constructor.Key()}, Args: c.Args, Keywords: c.Keywords, At: c.At})
	h.making = outer
}

// receivers returns the routers that a method is called on.
func (h *host) receivers(n *value.Named) (routers []*router) {
	if routers = routersIn(n.Of); routers != nil || n.Of == nil || n.Library == "" {
		return routers
	}
	p := h.catalog.passOf(h.language, n.Library)
	if p == nil || !wordlist.Has(p.types, strings.TrimSuffix(n.Library, "."+n.Name)) || p.method(n.Name) == nil {
		return nil
	}
	if routers = routersIn(h.Force(n.Of)); routers != nil {
		return routers
	}
	var identity any = n.Of
	if of, ok := n.Of.(*value.Named); ok && of.Key != 0 {
		identity = of.Key
	}
	return []*router{h.routerFor(p, identity)}
}

// routerFor returns the router that something stands for, which is made on first use.
func (h *host) routerFor(p *Pass, identity any) *router {
	if h.found[identity] == nil {
		h.found[identity] = h.newRouter(p)
	}
	return h.found[identity]
}

func routersIn(v value.Value) (routers []*router) {
	for _, one := range value.Alternatives(v) {
		if r, ok := one.(*router); ok {
			routers = append(routers, r)
		}
	}
	return routers
}

func (p *Pass) method(name string) *method {
	for i := range p.methods {
		if wordlist.Has(p.methods[i].names, name) {
			return &p.methods[i]
		}
	}
	return nil
}

// A decorator is an entry that waits for the function that it is put on.
type decorator struct{ *entry }

func (*decorator) Member(string) value.Value { return nil }

// apply does to a router what its pass says of a method. It returns nil if that says nothing.
func (h *host) apply(r *router, name string, c *value.Call) value.Value {
	m := r.pass.method(name)
	if m == nil {
		return nil
	}
	e := h.entryOf(m, c, r.takesNoPath)
	switch m.does {
	case handles:
		if e.handler == nil && !m.decorates && m.handler != "" { // Express's get(name) reads a setting.
			return nil
		}
		if e.verbs = h.verbs(m, name, c); m.handler == "" && !m.decorates {
			e.handler, e.middleware = label(name), nil
		}
		r.entries = append(r.entries, e)
	case uses:
		if m.decorates {
			e.isUse, r.entries = true, append(r.entries, e)
		} else {
			h.use(r, e)
		}
	case mounts:
		h.mount(r, e)
	case groups, routesAt:
		child := r.group(h, e.path, e.middleware...)
		if child.takesNoPath = m.does == routesAt; e.handler != nil {
			h.Apply(e.handler, child)
		}
		return child
	case runs:
		e.isAside, r.entries = true, append(r.entries, e)
	case returns:
	}
	if m.decorates && e.handler == nil {
		return &decorator{e}
	}
	return r
}

// entryOf sorts the arguments of a call by what a method says of them.
func (h *host) entryOf(m *method, c *value.Call, withoutPath bool) *entry {
	e, taken := &entry{at: c.At, suffix: m.suffix}, make([]bool, len(c.Args))
	take := func(a argument) value.Value {
		v, at := h.locate(c, a)
		if at >= 0 && taken[at] {
			return nil
		} else if at >= 0 {
			taken[at] = true
		}
		return v
	}
	take(m.verbsIn)
	if !withoutPath && (m.does != uses || h.isPath(h.argument(c, m.path))) {
		e.path = take(m.path)
	}
	e.handler = take(m.handler)
	e.middleware = []value.Value{take(m.guards)}
	for i, arg := range c.Args {
		if !taken[i] {
			e.middleware = append(e.middleware, arg)
		}
	}
	return e
}

// use adds middleware, and mounts each router among it behind what comes before.
func (h *host) use(r *router, e *entry) {
	var before []value.Value
	hasMounted := false
	for _, v := range h.flattened(e.middleware) {
		if routersIn(v) != nil {
			h.mount(r, &entry{at: e.at, path: e.path, handler: v, middleware: before})
			hasMounted = true
		} else {
			before = append(slices.Clip(before), v)
		}
	}
	if !hasMounted {
		r.use(e.path, before...)
	}
}

// mount puts the routers of an entry's handler below r. What is no router, and no mere parameter, serves all below the path.
func (h *host) mount(r *router, e *entry) {
	children, wrappers, _ := h.unwrapRouters(e.handler)
	if n, isName := e.handler.(*value.Named); children == nil && e.handler != nil && (!isName || n.Key != 0 || n.Library != "" || n.Of != nil) {
		e.verbs, e.suffix = []string{anyMethod}, "/*"
		r.entries = append(r.entries, e)
	}
	for _, child := range children {
		r.mount(child, &entry{path: e.path, middleware: append(slices.Clip(e.middleware), wrappers...), replacesPrefix: r.pass.Name == "flask" && e.path != nil})
	}
}

// unwrapRouters finds routers within calls of middleware, as in logged(auth(mux)), and the prefix that one of those strips.
func (h *host) unwrapRouters(v value.Value) (routers []*router, wrappers []value.Value, stripped value.Value) {
	const maxWrappers = 10
	for range maxWrappers {
		c, isCall := v.(*value.Call)
		if routers = routersIn(v); routers == nil && isCall && c.HasRun() {
			if result, ok := h.Force(c).(*value.Call); ok && result != c && len(c.Args) == 0 {
				c = result
			}
		}
		if routers != nil || !isCall {
			break
		}
		inner := slices.IndexFunc(c.Args, func(arg value.Value) bool { _, isCall := arg.(*value.Call); return isCall || routersIn(arg) != nil })
		if inner < 0 {
			break
		}
		if v = c.Args[inner]; c.Named().Library == "net/http.StripPrefix" {
			stripped = c.Arg(0)
		} else {
			wrappers = append(wrappers, c.Callee)
		}
	}
	return routers, wrappers, stripped
}

// flattened spreads the lists among values, and drops what is nil.
func (h *host) flattened(values []value.Value) (flat []value.Value) {
	for _, v := range values {
		if _, isList := v.(*value.List); isList {
			flat = append(flat, h.Items(v)...)
		} else if v != nil {
			flat = append(flat, v)
		}
	}
	return flat
}

func (h *host) Define(d *value.Definition) {
	if h.definitions[d.Symbol.Key()] = d; d.Symbol.IsType() {
		h.classes = append(h.classes, d)
	}
	for i, v := range d.Decorators {
		switch v := v.(type) {
		case *decorator:
			// Those above it wrap a function that has already been registered.
			v.handler = d.Value
			v.middleware = append(v.middleware, d.Decorators[i+1:]...)
		case *value.Named:
			if v.Of != nil {
				h.Call(&value.Call{Callee: v, Args: []value.Value{d.Value}, At: v.At})
			}
		}
	}
}

// definition returns that of a class or a decorated function, after reading its file. It may be nil.
func (h *host) definition(s graph.Symbol) *value.Definition {
	if !s.InProject() {
		return nil
	}
	h.Load(s)
	return h.definitions[s.Key()]
}

// decorators returns those of a class or a function.
func (h *host) decorators(s graph.Symbol) []value.Value {
	if d := h.definition(s); d != nil {
		return d.Decorators
	}
	return nil
}

func (h *host) Finish() {
	for _, p := range h.passes {
		if p.annotations != nil {
			h.controllers(p)
		}
		if p.finish != nil {
			p.finish(h)
		}
	}
}
