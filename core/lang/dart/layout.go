package dart

import (
	"regexp"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
)

const (
	idPrefix = "dart-library:"
	// partOf starts the Package of a part. What follows is the address or the name of its library.
	partOf = "part of "
)

func isManifest(path string) bool { return folders.Base(path) == "pubspec.yaml" }

// A layout makes a module of each library, which is a file and its parts.
type layout struct {
	link.Workspace
	// packages holds the folders of each package name, and libraries the files of each library name.
	packages, libraries func() map[string][]string
}

func newLayout(w link.Workspace) link.Layout {
	l := &layout{Workspace: w}
	l.packages, l.libraries = sync.OnceValue(l.readPackages), sync.OnceValue(l.namedLibraries)
	return l
}

func (l *layout) readPackages() map[string][]string {
	packages, name := map[string][]string{}, regexp.MustCompile(`(?m)^name:\s*["']?(\w+)`)
	for _, manifest := range l.Manifests {
		text, _ := l.Read(manifest) // one that cannot be read names no package
		if match := name.FindSubmatch(text); match != nil {
			packages[string(match[1])] = append(packages[string(match[1])], folders.Parent(manifest))
		}
	}
	return packages
}

func (l *layout) namedLibraries() map[string][]string {
	libraries := map[string][]string{}
	for path, file := range l.Sources {
		if file.Package != "" {
			libraries[file.Package] = append(libraries[file.Package], path)
		}
	}
	return libraries
}

func (l *layout) ModuleOf(path string) string {
	if l.Workspace.Name == link.LibraryName {
		return coreLibrary
	}
	if library, isPart := strings.CutPrefix(l.Sources[path].Package, partOf); isPart {
		if id := l.Resolve(path, library); id != "" {
			return id
		}
		if named, ok := folders.Nearest(path, l.libraries()[library]); ok {
			return idPrefix + named
		}
	}
	return idPrefix + path
}

func (l *layout) Resolve(from, specifier string) string {
	if l.Workspace.Name == link.LibraryName {
		if specifier == "dart:async" || specifier == "dart:collection" {
			return coreLibrary
		}
		return specifier
	}
	path := folders.Join(folders.Parent(from), specifier)
	if address, ok := strings.CutPrefix(specifier, "package:"); ok {
		name, within, _ := strings.Cut(address, "/")
		root, found := folders.Nearest(from, l.packages()[name])
		if !found {
			return ""
		}
		path = folders.Join(root, "lib/"+within)
	}
	if l.Sources[path] == nil {
		return ""
	}
	return idPrefix + path
}

func (*layout) Name(module string) (short, full string) {
	full = strings.TrimPrefix(module, idPrefix)
	return strings.TrimSuffix(folders.Base(full), ".dart"), full
}

func (*layout) Fit(string, string) int { return 0 }
