// Package layout maps Rust files to modules and crates, as Cargo and `mod` declarations do.
package layout

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
)

// The specifiers that the extractor writes, or how they start. Any other names a crate.
const (
	Std    = "std"
	Crate  = ".crate"
	Parent = "../"     // once for each level
	Child  = "./"      // then the name of a module, below any inline ones
	File   = ".path:"  // then what a path attribute says
	Macro  = ".macro:" // then its name: the file that defines it
)

// prefix starts the identifier of a module, and the path of its file follows.
const prefix = "rust:"

type layout struct {
	workspace link.Workspace
	packages  map[string]*pkg     // by folder
	parents   map[string]string   // the file that declares each as a module
	macros    map[string][]string // the files that define each
}

// New returns the layout of a workspace.
func New(w link.Workspace) link.Layout {
	l := &layout{workspace: w, packages: readPackages(w), parents: map[string]string{}, macros: map[string][]string{}}
	files := slices.Sorted(maps.Keys(w.Sources))
	for _, file := range files {
		for _, specifier := range w.Sources[file].Told() {
			if name, ok := strings.CutPrefix(specifier, Macro); ok {
				l.macros[name] = append(l.macros[name], file)
			} else if child := l.child(file, specifier); child != "" && l.parents[child] == "" && l.root(file) != child && !l.isTarget(child) {
				l.parents[child] = file
			}
		}
	}
	for _, file := range files { // a macro may declare it, or nothing yet
		if parent := l.likelyParent(file); l.parents[file] == "" && parent != "" && !l.isTarget(file) && l.root(parent) != file {
			l.parents[file] = parent
		}
	}
	return l
}

// firstOf returns the first of the files that exists, or "".
func (l *layout) firstOf(files ...string) string {
	for _, file := range files {
		if l.workspace.Sources[file] != nil {
			return file
		}
	}
	return ""
}

// child returns the file that a `mod` declaration means.
func (l *layout) child(from, specifier string) string {
	beside, below := folders.Parent(from), strings.TrimSuffix(from, ".rs")
	if file, ok := strings.CutPrefix(specifier, File); ok {
		return l.firstOf(folders.Join(beside, file), folders.Join(below, file))
	}
	// Roots, mod.rs and files that a path attribute names keep their modules beside them.
	name := strings.TrimPrefix(specifier, Child)
	below, beside = folders.Child(below, name), folders.Child(beside, name)
	return l.firstOf(below+".rs", below+"/mod.rs", beside+".rs", beside+"/mod.rs")
}

func (l *layout) likelyParent(file string) string {
	dir := folders.Parent(strings.TrimSuffix(file, "/mod.rs"))
	if parent := l.firstOf(folders.Child(dir, "mod.rs"), folders.Child(dir, "lib.rs"), folders.Child(dir, "main.rs"), dir+".rs"); parent != file {
		return parent
	}
	return ""
}

// isTarget reports whether a file is the root of a crate, whatever else declares it.
func (l *layout) isTarget(file string) bool {
	p := l.packageOf(file)
	return p != nil && slices.Contains(p.targets, file)
}

func (l *layout) root(file string) string {
	for l.parents[file] != "" {
		file = l.parents[file]
	}
	return file
}

func (l *layout) packageOf(file string) *pkg {
	for dir := range folders.Upward(folders.Parent(file)) {
		if p := l.packages[dir]; p != nil {
			return p
		}
	}
	return nil
}

func (*layout) ModuleOf(file string) string { return prefix + file }

func (l *layout) Resolve(from, specifier string) string {
	if file := l.firstOf(l.file(from, specifier)); file != "" {
		return prefix + file
	}
	return ""
}

func (l *layout) file(from, specifier string) string {
	switch {
	case l.workspace.Name == link.LibraryName:
		if specifier == Std || specifier == Crate {
			return Std + ".rs"
		}
		return ""
	case specifier == Crate:
		return l.root(from)
	case strings.HasPrefix(specifier, Parent):
		for range len(specifier) / len(Parent) {
			from = l.parents[from]
		}
		return from
	case strings.HasPrefix(specifier, Child) || strings.HasPrefix(specifier, File):
		return l.child(from, specifier)
	case strings.HasPrefix(specifier, Macro):
		return l.macro(from, specifier[len(Macro):])
	}
	p := l.packageOf(from)
	if p == nil {
		return ""
	}
	if crate, ok := p.crates[specifier]; ok || !p.rootRelative {
		return crate
	}
	return l.child(l.root(from), Child+specifier)
}

// macro returns the file that defines a macro: the nearest in the same crate, or else one in a dependency.
func (l *layout) macro(from, name string) (best string) {
	root, p := l.root(from), l.packageOf(from)
	highest := -1
	for _, file := range l.macros[name] {
		score := -1
		if other := l.root(file); other == root {
			score = 1 + folders.Nearness(from, file)
		} else if p != nil && slices.Contains(slices.Collect(maps.Values(p.crates)), other) {
			score = 0
		}
		if score > highest {
			best, highest = file, score
		}
	}
	return best
}

func (l *layout) Name(module string) (short, full string) {
	var names []string
	for file := strings.TrimPrefix(module, prefix); file != ""; file = l.parents[file] {
		name := folders.Base(strings.TrimSuffix(strings.TrimSuffix(file, "/mod.rs"), path.Ext(file)))
		if p := l.packageOf(file); p != nil && (file == p.library || name == "main" && l.parents[file] == "") {
			name = p.name
		}
		names = append(names, name)
	}
	short = names[0]
	slices.Reverse(names)
	return short, strings.Join(names, "::")
}

func (*layout) Fit(_, _ string) int { return 0 }
