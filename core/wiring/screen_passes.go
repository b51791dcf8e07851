package wiring

import (
	"cmp"
	"path"
	"strings"

	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/wiring/internal/read"
)

const (
	jsxTags     = "jsx_opening_element jsx_self_closing_element"
	jsxElements = "jsx_element jsx_self_closing_element"
)

func (r *reader) screen(at node, s Screen) {
	s.Framework, s.Site = r.framework, r.site(at)
	r.found.screens = append(r.found.screens, s)
}

// navigations finds the calls of some names, and the tags with some attributes, that name a screen.
// A call counts if it is plainly navigation, or its receiver comes from the packages.
func (r *reader) navigations(packages, names, attributes string) {
	for c := range r.calls(names) {
		receiver := strings.ToLower(read.Last(c.Receiver.Text()))
		if strings.HasPrefix(c.Name, "navigate") || wordlist.Has("navigation router $router history", receiver) || dotted.Within(r.Origin(c.Node).External, packages) {
			r.navigation(c.Node, cmp.Or(c.Arg("0"), c.Node))
			if nested := c.String("screen"); nested != "" {
				r.found.navigations = append(r.found.navigations, navigation{r.site(c.Node), r.framework, nested})
			}
		}
	}
	r.Tree.Root.Walk(func(n node) bool {
		if read.Is(n, jsxTags) && dotted.Within(r.Origin(read.Child(n, "")).External, packages) {
			for _, a := range r.attributes(n) {
				if wordlist.Has(attributes, a.Key) {
					r.navigation(a.Name, a.Value)
				}
			}
		}
		return true
	})
}

// navigation takes a string, an object with a name or a path, or Angular's list of segments.
func (r *reader) navigation(at, to node) {
	entries := r.Entries(to)
	to = cmp.Or(read.Get(entries, "name"), read.Get(entries, "path"), read.Get(entries, "pathname"), to)
	var parts []string
	for _, part := range read.Elements(to) {
		parts = append(parts, cmp.Or(r.Pattern(part).String(), "${}"))
	}
	r.found.navigations = append(r.found.navigations, navigation{r.site(at), r.framework, strings.Join(parts, "/")})
}

var reactNavigation = pass{framework: "react-navigation", dialects: script, packages: "@react-navigation", names: "navigate navigation Screen", read: func(r *reader) {
	r.Tree.Root.Walk(func(n node) bool {
		if name := read.Child(n, ""); read.Is(n, jsxTags) && strings.HasSuffix(name.Text(), ".Screen") {
			attributes := r.attributes(n)
			if navigator := read.ReceiverOf(name); dotted.Within(r.Origin(navigator).External, "@react-navigation") {
				r.navigatorScreen(read.Text(navigator), n, attributes, read.Child(n.Parent, "jsx_expression"))
			}
		}
		return true
	})
	for c := range r.calls("") {
		if c.From("@react-navigation") && strings.HasSuffix(c.Name, "Navigator") {
			for _, e := range r.Entries(c.Arg("screens")) {
				component := r.componentOf(cmp.Or(read.Get(r.Entries(e.Value), "screen"), e.Value))
				r.screen(e.Name, Screen{Name: e.Key, Navigator: r.Enclosing(c.Node).Name(), component: component})
			}
		}
	}
	r.navigations("@react-navigation", "navigate push replace jumpTo popTo", "screen")
}}

// navigatorScreen adds that of a tag, or where the tag is made for each of a list, those of the list.
func (r *reader) navigatorScreen(navigator string, tag node, attributes []read.Entry, child node) {
	name, component := read.Get(attributes, "name"), cmp.Or(read.Get(attributes, "component"), read.Get(attributes, "getComponent"), child)
	if title := r.String(name); title != "" {
		r.screen(tag, Screen{Name: title, Navigator: navigator, component: r.componentOf(component)})
		return
	}
	loop := tag
	for loop != nil && r.Call(loop).Name != "map" {
		loop = loop.Parent
	}
	if in, list := r.Follow(r.Call(loop).Receiver); in.File == r.File.File {
		for _, item := range read.Elements(list) {
			entries := r.Entries(item)
			if title := r.String(read.Get(entries, read.Last(name.Text()))); title != "" {
				r.screen(item, Screen{Name: title, Navigator: navigator, component: r.componentOf(read.Get(entries, read.Last(component.Text())))})
			}
		}
	}
}

var expoRouter = pass{framework: "expo-router", dialects: script, packages: "expo-router", paths: "/app/", read: func(r *reader) {
	_, below, ok := strings.Cut("/"+r.Path(), "/app/")
	name, passedOn := strings.TrimSuffix(below, path.Ext(below)), r.binding("default")
	if ok && !strings.ContainsAny(path.Base(name), "_+.") && (passedOn.Reexport || strings.Contains(r.Tree.Source, "export default")) {
		component := cmp.Or(r.imported(passedOn.Line, passedOn.Line), refTo(r.Symbol))
		r.screen(r.Tree.Root, Screen{Name: "/" + strings.Join(segments(strings.TrimSuffix("/"+name, "/index")), "/"), component: component})
	}
	r.navigations("expo-router", "navigate push replace dismissTo", "href")
}}

// routeTables finds the objects {path, component, children} and the <Route> tags in which the routers of the web list their screens.
func (r *reader) routeTables(n node, prefix string) {
	n.Walk(func(inner node) bool {
		entries, children, component := r.routeAt(inner)
		names := r.Strings(read.Get(entries, "path"))
		if text := read.Get(entries, "path").Text(); len(text) == len(`""`) || read.Get(entries, "index") != nil && component != nil {
			names = []string{""}
		}
		for _, name := range names {
			if !strings.HasPrefix(name, "/") {
				name = path.Join("/", prefix, name)
			}
			if component != nil {
				r.screen(inner, Screen{Name: name, Alias: r.String(read.Get(entries, "name")), component: r.componentOf(component)})
			}
			if lazy := read.Get(entries, "loadChildren"); lazy != nil {
				r.found.mounts = append(r.found.mounts, use{r.site(lazy), r.componentOf(lazy), name})
			}
			for child := range children.Code() {
				r.routeTables(child, name)
			}
		}
		return len(names) == 0
	})
}

// routeAt returns the settings of what may be a route, the node that has those below it, and what it shows.
func (r *reader) routeAt(n node) (entries []read.Entry, children, component node) {
	isRoute := func(element node) bool { // Applications wrap the library's, as PrivateRoute.
		return strings.HasSuffix(read.Child(cmp.Or(read.Child(element, "jsx_opening_element"), element), "").Text(), "Route")
	}
	if read.Is(n, "object") {
		entries = r.Entries(n)
		children = read.Get(entries, "children")
	} else if read.Is(n, jsxElements) && isRoute(n) {
		entries, children = r.attributes(cmp.Or(read.Child(n, "jsx_opening_element"), n)), n
		if inner := read.Child(n, jsxElements); inner != nil && !isRoute(inner) {
			component = inner
		}
	}
	for _, key := range [...]string{"component", "Component", "element", "loadComponent", "lazy"} {
		component = cmp.Or(read.Get(entries, key), component)
	}
	return entries, children, component
}

const reactRouterPackages = "react-router react-router-dom"

var reactRouter = pass{framework: "react-router", dialects: script, packages: reactRouterPackages, read: func(r *reader) {
	r.routeTables(r.Tree.Root, "")
	r.navigations(reactRouterPackages, "navigate push replace redirect", "to")
}}

var vueRouter = pass{framework: "vue-router", dialects: script, packages: "vue-router", names: "$router router", read: func(r *reader) {
	r.routeTables(r.Tree.Root, "")
	r.navigations("vue-router", "push replace", "")
}}

// routerLink reads the tag at a site: to="/cart", :to="'/cart'" or :to="{ name: 'cart' }".
func (r *reader) routerLink(tag Site) {
	for _, a := range r.markupAttributes(r.Text.Offset(tag.Line) + uint32(tag.column) - 1) {
		if quoted := strings.Split(strings.ReplaceAll(a.Value, "`", "'"), "'"); a.Name == "to" || a.Name == ":to" && len(quoted) > 1 {
			r.found.navigations = append(r.found.navigations, navigation{tag, "vue-router", strings.Clone(quoted[min(1, len(quoted)-1)])})
		}
	}
}

var angularRouter = pass{framework: "angular", dialects: script, packages: "@angular/router", read: func(r *reader) {
	r.routeTables(r.Tree.Root, "")
	r.navigations("@angular/router", "navigate navigateByUrl", "")
}}
