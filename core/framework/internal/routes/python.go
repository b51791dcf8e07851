package routes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/value"
)

var flask = Pass{
	Name: "flask", Language: python, Packages: "flask flask_restful flask_restx", keepsSlash: true, order: coversAll,
	apps: "flask.Flask flask.app.Flask", prefix: "url_prefix prefix path",
	routers: "flask.Blueprint flask.blueprints.Blueprint flask_restful.Api flask_restx.Api flask_restx.Namespace",
	types:   "flask.Flask flask.Blueprint flask.app.Flask flask.blueprints.Blueprint flask_restful.Api flask_restx.Api flask_restx.Namespace",
	methods: []method{
		{names: "route", verbs: "GET", verbsIn: "methods", path: "0 rule", decorates: true},
		{names: "get post put patch delete", path: "0 rule", decorates: true},
		{names: "add_url_rule", verbs: "GET", verbsIn: "methods", path: "0 rule", handler: "2 view_func"},
		{names: "register_blueprint", does: mounts, path: "url_prefix", handler: "0 blueprint"},
		{names: "before_request after_request", does: uses},
		{names: "before_app_request after_app_request init_app", does: returns},
		{names: "add_resource", path: "1", handler: "0 resource"},
		{names: "add_namespace", does: mounts, path: "1 path", handler: "0"},
		{names: "teardown_request teardown_appcontext context_processor app_context_processor shell_context_processor url_value_preprocessor url_defaults", does: runs},
		{names: "errorhandler app_errorhandler template_filter app_template_filter template_global app_template_global", does: runs, decorates: true},
	},
	call: flaskCall, finish: finishFlask,
}

// flaskCall reads the hooks that a blueprint gives its application, and the routers of Flask-RESTful and Flask-RESTX, which mount themselves.
func flaskCall(h *host, c *value.Call) value.Value {
	n := c.Named()
	r, _ := n.Of.(*router)
	switch {
	case n.Library == "flask_restx.Namespace" || r != nil && n.Name == "namespace":
		namespace := h.newRouter(h.pass("flask"))
		if namespace.prefix = c.Arg(2, "path"); namespace.prefix == nil {
			namespace.prefix = c.Arg(0, "name")
		}
		if r != nil {
			r.mount(namespace, &entry{})
		}
		return namespace
	case n.Library == "flask_restful.Api" || n.Library == "flask_restx.Api":
		r = h.make(c)
	case r == nil:
		return nil
	case n.Name == "before_app_request" || n.Name == "after_app_request":
		h.appHooks = append(h.appHooks, c.Arg(0))
		return r
	case n.Name == "add_resource":
		for _, path := range c.Args[min(1, len(c.Args)):] {
			h.apply(r, n.Name, &value.Call{Args: []value.Value{c.Arg(0), path}, At: c.At})
		}
		return r
	case n.Name != "init_app":
		return nil
	}
	for _, app := range routersIn(c.Arg(0, "app")) {
		app.mount(r, &entry{})
	}
	return r
}

// finishFlask adds the route of static files, and gives a class-based view a route for each of its methods.
func finishFlask(h *host) {
	for _, r := range h.routersOf("flask") {
		for _, e := range r.entries {
			class, _, wrappers := h.classOf(e.handler)
			if verbs := h.viewMethods(class, nil); verbs != nil && e.child == nil && !e.isUse && !e.isAside {
				e.isAside = true
				h.keep(r.pass, class)
				for _, verb := range verbs {
					method := h.Member(class, strings.ToLower(verb))
					r.handle(e.at, []string{verb}, "", method, slices.Concat(wrappers, h.flaskDecorators(class, method))...).path = e.path
				}
			}
		}
		if r.made == nil {
			continue
		} else if r.isApp {
			r.use(nil, h.appHooks...)
		}
		if folder := r.made.Arg(-1, "static_folder"); !value.IsOff(folder) && (r.isApp || folder != nil) {
			name := cmp.Or(h.paths(folder)[0], "static")
			path := h.paths(cmp.Or[value.Value](r.made.Arg(-1, "static_url_path"), value.Text(name[strings.LastIndexByte(name, '/')+1:])))[0]
			r.handle(r.made.At, []string{"GET"}, joinPaths(path, "<path:filename>"), label("flask.send_static_file"))
		}
	}
}

// flaskDecorators returns those around a method of a view, the outermost first. A namespace's own only describe it.
func (h *host) flaskDecorators(class, method graph.Symbol) []value.Value {
	listed := slices.Concat(h.Items(h.Of(h.Member(class, "method_decorators"))), h.Items(h.Of(h.Member(class, "decorators"))))
	slices.Reverse(listed)
	return slices.DeleteFunc(append(listed, h.decorators(method)...), func(v value.Value) bool { return routersIn(value.AsCall(v).Named().Of) != nil })
}

// routersOf returns those of a pass that there are by now.
func (h *host) routersOf(pass string) (routers []*router) {
	for _, r := range h.routers {
		if r.pass.Name == pass {
			routers = append(routers, r)
		}
	}
	return routers
}

var fastAPI = Pass{
	Name: "fastapi", Language: python, Packages: "fastapi starlette", keepsSlash: true, order: coversAll,
	apps: "fastapi.FastAPI fastapi.applications.FastAPI", routers: "fastapi.APIRouter fastapi.routing.APIRouter", prefix: "prefix", guards: "dependencies",
	types: "fastapi.FastAPI fastapi.APIRouter fastapi.applications.FastAPI fastapi.routing.APIRouter",
	methods: []method{
		{names: "get post put patch delete head options trace", path: "0 path", guards: "dependencies", decorates: true},
		{names: "api_route route", verbs: "GET", verbsIn: "methods", path: "0 path", guards: "dependencies", decorates: true},
		{names: "websocket websocket_route", verbs: "WEBSOCKET", path: "0 path", guards: "dependencies", decorates: true},
		{names: "add_api_route add_route", verbs: "GET", verbsIn: "methods", path: "0 path", handler: "1 endpoint route", guards: "dependencies"},
		{names: "add_api_websocket_route add_websocket_route", verbs: "WEBSOCKET", path: "0 path", handler: "1 endpoint route"},
		{names: "include_router", does: mounts, path: "prefix", handler: "0 router", guards: "dependencies"},
		{names: "mount", does: mounts, path: "0 path", handler: "1 app"},
		{names: "add_middleware", does: uses},
		{names: "middleware", does: uses, decorates: true},
		{names: "exception_handler on_event", does: runs, decorates: true},
		{names: "add_exception_handler add_event_handler", does: runs},
	},
	finish: finishFastAPI,
}

// finishFastAPI adds the routes of an application's own documentation.
func finishFastAPI(h *host) {
	for _, r := range h.routersOf("fastapi") {
		if !r.isApp || r.made == nil || value.IsOff(r.made.Arg(-1, "openapi_url")) {
			continue
		}
		for _, page := range [...][3]string{
			{"openapi_url", "/openapi.json", "openapi_url"}, {"docs_url", "/docs", "docs_url"},
			{"swagger_ui_oauth2_redirect_url", "/docs/oauth2-redirect", "docs_url"}, {"redoc_url", "/redoc", "redoc_url"},
		} {
			if given := r.made.Arg(-1, page[0]); !value.IsOff(given) && !value.IsOff(r.made.Arg(-1, page[2])) {
				r.handle(r.made.At, []string{"GET"}, cmp.Or(h.paths(given)[0], page[1]), label("fastapi."+page[0]))
			}
		}
	}
}
