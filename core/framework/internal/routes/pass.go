// Package routes finds the endpoints of a project. Each framework is a [Pass]: data that says what its
// calls and annotations do to a router. Package value follows the routers through the code.
package routes

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/sieve"
	"github.com/trace/trace/core/internal/value"
)

// A Pass describes one framework. Its lists have spaces between their items.
type Pass struct {
	Name     string
	Language *Language
	// Packages are the framework's, as code imports them.
	Packages string

	// apps and routers are the library's names that make a router: one that serves, and one to mount in another.
	apps, routers string
	// prefix and guards are the arguments of those that give a path and middleware.
	prefix, guards argument
	// types are those of routers, by which one is known when nothing is seen to make it.
	types string
	// names are more of the library's, each with all below it. A file that uses any of these four lists is read.
	names string
	// reads picks more files to read.
	reads func(*link.File) bool

	methods     []method
	annotations *annotations
	order       order
	// join, if set, puts a path under a prefix in place of joinPaths.
	join func(prefix, path string) string
	// keepsSlash is set if a path that ends in a slash is another than without.
	keepsSlash bool

	// call and finish do what the tables cannot say. call returns nil for a call that it leaves to them.
	call   func(*host, *value.Call) value.Value
	finish func(*host)
}

// A Language is the dialects whose files are explored together.
type Language struct{ Name, dialects string }

var (
	golang = &Language{"Go", "go"}
	python = &Language{"Python", "python"}
	script = &Language{"JavaScript, TypeScript", link.ScriptDialects}
	jvm    = &Language{"Java, Kotlin", "java kotlin"}
	csharp = &Language{"C#", "csharp"}
	php    = &Language{"PHP", "php"}
	ruby   = &Language{"Ruby", "ruby"}
	rust   = &Language{"Rust", "rust"}
)

// Passes lists them all.
func Passes() []*Pass {
	return []*Pass{
		&netHTTP, &chi, &gorilla, &gin, &echo, &django, &restFramework, &flask, &fastAPI,
		&express, &fastify, &hono, &nest, &trpc, &next, &nuxt, &svelteKit, &spring, &aspNet, &laravel, &rails, &axum,
	}
}

// order says which routes of a router its middleware covers.
type order uint8

const (
	coversLater order = iota
	coversAll
	coversEarlier
)

// A method says what some methods of a router do.
type method struct {
	names string
	does  action
	// verbs are HTTP methods, unless the argument verbsIn gives them. Without either, the method's own name is one.
	verbs                  string
	verbsIn, path, handler argument
	// guards gives middleware, as do all the arguments by position that nothing else takes.
	guards argument
	// suffix is added to the path.
	suffix string
	// decorates is set if the handler is the function that the result is put on.
	decorates bool
}

type action uint8

const (
	handles  action = iota
	uses            // adds middleware, and mounts the routers among it
	mounts          // the handler is a router
	groups          // returns a router below this one, and gives it to the handler
	routesAt        // returns a router below this one, whose methods take no path
	runs            // registers a function that is no part of a request's way, such as an error handler
	returns         // only returns the router
)

// An argument lists where one may be: positions from 0, "last", and keywords, which may be the fields of an options object.
type argument string

// The catalog leads from a library's name to the pass that lists it.
type catalog struct {
	passes           []*Pass
	makers, prefixes map[string]*Pass
	byDialect        map[string][]*Pass
}

var theCatalog = sync.OnceValue(func() *catalog {
	c := &catalog{Passes(), map[string]*Pass{}, map[string]*Pass{}, map[string][]*Pass{}}
	for _, p := range c.passes {
		for name := range strings.FieldsSeq(p.apps + " " + p.routers) {
			c.makers[name] = p
		}
		for name := range strings.FieldsSeq(p.types + " " + p.names) {
			c.prefixes[name] = p
		}
		for dialect := range strings.FieldsSeq(p.Language.dialects) {
			c.byDialect[dialect] = append(c.byDialect[dialect], p)
		}
	}
	return c
})

// passOf returns the pass of a language that lists a library's name, or nil.
func (c *catalog) passOf(language *Language, library string) *Pass {
	p := c.makers[library]
	for name := range dotted.Outward(library) {
		p = cmp.Or(p, c.prefixes[name])
	}
	if p == nil || p.Language != language {
		return nil
	}
	return p
}

// A seed is a file that a pass starts from.
type seed struct {
	path string
	pass *Pass
}

var seedsOf = &sieve.Digest[[]seed]{Make: func(files []*link.File) (seeds []seed) {
	c := theCatalog()
	for _, f := range files {
		if f == nil || c.byDialect[f.Dialect] == nil || graph.IsTestPath(f.Path) {
			continue
		}
		add := func(p *Pass) {
			if p != nil && !slices.Contains(seeds, seed{f.Path, p}) {
				seeds = append(seeds, seed{f.Path, p})
			}
		}
		for _, external := range f.Links.Externals {
			if p := c.passOf(c.byDialect[f.Dialect][0].Language, value.LibraryName(external)); p != nil && !onlyImportsPackage(f, external) {
				add(p)
			}
		}
		for _, p := range c.byDialect[f.Dialect] {
			if p.reads != nil && p.reads(f) {
				add(p)
			}
		}
	}
	return seeds
}}

// onlyImportsPackage tells a TypeScript file that takes types from a package, such as express, from one that calls it.
func onlyImportsPackage(f *link.File, external string) bool {
	if f.Dialect == "javascript" || strings.Contains(external, ".") || theCatalog().makers[external] == nil {
		return false
	}
	first, end := f.Links.Find(link.ExternalKey(external))
	return first < end && !slices.ContainsFunc(f.Links.SitesOf(first), func(site link.Site) bool { return graph.EdgeKind(site.Kind) != graph.Imports })
}
