package layout

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
)

// A module is what a go.mod declares.
type module struct {
	dir, path string
	requires  []*modfile.Require
	replaces  []replacement // the workspace's first
	workspace string        // the path of the go.work that uses it, if any
}

// A replacement puts a folder in place of a module.
type replacement struct{ path, dir string }

type modules struct {
	byDir     map[string]*module
	replacing bool // whether any has a replacement
}

func readModules(w link.Workspace) modules {
	ms := modules{byDir: map[string]*module{}}
	var workspaces []string
	for _, path := range w.Manifests {
		if folders.Base(path) == "go.work" {
			workspaces = append(workspaces, path)
		} else if m := readModule(w, path); m != nil {
			ms.byDir[m.dir] = m
		}
	}
	// The go command takes the nearest go.work, so deeper ones have the last word.
	slices.SortStableFunc(workspaces, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	for _, path := range workspaces {
		ms.readWorkspace(w, path)
	}
	for _, m := range ms.byDir {
		ms.replacing = ms.replacing || len(m.replaces) > 0
	}
	return ms
}

func readModule(w link.Workspace, path string) *module {
	text, err := w.Read(path)
	m := &module{dir: folders.Parent(path), path: modfile.ModulePath(text)}
	if err != nil || m.path == "" {
		return nil
	}
	// A file with a directive from a later release, or a slip, still names its module.
	if file, err := modfile.Parse(path, text, anyVersion); err == nil {
		m.requires, m.replaces = file.Require, localReplacements(m.dir, file.Replace)
	}
	return m
}

func (ms modules) readWorkspace(w link.Workspace, path string) {
	text, err := w.Read(path)
	if err != nil {
		return
	}
	file, err := modfile.ParseWork(path, text, anyVersion)
	if err != nil {
		return
	}
	dir := folders.Parent(path)
	for _, use := range file.Use {
		if m := ms.byDir[folders.Join(dir, use.Path)]; m != nil {
			m.workspace, m.replaces = path, append(localReplacements(dir, file.Replace), m.replaces...)
		}
	}
}

// anyVersion accepts a branch or commit for a version, as the go command does.
func anyVersion(_, version string) (string, error) { return version, nil }

func localReplacements(dir string, all []*modfile.Replace) []replacement {
	var local []replacement
	for _, r := range all {
		if r.New.Version == "" {
			local = append(local, replacement{r.Old.Path, folders.Join(dir, r.New.Path)})
		}
	}
	return local
}

// around returns the module that a folder belongs to, or nil.
func (ms modules) around(dir string) *module {
	for dir := range folders.Upward(dir) {
		if m := ms.byDir[dir]; m != nil {
			return m
		}
	}
	return nil
}

// importPath returns the import path of one of m's folders.
func (m *module) importPath(dir string) (path string, vendored bool) {
	rest, _ := folders.Within(m.dir, dir)
	if path, vendored = strings.CutPrefix(rest, "vendor/"); vendored || m.path == "std" {
		return path, vendored
	}
	return folders.Child(m.path, rest), false
}

// replacement returns the folder that a replace directive gives an import path.
func (m *module) replacement(path string) (dir string, ok bool) {
	if m == nil {
		return "", false
	}
	longest := 0
	for _, r := range m.replaces {
		if rest, within := folders.Within(r.path, path); within && len(r.path) > longest {
			dir, longest = folders.Child(r.dir, rest), len(r.path)
		}
	}
	return dir, longest > 0
}

// uses reports whether m requires another module or shares a go.work with it.
func (m *module) uses(other *module) bool {
	if m == nil {
		return false
	}
	return m == other || m.workspace != "" && m.workspace == other.workspace ||
		!other.isPublic() && slices.ContainsFunc(m.requires, func(r *modfile.Require) bool { return r.Mod.Path == other.path })
}

// isPublic reports whether anyone may import m. A stray module named "log" must
// not stand in for the standard library's package.
func (m *module) isPublic() bool { return hasHost(m.path) }

// isVisibleFrom reports whether a folder that does not use m may import it all the same.
func (m *module) isVisibleFrom(dir string) bool {
	inGoTree := (m.path == "std" || m.path == "cmd") && folders.Holds(folders.Parent(m.dir), dir)
	return inGoTree || m.isPublic()
}

func hasHost(importPath string) bool {
	first, _, _ := strings.Cut(importPath, "/")
	return strings.Contains(first, ".")
}
