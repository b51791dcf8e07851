package routes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

const aspNetVerbs = "HttpGet HttpPost HttpPut HttpPatch HttpDelete HttpHead HttpOptions"

// aspNet's names come without a namespace, as its usings are implicit.
var aspNet = Pass{
	Name: "aspnet", Language: csharp, Packages: "Microsoft.AspNetCore", order: coversAll,
	apps: "WebApplication.Create", types: "WebApplication IEndpointRouteBuilder RouteGroupBuilder IApplicationBuilder",
	names: "Controller ControllerBase ApiControllerAttribute RouteAttribute HttpGetAttribute HttpPostAttribute HttpPutAttribute HttpPatchAttribute HttpDeleteAttribute",
	reads: func(f *link.File) bool { return strings.HasSuffix(f.Path, "Controller.cs") },
	methods: []method{
		{names: "MapGet MapPost MapPut MapPatch MapDelete Map", path: "0 pattern", handler: "1 handler"},
		{names: "MapMethods", path: "0 pattern", verbsIn: "1", handler: "2"},
		{names: "MapHealthChecks MapHub", verbs: anyMethod, path: "0"},
		{names: "MapGroup", does: groups, path: "0"},
		{names: "NewVersionedApi", does: groups},
		{names: "Use", does: uses},
		{names: "MapControllerRoute MapDefaultControllerRoute UseEndpoints", does: returns},
	},
	annotations: &annotations{
		from: "Microsoft.AspNetCore System.Web", prefixes: "Route RoutePrefix", routes: "Route NonAction " + aspNetVerbs, isController: isASPNetController,
		path: "0 template", guards: "Authorize AllowAnonymous ValidateAntiForgeryToken ServiceFilter TypeFilter", add: addASPNetAction,
	},
	call: aspNetCall,
}

// An endpoint is what a minimal API's Map returns, to which conventions such as RequireAuthorization are added.
type endpoint struct{ *entry }

func (*endpoint) Member(string) value.Value { return nil }

const aspNetGuards = "RequireAuthorization AllowAnonymous AddEndpointFilter RequireRateLimiting RequireCors"

func aspNetCall(h *host, c *value.Call) value.Value {
	n := c.Named()
	if e, ok := n.Of.(*endpoint); ok {
		if wordlist.Has(aspNetGuards, n.Name) {
			e.middleware = append(e.middleware, label(n.Name))
		}
		return e
	}
	if builder, ok := n.Of.(*value.Call); ok && n.Name == "Build" && strings.HasPrefix(builder.Named().Library, "WebApplication.Create") {
		app := h.newApp(h.pass("aspnet"))
		app.made = c
		return app
	}
	routers := h.receivers(n)
	if routers == nil || n.Key != 0 {
		return nil
	}
	switch r := routers[0]; {
	case n.Name == "UseEndpoints":
		r.isApp, r.made = true, c
		h.Apply(c.Arg(0), r)
	case n.Name == "MapControllerRoute":
		r.conventions = append(r.conventions, h.paths(c.Arg(1, "pattern"))[0])
	case n.Name == "MapDefaultControllerRoute":
		r.conventions = append(r.conventions, "{controller=Home}/{action=Index}/{id?}")
	case r.pass.method(n.Name) != nil:
		if v := h.apply(r, n.Name, c); v == nil || r.pass.method(n.Name).does != handles {
			return v
		}
		return &endpoint{r.entries[len(r.entries)-1]}
	case h.extends(r, c):
	case strings.HasPrefix(n.Name, "Use") || wordlist.Has(aspNetGuards, n.Name):
		r.use(nil, label(value.Source(n)[max(0, strings.LastIndex(value.Source(n), n.Name)):]))
	case !strings.HasPrefix(n.Name, "With") && !strings.HasPrefix(n.Name, "Has"):
		return nil
	}
	return routers[0]
}

// extends runs the project's extension method of a call's name, if there is one. The graph
// has no edge to it, as it does not know the type that WebApplicationBuilder.Build returns.
func (h *host) extends(r *router, c *value.Call) (hasRun bool) {
	h.IsOpenEnded = true
	for _, s := range h.snapshot.Matches(c.Named().Name) {
		if !s.IsExternal() && s.Dialect() == "csharp" && strings.Contains(s.Signature(), "(this ") {
			h.Apply(h.Of(s), append([]value.Value{r}, c.Args...)...)
			hasRun = true
		}
	}
	return hasRun
}

func isASPNetController(h *host, class *value.Definition) bool {
	isDerived := slices.ContainsFunc(h.Lineage(class.Symbol), func(base graph.Symbol) bool {
		return base.IsExternal() && (wordlist.Has("Controller ControllerBase ApiController", base.Name()) || strings.Contains(base.ID(), "EndpointBase"))
	})
	return !strings.Contains(class.Symbol.Signature(), "abstract ") && (isDerived || h.pass("aspnet").annotations.marks(class, "ApiController") != nil)
}

// addASPNetAction combines the templates of a class and a method, or where neither has one follows the application's conventions.
func addASPNetAction(h *host, app *router, one controllerMethod) {
	if !one.handler.IsCallable() || !one.handler.IsExported() || one.handler.Name() == "constructor" || strings.Contains(one.handler.Signature(), "static ") ||
		one.marks == nil && strings.Contains(one.handler.Signature(), "override ") {
		return
	}
	type template struct {
		path  string
		verbs []string
	}
	var templates []template
	var bare []string // the methods of the attributes that have no template
	var at value.Site
	for _, mark := range one.marks {
		path, verb := h.argument(mark, "0 template"), []string{verbNamed(markName(mark))}
		switch at = mark.At; {
		case markName(mark) == "NonAction":
			return
		case markName(mark) == "Route":
			templates = append(templates, template{path: h.paths(path)[0]})
		case path != nil:
			templates = append(templates, template{h.paths(path)[0], verb})
		default:
			bare = append(bare, verb...)
		}
	}
	var prefixes []string
	for _, mark := range one.prefixes {
		prefixes = append(prefixes, h.paths(mark.Arg(0))[0])
	}
	if prefixes == nil && templates == nil {
		prefixes = app.conventions
	} else if prefixes == nil {
		prefixes = []string{""}
	}
	if templates == nil || bare != nil && !slices.ContainsFunc(templates, func(t template) bool { return t.verbs == nil }) {
		templates = append(templates, template{})
	}
	if bare == nil {
		bare = []string{anyMethod}
	}
	for _, prefix := range prefixes {
		for _, t := range templates {
			path, isRooted := strings.CutPrefix(strings.TrimPrefix(t.path, "~"), "/")
			if !isRooted {
				path = joinPaths(prefix, path)
			}
			if t.verbs == nil {
				t.verbs = bare
			}
			path = fillToken(fillToken(path, "controller", strings.TrimSuffix(one.class.Name(), "Controller")), "action", strings.TrimSuffix(one.handler.Name(), "Async"))
			app.handle(at, t.verbs, path, one.handler, one.middleware...)
		}
	}
}

// fillToken replaces "[name]", and "{name}" with any default or constraint.
func fillToken(path, name, with string) string {
	if before, rest, ok := strings.Cut(path, "{"+name); ok && rest != "" && strings.Contains("}=:", rest[:1]) {
		_, after, _ := strings.Cut(rest, "}")
		path = before + with + after
	}
	return strings.ReplaceAll(path, "["+name+"]", cmp.Or(with, name))
}
