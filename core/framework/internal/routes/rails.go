package routes

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/inflect"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

var rails = Pass{
	Name: "rails", Language: ruby, Packages: "rails action_controller action_dispatch",
	reads: func(f *link.File) bool { return strings.HasSuffix("/"+f.Path, "/config/routes.rb") },
	call:  railsCall,
}

// A railsScope is what the blocks around a route have set.
type railsScope struct {
	router *router
	// root is the application's folder.
	root, path, module, controller string
	// collection and member are the paths of the resource whose block this is.
	collection, member string
	// outside is the path around all resources, where the members of shallow ones are.
	outside   string
	isShallow bool
	concerns  map[string]value.Value
}

// done is the result of a call of the routing language.
const done = value.Literal("nil")

func railsCall(h *host, c *value.Call) value.Value {
	n := c.Named()
	if h.hook != nil {
		h.hook.record(h, c)
		return nil
	} else if n.Of == nil && wordlist.Has("include included prepend prepended", n.Name) {
		h.mixing[c.At.Path()] = append(h.mixing[c.At.Path()], c)
		return nil
	}
	if routes, ok := n.Of.(*value.Call); ok && wordlist.Has("draw append prepend", n.Name) && routes.Named().Name == "routes" {
		r := h.newRouter(h.pass("rails"))
		r.isApp = !strings.Contains(value.Source(routes), "Engine")
		h.within(railsScope{router: r, root: strings.TrimSuffix(c.At.Path(), "config/routes.rb"), concerns: map[string]value.Value{}}, c.Block)
		return done
	} else if len(h.scopes) == 0 || n.Of != nil {
		return nil
	}
	s := h.scopes[len(h.scopes)-1]
	first, option := h.paths(c.Arg(0))[0], func(name string) string { return h.paths(c.Arg(-1, name))[0] }
	switch n.Name {
	case "get", "post", "put", "patch", "delete", "options", "match", "root":
		h.railsRoute(s, c)
		return done
	case "resources", "resource":
		for _, name := range c.Args {
			h.railsResource(s, c, h.paths(name)[0])
		}
		return done
	case "mount":
		app, at := value.Source(c.Arg(0)), option("at")
		if at == "" && c.Keywords != nil {
			app, at = c.Keywords.Keys[0], h.paths(c.Keywords.Values[0])[0]
		}
		s.router.handle(c.At, []string{anyMethod}, joinPaths(joinPaths(s.path, at), "*"), label(strings.Trim(value.Text(app).String(), "${}")))
	case "draw":
		if file, ok := h.snapshot.File(s.root + "config/routes/" + first + ".rb"); ok {
			h.Load(file)
		}
	case "concern":
		s.concerns[first] = c.Block
		return done
	case "concerns":
		h.railsConcerns(s, c.Args...)
	case "namespace":
		s.path, s.module = joinPaths(s.path, cmp.Or(option("path"), first)), path.Join(s.module, cmp.Or(option("module"), first))
		s.outside, s.member = s.path, ""
	case "scope":
		s.path, s.module, s.controller = joinPaths(s.path, cmp.Or(option("path"), first)), path.Join(s.module, option("module")), cmp.Or(option("controller"), s.controller)
		if s.isShallow = s.isShallow || option("shallow") == "true"; s.member == "" {
			s.outside = s.path
		}
	case "controller":
		s.controller = first
	case "member":
		s.path = s.member
	case "collection":
		s.path = s.collection
	case "shallow":
		s.isShallow = true
	case "redirect", "lambda", "proc", "direct", "resolve":
		return nil
	}
	if c.Block == nil {
		return nil
	}
	h.within(s, c.Block) // Others, such as constraints and authenticate, change no path.
	return done
}

func (h *host) within(s railsScope, block value.Value) {
	h.scopes = append(h.scopes, s)
	h.Apply(block)
	h.scopes = h.scopes[:len(h.scopes)-1]
}

func (h *host) railsConcerns(s railsScope, names ...value.Value) {
	for _, name := range h.flattened(names) {
		h.within(s, s.concerns[h.paths(name)[0]])
	}
}

func (h *host) railsRoute(s railsScope, c *value.Call) {
	name, option := c.Named().Name, func(name string) string { return h.paths(c.Arg(-1, name))[0] }
	verbs, route, to := []string{verbNamed(name)}, h.paths(c.Arg(0))[0], c.Arg(-1, "to")
	switch {
	case name == "root":
		verbs, route, to = []string{"GET"}, "", cmp.Or(to, c.Arg(0))
	case len(c.Args) == 0 && c.Keywords != nil: // "path" => "controller#action"
		route, to = c.Keywords.Keys[0], c.Keywords.Values[0]
	}
	if c.Arg(-1, "via") != nil && name == "match" {
		verbs = h.verbsOf(c.Arg(-1, "via"))
	}
	switch option("on") {
	case "member":
		s.path = s.member
	case "collection":
		s.path = s.collection
	}
	plain := strings.ReplaceAll(strings.Trim(route, "/"), "-", "_")
	controller, action := cmp.Or(option("controller"), s.controller, path.Dir(plain)), cmp.Or(option("action"), path.Base(plain))
	if text, ok := h.Constant(to); ok {
		if before, after, found := strings.Cut(text, "#"); found {
			controller, action = cmp.Or(before, controller), after
		} else {
			action = text
		}
	} else if to != nil {
		h.railsAdd(s, c, verbs, joinPaths(s.path, route), label(cmp.Or(value.AsCall(to).Named().Name, "(inline)")))
		return
	}
	handler, filters := h.railsAction(s, controller, action)
	h.railsAdd(s, c, verbs, joinPaths(s.path, cmp.Or(option("path"), route)), handler, filters...)
}

// railsAdd adds a route for each way to read the optional parts of a path, but for its format.
func (h *host) railsAdd(s railsScope, c *value.Call, verbs []string, route string, handler value.Value, filters ...value.Value) {
	const maxOptional = 4
	route = strings.ReplaceAll(route, "(.:format)", "")
	end := strings.IndexByte(route, ')')
	start := strings.LastIndexByte(route[:max(end, 0)], '(')
	if start < 0 || strings.Count(route, "(") > maxOptional || value.Text(route).HasHoles() {
		s.router.handle(c.At, verbs, path.Clean("/"+route), handler, filters...)
		return
	}
	h.railsAdd(s, c, verbs, route[:start]+route[end+1:], handler, filters...)
	h.railsAdd(s, c, verbs, route[:start]+route[start+1:end]+route[end+1:], handler, filters...)
}

var railsActions = [...]resourceAction{
	{"index", "GET", "", false}, {"create", "POST", "", false}, {"new", "GET", "new", false}, {"edit", "GET", "edit", true},
	{"show", "GET", "", true}, {"update", "PATCH PUT", "", true}, {"destroy", "DELETE", "", true},
}

func (h *host) railsResource(s railsScope, c *value.Call, name string) {
	option := func(name string) string { return h.paths(c.Arg(-1, name))[0] }
	isMany, segment, param := c.Named().Name == "resources", cmp.Or(option("path"), name), cmp.Or(option("param"), "id")
	if c.Arg(-1, "path") != nil {
		segment = option("path")
	}
	isNested := s.member != ""
	s.module, s.controller, s.isShallow = path.Join(s.module, option("module")), cmp.Or(option("controller"), name), s.isShallow || option("shallow") == "true"
	s.collection = joinPaths(s.path, segment)
	if s.path = s.collection; !isMany {
		s.member, s.controller = s.collection, cmp.Or(option("controller"), inflect.Plural(name))
	} else {
		if s.isShallow && isNested {
			s.path = joinPaths(s.outside, segment)
		}
		s.member, s.path = s.path+"/:"+param, s.path+"/:"+inflect.Singular(name)+"_"+param
	}
	h.within(s, c.Block)
	h.railsConcerns(s, c.Arg(-1, "concerns"))
	for _, action := range railsActions {
		if base := s.collection; h.selects(c, action.name) && (isMany || action.name != "index") {
			if action.isMember {
				base = s.member
			}
			handler, filters := h.railsAction(s, s.controller, action.name)
			h.railsAdd(s, c, strings.Fields(action.verbs), joinPaths(base, action.end), handler, filters...)
		}
	}
}

// selects reports whether the options only and except of a call let an action through.
func (h *host) selects(c *value.Call, action string) bool {
	only := c.Arg(-1, "only")
	return (only == nil || slices.Contains(h.Constants(only), action)) && !slices.Contains(h.Constants(c.Arg(-1, "except")), action)
}
