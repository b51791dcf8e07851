package swift

import (
	"regexp"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
)

const (
	idPrefix     = "swift:"
	xcodeProject = ".xcodeproj/project.pbxproj"
)

func isManifest(path string) bool {
	return folders.Base(path) == "Package.swift" || strings.HasSuffix(path, xcodeProject)
}

// A layout makes a module of each target of a package, and of what else is beside an Xcode project.
type layout struct {
	link.Workspace
	targets func() *targets
}

type targets struct {
	names map[string]string   // by folder
	dirs  map[string][]string // by name, in the order of the manifests
}

func newLayout(w link.Workspace) link.Layout {
	l := &layout{Workspace: w}
	l.targets = sync.OnceValue(l.readTargets)
	return l
}

func (t *targets) add(dir, name string) {
	name = strings.NewReplacer("-", "_", " ", "_").Replace(name) // as an import spells it
	if _, ok := t.names[dir]; !ok {
		t.names[dir], t.dirs[name] = name, append(t.dirs[name], dir)
	}
}

// targetPattern matches a target's name or, within one, its path. A dependency
// is spelled as a target is, but has no arguments of its own.
var targetPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^\s*//.*|\.(?:target|\w+Target|macro|plugin)\(\s*name:\s*"([^"]+)"(\s*\)|\s*,\s*condition)?|\.package\(.*|\bpath:\s*"([^"]+)"`)
})

func (l *layout) readTargets() *targets {
	t := &targets{map[string]string{}, map[string][]string{}}
	used := map[string]bool{}
	for path := range l.Sources {
		for dir := range folders.Upward(folders.Parent(path)) {
			used[dir] = true
		}
	}
	for _, manifest := range l.Manifests {
		if strings.HasSuffix(manifest, xcodeProject) {
			continue
		}
		text, _ := l.Read(manifest) // one that cannot be read has no targets
		root, current := folders.Parent(manifest), ""
		for _, match := range targetPattern().FindAllStringSubmatch(string(text), -1) {
			name, isBare, path := match[1], match[2] != "", match[3]
			if name != "" && !isBare {
				current = name
			}
			if dir := folders.Join(root, path); path != "" && current != "" && used[dir] {
				t.add(dir, current)
			}
			for _, parent := range [...]string{"Sources", "Source", "src", "srcs", "Tests", "Plugins"} {
				if dir := folders.Join(root, parent+"/"+name); name != "" && used[dir] {
					t.add(dir, name)
				}
			}
		}
	}
	for _, manifest := range l.Manifests {
		if project, ok := strings.CutSuffix(manifest, xcodeProject); ok {
			name := folders.Base(project)
			if len(t.dirs[name]) > 0 { // it builds the target too, and importers mean that
				name += ".xcodeproj"
			}
			t.add(folders.Parent(project), name)
		}
	}
	return t
}

func (l *layout) ModuleOf(path string) string {
	switch {
	case l.Workspace.Name == link.LibraryName:
		return standardLibrary
	case strings.HasPrefix(folders.Base(path), "Package@swift-") || isManifest(path):
		return idPrefix + path + ":" // a program of its own
	}
	for dir := range folders.Upward(folders.Parent(path)) {
		if name, ok := l.targets().names[dir]; ok {
			return idPrefix + dir + ":" + name
		}
	}
	return idPrefix + ":"
}

func (l *layout) Resolve(from, specifier string) string {
	if l.Workspace.Name == link.LibraryName {
		return specifier
	}
	if dir, ok := folders.Nearest(from, l.targets().dirs[specifier]); ok {
		return idPrefix + dir + ":" + specifier
	}
	return ""
}

func (*layout) Name(module string) (short, full string) {
	name := module[strings.LastIndexByte(module, ':')+1:]
	return name, name
}

func (*layout) Fit(string, string) int { return 0 }
