package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
)

// roots holds what a workspace says of its search path.
type roots struct {
	// declared holds the project folders, their src folders and what their manifests add.
	declared map[*node]scope
	// packaged holds the projects that have a manifest.
	packaged map[scope]bool
	// offered holds the modules at the top of those roots, by name.
	offered map[string][]*node
	// renamed holds the packages that are imported by another name than their folder's in a root.
	renamed map[string][]renamedPackage
	names   map[*node]string
}

// A scope is the folder of the project that puts a root on the search path.
type scope string

type renamedPackage struct {
	node  *node
	scope scope
}

// A claim is a reason to think that a folder is on an importer's search path.
type claim uint8

const (
	noClaim   claim = iota
	elsewhere       // a root of another project of the workspace, which may be installed
	plausible       // some folder above the importer
	onPath          // only these hide the standard library
)

// A rank orders the candidates for a top-level name.
type rank struct {
	regular  bool // Python takes a namespace package only if it finds nothing else
	claim    claim
	nearness int
}

func (a rank) compare(b rank) int {
	weight := func(r rank) int {
		// But another project's package is less likely than this one's namespace.
		if r.regular && r.claim > elsewhere {
			return int(onPath + r.claim)
		}
		return int(r.claim)
	}
	return cmp.Or(cmp.Compare(weight(a), weight(b)), cmp.Compare(a.nearness, b.nearness))
}

func (s scope) rank(importer *node) rank {
	if folders.Holds(string(s), importer.place) {
		return rank{claim: onPath, nearness: 2 * len(s)}
	}
	return rank{claim: elsewhere, nearness: folders.Nearness(string(s), importer.place)}
}

func (l *layout) readRoots(w link.Workspace) *roots {
	r := &roots{
		declared: map[*node]scope{}, packaged: map[scope]bool{}, offered: map[string][]*node{},
		renamed: map[string][]renamedPackage{}, names: map[*node]string{},
	}
	declare := func(project, dir string) {
		if n := l.nodes[folders.Join(project, dir)]; n != nil {
			if _, known := r.declared[n]; !known || project != "" && folders.Holds(project, n.place) {
				r.declared[n] = scope(project)
			}
		}
	}
	rename := func(project, name string, n *node) {
		if n != nil {
			r.renamed[name], r.names[n] = append(r.renamed[name], renamedPackage{n, scope(project)}), name
		}
	}
	if root := l.nodes[""]; root.kind == regularPackage {
		rename("", strings.ReplaceAll(w.Name, "-", "_"), root)
	} else {
		declare("", ".")
	}
	for place, n := range l.nodes {
		if folders.Base(place) == "src" && n.kind == namespace && n.parent.kind != regularPackage {
			declare(n.parent.place, "src")
		}
	}
	for _, path := range w.Manifests {
		project := folders.Parent(path)
		r.packaged[scope(project)] = true
		declare(project, ".")
		for _, dir := range readPackageDirs(w, path) {
			if dir.name == "" {
				declare(project, dir.path)
			} else if !strings.Contains(dir.name, ".") {
				rename(project, dir.name, l.nodes[folders.Join(project, dir.path)])
			}
		}
	}
	for root := range r.declared {
		for name, n := range root.children {
			r.offered[name] = append(r.offered[name], n)
		}
	}
	return r
}

func (r *roots) isDeclared(dir *node) bool {
	_, declared := r.declared[dir]
	return declared
}

// rank says how likely dir is to be on the search path of the files in the folder
// importer. It is a declared root, or a folder above them that is not a package.
func (r *roots) rank(dir, importer *node) rank {
	project, declared := r.declared[dir]
	if !declared {
		return rank{claim: r.undeclaredClaim(dir, importer), nearness: 2*len(dir.place) + 1}
	}
	rank := project.rank(importer)
	if dir.kind == regularPackage {
		rank.claim = min(rank.claim, plausible) // a root with a stray __init__.py
	}
	if folders.Holds(dir.place, importer.place) {
		rank.nearness = 2*len(dir.place) + 1
	}
	return rank
}

func (r *roots) undeclaredClaim(dir, importer *node) claim {
	// Within a package or a source root, a folder without __init__.py is a package all the same.
	root := dir
	for ; root != nil && !r.isDeclared(root); root = root.parent {
		if root.kind == regularPackage {
			return noClaim
		}
	}
	if r.holdsOnlyPackages(root) {
		if dir != importer && r.packaged[r.declared[root]] {
			return noClaim
		}
		return plausible
	}
	top := importer
	for top != dir && top.parent != dir {
		top = top.parent
	}
	if top == dir || top.kind == regularPackage {
		return onPath // the folder of a script, or the one above the top package
	}
	return plausible
}

// holdsOnlyPackages tells a source root from a project's folder, which has scripts and tests too.
func (r *roots) holdsOnlyPackages(dir *node) bool {
	project, declared := r.declared[dir]
	return declared && string(project) != dir.place
}

// dottedName returns the name by which n is imported.
func (r *roots) dottedName(n *node) string {
	names := r.namesUpward(n)
	slices.Reverse(names)
	return strings.Join(names, ".")
}

func (r *roots) namesUpward(n *node) []string {
	var names []string
	throughTopPackage := 0
	for ; n != nil; n = n.parent {
		if name, ok := r.names[n]; ok {
			return append(names, name)
		}
		if n.parent == nil || r.isDeclared(n) && len(names) > 0 {
			break
		}
		names = append(names, folders.Base(n.place))
		if n.kind == regularPackage {
			throughTopPackage = len(names)
		}
	}
	if throughTopPackage == 0 || r.holdsOnlyPackages(n) {
		return names
	}
	return names[:throughTopPackage]
}
