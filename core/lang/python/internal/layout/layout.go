// Package layout maps Python files to modules, and imports to modules.
//
// A module is known by its place: the path of its file without the extension, or
// the folder of a package. Python searches a path that only the running program
// knows, so the layout ranks the folders that could be on it for each importer.
package layout

import (
	"cmp"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
)

const idPrefix = "py:"

// Submodule returns the specifier of a module's child, which any file can resolve.
func Submodule(module, name string) string {
	_, place, _ := strings.Cut(module, idPrefix)
	return idPrefix + folders.Child(place, name)
}

type kind uint8

const (
	namespace kind = iota // a folder without __init__.py
	plainModule
	regularPackage
)

// A node is a module, or a folder with modules somewhere below it.
type node struct {
	id       string
	place    string
	kind     kind
	parent   *node
	children map[string]*node
}

type layout struct {
	rootName string
	nodes    map[string]*node // by place
	roots    func() *roots
}

// New returns the layout of a workspace's Python files. It reads manifests when first asked for an import.
func New(w link.Workspace) link.Layout {
	l := &layout{
		rootName: w.Name,
		nodes:    make(map[string]*node, len(w.Sources)),
	}
	l.nodes[""] = &node{id: idPrefix}
	for path := range w.Sources {
		place, k := placeOf(path)
		n := l.add(place)
		n.kind = max(n.kind, k)
	}
	l.roots = sync.OnceValue(func() *roots { return l.readRoots(w) })
	return l
}

func placeOf(path string) (string, kind) {
	if dot := strings.LastIndexByte(path, '.'); dot > strings.LastIndexByte(path, '/')+1 {
		path = path[:dot]
	}
	if folders.Base(path) == "__init__" {
		return folders.Parent(path), regularPackage
	}
	return path, plainModule
}

func (l *layout) add(place string) *node {
	n := l.nodes[place]
	if n != nil {
		return n
	}
	n = &node{id: idPrefix + place, place: place, parent: l.add(folders.Parent(place))}
	if n.parent.children == nil {
		n.parent.children = map[string]*node{}
	}
	l.nodes[place], n.parent.children[folders.Base(place)] = n, n
	return n
}

// descend follows a dotted name from n. It returns nil if there is no such module.
func (n *node) descend(dotted string) *node {
	for dotted != "" && n != nil {
		var name string
		name, dotted, _ = strings.Cut(dotted, ".")
		n = n.children[name]
	}
	return n
}

func (n *node) identify() string {
	if n == nil {
		return ""
	}
	return n.id
}

func (l *layout) ModuleOf(path string) string {
	place, k := placeOf(path)
	n := l.nodes[place]
	if n == nil || n.kind != k {
		return idPrefix + path // a module that the package of the same name hides
	}
	return n.id
}

func (l *layout) Resolve(from, specifier string) string {
	if place, ok := strings.CutPrefix(specifier, idPrefix); ok {
		return l.child(l.nodes[folders.Parent(place)], folders.Base(place))
	}
	if dotted := strings.TrimLeft(specifier, "."); dotted != specifier {
		dir := l.nodes[folders.Parent(from)]
		for ups := len(specifier) - len(dotted) - 1; ups > 0 && dir != nil; ups-- {
			dir = dir.parent
		}
		if dotted == "" {
			return dir.identify()
		}
		return l.child(dir, dotted)
	}
	if l.rootName == link.LibraryName {
		return l.nodes[""].descend(specifier).identify()
	}
	dir := l.nodes[folders.Parent(from)]
	if dir == nil {
		dir = l.nodes[""]
	}
	id := l.search(dir, specifier)
	if id != "" && dir.kind != regularPackage && id == l.ModuleOf(from) {
		return "" // a script named after the library that it tries out
	}
	return id
}

// child resolves a dotted name within a package. A namespace package may have portions in several roots.
func (l *layout) child(parent *node, dotted string) string {
	if found := parent.descend(dotted); found != nil || parent == nil || parent.parent == nil || parent.kind != namespace {
		return found.identify()
	}
	return l.search(parent, l.roots().dottedName(parent)+"."+dotted)
}

// search resolves an absolute import by a file in the folder importer.
func (l *layout) search(importer *node, specifier string) string {
	top, rest, _ := strings.Cut(specifier, ".")
	r := l.roots()
	var best *node
	var bestRank rank
	consider := func(first *node, rank rank) {
		if standard[top] && (rank.claim < onPath || first.kind == namespace) {
			return
		}
		found := first.descend(rest)
		rank.regular = first.kind != namespace
		if found == nil || rank.claim == noClaim {
			return
		}
		if order := rank.compare(bestRank); order > 0 || order == 0 && found.place < best.place {
			best, bestRank = found, rank
		}
	}
	for _, first := range r.offered[top] {
		consider(first, r.rank(first.parent, importer))
	}
	for dir := importer; dir != nil; dir = dir.parent {
		if dir.kind == regularPackage || r.isDeclared(dir) {
			continue
		}
		if first := dir.children[top]; first != nil {
			consider(first, r.rank(dir, importer))
		}
	}
	for _, p := range r.renamed[top] {
		consider(p.node, p.scope.rank(importer))
	}
	return best.identify()
}

func (l *layout) Name(id string) (short, full string) {
	_, place, _ := strings.Cut(id, idPrefix)
	n := l.nodes[place]
	if n == nil {
		place, _ = placeOf(place)
		n = l.nodes[place]
	}
	if n == nil {
		return folders.Base(place), strings.ReplaceAll(place, "/", ".")
	}
	full = cmp.Or(l.roots().dottedName(n), l.rootName)
	return full[strings.LastIndexByte(full, '.')+1:], full
}

// Fit finds no difference between the files of a module: a stub and its code are one.
func (l *layout) Fit(_, _ string) int { return 0 }
