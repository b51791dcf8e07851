package routes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/value"
)

var nest = Pass{
	Name: "nestjs", Language: script, Packages: "@nestjs/common @nestjs/core @nestjs/platform-express @nestjs/platform-fastify", order: coversAll,
	apps:  "@nestjs/core.NestFactory.create",
	types: "@nestjs/common.INestApplication", names: "@nestjs/common.Controller @nestjs/common.MiddlewareConsumer @nestjs/core.RouterModule",
	methods: []method{
		{names: "use useGlobalGuards useGlobalPipes useGlobalInterceptors", does: uses, path: "0"},
		{names: "useGlobalFilters", does: runs},
		{names: "setGlobalPrefix enableVersioning", does: returns},
	},
	annotations: &annotations{
		from: "@nestjs/", controllers: "Controller", prefixes: "Controller", routes: "Get Post Put Patch Delete Head Options All Sse",
		path: "0 path", wrappers: "UseGuards UseInterceptors UsePipes", add: addNestAction,
	},
	call: nestCall,
}

// nestSettings are the calls that configure routes from outside their controllers.
type nestSettings struct {
	versioning *value.Call
	// applied holds pairs of calls: apply(middleware), then forRoutes(routes).
	applied [][2]*value.Call
	// prefixes holds each application's call of setGlobalPrefix, and below the path that RouterModule gives a controller.
	prefixes map[*router]*value.Call
	below    map[graph.Key]string
}

func nestCall(h *host, c *value.Call) value.Value {
	switch n := c.Named(); n.Name {
	case "setGlobalPrefix", "enableVersioning":
		for _, r := range h.receivers(n) {
			if n.Name == "setGlobalPrefix" {
				h.nest.prefixes[r] = c
			} else if kind, _ := h.argument(c, "type").(*value.Named); kind == nil || kind.Name == "URI" {
				h.nest.versioning = c
			}
		}
	case "listen":
		for _, r := range routersIn(n.Of) {
			r.listens = true
		}
	case "register":
		if n.Library == "@nestjs/core.RouterModule.register" {
			h.nestModules("", c.Arg(0), map[*value.Record]bool{})
		}
	case "forRoutes":
		apply, _ := n.Of.(*value.Call)
		if apply != nil && apply.Named().Name == "exclude" {
			apply, _ = apply.Named().Of.(*value.Call)
		}
		if apply != nil && apply.Named().Library == "@nestjs/common.MiddlewareConsumer.apply" {
			h.nest.applied = append(h.nest.applied, [2]*value.Call{apply, c})
		}
	}
	return nil
}

// nestModules gives the controllers of the modules in a tree of routes their paths.
func (h *host) nestModules(base string, routes value.Value, seen map[*value.Record]bool) {
	for _, module := range h.Items(routes) {
		path := base
		if route, ok := h.Force(module).(*value.Record); ok && !seen[route] {
			seen[route], path, module = true, joinPaths(base, h.paths(route.Get("path"))[0]), route.Get("module")
			h.nestModules(path, route.Get("children"), seen)
		}
		d := h.definition(h.Symbol(module))
		if d == nil {
			continue
		}
		for _, mark := range h.pass("nestjs").annotations.marks(d, "Module") {
			for _, controller := range h.Items(h.argument(mark, "controllers")) {
				if class := h.Symbol(controller); !class.IsZero() {
					h.nest.below[class.Key()] = path
				}
			}
		}
	}
}

func addNestAction(h *host, app *router, one controllerMethod) {
	for _, version := range h.nestVersions(app.pass.annotations, one) {
		h.addNestVersion(app, one, version)
	}
}

// addNestVersion adds the routes of one version. An exclusion from the global prefix names its path without that.
func (h *host) addNestVersion(app *router, one controllerMethod, version string) {
	first := len(app.entries)
	h.addMarked(app, one, h.nest.below[one.class.Key()])
	for _, e := range app.entries[first:] {
		plain := *e
		e.path = value.Text(joinPaths(version, h.paths(e.path)[0]))
		var before []value.Value
		for _, pair := range h.nest.applied {
			if slices.ContainsFunc(pair[1].Args, func(covered value.Value) bool { return h.nestCovers(covered, one.class, e, true) }) {
				before = append(before, pair[0].Args...)
			}
		}
		e.middleware = append(before, e.middleware...)
		if c := h.nest.prefixes[app]; c != nil && !slices.ContainsFunc(h.Items(h.argument(c, "exclude")), func(excluded value.Value) bool {
			return h.nestCovers(excluded, one.class, &plain, false)
		}) {
			e.path = value.Text(joinPaths(h.paths(c.Arg(0))[0], h.paths(e.path)[0]))
		}
	}
}

func (h *host) nestVersions(a *annotations, one controllerMethod) (prefixes []string) {
	if h.nest.versioning == nil || one.marks == nil {
		return []string{""}
	}
	version := cmp.Or(h.argument(one.prefixes[0], "version"), h.argument(h.nest.versioning, "defaultVersion"))
	if d := h.definition(one.handler); d != nil && a.marks(d, "Version") != nil {
		version = a.marks(d, "Version")[0].Arg(0)
	}
	for _, v := range h.Constants(version) {
		prefixes = append(prefixes, "v"+v)
	}
	if prefixes == nil {
		return []string{""}
	}
	return prefixes
}

// nestCovers reports whether a controller, or a path with or without a method, has a route. With andBelow a bare path has all below it.
func (h *host) nestCovers(covered value.Value, class graph.Symbol, e *entry, andBelow bool) bool {
	if symbol := h.Symbol(covered); !symbol.IsZero() && symbol.IsType() {
		return symbol.Key() == class.Key()
	}
	route := strings.Trim(h.paths(e.path)[0], "/")
	options, isOptions := h.Force(covered).(*value.Record)
	if isOptions {
		covered = options.Get("path")
		if verbs := h.verbsOf(options.Get("method")); len(verbs) > 0 && verbs[0] != anyMethod && !slices.Contains(e.verbs, verbs[0]) {
			return false
		}
	}
	path := strings.Trim(h.paths(covered)[0], "/")
	if before, _, isWild := strings.Cut(path, "*"); isWild {
		start := strings.TrimRight(before, "{(./")
		if start != "" && strings.Contains(before[len(start):], "/") { // "de/*" does not have "demo".
			start += "/"
		}
		return strings.HasPrefix(route+"/", start)
	}
	return route == path || andBelow && !isOptions && strings.HasPrefix(route, path+"/")
}
