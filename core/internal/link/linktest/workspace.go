// Package linktest makes workspaces for the tests of layouts.
package linktest

import (
	"io/fs"
	"slices"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// Files holds the text of each file, by path.
type Files map[string]string

// Workspace returns a workspace named "project" on linux/amd64. The files that
// are not manifests get their facts from describe.
func (files Files) Workspace(isManifest func(path string) bool, describe func(text string) *facts.File) link.Workspace {
	w := link.Workspace{Name: "project", Platform: "linux/amd64", Sources: map[string]*facts.File{}}
	w.Read = func(path string) ([]byte, error) {
		if text, ok := files[path]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}
	for path, text := range files {
		if isManifest(path) {
			w.Manifests = append(w.Manifests, path)
		} else {
			w.Sources[path] = describe(text)
		}
	}
	slices.Sort(w.Manifests)
	return w
}
