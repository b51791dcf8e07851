package routes

import (
	"strings"

	"github.com/trace/trace/core/internal/value"
)

var netHTTP = Pass{
	Name: "net/http", Language: golang, Packages: "net/http", keepsSlash: true, order: coversAll,
	apps: "net/http.NewServeMux", types: "net/http.ServeMux", names: "net/http.Handle net/http.HandleFunc net/http.DefaultServeMux",
	methods: []method{{names: "Handle HandleFunc", does: returns}},
	call:    serveMuxCall,
}

// serveMuxCall reads patterns such as "GET example.com/a/{b}". A mux within another sees the whole path, unless that is stripped.
func serveMuxCall(h *host, c *value.Call) value.Value {
	n := c.Named()
	if n.Name != "Handle" && n.Name != "HandleFunc" {
		return nil
	}
	muxes := h.receivers(n)
	if n.Library == "net/http."+n.Name || strings.HasPrefix(value.Source(n.Of), "http.DefaultServeMux") {
		muxes = []*router{h.routerFor(h.pass("net/http"), "default")}
	}
	if len(muxes) == 0 || muxes[0].pass.Name != "net/http" {
		return nil
	}
	r := muxes[0]
	r.isApp = true
	if children, wrappers, stripped := h.unwrapRouters(c.Arg(1)); children != nil {
		r.mount(children[0], &entry{path: stripped, middleware: wrappers})
		return r
	}
	for _, pattern := range h.paths(c.Arg(0)) {
		verb, path := anyMethod, pattern
		if before, after, ok := strings.Cut(pattern, " "); ok && before == strings.ToUpper(before) {
			verb, path = before, strings.TrimSpace(after)
		} else if ok && strings.HasPrefix(after, "/") { // http.MethodGet + " /a"
			verb, path = verbNamed(before), after
		}
		if host := strings.IndexByte(path, '/'); host > 0 && !value.Text(path[:host]).HasHoles() {
			path = path[host:]
		}
		if strings.HasSuffix(path, "/") {
			path += "*"
		}
		r.handle(c.At, []string{verb}, strings.TrimSuffix(path, "{$}"), c.Arg(1))
	}
	return r
}

const chiPackage = "github.com/go-chi/chi"

var chi = Pass{
	Name: "chi", Language: golang, Packages: chiPackage, order: coversAll,
	apps: chiPackage + ".NewRouter " + chiPackage + ".NewMux", types: chiPackage + ".Router " + chiPackage + ".Mux",
	methods: []method{
		{names: "Get Post Put Patch Delete Head Options Trace Connect Handle HandleFunc", path: "0", handler: "1"},
		{names: "Method MethodFunc", verbsIn: "0", path: "1", handler: "2"},
		{names: "Use", does: uses},
		{names: "With", does: groups},
		{names: "Group", does: groups, handler: "0"},
		{names: "Route", does: groups, path: "0", handler: "1"},
		{names: "Mount", does: mounts, path: "0", handler: "1"},
		{names: "NotFound MethodNotAllowed", does: runs},
	},
}

const ginPackage = "github.com/gin-gonic/gin"

var gin = Pass{
	Name: "gin", Language: golang, Packages: ginPackage, keepsSlash: true,
	apps:  ginPackage + ".New " + ginPackage + ".Default",
	types: ginPackage + ".Engine " + ginPackage + ".RouterGroup " + ginPackage + ".IRouter " + ginPackage + ".IRoutes",
	methods: []method{
		{names: "GET POST PUT PATCH DELETE HEAD OPTIONS Any", path: "0", handler: "last"},
		{names: "Handle Match", verbsIn: "0", path: "1", handler: "last"},
		{names: "Static StaticFS", verbs: "GET HEAD", path: "0", suffix: "/*filepath"},
		{names: "StaticFile StaticFileFS", verbs: "GET HEAD", path: "0"},
		{names: "Use", does: uses},
		{names: "Group", does: groups, path: "0"},
		{names: "NoRoute NoMethod", does: runs},
	},
}

const echoPackage = "github.com/labstack/echo"

var echo = Pass{
	Name: "echo", Language: golang, Packages: echoPackage, keepsSlash: true,
	apps: echoPackage + ".New", types: echoPackage + ".Echo " + echoPackage + ".Group",
	methods: []method{
		{names: "GET POST PUT PATCH DELETE HEAD OPTIONS TRACE CONNECT Any", path: "0", handler: "1"},
		{names: "Add Match", verbsIn: "0", path: "1", handler: "2"},
		{names: "Static StaticFS", verbs: "GET", path: "0", suffix: "/*"},
		{names: "File FileFS", verbs: "GET", path: "0"},
		{names: "Use Pre", does: uses},
		{names: "Group", does: groups, path: "0"},
		{names: "Host", does: groups},
		{names: "RouteNotFound", does: runs},
	},
}
