// Package layout maps Go files to packages, and import paths to packages.
package layout

import (
	"go/build"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/memo"
)

const idPrefix = "go:"

// IsManifest reports whether the file at path is a go.mod or a go.work.
func IsManifest(path string) bool {
	name := folders.Base(path)
	return name == "go.mod" || name == "go.work"
}

type layout struct {
	link.Workspace
	*variants
	tree func() *tree
}

// New returns the layout of a workspace's Go files. It reads nothing until it must.
func New(w link.Workspace) link.Layout {
	l := &layout{Workspace: w, variants: newVariants(w)}
	l.tree = sync.OnceValue(l.newTree)
	return l
}

// A tree holds the folders that have Go files, and the modules around them.
type tree struct {
	modules  modules
	byDir    map[string]*folder
	byImport map[string][]*folder // each sorted by folder
	loose    func(looseImport) *folder
}

// A folder holds one importable package, and perhaps tests and ignored programs.
type folder struct {
	dir      string
	files    []string
	module   *module // nil outside all modules
	vendored bool
	id       func() string // of the importable package
}

func (l *layout) newTree() *tree {
	t := &tree{modules: readModules(l.Workspace), byDir: map[string]*folder{}, byImport: map[string][]*folder{}}
	t.loose = memo.Func(func(i looseImport) *folder { return t.guess(l.Workspace.Name, i) })
	for path := range l.Sources {
		dir := folders.Parent(path)
		f := t.byDir[dir]
		if f == nil {
			f = &folder{dir: dir, module: t.modules.around(dir)}
			f.id = sync.OnceValue(func() string { return l.importable(f) })
			t.byDir[dir] = f
		}
		f.files = append(f.files, path)
	}
	for dir, f := range t.byDir {
		if f.module != nil {
			var path string
			path, f.vendored = f.module.importPath(dir)
			t.byImport[path] = append(t.byImport[path], f)
		}
	}
	for _, same := range t.byImport {
		slices.SortFunc(same, func(a, b *folder) int { return strings.Compare(a.dir, b.dir) })
	}
	if l.Workspace.Name != link.LibraryName {
		// In the Go tree this package only documents the predeclared names.
		delete(t.byImport, "builtin")
	}
	return t
}

// importable returns the package that an import of a folder means.
func (l *layout) importable(f *folder) string {
	slices.Sort(f.files)
	best, bestRank := "", -1
	for _, path := range f.files {
		file := l.Sources[path]
		if file.Package == "" {
			continue
		}
		rank := bits(!isTest(path), !isIgnored(path, file), file.Package != "main", !strings.HasSuffix(file.Package, "_test"))
		if rank > bestRank {
			best, bestRank = path, rank
		}
	}
	if best == "" {
		return ""
	}
	return l.ModuleOf(best)
}

func isTest(path string) bool { return strings.HasSuffix(path, "_test.go") }

// isIgnored reports whether a file is, by rule or by convention, in no build of its package.
func isIgnored(path string, file *facts.File) bool {
	name := folders.Base(path)
	return name[0] == '_' || name[0] == '.' || file.Package == "documentation" ||
		file.Constraint == "ignore" || strings.HasPrefix(file.Constraint, "ignore &&")
}

// bits ranks by several tests, the weightiest first.
func bits(tests ...bool) int {
	n := 0
	for _, passed := range tests {
		n <<= 1
		if passed {
			n++
		}
	}
	return n
}

func (l *layout) ModuleOf(path string) string {
	var clause string
	if file := l.Sources[path]; file != nil {
		clause = file.Package
	}
	return idPrefix + folders.Parent(path) + ":" + clause
}

func (l *layout) Resolve(from, specifier string) string {
	if f := l.tree().find(folders.Parent(from), specifier); f != nil {
		return f.id()
	}
	return ""
}

func (t *tree) find(dir, path string) *folder {
	if build.IsLocalImport(path) {
		return t.byDir[folders.Join(dir, path)]
	}
	same := t.byImport[path]
	if len(same) == 1 && same[0].module.isPublic() && !same[0].vendored && !t.modules.replacing {
		return same[0]
	}
	var importer *module
	if f := t.byDir[dir]; f != nil {
		importer = f.module
	} else {
		importer = t.modules.around(dir)
	}
	if target, ok := importer.replacement(path); ok && t.byDir[target] != nil {
		return t.byDir[target]
	}
	var best *folder
	bestRank := -1
	for _, f := range same {
		own, used := f.module == importer, importer.uses(f.module)
		if !own && (f.vendored || !used && !f.module.isVisibleFrom(dir)) {
			continue
		}
		if rank := bits(own && !f.vendored, used, own)<<16 + folders.Nearness(f.module.dir, dir); rank > bestRank {
			best, bestRank = f, rank
		}
	}
	if best == nil && (importer == nil || strings.Contains(dir, "testdata/")) {
		return t.loose(looseImport{dir, path, importer == nil})
	}
	return best
}

// A looseImport is one that no go.mod explains.
type looseImport struct {
	dir, path string
	noModule  bool
}

// guess resolves an import as GOPATH would: below a src or vendor folder above
// the importer. Where there is no go.mod, the root may itself lie within a GOPATH,
// so its folders are known by the end of their import paths.
func (t *tree) guess(rootName string, i looseImport) *folder {
	for dir := range folders.Upward(i.dir) {
		if f := t.byDir[folders.Child(dir, "vendor/"+i.path)]; f != nil {
			return f
		}
		if f := t.byDir[folders.Child(dir, i.path)]; f != nil && folders.Base(dir) == "src" {
			return f
		}
	}
	if !i.noModule {
		return nil
	}
	for rest, more := i.path, true; more; {
		var element string
		element, rest, more = strings.Cut(rest, "/")
		// Past the host, owner and repository, or past the root's own name, the path is the root's.
		depth := strings.Count(i.path[:len(i.path)-len(rest)], "/")
		if f := t.byDir[rest]; f != nil && (element == rootName && (more || hasHost(i.path)) || more && depth == 3 && hasHost(i.path)) {
			return f
		}
	}
	return nil
}

func (l *layout) Name(id string) (short, full string) {
	_, id, _ = strings.Cut(id, idPrefix)
	colon := strings.LastIndexByte(id, ':')
	full, short = id[:max(colon, 0)], id[colon+1:]
	if m := l.tree().modules.around(full); m != nil {
		full, _ = m.importPath(full)
	}
	if full == "" {
		return short, short
	}
	if strings.HasSuffix(short, "_test") && !strings.HasSuffix(full, "_test") {
		full += "_test"
	}
	return short, full
}
