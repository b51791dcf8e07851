package layout

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
)

// IsManifest reports whether a file describes a package or a workspace.
func IsManifest(path string) bool { return folders.Base(path) == "Cargo.toml" }

// A pkg is a Cargo package.
type pkg struct {
	name    string   // as code spells it
	library string   // the root of its library
	targets []string // the roots that the manifest names or implies
	// crates gives the root of each crate in the workspace that its code can name.
	crates map[string]string
	// rootRelative says that `use` paths start at the root of the crate, as in the 2015 edition.
	rootRelative bool
}

type target struct{ Name, Path string }

type dependencies struct {
	Normal map[string]any `toml:"dependencies"`
	Dev    map[string]any `toml:"dev-dependencies"`
	Build  map[string]any `toml:"build-dependencies"`
}

type manifest struct {
	dependencies
	Package struct {
		Name    string
		Edition any
	}
	Lib                       target
	Bin, Test, Example, Bench []target
	Target                    map[string]dependencies
	Workspace                 dependencies
	Patch                     map[string]map[string]any
}

func crateName(name string) string { return strings.ReplaceAll(name, "-", "_") }

func readPackages(w link.Workspace) map[string]*pkg {
	manifests, packages := map[string]*manifest{}, map[string]*pkg{}
	for _, file := range w.Manifests {
		m, dir := new(manifest), folders.Parent(file)
		if text, err := w.Read(file); err != nil || toml.Unmarshal(text, m) != nil {
			continue
		}
		if manifests[dir] = m; m.Package.Name == "" {
			continue
		}
		p := &pkg{
			name:         crateName(cmp.Or(m.Lib.Name, m.Package.Name)),
			library:      folders.Join(dir, cmp.Or(m.Lib.Path, "src/lib.rs")),
			rootRelative: m.Package.Edition == nil || m.Package.Edition == "2015",
		}
		p.targets = []string{p.library, folders.Join(dir, "src/main.rs"), folders.Join(dir, "build.rs")}
		for _, t := range slices.Concat(m.Bin, m.Test, m.Example, m.Bench) {
			p.targets = append(p.targets, folders.Join(dir, t.Path))
		}
		p.crates, packages[dir] = map[string]string{p.name: p.library}, p
	}
	for dir, p := range packages {
		all := manifests[dir].all()
		for _, name := range slices.Sorted(maps.Keys(all)) { // Two may have libraries of one name.
			found, renamed := locate(manifests, dir, name, all[name])
			if other := packages[found]; other != nil && renamed {
				p.crates[crateName(name)] = other.library
			} else if other != nil {
				p.crates[other.name] = other.library
			}
		}
	}
	return packages
}

// all returns the dependencies of every kind and platform.
func (m *manifest) all() map[string]any {
	all := map[string]any{}
	add := func(d dependencies) {
		maps.Copy(all, d.Build)
		maps.Copy(all, d.Dev)
		maps.Copy(all, d.Normal)
	}
	for _, platform := range slices.Sorted(maps.Keys(m.Target)) {
		add(m.Target[platform])
	}
	add(m.dependencies)
	return all
}

// elsewhere is the folder of a dependency that is not in the workspace.
const elsewhere = ".."

// locate returns the folder of a dependency, by its own path or by what a workspace above it says.
func locate(manifests map[string]*manifest, dir, name string, written any) (folder string, renamed bool) {
	own, _ := written.(map[string]any)
	if path, ok := own["path"].(string); ok {
		return folders.Join(dir, path), own["package"] != nil
	}
	for above := range folders.Upward(dir) {
		m := manifests[above]
		if m == nil {
			continue
		}
		entry, _ := m.Patch["crates-io"][name].(map[string]any)
		if inherited, ok := m.Workspace.Normal[name].(map[string]any); ok && own["workspace"] == true && inherited["path"] != nil {
			entry = inherited
		}
		if path, ok := entry["path"].(string); ok {
			return folders.Join(above, path), entry["package"] != nil
		}
	}
	return elsewhere, false
}
