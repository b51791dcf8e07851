package link

import (
	"archive/zip"
	"io/fs"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/facts"
)

// A Library is the signature table of a standard library: the facts of its
// declaration files, laid out and resolved as a project's are. Nothing is read
// until a name leads into it, and then only that module.
type Library struct {
	// Archive is an uncompressed zip file. A member whose name ends in
	// FactsSuffix holds encoded facts; any other is a manifest.
	Archive string
	// Platform, if set, is the language whose library has the modules that this one lacks.
	Platform *Rules

	once    sync.Once
	layout  Layout
	modules map[string]func() *module
	// resolved holds the module that a file, or any of a project, means by a specifier.
	resolved sync.Map
}

// FactsSuffix follows the path of a source file in a Library's archive.
const FactsSuffix = ".facts"

// LibraryName is the Name of the Workspace that a Library's layout is made from. No folder has it.
const LibraryName = "/"

// LibraryHeader returns the header of a source file in a Library's archive.
// It repeats the facts that a layout needs, so that opening decodes no file.
func LibraryHeader(path string, file *facts.File) *zip.FileHeader {
	header := &zip.FileHeader{Name: path + FactsSuffix, Comment: file.Package}
	if file.Traits&facts.Script != 0 {
		header.Comment = scriptMark
	}
	return header
}

// scriptMark stands for the package of a script, which has none.
const scriptMark = "<script>"

func headerFacts(header *zip.FileHeader) *facts.File {
	if header.Comment == scriptMark {
		return &facts.File{Traits: facts.Script}
	}
	return &facts.File{Package: header.Comment}
}

func (l *Library) open(rules *Rules) {
	archive := must(zip.NewReader(strings.NewReader(l.Archive), int64(len(l.Archive))))
	w := Workspace{
		Name:    LibraryName,
		Sources: map[string]*facts.File{},
		Read:    func(path string) ([]byte, error) { return fs.ReadFile(archive, path) },
	}
	members := map[string]*zip.File{}
	var paths []string
	for _, member := range archive.File {
		source, ok := strings.CutSuffix(member.Name, FactsSuffix)
		if !ok {
			w.Manifests = append(w.Manifests, member.Name)
			continue
		}
		w.Sources[source] = headerFacts(&member.FileHeader)
		members[source], paths = member, append(paths, source)
	}
	l.layout = rules.NewLayout(w)
	grouped := map[string][]string{}
	for _, source := range paths {
		id := l.layout.ModuleOf(source)
		grouped[id] = append(grouped[id], source)
	}
	l.modules = make(map[string]func() *module, len(grouped))
	for id, sources := range grouped {
		l.modules[id] = sync.OnceValue(func() *module {
			units := make([]*Unit, len(sources))
			for i, source := range sources {
				member := members[source]
				start := must(member.DataOffset())
				file := must(facts.Decode([]byte(l.Archive[start : start+int64(member.CompressedSize64)])))
				units[i] = &Unit{Source: Source{Path: source, Rules: rules, Facts: file}, Module: libraryPrefix + id, library: true}
			}
			return newModule(libraryPrefix+id, units)
		})
	}
}

// libraryPrefix keeps library modules apart from a project's, which may be that very library.
const libraryPrefix = "lib:"

// must is for data that was built into the program.
func must[T any](v T, err error) T {
	if err != nil {
		panic("damaged signature table: " + err.Error())
	}
	return v
}
