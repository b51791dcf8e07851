package framework

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/framework/internal/routes"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

// Known returns the frameworks whose routes are found, each with its packages as code imports them.
func Known() map[string][]string {
	known := map[string][]string{}
	for _, p := range routes.Passes() {
		known[p.Name] = strings.Fields(p.Packages)
	}
	return known
}

// A Dependency is a package outside the project and its language's standard library.
type Dependency struct {
	// Name is as code imports it.
	Name string `json:"name"`
	// Files counts those that import it, tests aside.
	Files int `json:"files"`
	// Frameworks are those that have it among their packages.
	Frameworks []string `json:"frameworks,omitempty"`
}

// Dependencies returns what the project's code imports, the most used first. known has the packages of each framework.
func Dependencies(s *graph.Snapshot, known map[string][]string) []Dependency {
	found, isStandard := map[string]*Dependency{}, map[string]bool{}
	for file := range s.Files() {
		if graph.IsTestPath(file.Path()) {
			continue
		}
		counted := map[string]bool{}
		for _, e := range file.Outgoing(graph.Imports) {
			if !e.To.IsExternal() {
				continue
			}
			imported := dotted.Of(value.LibraryName(e.To.ID()))
			name := packageOf(file.Dialect(), imported)
			if name == "" {
				continue
			} else if found[name] == nil {
				found[name] = &Dependency{Name: name}
			}
			d := found[name]
			if !counted[name] {
				counted[name], d.Files = true, d.Files+1
				isStandard[name] = isStandard[name] || d.Files == 1 && isStandardModule(file, e.To, name)
			}
			for framework, packages := range known {
				if !slices.Contains(d.Frameworks, framework) && slices.ContainsFunc(packages, func(p string) bool { return dotted.Within(imported, dotted.Of(p)) }) {
					d.Frameworks = append(d.Frameworks, framework)
				}
			}
		}
	}
	var all []Dependency
	for name, d := range found {
		if slices.Sort(d.Frameworks); !isStandard[name] {
			all = append(all, *d)
		}
	}
	slices.SortFunc(all, func(a, b Dependency) int { return cmp.Or(b.Files-a.Files, strings.Compare(a.Name, b.Name)) })
	return all
}

// isStandardModule asks the table of a language's standard library.
func isStandardModule(file, imported graph.Symbol, name string) bool {
	return imported.IsDeclaredByLibrary() || strings.HasPrefix(imported.ID(), "node:") || link.IsLibraryModule(file.Decl().Unit.Rules, name)
}

// nodeModules are those of Node.js that may be imported without "node:".
const nodeModules = "assert async_hooks buffer child_process cluster crypto dgram dns events fs http http2 https module net os path perf_hooks " +
	"process querystring readline stream string_decoder timers tls tty url util v8 vm worker_threads zlib"

// packageOf cuts an imported name down to its package's. It returns "" for one that is plainly the standard library's or the project's own.
func packageOf(dialect, name string) string {
	first := func(separator string, count int) string {
		parts := strings.Split(name, separator)
		return strings.Join(parts[:min(count, len(parts))], separator)
	}
	if strings.ContainsAny(name, " {<$") { // A template works it out.
		return ""
	}
	switch link.Family(dialect) {
	case "go":
		if host, _, ok := strings.Cut(name, "/"); !ok || !strings.Contains(host, ".") {
			return ""
		} else if host == "github.com" || host == "gitlab.com" || host == "golang.org" {
			return first("/", 3)
		}
		return first("/", 2)
	case "javascript":
		if wordlist.Has(nodeModules, name[:strings.IndexAny(name+".", "./")]) || strings.HasPrefix(name, "@/") || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") {
			return ""
		} else if name = first("/", 1+strings.Count(name[:1], "@")); strings.HasPrefix(name, "socket.io") {
			return strings.Join(strings.SplitN(name, ".", 3)[:2], ".")
		}
		return first(".", 1)
	case "java", "kotlin", "scala":
		if slices.Contains([]string{"java", "javax", "kotlin", "scala"}, first(".", 1)) {
			return ""
		}
		return first(".", 3)
	case "csharp", "php":
		if first(".", 1) == "System" || dialect == "php" && !strings.Contains(name, ".") {
			return ""
		}
		return first(".", 2)
	case "rust":
		if slices.Contains([]string{"std", "core", "alloc", "crate"}, first(".", 1)) {
			return ""
		}
	}
	name = first("/", 1)
	return first(".", 1)
}
