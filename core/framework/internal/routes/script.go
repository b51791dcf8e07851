package routes

import (
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

var express = Pass{
	Name: "express", Language: script, Packages: "express",
	apps: "express express.default", routers: "express.Router express.default.Router express-promise-router",
	types: "express.Express express.Application express.Router express.IRouter",
	methods: []method{
		{names: "get post put patch delete head options all", path: "0", handler: "last"},
		{names: "use", does: uses, path: "0"},
		{names: "route", does: routesAt, path: "0"},
		{names: "param", does: runs},
		{names: "set disable enable", does: returns},
	},
}

var hono = Pass{
	Name: "hono", Language: script, Packages: "hono @hono/zod-openapi @hono/node-server",
	apps: "hono.Hono hono/tiny.Hono hono/quick.Hono @hono/zod-openapi.OpenAPIHono", types: "hono.Hono @hono/zod-openapi.OpenAPIHono",
	methods: []method{
		{names: "get post put patch delete options all", path: "0", handler: "last"},
		{names: "on", verbsIn: "0", path: "1", handler: "last"},
		{names: "openapi", verbsIn: "method", path: "path", handler: "1", guards: "middleware"},
		{names: "doc doc31", verbs: "GET", path: "0"},
		{names: "use", does: uses, path: "0"},
		{names: "route mount", does: mounts, path: "0", handler: "1"},
		{names: "notFound onError", does: runs},
	},
	call: honoCall,
}

func honoCall(h *host, c *value.Call) value.Value {
	r, ok := c.Named().Of.(*router)
	if !ok || r.pass.Name != "hono" || len(c.Args) == 0 {
		return nil
	}
	switch name := c.Named().Name; {
	case name == "basePath":
		if len(r.entries) > 1 {
			return r.group(h, c.Arg(0))
		}
		r.prefix = c.Arg(0)
		return r
	case name == "openapi": // The route is what createRoute was given.
		if created, ok := h.Force(c.Arg(0)).(*value.Call); ok {
			return h.apply(r, name, &value.Call{Args: []value.Value{h.Force(created.Arg(0)), c.Arg(1)}, At: c.At})
		}
	case wordlist.Has("get post put patch delete", name) && !h.isPath(c.Arg(0)) && len(r.entries) > 0 && h.isHandler(c.Args[len(c.Args)-1]):
		// In a chain, a route without a path has that of the one before.
		return h.apply(r, name, &value.Call{Args: append([]value.Value{r.entries[len(r.entries)-1].path}, c.Args...), At: c.At})
	}
	return nil
}

var fastify = Pass{
	Name: "fastify", Language: script, Packages: "fastify fastify-plugin @fastify/autoload", order: coversAll,
	apps: "fastify fastify.default fastify.fastify fastify.Fastify", types: "fastify.FastifyInstance", names: "@fastify/autoload fastify-autoload",
	methods: []method{
		{names: "get post put patch delete head options all", path: "0", handler: "last handler", guards: "preHandler onRequest preValidation"},
		{names: "route", verbsIn: "method", path: "url path", handler: "handler", guards: "preHandler onRequest preValidation"},
		{names: "addHook", does: uses},
		{names: "setErrorHandler setNotFoundHandler", does: runs},
		{names: "register withTypeProvider decorate decorateRequest", does: returns},
	},
	call: fastifyCall,
}

func fastifyCall(h *host, c *value.Call) value.Value {
	n := c.Named()
	if n.Name != "register" || len(c.Args) == 0 {
		return nil
	}
	plugin, _ := c.Args[0].(*value.Named)
	isAutoload := plugin != nil && strings.Contains(plugin.Library, "autoload")
	routers := h.receivers(n)
	if routers == nil && isAutoload { // in the plugin that Fastify's own command serves
		routers = []*router{h.routerFor(h.pass("fastify"), n.Of)}
	}
	if routers == nil || routers[0].pass.Name != "fastify" {
		return nil
	}
	r := routers[0]
	if isAutoload {
		r.isApp = true
		h.autoload(r, c.Arg(1), path.Dir(c.At.Path()))
	} else {
		h.register(r, c.Args[0], h.Field(c.Arg(1), "prefix"), c.Arg(1))
	}
	return r
}

// register runs a plugin with a router of its own, unless fastify-plugin has wrapped it.
func (h *host) register(r *router, plugin, prefix, options value.Value) {
	h.keep(r.pass, h.Symbol(plugin))
	switch forced := h.Force(plugin).(type) {
	case *value.Call:
		if strings.HasPrefix(forced.Named().Library, "fastify-plugin") {
			h.Apply(forced.Arg(0), r, options)
		}
	case *value.Function:
		h.keep(r.pass, forced.Symbol())
		h.Apply(forced, r.group(h, prefix), options)
	}
}

// autoload registers the files below a folder, each with the folders above it as its prefix.
func (h *host) autoload(r *router, options value.Value, from string) {
	parts := h.Texts(h.Field(options, "dir"))[0].Parts()
	if len(parts) == 0 || parts[len(parts)-1].IsHole {
		return
	}
	folder := path.Join(from, parts[len(parts)-1].Text)
	root := r
	if prefix := h.Field(h.Field(options, "options"), "prefix"); prefix != nil {
		root = r.group(h, prefix)
	}
	groups := map[string]*router{folder: root}
	var groupOf func(dir string) *router
	groupOf = func(dir string) *router {
		if groups[dir] == nil {
			name := path.Base(dir)
			if value.IsOff(h.Field(options, "dirNameRoutePrefix")) {
				name = ""
			} else if h.Field(options, "routeParams") != nil {
				name = strings.Replace(name, "_", ":", 1)
			}
			groups[dir] = groupOf(path.Dir(dir)).group(h, value.Text(name))
		}
		return groups[dir]
	}
	files := h.snapshot.Checkout().Below(folder)
	for _, name := range files {
		file, ok := h.snapshot.File(name)
		base := strings.TrimSuffix(path.Base(name), path.Ext(name))
		hasIndex := slices.Contains(files, path.Join(path.Dir(name), "index"+path.Ext(name)))
		switch {
		case !ok || !wordlist.Has("typescript javascript", file.Dialect()) || graph.IsTestPath(name) || strings.HasSuffix(base, ".d"):
		case strings.EqualFold(base, "autohooks") || strings.EqualFold(base, ".autohooks"):
			h.Apply(h.Global(file, "default"), groupOf(path.Dir(name)))
		case base == "index" || !hasIndex:
			h.register(groupOf(path.Dir(name)), h.Global(file, "default"), h.Global(file, "autoPrefix"), nil)
		}
	}
}

var trpc = Pass{
	Name: "trpc", Language: script, Packages: "@trpc/server", names: "@trpc/server.initTRPC", call: trpcCall,
	join: func(prefix, name string) string { return strings.Trim(prefix+"."+name, ".") },
}

// A procedure is tRPC's root object, or a procedure that is being built, or with isRouter the function that makes routers.
type procedure struct {
	middleware []value.Value
	isRouter   bool
}

func (p *procedure) Member(name string) value.Value {
	switch name {
	case "procedure":
		return p
	case "router", "mergeRouters":
		return &procedure{isRouter: true}
	}
	return nil
}

func trpcCall(h *host, c *value.Call) value.Value {
	if maker, ok := c.Callee.(*procedure); ok && maker.isRouter {
		r := h.newApp(h.pass("trpc"))
		for _, arg := range c.Args {
			h.mountProcedures(r, "", arg, 0)
		}
		return r
	}
	n := c.Named()
	p, ok := n.Of.(*procedure)
	switch {
	case strings.HasPrefix(n.Library, "@trpc/server.initTRPC") && !ok:
		return &procedure{}
	case !ok:
	case n.Name == "use":
		return &procedure{middleware: append(slices.Clip(p.middleware), c.Arg(0))}
	case wordlist.Has("input output meta context create concat", n.Name):
		return p
	case wordlist.Has("query mutation subscription", n.Name):
		r := h.newRouter(h.pass("trpc"))
		r.isMounted = true // It has no name until a router gives it one.
		r.handle(c.At, []string{strings.ToUpper(n.Name)}, "", c.Arg(0), p.middleware...)
		return r
	}
	return nil
}

func (h *host) mountProcedures(r *router, name string, v value.Value, depth int) {
	const maxDepth = 8
	switch v := h.Force(v).(type) {
	case *router:
		r.mount(v, &entry{path: value.Text(name)})
	case *value.Record:
		for i := 0; i < len(v.Keys) && depth < maxDepth; i++ {
			h.mountProcedures(r, r.pass.under(name, v.Keys[i]), v.Values[i], depth+1)
		}
	}
}
