package routes

import (
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

// A folderRule says what the files of some names below a folder are, in a framework that routes by paths.
type folderRule struct {
	// folders are relative to the application's.
	folders string
	// names are those of files, without their extensions. With none, any file fits and its own name ends the path.
	names string
	// extensions, if set, are the only ones that fit.
	extensions string
	is         fileRole
	prefix     string
}

type fileRole uint8

const (
	page         fileRole = iota // answers GET
	anyHandler                   // answers all methods, or the one before its extension
	verbHandlers                 // exports a function for each method
	pageServer                   // exports load and actions
	layout                       // wraps the pages at and below its folder
	appGuard                     // runs before every route
	special                      // is run, and is no route
)

var next = Pass{
	Name: "nextjs", Language: script, Packages: "next", names: "next/link next/navigation next/router next/server next/headers next/app",
	reads: namedLike("next.config"),
	finish: func(h *host) {
		h.routeFiles("nextjs", []folderRule{
			{folders: ". src", names: "middleware proxy", is: appGuard},
			{folders: ". src", names: "instrumentation", is: special},
			{folders: "app src/app", names: "page"},
			{folders: "app src/app", names: "route", is: verbHandlers},
			{folders: "app src/app", names: "layout template", is: layout},
			{folders: "app src/app", names: "loading error not-found global-error default sitemap robots manifest opengraph-image icon", is: special},
			{folders: "pages src/pages", names: "_app _document _error", is: special},
			{folders: "pages/api src/pages/api", is: anyHandler, prefix: "/api"},
			{folders: "pages src/pages"},
		})
	},
}

var nuxt = Pass{
	Name: "nuxt", Language: script, Packages: "nuxt #app #imports h3", reads: namedLike("nuxt.config"),
	finish: func(h *host) {
		h.routeFiles("nuxt", []folderRule{
			{folders: "server/middleware", is: appGuard},
			{folders: "server/api", is: anyHandler, prefix: "/api"},
			{folders: "server/routes", is: anyHandler},
			{folders: "pages app/pages", extensions: ".vue .tsx .jsx"},
			{folders: "layouts app/layouts middleware app/middleware plugins app/plugins server/plugins server/tasks", is: special},
		})
	},
}

var svelteKit = Pass{
	Name: "sveltekit", Language: script, Packages: "@sveltejs/kit $app $env",
	reads: func(f *link.File) bool {
		return strings.Contains("/"+f.Path, "/src/routes/") && strings.HasPrefix(path.Base(f.Path), "+")
	},
	finish: func(h *host) {
		h.routeFiles("sveltekit", []folderRule{
			{folders: "src", names: "hooks.server", is: appGuard},
			{folders: "src/routes", names: "+layout.server", is: layout},
			{folders: "src/routes", names: "+server", is: verbHandlers},
			{folders: "src/routes", names: "+page.server", is: pageServer},
			{folders: "src/routes", names: "+page", extensions: ".svelte"},
			{folders: "src/routes", names: "+page +layout +error", is: special},
			{folders: "src", names: "hooks hooks.client", is: special},
		})
	},
}

func namedLike(name string) func(*link.File) bool {
	return func(f *link.File) bool { return strings.HasPrefix(path.Base(f.Path), name+".") }
}

// A routeFile is one that a rule fits.
type routeFile struct {
	graph.Symbol
	rule *folderRule
	// below is its path within the rule's folder, without its extension.
	below string
}

// routeFiles applies rules to each application: the folder of the package.json above a file that shows the framework.
func (h *host) routeFiles(name string, rules []folderRule) {
	var roots []string
	for _, seed := range h.seedsOf(name) {
		root := path.Dir(seed.Path())
		for root != "." && !h.snapshot.Checkout().Has(root+"/package.json") {
			root = path.Dir(root)
		}
		if !slices.Contains(roots, root) {
			roots = append(roots, root)
		}
	}
	for _, root := range roots {
		app, files := h.newApp(h.pass(name)), h.fitting(root, rules)
		guards := slices.DeleteFunc(slices.Clone(files), func(f routeFile) bool { return f.rule.is != appGuard && f.rule.is != layout })
		slices.SortStableFunc(guards, func(a, b routeFile) int { return strings.Count(a.Path(), "/") - strings.Count(b.Path(), "/") })
		for _, f := range files {
			h.keep(app.pass, f.Symbol)
			for _, exported := range f.Public() {
				h.keep(app.pass, exported)
			}
			h.routeFile(app, f, guards)
		}
	}
}

// fitting returns the files of an application that fit a rule, each with the first.
func (h *host) fitting(root string, rules []folderRule) (files []routeFile) {
	seen := map[string]bool{}
	for i := range rules {
		rule := &rules[i]
		for folder := range strings.FieldsSeq(rule.folders) {
			folder = path.Join(root, folder)
			for _, name := range h.snapshot.Checkout().Below(folder) {
				below := strings.TrimSuffix(strings.TrimPrefix(name, folder+"/"), path.Ext(name))
				if seen[name] || rule.names != "" && !wordlist.Has(rule.names, strings.Split(path.Base(below), "@")[0]) || rule.extensions != "" && !wordlist.Has(rule.extensions, path.Ext(name)) ||
					wordlist.Has(rule.folders, ".") && strings.Contains(below, "/") || wordlist.Has(".test .spec .d", path.Ext(below)) {
					continue
				}
				if file, ok := h.snapshot.File(name); ok && wordlist.Has(script.dialects, file.Dialect()) {
					seen[name], files = true, append(files, routeFile{file, rule, below})
				}
			}
		}
	}
	return files
}

func (h *host) routeFile(app *router, f routeFile, guards []routeFile) {
	below, verb := f.below, anyMethod
	if f.rule.names != "" {
		below = path.Dir(below)
	} else if suffix := path.Ext(below); suffix != "" && wordlist.Has(httpMethods, strings.ToUpper(suffix[1:])) {
		below, verb = strings.TrimSuffix(below, suffix), strings.ToUpper(suffix[1:])
	}
	route := f.rule.prefix
	for segment := range strings.SplitSeq(strings.TrimSuffix("/"+below, "/index"), "/") {
		switch {
		case strings.HasPrefix(segment, "(.") || strings.HasPrefix(segment, "_") && app.pass.Name == "nextjs" && f.rule.names != "":
			return // an intercepted route, or a private folder
		case strings.HasPrefix(segment, "_") && app.pass.Name == "nuxt": // as Nuxt 2 writes parameters
			route = joinPaths(route, strings.Replace(":"+segment[1:]+"/", ":/", "*", 1))
		case segment != "." && !strings.HasPrefix(segment, "(") && (!strings.HasPrefix(segment, "@") || app.pass.Name != "nextjs"):
			route = joinPaths(route, segment)
		}
	}
	add := func(verb string, handler graph.Symbol) {
		e := app.handle(value.Site{}, []string{verb}, route, handler)
		for _, g := range guards {
			if g.rule.is == appGuard || f.rule.is != verbHandlers && strings.HasPrefix(f.Path(), path.Dir(g.Path())+"/") {
				e.middleware = append(e.middleware, exportOf(g.Symbol, "middleware proxy handle load default"))
			}
		}
	}
	exports := func(name string) bool { return declares(h.snapshot.Program().File(f.Path()), name) }
	switch f.rule.is {
	case page:
		if !slices.ContainsFunc(app.entries, func(e *entry) bool { return e.path == value.Text(route) && e.verbs[0] == "GET" }) {
			add("GET", exportOf(f.Symbol, "default"))
		}
	case anyHandler:
		add(verb, exportOf(f.Symbol, "default"))
	case pageServer:
		for _, pair := range [...][2]string{{"GET", "load"}, {"POST", "actions"}} {
			if exports(pair[1]) {
				add(pair[0], exportOf(f.Symbol, pair[1]))
			}
		}
	case verbHandlers:
		for verb := range strings.FieldsSeq(httpMethods) {
			if exports(verb) {
				add(verb, exportOf(f.Symbol, verb))
			}
		}
	case layout, appGuard, special:
	}
}

// exportOf returns what a file exports by one of some names, or else the file.
func exportOf(file graph.Symbol, names string) graph.Symbol {
	f := file.Decl().Unit.Facts
	for name := range strings.FieldsSeq(names) {
		for _, d := range f.Decls {
			if d.Parent != 0 || f.Names.Get(d.Name) != name || wordlist.Has("vue svelte", file.Dialect()) {
				continue
			}
			if at := file.At(int(d.Line)); !at.IsFile() {
				return at.Outermost()
			}
			for _, e := range file.Outgoing(graph.References) { // export default Page
				if e.Line == int(d.Line) && !e.To.IsZero() && e.To.Path() == file.Path() {
					return e.To
				}
			}
		}
	}
	return file
}
