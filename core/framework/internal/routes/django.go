package routes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/value"
)

var django = Pass{
	Name: "django", Language: python, Packages: "django", keepsSlash: true, order: coversAll, join: joinPatterns,
	names:  "django.urls.path django.urls.re_path django.urls.include django.urls.conf django.conf.urls.url django.conf.urls.include django.conf.urls.i18n",
	reads:  isSettings,
	call:   djangoCall,
	finish: finishDjango,
}

func isSettings(f *link.File) bool {
	return strings.Contains(f.Path, "settings") && declares(f, "ROOT_URLCONF")
}

func declares(f *link.File, name string) bool {
	return slices.ContainsFunc(f.Facts.Decls, func(d facts.Decl) bool { return d.Parent == 0 && f.Facts.Names.Get(d.Name) == name })
}

// joinPatterns joins routes or regular expressions, without their anchors.
func joinPatterns(prefix, path string) string {
	return prefix + strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(path, "^"), "$"), `\Z`)
}

// djangoCall makes each path() and each include() a router.
func djangoCall(h *host, c *value.Call) value.Value {
	n := c.Named()
	if !strings.HasPrefix(n.Library, "django.") && !strings.HasPrefix(n.Library, "rest_framework.") {
		return nil
	}
	switch dotted.Last(n.Library) {
	case "path", "re_path", "url":
		r, view := h.newRouter(h.pass("django")), c.Arg(1, "view")
		if _, isList := view.(*value.List); isList || routersIn(view) != nil {
			h.include(r.group(h, c.Arg(0, "route")), view, c.At.Path())
		} else if view != nil {
			r.entries = append(r.entries, &entry{at: c.At, path: c.Arg(0, "route"), handler: view})
		}
		return r
	case "include":
		r := h.newRouter(h.pass("django"))
		if !h.include(r, c.Arg(0, "arg"), c.At.Path()) {
			r.handle(c.At, []string{anyMethod}, "*", label(value.Text(h.paths(c.Arg(0, "arg"))[0]).String()))
		}
		return r
	case "i18n_patterns":
		r := h.newRouter(h.pass("django"))
		r.prefix = value.Text("<language>/")
		if value.IsOff(c.Arg(-1, "prefix_default_language")) {
			r.prefix = nil
		}
		for _, pattern := range c.Args {
			h.include(r, pattern, c.At.Path())
		}
		return r
	case "format_suffix_patterns":
		return c.Arg(0)
	}
	return nil
}

// include mounts patterns: a list, a module, the name of one, or a tuple that starts with one of these. It reports whether they are the project's.
func (h *host) include(r *router, patterns value.Value, from string) bool {
	items := h.Items(patterns)
	for i, item := range items {
		item = h.Force(item)
		file := h.Symbol(item)
		if name, ok := item.(value.Text); ok && i == 0 {
			file = h.pythonModule(from, string(name))
		}
		if _, isList := item.(*value.List); isList && i == 0 && item != patterns {
			return h.include(r, item, from)
		} else if !file.IsZero() && file.IsFile() && !r.isOpen {
			r.isOpen = true
			h.include(r, h.Global(file, "urlpatterns"), file.Path())
			r.isOpen = false
			return true
		}
		for _, child := range routersIn(item) {
			r.mount(child, &entry{})
		}
	}
	return len(r.entries) > 0 || len(items) == 0
}

func (h *host) pythonModule(from, qualified string) graph.Symbol {
	path := strings.ReplaceAll(qualified, ".", "/")
	return h.fileEndingIn(from, path+".py", path+"/__init__.py")
}

// pythonSymbol returns the project's symbol of a qualified name, or else the name.
func (h *host) pythonSymbol(from, qualified string) value.Value {
	if dot := strings.LastIndexByte(qualified, '.'); dot > 0 {
		if file := h.pythonModule(from, qualified[:dot]); !file.IsZero() {
			h.Note(file)
			if i := slices.IndexFunc(file.Public(), func(s graph.Symbol) bool { return s.Name() == qualified[dot+1:] }); i >= 0 {
				return file.Public()[i]
			}
		}
	}
	return label(dotted.Last(qualified))
}

// Value gives those of Django's settings, from the nearest file that has them.
func (h *host) Value(n *value.Named) value.Value {
	name, ok := strings.CutPrefix(n.Library, "django.conf.settings.")
	if !ok || n.At == (value.Site{}) {
		return nil
	}
	files := slices.DeleteFunc(h.seedsOf("django"), func(file graph.Symbol) bool { return !isSettings(h.snapshot.Program().File(file.Path())) })
	if len(files) == 0 {
		return nil
	}
	return h.Global(folders.FirstNearest(n.At.Path(), files, graph.Symbol.Path), name)
}

func finishDjango(h *host) {
	for _, settings := range h.seedsOf("django") {
		if root := h.Global(settings, "ROOT_URLCONF"); root != nil {
			app := h.newApp(h.pass("django"))
			for _, name := range h.Constants(h.Global(settings, "MIDDLEWARE")) {
				app.use(nil, h.pythonSymbol(settings.Path(), name))
			}
			h.include(app, root, settings.Path())
		}
	}
	for _, r := range h.routersOf("django") {
		if len(r.entries) == 1 && r.entries[0].handler != nil && r.entries[0].verbs == nil {
			h.djangoView(r, r.entries[0])
		}
	}
}

// djangoView works out the methods of a view, and for a class gives each its route.
func (h *host) djangoView(r *router, e *entry) {
	e.verbs = []string{anyMethod}
	class, asView, wrappers := h.classOf(e.handler)
	if class.IsZero() {
		if n, ok := e.handler.(*value.Named); ok && n.Name == "urls" { // as of the admin site
			e.suffix = "*"
		} else if view := h.Symbol(e.handler); !view.IsZero() && view.IsCallable() {
			h.djangoDecorators(e, view)
		}
		return
	}
	wrappers = append(wrappers, h.viewGuards(class, asView)...)
	add := func(verb string, handler value.Value) {
		e.isAside = true
		r.handle(e.at, []string{strings.ToUpper(verb)}, "", handler, slices.Concat(wrappers, h.methodDecorators(class, strings.ToLower(verb)))...).path = e.path
	}
	if asView != nil {
		if actions, ok := h.Force(asView.Arg(0, "actions")).(*value.Record); ok {
			for i, verb := range actions.Keys {
				add(verb, h.viewSetMethod(class, h.paths(actions.Values[i])[0]))
			}
			return
		}
	}
	for _, verb := range h.viewMethods(class, genericViewMethods) {
		member := strings.ToLower(verb)
		for _, action := range viewSetActions { // A generic view of the REST framework passes "get" on to "list", and so on.
			if action.verb == verb && h.Member(class, member).IsZero() && !h.Member(class, action.name).IsZero() {
				member = action.name
			}
		}
		add(verb, h.memberOr(class, member))
	}
}

// viewSetMethod returns the method that as_view names, or the class for a usual action that it has from a library.
func (h *host) viewSetMethod(class graph.Symbol, name string) value.Value {
	if method := h.Member(class, name); !method.IsZero() {
		return method
	}
	bases := h.libraryBases(class, "object View APIView GenericAPIView ViewSetMixin ViewSet GenericViewSet")
	for _, action := range viewSetActions {
		if action.name == name && bases != nil {
			return class
		}
	}
	return notDeclared(class, name, slices.DeleteFunc(bases, func(base string) bool {
		return strings.HasSuffix(base, "ModelViewSet") || strings.HasSuffix(base, "ModelMixin")
	}))
}

// djangoDecorators takes those of a view from its edges, so that most files of views need no parsing.
func (h *host) djangoDecorators(e *entry, view graph.Symbol) {
	line := 0
	for _, edge := range view.Outgoing() {
		if edge.Line >= view.Line() {
			break
		} else if edge.Line == line || edge.To.IsZero() || edge.Column > 1 && edge.Kind != graph.Calls {
			continue
		}
		switch line = edge.Line; edge.To.Name() {
		case "require_GET", "require_POST":
			e.verbs = []string{verbNamed(edge.To.Name())}
		case "require_safe":
			e.verbs = []string{"GET", "HEAD"}
		case "require_http_methods", "api_view":
			if c := decoratorNamed(h.definition(view), edge.To.Name()); c != nil {
				if e.verbs = h.verbsOf(c.Arg(0, "http_method_names")); e.verbs == nil {
					e.verbs = []string{"GET"}
				}
			}
		default:
			e.middleware = append(e.middleware, edge.To)
		}
	}
}

func decoratorNamed(d *value.Definition, name string) *value.Call {
	for i := 0; d != nil && i < len(d.Decorators); i++ {
		if c := value.AsCall(d.Decorators[i]); c.Named().Name == name {
			return c
		}
	}
	return nil
}

// viewGuards returns the mixins and the classes that decide who may use a view. A call of as_view or of @action may name other classes.
func (h *host) viewGuards(class graph.Symbol, options *value.Call) (guards []value.Value) {
	for _, base := range h.Lineage(class) {
		if strings.HasSuffix(base.Name(), "RequiredMixin") || base.Name() == "UserPassesTestMixin" {
			guards = append(guards, base)
		}
	}
	for _, name := range [...]string{"authentication_classes", "permission_classes", "throttle_classes"} {
		classes := h.Of(h.Member(class, name))
		if options != nil {
			classes = cmp.Or(options.Arg(-1, name), classes)
		}
		guards = append(guards, h.Items(classes)...)
	}
	return guards
}

// methodDecorators returns what method_decorator puts around "dispatch" and around one more method of a view.
func (h *host) methodDecorators(class graph.Symbol, method string) (wrappers []value.Value) {
	add := func(on graph.Symbol, name string) {
		if !on.InProject() || !slices.ContainsFunc(on.Outgoing(), func(e graph.Edge) bool { return !e.To.IsZero() && e.To.Name() == "method_decorator" }) {
			return // Its file need not be parsed.
		}
		for _, decorator := range h.decorators(on) {
			if c := value.AsCall(decorator); c.Named().Name == "method_decorator" && h.paths(c.Arg(1, "name"))[0] == name {
				wrappers = append(wrappers, h.Items(c.Arg(0, "decorator"))...)
			}
		}
	}
	for _, name := range [...]string{"dispatch", method} {
		for _, owner := range h.Lineage(class) {
			add(owner, name)
		}
		add(h.Member(class, name), "")
	}
	return wrappers
}

// genericViewMethods returns the methods that a view of Django or of its REST framework answers.
func genericViewMethods(base string) (verbs string) {
	if strings.HasSuffix(base, "APIView") {
		for _, action := range viewSetActions {
			if strings.Contains(base, action.mixin) {
				verbs += " " + action.verb
			}
		}
		return verbs
	}
	switch base {
	case "TemplateView", "ListView", "DetailView", "RedirectView":
		return "GET"
	case "FormView", "CreateView", "UpdateView", "LoginView", "PasswordResetView", "PasswordChangeView":
		return "GET POST"
	case "DeleteView":
		return "GET POST DELETE"
	}
	return ""
}

var restFramework = Pass{
	Name: "drf", Language: python, Packages: "rest_framework", keepsSlash: true, order: coversAll, join: joinPatterns,
	routers: "rest_framework.routers.DefaultRouter rest_framework.routers.SimpleRouter",
	types:   "rest_framework.routers.DefaultRouter rest_framework.routers.SimpleRouter",
	methods: []method{{names: "register", does: runs, path: "0 prefix", handler: "1 viewset"}},
	finish:  finishRESTFramework,
}

var viewSetActions = [...]struct {
	name, verb, mixin string
	isDetail          bool
}{
	{"list", "GET", "List", false}, {"create", "POST", "Create", false}, {"retrieve", "GET", "Retrieve", true},
	{"update", "PUT", "Update", true}, {"partial_update", "PATCH", "Update", true}, {"destroy", "DELETE", "Destroy", true},
}

func finishRESTFramework(h *host) {
	for _, r := range h.routersOf("drf") {
		slash := "/"
		if r.made != nil && value.IsOff(r.made.Arg(0, "trailing_slash")) {
			slash = ""
		}
		for _, e := range slices.Clone(r.entries) {
			if class := h.Symbol(e.handler); !class.IsZero() {
				h.viewSet(r, e, class, slash)
			}
		}
		if r.made != nil && r.made.Named().Name == "DefaultRouter" {
			r.handle(r.made.At, []string{"GET"}, "", label("APIRootView"))
		}
	}
}

func (h *host) viewSet(r *router, e *entry, class graph.Symbol, slash string) {
	setting := func(name string) string { return h.paths(h.Of(h.Member(class, name)))[0] }
	list := h.paths(e.path)[0]
	detail := joinPaths(list, "<"+cmp.Or(setting("lookup_url_kwarg"), setting("lookup_field"), "pk")+">")
	add := func(verbs []string, isDetail bool, end string, handler graph.Symbol, options *value.Call) {
		path := list
		if isDetail {
			path = detail
		}
		r.handle(e.at, verbs, strings.TrimPrefix(joinPaths(path, end)+slash, "/"), handler, h.viewGuards(class, options)...)
	}
	lineage := h.Lineage(class)
	for _, action := range viewSetActions {
		isInherited := slices.ContainsFunc(lineage, func(base graph.Symbol) bool {
			return base.IsExternal() && (base.Name() == action.mixin+"ModelMixin" || base.Name() == "ModelViewSet" || base.Name() == "ReadOnlyModelViewSet" && action.verb == "GET")
		})
		if handler := h.memberOr(class, action.name); isInherited || handler != class {
			add([]string{action.verb}, action.isDetail, "", handler, nil)
		}
	}
	for _, owner := range lineage {
		for i, d := 0, h.definition(owner); d != nil && i < len(d.Members); i++ {
			if c := decoratorNamed(d.Members[i], "action"); c != nil {
				verbs := h.verbsOf(cmp.Or[value.Value](c.Arg(0, "methods"), value.Text("GET")))
				add(verbs, !value.IsOff(c.Arg(1, "detail")), cmp.Or(h.paths(c.Arg(2, "url_path"))[0], d.Members[i].Symbol.Name()), d.Members[i].Symbol, c)
			}
		}
	}
}
