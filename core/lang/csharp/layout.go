package csharp

import (
	"bytes"
	"encoding/xml"
	"io"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/memo"
	"github.com/trace/trace/core/internal/wordlist"
)

// All files declare into one module, since a namespace spans projects. Projects
// decide which of several declarations of one name a file means.
const module = "csharp:"

// isManifest accepts projects, and what they may import.
func isManifest(file string) bool { return wordlist.Has(".csproj .props .targets", path.Ext(file)) }

// implicitUsings are those that the SDK gives a project. Code that builds without them cannot tell that they are there.
const implicitUsings = "System System.Collections.Generic System.IO System.Linq System.Net.Http System.Threading System.Threading.Tasks"

// A project is what the manifests of one folder say.
type project struct {
	builds     bool     // or else it only has properties for the folders below
	references []string // the folders of other projects
	usings     []string
	manifests  []string // that have been read
}

type layout struct {
	projects  func() map[string]*project // by folder
	projectOf func(file string) string
	reaches   func(dir string) map[string]bool
	opened    func(dir string) string
}

func newLayout(w link.Workspace) link.Layout {
	l := &layout{projects: sync.OnceValue(func() map[string]*project { return readProjects(w) })}
	l.projectOf, l.reaches = memo.Func(l.nearestProject), memo.Func(l.referenced)
	globalUsings := sync.OnceValue(func() map[string][]string {
		byProject := map[string][]string{}
		for name, file := range w.Sources {
			if told := file.Told(); len(told) > 0 {
				byProject[l.projectOf(name)] = append(byProject[l.projectOf(name)], told...)
			}
		}
		return byProject
	})
	l.opened = memo.Func(func(project string) string {
		usings := slices.Sorted(slices.Values(globalUsings()[project]))
		for dir := range folders.Upward(project) {
			if p := l.projects()[dir]; p != nil && (dir == project || !p.builds) {
				usings = append(usings, p.usings...)
			}
		}
		return strings.Join(append(usings, implicitUsings), " ")
	})
	return l
}

func readProjects(w link.Workspace) map[string]*project {
	projects := map[string]*project{}
	for _, manifest := range w.Manifests {
		dir, builds := folders.Parent(manifest), path.Ext(manifest) == ".csproj"
		if !builds && !wordlist.Has("Directory.Build.props Directory.Build.targets", folders.Base(manifest)) {
			continue
		}
		if projects[dir] == nil {
			projects[dir] = new(project)
		}
		p := projects[dir]
		p.builds = p.builds || builds
		p.read(w, manifest)
	}
	return projects
}

// read adds what a manifest and those that it imports say, up to the first error. Conditions are taken to hold.
func (p *project) read(w link.Workspace, manifest string) {
	if _, exists := slices.BinarySearch(w.Manifests, manifest); !exists || slices.Contains(p.manifests, manifest) {
		return
	}
	p.manifests = append(p.manifests, manifest)
	text, _ := w.Read(manifest)
	beside := func(written string) string {
		written = strings.TrimPrefix(written, "$(MSBuildThisFileDirectory)")
		return folders.Join(folders.Parent(manifest), strings.TrimPrefix(strings.ReplaceAll(written, `\`, "/"), "/"))
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		element, _ := token.(xml.StartElement)
		attribute := func(name string) string {
			if i := slices.IndexFunc(element.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
				return element.Attr[i].Value
			}
			return ""
		}
		if element.Name.Local == "Import" {
			p.read(w, beside(attribute("Project")))
		}
		for item := range strings.FieldsFuncSeq(attribute("Include"), func(c rune) bool { return c == ';' }) {
			switch {
			case element.Name.Local == "ProjectReference":
				p.references = append(p.references, folders.Parent(beside(item)))
			case element.Name.Local == "Using" && attribute("Alias") == "":
				p.usings = append(p.usings, item)
			}
		}
	}
}

func (l *layout) nearestProject(file string) string {
	dir := folders.Parent(file)
	for ; dir != ""; dir = folders.Parent(dir) {
		if p := l.projects()[dir]; p != nil && p.builds {
			break
		}
	}
	return dir
}

// referenced returns the projects that the one in a folder sees, directly or not.
func (l *layout) referenced(dir string) map[string]bool {
	seen := map[string]bool{dir: true}
	for pending := []string{dir}; len(pending) > 0; pending = pending[1:] {
		if p := l.projects()[pending[0]]; p != nil {
			for _, next := range p.references {
				if !seen[next] {
					seen[next], pending = true, append(pending, next)
				}
			}
		}
	}
	return seen
}

func (*layout) ModuleOf(string) string { return module }

func (*layout) Name(string) (short, full string) { return "", "" }

func (l *layout) Resolve(from, specifier string) string {
	switch specifier {
	case globalNamespace:
		return module
	case facts.Opened:
		return l.opened(l.projectOf(from))
	}
	return ""
}

func (l *layout) Fit(from, file string) int {
	switch own, other := l.projectOf(from), l.projectOf(file); {
	case own == other:
		return 2
	case l.reaches(own)[other]:
		return 1
	}
	return 0
}
