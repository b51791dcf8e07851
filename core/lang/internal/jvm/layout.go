package jvm

import (
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/memo"
)

const idPrefix = "jvm:"

// A layout makes a module of each package, wherever its files lie.
type layout struct {
	link.Workspace
	builds  func() builds
	placeOf func(dir string) place
}

// A place is where a folder lies in the build.
type place struct {
	project   string // the folder of its Maven, Gradle or sbt module
	sourceSet string // such as "main", "test" or "jvmMain"
}

func newLayout(w link.Workspace) link.Layout {
	l := &layout{Workspace: w, builds: sync.OnceValue(func() builds { return readBuilds(w) })}
	l.placeOf = memo.Func(l.locate)
	return l
}

func (l *layout) ModuleOf(path string) string {
	if file := l.Sources[path]; file != nil {
		return idPrefix + file.Package
	}
	return idPrefix
}

// Resolve names a package whether or not it has files, since those may be of another language.
func (l *layout) Resolve(_, specifier string) string { return idPrefix + specifier }

func (l *layout) Name(id string) (short, full string) {
	full = strings.TrimPrefix(id, idPrefix)
	return full[strings.LastIndexByte(full, '.')+1:], full
}

// locate takes the module to be the nearest folder that has a manifest or a src folder on the way to dir.
func (l *layout) locate(dir string) place {
	var below [2]string
	for above := range folders.Upward(dir) {
		if below[0] == "src" {
			return place{above, below[1]}
		}
		if l.builds().has(above) {
			return place{project: above}
		}
		below = [2]string{folders.Base(above), below[0]}
	}
	return place{}
}

func (p place) isTest() bool { return strings.Contains(strings.ToLower(p.sourceSet), "test") }

// Fit prefers the file's own source set, then its module, then the modules that it depends on, then the nearest.
func (l *layout) Fit(from, path string) int {
	here, there := l.placeOf(folders.Parent(from)), l.placeOf(folders.Parent(path))
	rank := 1
	switch {
	case here == there:
		rank = 5
	case there.isTest() && (!here.isTest() || here.project != there.project):
		rank = 0
	case here.project == there.project && (there.sourceSet == "main" || there.sourceSet == "commonMain"):
		rank = 4
	case here.project == there.project:
		rank = 3
	case l.builds().reaches(here.project)[there.project]:
		return 2 << 16
	}
	return rank<<16 + folders.Nearness(there.project, here.project)
}
