package layout

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/folders"
)

// extensions lists what a specifier may leave out or misstate, in the compiler's order of preference.
var extensions = []string{".ts", ".tsx", ".d.ts", ".js", ".jsx", ".mts", ".d.mts", ".mjs", ".cts", ".d.cts", ".cjs"}

// splitExtension cuts one of the extensions off a path, if it has one.
func splitExtension(path string) (stem, extension string) {
	dot := strings.LastIndexByte(path, '.')
	if dot < 0 || !slices.Contains(extensions, path[dot:]) {
		return path, ""
	}
	if strings.HasSuffix(path, "ts") && strings.HasSuffix(path[:dot], ".d") {
		dot -= len(".d")
	}
	return path[:dot], path[dot:]
}

func isJavaScript(path string) bool {
	return strings.HasSuffix(path, "js") || strings.HasSuffix(path, ".jsx")
}

func isDeclaration(extension string) bool { return strings.HasPrefix(extension, ".d.") }

// format returns 'm' or 'c' for the extensions that fix a module format, and zero for the rest.
func format(extension string) byte {
	if n := len(extension); n > 3 && (extension[n-3] == 'm' || extension[n-3] == 'c') {
		return extension[n-3]
	}
	return 0
}

// An index holds the sources by their paths without extensions.
type index struct {
	byStem map[string][]source
	global string // the id of the global module, if it has files
}

type source struct{ extension, id string }

func (l *layout) indexFiles() *index {
	f := &index{byStem: make(map[string][]source, len(l.Sources))}
	for path := range l.Sources {
		stem, extension := splitExtension(path)
		id := l.ModuleOf(path)
		f.byStem[stem] = append(f.byStem[stem], source{extension, id})
		if id == globalID {
			f.global = id
		}
	}
	return f
}

// probe returns the module that a path means, as a file or else as a folder.
func (l *layout) probe(path string, js bool) string {
	if id := l.probeFile(path, js); id != "" {
		return id
	}
	return l.probeFolder(path, js)
}

func (l *layout) probeFile(path string, js bool) string {
	stem, written := splitExtension(path)
	return l.files().choose(stem, written, js, false)
}

// choose returns the best of the files with a stem. Unless anyFormat is set, a
// written extension rules out the files that do not compile to its kind.
func (f *index) choose(stem, written string, js, anyFormat bool) string {
	best, bestCost := "", 0
	for _, s := range f.byStem[stem] {
		cost := slices.Index(extensions, s.extension)
		switch {
		case written != "" && !anyFormat && (s.extension == "" || format(written) != format(s.extension)):
			continue
		case s.extension == written && !isJavaScript(written):
			cost = -1
		case js && isDeclaration(s.extension):
			cost += len(extensions)
		}
		if best == "" || cost < bestCost || cost == bestCost && s.id < best {
			best, bestCost = s.id, cost
		}
	}
	return best
}

func (l *layout) probeFolder(dir string, js bool) string {
	if p := l.pkg(dir); p != nil && p.dir == dir {
		if id := l.firstTarget(p, p.entries(), js); id != "" {
			return id
		}
	}
	return l.probeIndex(dir, js)
}

func (l *layout) probeIndex(dir string, js bool) string {
	return l.probeFile(folders.Child(dir, "index"), js)
}

// firstTarget returns the module of the first of a package's targets that has one.
func (l *layout) firstTarget(p *pkg, targets []string, js bool) string {
	declarations := ""
	for _, target := range targets {
		path := folders.Join(p.dir, target)
		id := l.probeFile(path, js)
		if id == "" {
			id = l.probeIndex(path, js)
		}
		if id == "" {
			id = l.sourceOf(p, path, js)
		}
		if _, extension := splitExtension(id); js && isDeclaration(extension) {
			declarations = id
		} else if id != "" {
			return id
		}
	}
	return declarations
}

// outputFolders are the usual names of build output, and of its folder for each format.
var outputFolders = strings.Fields("dist lib build out output esm cjs es es5 es6 es2015 esm5 esm2015 umd mjs commonjs module types typings dts")

// sourceOf returns the module from which a package's build would make the file at path.
func (l *layout) sourceOf(p *pkg, path string, js bool) string {
	stem, _ := splitExtension(path)
	find := func(dir, rest string) string {
		if id := l.files().choose(folders.Child(dir, rest), "", js, true); id != "" {
			return id
		}
		return l.probeIndex(folders.Child(dir, rest), js)
	}
	for _, m := range p.outputs() {
		if rest, ok := folders.Within(m.out, stem); ok {
			if id := find(m.source, rest); id != "" {
				return id
			}
		}
	}
	// A bundler's settings are a program, so go by custom.
	rest, ok := folders.Within(p.dir, stem)
	for ok {
		var first string
		if first, rest, _ = strings.Cut(rest, "/"); !slices.Contains(outputFolders, first) {
			break
		}
		unmarked := rest // index.esm.js and index.min.js come from index
		if dot := strings.IndexByte(folders.Base(rest), '.'); dot > 0 && stem != path {
			unmarked = folders.Child(folders.Parent(rest), folders.Base(rest)[:dot])
		}
		for _, name := range []string{rest, unmarked} {
			for _, dir := range []string{"src", "source", "lib", ""} {
				if id := find(folders.Child(p.dir, dir), name); id != "" {
					return id
				}
			}
		}
	}
	return ""
}
