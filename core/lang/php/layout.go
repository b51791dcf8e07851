package php

import (
	"cmp"
	"path"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/link"
)

const (
	idPrefix = "php:"
	// separator divides the parts of a name. By itself it is the global namespace.
	separator = `\`
)

func isManifest(file string) bool { return path.Base(file) == "composer.json" }

// A layout makes each namespace a module. A class is found by its name wherever
// its file lies, so Composer's packages matter only between classes of one name.
type layout struct {
	link.Workspace
	packages func() map[string]bool // the folders that have a composer.json
}

func newLayout(w link.Workspace) link.Layout {
	return &layout{w, sync.OnceValue(func() map[string]bool {
		folders := map[string]bool{".": true}
		for _, manifest := range w.Manifests {
			folders[path.Dir(manifest)] = true
		}
		return folders
	})}
}

func (l *layout) ModuleOf(file string) string {
	return idPrefix + cmp.Or(l.Sources[file].Package, separator)
}

func (l *layout) Resolve(_, specifier string) string { return idPrefix + specifier }

func (l *layout) Name(module string) (short, full string) {
	full = strings.TrimPrefix(module[len(idPrefix):], separator)
	return full[strings.LastIndex(full, separator)+1:], full
}

func (l *layout) Fit(from, file string) int {
	if l.packageOf(from) == l.packageOf(file) {
		return 1
	}
	return 0
}

func (l *layout) packageOf(file string) string {
	folder := path.Dir(file)
	for !l.packages()[folder] {
		folder = path.Dir(folder)
	}
	return folder
}
