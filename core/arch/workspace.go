package arch

import (
	"cmp"
	"context"
	"path"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/sbom"
)

// A Workspace is the packages of a project: the folders that have a manifest, and source of their own.
type Workspace struct {
	// Graph has a node for each of Packages. Its links are uses in the code, tests too, and not what manifests declare.
	*Graph
	Packages []Package
	folders  map[string]bool
}

// A Package is one folder with a manifest.
type Package struct {
	// Name is what the manifest calls it, or else its folder.
	Name, Folder string
	Files        int
}

// Packages returns the workspace of a snapshot.
func Packages(ctx context.Context, s *graph.Snapshot) (*Workspace, error) {
	return workspace.Of(ctx, s)
}

var workspace = &derive.Whole[*Workspace]{Make: func(ctx context.Context, s *graph.Snapshot) (*Workspace, error) {
	files, err := FilesWithTests(ctx, s)
	if err != nil {
		return nil, err
	}
	w, names, sizes := &Workspace{folders: map[string]bool{}}, map[string]string{}, map[string]int{}
	for _, file := range s.Checkout().Paths {
		if folder := path.Dir(file); graph.IsManifestPath(file) && path.Base(file) != "tsconfig.json" && !graph.IsTestPath(file) {
			w.folders[folder] = true
		}
	}
	for _, m := range sbom.Manifests(s.Checkout(), func(file string) bool { return w.folders[path.Dir(file)] }) {
		names[path.Dir(m.Path)] = cmp.Or(names[path.Dir(m.Path)], m.Name)
	}
	var folders []string
	w.Graph, folders = files.Group(func(node int) string {
		folder := w.FolderOf(files.Nodes[node].Path())
		sizes[folder]++
		return folder
	})
	for _, folder := range folders {
		w.Packages = append(w.Packages, Package{cmp.Or(names[folder], folder), folder, sizes[folder]})
	}
	return w, nil
}}

// FolderOf returns the folder of the package that a file is in. Outside any, it is ".".
func (w *Workspace) FolderOf(file string) string {
	folder := path.Dir(file)
	for folder != "." && !w.folders[folder] {
		folder = path.Dir(folder)
	}
	return folder
}

// Distances returns the nodes within depth links of the starts, in any of the directions, nearest first, and how far each is.
// A direction is Out or In.
func Distances(starts []int, depth int, directions ...[][]Link) (nodes []int, distance map[int]int) {
	nodes, distance = append(nodes, starts...), map[int]int{}
	for _, node := range starts {
		distance[node] = 0
	}
	for i := 0; i < len(nodes) && distance[nodes[i]] < depth; i++ {
		for _, direction := range directions {
			for _, l := range direction[nodes[i]] {
				if _, seen := distance[int(l.Node)]; !seen {
					nodes, distance[int(l.Node)] = append(nodes, int(l.Node)), distance[nodes[i]]+1
				}
			}
		}
	}
	return nodes, distance
}
