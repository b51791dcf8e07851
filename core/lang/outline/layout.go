package outline

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/link"
)

var linkRules = link.Rules{
	IsManifest: func(string) bool { return false },
	NewLayout:  newLayout,
	Checked:    func(string) bool { return false },
}

const (
	idPrefix = "file:"
	// notePrefix starts the specifier of a wikilink, which names a note wherever it lies.
	notePrefix = "note:"
)

// A layout makes each file a module. A specifier is a path from the importer's
// folder or from one above it, or a dotted name that some file's path ends in.
type layout struct {
	link.Workspace
	byStem func() map[string][]string // sorted paths, by the folded name without its extension
}

func newLayout(w link.Workspace) link.Layout {
	return &layout{w, sync.OnceValue(func() map[string][]string {
		byStem := map[string][]string{}
		for file := range w.Sources {
			stem := fold(withoutExtension(path.Base(file)))
			byStem[stem] = append(byStem[stem], file)
		}
		for _, files := range byStem {
			slices.Sort(files)
		}
		return byStem
	})}
}

func withoutExtension(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// fold makes MyApp and my_app the same.
func fold(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

func (l *layout) ModuleOf(file string) string { return idPrefix + file }

func (l *layout) Resolve(from, specifier string) string {
	if title, ok := strings.CutPrefix(specifier, notePrefix); ok {
		return l.ending(from, strings.TrimSuffix(title, ".md"))
	}
	// What comes before a script's path is often a variable for its folder.
	if _, rest, ok := strings.Cut(specifier, "/"); ok && strings.HasPrefix(specifier, "$") {
		specifier = rest
	}
	for folder := path.Dir(from); ; folder = path.Dir(folder) {
		file := path.Join(folder, specifier)
		for _, candidate := range [...]string{file, file + path.Ext(from), path.Join(file, path.Base(from)), path.Join(file, "README.md")} {
			if l.Sources[candidate] != nil {
				return idPrefix + candidate
			}
		}
		if folder == "." || strings.HasPrefix(specifier, ".") && !strings.HasPrefix(specifier, ".//") {
			break
		}
	}
	if strings.HasPrefix(specifier, ".") || strings.Contains(specifier, ":") {
		return ""
	}
	return l.ending(from, strings.ReplaceAll(strings.TrimSuffix(specifier, path.Ext(from)), ".", "/"))
}

// ending returns the module of the importer's language whose path ends in a name, the nearest if there are several.
func (l *layout) ending(from, name string) string {
	nearest, shared := "", -1
	for _, file := range l.byStem()[fold(path.Base(name))] {
		if path.Ext(file) != path.Ext(from) || !strings.HasSuffix(fold("/"+withoutExtension(file)), fold("/"+name)) {
			continue
		}
		common := 0
		for common < min(len(file), len(from)) && file[common] == from[common] {
			common++
		}
		if common > shared {
			nearest, shared = idPrefix+file, common
		}
	}
	return nearest
}

func (l *layout) Name(module string) (short, full string) {
	full = withoutExtension(strings.TrimPrefix(module, idPrefix))
	return path.Base(full), full
}

func (l *layout) Fit(_, _ string) int { return 0 }
