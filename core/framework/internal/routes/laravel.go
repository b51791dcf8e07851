package routes

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/inflect"
	"github.com/trace/trace/core/internal/value"
)

const laravelFacade = `Illuminate\Support\Facades.Route`

var laravel = Pass{
	Name: "laravel", Language: php, Packages: "Illuminate", order: coversAll,
	names: laravelFacade + " Route", call: laravelCall, finish: finishLaravel,
}

// registered is the routes that one call added, which later calls of its chain refine.
type registered struct {
	entries []*entry
	// actions names each entry of a resource.
	actions []string
}

func (*registered) Member(string) value.Value { return nil }

// laravelGroup returns the router that calls of the facade add to: the group whose closure is running, or else the file's.
func (h *host) laravelGroup(file string) *router {
	if len(h.groups) > 0 {
		return h.groups[len(h.groups)-1]
	}
	return h.routerFor(h.pass("laravel"), file)
}

func laravelCall(h *host, c *value.Call) value.Value {
	n := c.Named()
	if routes, ok := n.Of.(*registered); ok {
		routes.refine(h, n.Name, c)
		return routes
	}
	if n.Name == "require" && n.Of == nil && (len(h.groups) > 0 || strings.Contains("/"+c.At.Path(), "/routes/")) {
		h.laravelFile(h.laravelGroup(c.At.Path()), c.Arg(0), c.At.Path())
		return nil
	}
	r, ok := n.Of.(*router)
	if !ok && n.Library != laravelFacade+"."+n.Name && n.Library != "Route."+n.Name {
		return nil
	} else if !ok {
		outer := h.laravelGroup(c.At.Path())
		r = outer.group(h, nil)
		r.controller = outer.controller
	}
	verbs, args := []string{verbNamed(n.Name)}, c.Args
	switch n.Name {
	case "match":
		verbs, args = h.verbsOf(c.Arg(0)), args[min(1, len(args)):]
		fallthrough
	case "get", "post", "put", "patch", "delete", "options", "any":
		if len(args) < 2 {
			return nil
		}
		return &registered{entries: []*entry{r.handle(c.At, verbs, h.paths(args[0])[0], h.laravelAction(r, args[1], c.At.Path()), h.labels(h.argument(c, "middleware"))...)}}
	case "view":
		return &registered{entries: []*entry{r.handle(c.At, []string{"GET"}, h.paths(c.Arg(0))[0], label("view "+h.paths(c.Arg(1))[0]))}}
	case "redirect", "permanentRedirect":
		return &registered{entries: []*entry{r.handle(c.At, verbs, h.paths(c.Arg(0))[0], label("redirect"))}}
	case "fallback":
		return &registered{entries: []*entry{r.handle(c.At, []string{"GET"}, "*", h.laravelAction(r, c.Arg(0), c.At.Path()))}}
	case "resource", "apiResource":
		return h.laravelResource(r, c, h.paths(c.Arg(0))[0], c.Arg(1))
	case "resources", "apiResources":
		if all, ok := h.Force(c.Arg(0)).(*value.Record); ok {
			for i, name := range all.Keys {
				h.laravelResource(r, c, name, all.Values[i])
			}
		}
	case "prefix":
		r.prefix = c.Arg(0)
	case "middleware":
		r.use(nil, h.labels(c.Args...)...)
	case "controller":
		r.controller = c.Arg(0)
	case "group":
		h.laravelBlock(r, c)
	}
	return r
}

func (h *host) laravelBlock(r *router, c *value.Call) {
	r.prefix, r.controller = cmp.Or(h.argument(c, "prefix"), r.prefix), cmp.Or(h.argument(c, "controller"), r.controller)
	r.use(nil, h.labels(h.argument(c, "middleware"))...)
	body := h.argument(c, "last")
	if _, isClosure := body.(*value.Function); !isClosure {
		h.laravelFile(r, body, c.At.Path())
		return
	}
	h.groups = append(h.groups, r)
	h.Apply(body)
	h.groups = h.groups[:len(h.groups)-1]
}

// laravelFile mounts the routes of a file that is named as base_path('routes/a.php') or __DIR__.'/a.php'.
func (h *host) laravelFile(r *router, name value.Value, from string) {
	if c, ok := name.(*value.Call); ok {
		name = c.Arg(0)
	}
	if parts := h.Texts(name)[0].Parts(); len(parts) > 0 {
		end := parts[len(parts)-1].Text
		if file := h.fileEndingIn(from, path.Join(path.Dir(from), end), strings.TrimLeft(end, "./")); !file.IsZero() {
			r.mount(h.routerFor(r.pass, file.Path()), &entry{})
		}
	}
}

// labels turns the strings among values into labels, as Laravel's middleware is named.
func (h *host) labels(values ...value.Value) []value.Value {
	values = h.flattened(values)
	for i, v := range values {
		if text, ok := v.(value.Text); ok {
			values[i] = label(text)
		}
	}
	return values
}

// laravelAction reads a closure, [Class::class, 'method'], 'Class@method', an invokable class, or a method of the group's controller.
func (h *host) laravelAction(r *router, action value.Value, from string) value.Value {
	if options, ok := action.(*value.Record); ok {
		action = options.Get("uses", "0")
	}
	class, name := action, "__invoke"
	if _, isList := action.(*value.List); isList && len(h.Items(action)) == 2 {
		class, name = h.Items(action)[0], h.paths(h.Items(action)[1])[0]
	} else if text, ok := action.(value.Text); ok {
		if before, after, found := strings.Cut(string(text), "@"); found {
			class, name = value.Text(before), after
		} else if r.controller != nil {
			class, name = r.controller, string(text)
		}
	}
	if symbol := h.phpClass(class, from); !symbol.IsZero() {
		h.keep(r.pass, symbol)
		return h.laravelMethod(symbol, name)
	} else if _, isClosure := action.(*value.Function); isClosure {
		return action
	}
	return label(cmp.Or(value.Source(class), h.paths(class)[0]) + "@" + name)
}

// laravelMethod returns what runs when a method of a controller is called.
func (h *host) laravelMethod(class graph.Symbol, name string) value.Value {
	if method := h.Member(class, name); !method.IsZero() {
		return method
	}
	for _, owner := range h.Lineage(class) {
		for _, method := range owner.Members() {
			if method.IsCallable() && strings.EqualFold(method.Name(), name) { // PHP ignores the case.
				return method
			}
		}
	}
	bases := h.libraryBases(class, "Controller HasMiddleware AuthorizesRequests DispatchesJobs ValidatesRequests")
	if name == "__invoke" && bases != nil { // The library runs the class, as Livewire does a page.
		return class
	} else if fallback := h.Member(class, "__call"); !fallback.IsZero() && name != "__invoke" {
		return fallback
	}
	return notDeclared(class, name, bases)
}

func (h *host) phpClass(v value.Value, from string) graph.Symbol {
	class := h.Symbol(v)
	if name, ok := v.(value.Text); ok {
		class = h.classIn(h.fileEndingIn(from, strings.TrimPrefix(strings.Trim(strings.ReplaceAll(string(name), `\`, "/"), "/"), "App/")+".php"))
	}
	if class.IsZero() || !class.IsType() {
		return graph.Symbol{}
	}
	return class
}

// classIn returns the controller that a file declares, or the zero Symbol.
func (h *host) classIn(file graph.Symbol) (class graph.Symbol) {
	if file.IsZero() {
		return class
	}
	h.Note(file)
	for _, s := range file.Within() {
		if s.Kind() == "class" && (class.IsZero() || !strings.HasSuffix(class.Name(), "Controller")) {
			class = s
		}
	}
	return class
}

// A resourceAction is one of the routes that a resource stands for.
type resourceAction struct {
	name, verbs, end string
	isMember         bool
}

var laravelActions = [...]resourceAction{
	{"index", "GET", "", false}, {"create", "GET", "create", false}, {"store", "POST", "", false}, {"show", "GET", "", true},
	{"edit", "GET", "edit", true}, {"update", "PUT PATCH", "", true}, {"destroy", "DELETE", "", true},
}

func (h *host) laravelResource(r *router, c *value.Call, name string, controller value.Value) *registered {
	var collection, member string
	for part := range strings.SplitSeq(name, ".") {
		collection = joinPaths(member, part)
		member = collection + "/{" + strings.ReplaceAll(inflect.Singular(path.Base(part)), "-", "_") + "}"
	}
	routes := &registered{}
	for _, action := range laravelActions {
		if action.end != "" && strings.HasPrefix(c.Named().Name, "api") {
			continue
		}
		base := collection
		if action.isMember {
			base = member
		}
		handler := h.laravelAction(&router{pass: r.pass, controller: controller}, value.Text(action.name), c.At.Path())
		routes.entries = append(routes.entries, r.handle(c.At, strings.Fields(action.verbs), joinPaths(base, action.end), handler))
		routes.actions = append(routes.actions, action.name)
	}
	for _, option := range [...]string{"only", "except"} {
		if names := h.argument(c, argument(option)); names != nil {
			routes.refine(h, option, &value.Call{Args: []value.Value{names}})
		}
	}
	return routes
}

func (r *registered) refine(h *host, name string, c *value.Call) {
	for i, e := range r.entries {
		if name == "middleware" {
			e.middleware = append(e.middleware, h.labels(c.Args...)...)
		} else if (name == "only" || name == "except") && r.actions != nil && slices.Contains(h.labels(c.Args...), value.Value(label(r.actions[i]))) != (name == "only") {
			e.verbs, e.handler = nil, nil
		}
	}
}

// finishLaravel serves the files that no provider was seen to, as Laravel's own start-up does.
func finishLaravel(h *host) {
	for _, file := range h.seedsOf("laravel") {
		r := h.found[file.Path()]
		if r == nil {
			continue
		}
		if r.isApp = true; !r.isMounted && strings.HasSuffix("/"+file.Path(), "/routes/api.php") {
			r.prefix = value.Text("api")
			r.entries = slices.Insert(r.entries, 0, &entry{isUse: true, handler: label("api")})
		} else if !r.isMounted && strings.HasSuffix("/"+file.Path(), "/routes/web.php") {
			r.entries = slices.Insert(r.entries, 0, &entry{isUse: true, handler: label("web")})
		}
	}
}
