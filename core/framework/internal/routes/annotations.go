package routes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

// annotations describes a framework whose routes are decorators, annotations or attributes on a class and its methods.
type annotations struct {
	// from lists the packages that they come from.
	from string
	// controllers mark a class, unless isController decides. prefixes give it a path, and routes give a method one.
	controllers, prefixes, routes string
	isController                  func(h *host, class *value.Definition) bool
	path, verbsIn                 argument
	// guards are middleware themselves, and wrappers have it as their arguments.
	guards, wrappers string
	// add, if set, adds the routes of a method in place of addMarked.
	add func(h *host, app *router, one controllerMethod)
}

// A controllerMethod is one that may be an action.
type controllerMethod struct {
	class      graph.Symbol
	handler    graph.Symbol
	prefixes   []*value.Call
	marks      []*value.Call
	middleware []value.Value
}

// marks returns the decorators of a definition that are the framework's and have one of some names.
// Where a wildcard hides the package of a name, that the project does not declare it is enough.
func (a *annotations) marks(d *value.Definition, names string) (marks []*value.Call) {
	for _, v := range d.Decorators {
		c := value.AsCall(v)
		n := c.Named()
		dot := strings.LastIndexByte(n.Library, '.')
		isOwn := dot < 0 && d.Symbol.Dialect() != "typescript" || slices.ContainsFunc(strings.Fields(a.from), func(p string) bool { return strings.HasPrefix(n.Library, p) })
		if n.Key == 0 && isOwn && wordlist.Has(names, markName(c)) {
			marks = append(marks, c)
		}
	}
	return marks
}

func markName(c *value.Call) string {
	n := c.Named()
	return strings.TrimSuffix(cmp.Or(dotted.Last(n.Library), n.Name), "Attribute")
}

func (a *annotations) middleware(d *value.Definition) (all []value.Value) {
	for _, c := range a.marks(d, a.guards+" "+a.wrappers) {
		if wordlist.Has(a.wrappers, markName(c)) {
			all = append(all, c.Args...)
		} else {
			all = append(all, c)
		}
	}
	return all
}

// controllers adds the routes of each controller, inherited ones too, to the application nearest to it.
func (h *host) controllers(p *Pass) {
	a := p.annotations
	apps := slices.DeleteFunc(h.routersOf(p.Name), func(r *router) bool { return !r.isApp || r.made == nil })
	// Of equally near ones that which listens serves, or else the outermost. The others read settings or seed the database.
	slices.SortStableFunc(apps, func(a, b *router) int {
		if a.listens != b.listens {
			return map[bool]int{true: -1, false: 1}[a.listens]
		}
		return strings.Count(a.made.At.Path(), "/") - strings.Count(b.made.At.Path(), "/")
	})
	for _, class := range slices.Clone(h.classes) {
		if a.isController == nil && a.marks(class, a.controllers) == nil || a.isController != nil && !a.isController(h, class) {
			continue
		}
		app := folders.FirstNearest(class.Symbol.Path(), apps, func(r *router) string { return r.made.At.Path() })
		if app == nil {
			app = h.newApp(p)
		}
		h.keep(p, class.Symbol)
		var lineage []*value.Definition
		shared := controllerMethod{class: class.Symbol}
		for _, owner := range h.Lineage(class.Symbol) {
			if d := h.definition(owner); d != nil {
				lineage, shared.middleware = append(lineage, d), append(a.middleware(d), shared.middleware...)
				if shared.prefixes == nil {
					shared.prefixes = a.marks(d, a.prefixes)
				}
			}
		}
		h.actions(p, app, shared, lineage)
	}
}

func (h *host) actions(p *Pass, app *router, shared controllerMethod, lineage []*value.Definition) {
	a, marked := p.annotations, map[string]*value.Definition{}
	for i, owner := range lineage {
		for _, member := range owner.Members {
			one := shared
			one.handler, one.marks = member.Symbol, a.marks(member, a.routes)
			if by := marked[member.Symbol.Name()]; by != nil && by != owner {
				continue
			} else if one.marks != nil {
				marked[member.Symbol.Name()] = owner
			}
			if i > 0 {
				one.handler = h.Member(shared.class, member.Symbol.Name())
			}
			one.middleware = append(slices.Clip(shared.middleware), a.middleware(member)...)
			if a.add != nil {
				a.add(h, app, one)
			} else {
				h.addMarked(app, one, "")
			}
		}
	}
}

func (h *host) addMarked(app *router, one controllerMethod, base string) {
	a, prefixes := app.pass.annotations, []string{""}
	if one.prefixes != nil {
		prefixes = h.paths(h.markPath(a, one.prefixes[0]))
	}
	for _, mark := range one.marks {
		verbs := h.verbsOf(h.argument(mark, a.verbsIn))
		if verbs == nil {
			verbs = []string{verbNamed(strings.Replace(markName(mark), "Sse", "Get", 1))}
		}
		for _, prefix := range prefixes {
			for _, path := range h.paths(h.markPath(a, mark)) {
				app.handle(mark.At, verbs, joinPaths(joinPaths(base, prefix), path), one.handler, one.middleware...)
			}
		}
	}
}

func (h *host) markPath(a *annotations, mark *value.Call) value.Value {
	path := h.argument(mark, a.path)
	if _, isOptions := path.(*value.Record); isOptions {
		return nil
	}
	return path
}

var spring = Pass{
	Name: "spring", Language: jvm, keepsSlash: true,
	Packages: "org.springframework.web",
	names:    "org.springframework.web.bind.annotation org.springframework.stereotype.Controller",
	annotations: &annotations{
		from:        "org.springframework jakarta.annotation javax.annotation",
		controllers: "Controller RestController", prefixes: "RequestMapping",
		routes: "RequestMapping GetMapping PostMapping PutMapping PatchMapping DeleteMapping",
		path:   "0 value path", verbsIn: "method", guards: "PreAuthorize PostAuthorize Secured RolesAllowed",
	},
	finish: func(h *host) {
		p := h.pass("spring")
		for _, class := range h.classes {
			for _, member := range class.Members {
				if p.annotations.marks(member, "ModelAttribute InitBinder ExceptionHandler") != nil {
					h.keep(p, member.Symbol)
				}
			}
		}
	},
}
