// Package layout maps TypeScript and JavaScript files to modules, and specifiers to modules.
//
// It follows the compiler's "bundler" resolution, which accepts all that the other
// modes do, but finds packages by their manifests: nothing need be installed or built.
package layout

import (
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/memo"
)

// Global is the specifier of the module that all script files declare into.
const Global = "<global>"

const (
	idPrefix = "ts:"
	globalID = idPrefix + Global
)

// IsManifest reports whether the file at path may configure resolution.
// A tsconfig can extend a JSON file of any name.
func IsManifest(path string) bool {
	return strings.HasSuffix(path, ".json") || folders.Base(path) == pnpmWorkspace
}

type layout struct {
	link.Workspace
	files     func() *index
	manifests map[string]bool
	config    func(path string) *config
	pkg       func(dir string) *pkg
	byName    func() map[string][]*pkg
	workspace func(dir string) []string
	inFolder  func(dir string) importer
	owner     func(path string) *config
	bare      func(bareImport) string
}

// An importer is all that resolution takes from the importing file, besides its folder.
type importer struct {
	config *config // nil if there is none
	pkg    *pkg    // likewise
	js     bool    // it would rather have a module's code than its declarations
}

type bareImport struct {
	importer
	specifier string
}

// New returns the layout of a workspace's TypeScript and JavaScript files. It reads only the manifests that imports lead to.
func New(w link.Workspace) link.Layout {
	l := &layout{Workspace: w, manifests: make(map[string]bool, len(w.Manifests))}
	for _, path := range w.Manifests {
		l.manifests[path] = true
	}
	l.files = sync.OnceValue(l.indexFiles)
	l.config = memo.Func(l.readConfig)
	l.pkg = memo.Func(l.nearestPackage)
	l.byName = sync.OnceValue(l.indexPackages)
	l.workspace = memo.Func(l.workspacePatterns)
	l.bare = memo.Func(l.resolveBare)
	l.inFolder = memo.Func(func(dir string) importer { return importer{config: l.nearestConfig(dir), pkg: l.pkg(dir)} })
	l.owner = memo.Func(l.findOwner)
	return l
}

func (l *layout) importerOf(path string) importer {
	i := l.inFolder(folders.Parent(path))
	if i.config != nil && len(i.config.references) > 0 {
		i.config = l.owner(path)
	}
	i.js = isJavaScript(path)
	return i
}

func (l *layout) ModuleOf(path string) string {
	if file := l.Sources[path]; file != nil && file.Traits&facts.Script != 0 && !isComponent(path) {
		return globalID
	}
	return idPrefix + path
}

// isComponent reports whether a file is a module even if it has no script.
func isComponent(path string) bool {
	return strings.HasSuffix(path, ".vue") || strings.HasSuffix(path, ".svelte") || strings.HasSuffix(path, ".astro")
}

func (l *layout) Resolve(from, specifier string) string {
	switch {
	case specifier == Global:
		return l.files().global
	case isRelative(specifier):
		return l.resolveRelative(from, specifier)
	}
	return l.bare(bareImport{l.importerOf(from), specifier})
}

func isRelative(specifier string) bool {
	first, _, _ := strings.Cut(specifier, "/")
	return first == "." || first == ".."
}

func (l *layout) resolveRelative(from, specifier string) string {
	specifier, _, _ = strings.Cut(specifier, "?") // a bundler's query
	target, js := folders.Join(folders.Parent(from), specifier), isJavaScript(from)
	probe := l.probe
	if last := folders.Base(specifier); last == "" || last == "." || last == ".." {
		probe = l.probeFolder
	}
	if id := probe(target, js); id != "" {
		return id
	}
	i := l.importerOf(from)
	for _, twin := range i.config.inOtherRoots(target) {
		if id := probe(twin, js); id != "" {
			return id
		}
	}
	if p := l.pkg(folders.Parent(target)); p != nil {
		return l.sourceOf(p, target, js)
	}
	return ""
}

func (l *layout) resolveBare(i bareImport) string {
	for _, target := range i.config.candidates(i.specifier) {
		if id := l.probe(target, i.js); id != "" {
			return id
		}
		if p := l.pkg(target); p != nil {
			if id := l.sourceOf(p, target, i.js); id != "" {
				return id
			}
		}
	}
	// SvelteKit declares this alias in a tsconfig that it generates, and that is not committed.
	if rest, ok := strings.CutPrefix(i.specifier+"/", "$lib/"); ok && i.pkg != nil {
		return l.probe(folders.Join(i.pkg.dir, "src/lib/"+rest), i.js)
	}
	if strings.HasPrefix(i.specifier, "#") {
		return l.resolvePrivate(i)
	}
	return l.resolvePackage(i)
}

func (l *layout) Name(id string) (short, full string) {
	_, path, _ := strings.Cut(id, idPrefix)
	if path == Global {
		return "globalThis", "globalThis"
	}
	full, _ = splitExtension(path)
	if dir, ok := strings.CutSuffix(full, "/index"); ok {
		full = dir
	}
	return folders.Base(full), full
}

// Fit prefers, among scripts that declare one global name, the file itself and then the nearest.
func (l *layout) Fit(from, path string) int { return folders.Nearness(path, from) }
