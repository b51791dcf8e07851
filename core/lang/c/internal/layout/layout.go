// Package layout follows the includes of C and C++ files. They all declare into one module.
package layout

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
)

// Std is the specifier of the standard library.
const Std = "std"

const module = "c:"

type layout struct {
	workspace link.Workspace
	named     map[string][]string // the files of each base name, sorted
	searched  map[string][]string // for each folder that includes are searched in, the folders whose manifests say so
	files     []string
	hashes    []uint64 // of files
	ids       map[string]int
	includes  [][]int // by id
	includer  []int   // the first file that includes each, or itself
}

// New returns the layout of a workspace.
func New(w link.Workspace) link.Layout {
	l := &layout{workspace: w, named: map[string][]string{}, searched: searchedFolders(w), files: slices.Sorted(maps.Keys(w.Sources)), ids: map[string]int{}}
	for id, file := range l.files {
		l.ids[file], l.includer, l.hashes = id, append(l.includer, id), append(l.hashes, facts.Hash(file))
		l.named[folders.Base(file)] = append(l.named[folders.Base(file)], file)
	}
	l.includes = make([][]int, len(l.files))
	for id, file := range l.files {
		for _, written := range w.Sources[file].Told() {
			if header, ok := l.ids[l.header(file, written)]; ok {
				if l.includes[id] = append(l.includes[id], header); l.includer[header] == header {
					l.includer[header] = id
				}
			}
		}
	}
	return l
}

// header returns the file that an include means, or "". It is written with its quotes or angles.
func (l *layout) header(from, written string) (best string) {
	name := strings.ReplaceAll(strings.Trim(written, `"<>`), `\`, "/")
	if beside := folders.Join(folders.Parent(from), name); written[0] == '"' && l.workspace.Sources[beside] != nil {
		return beside
	}
	// Builds compute their search paths, so any folder may be one. Those that a manifest names come first.
	highest, end := -1, strings.TrimLeft(name, "./")
	for _, file := range l.named[folders.Base(name)] {
		dir, ok := strings.CutSuffix(file, end)
		if ok && dir != "" {
			dir, ok = strings.CutSuffix(dir, "/")
		}
		if !ok || file == from {
			continue
		}
		listed := slices.ContainsFunc(l.searched[dir], func(by string) bool { return folders.Holds(by, from) })
		if !listed && isSystemHeader(name) {
			continue
		}
		score := 4*folders.Nearness(from, file) + l.fitsPlatform(file)*2
		if listed {
			score += 1 << 20
		} else if folders.Base(dir) == "include" {
			score++
		}
		if score > highest {
			best, highest = file, score
		}
	}
	return best
}

func isSystemHeader(name string) bool {
	switch strings.TrimSuffix(name, ".h") {
	case "assert", "ctype", "errno", "fcntl", "float", "limits", "locale", "malloc", "math", "memory", "poll", "pthread",
		"signal", "stdarg", "stdbool", "stddef", "stdint", "stdio", "stdlib", "string", "time", "unistd", "windows":
		return true
	}
	return false
}

// A walk is the files met on the way through includes, in order and as a set.
type walk struct {
	ids []int
	met []uint64
}

// walks are reused, as a new file has every other one walked again.
var walks = sync.Pool{New: func() any { return new(walk) }}

// from meets a file and all that it includes, however indirectly, and returns those not met before.
func (w *walk) from(id int, includes [][]int) []int {
	start := len(w.ids)
	w.meet(id)
	for next := start; next < len(w.ids); next++ {
		for _, header := range includes[w.ids[next]] {
			w.meet(header)
		}
	}
	return w.ids[start:]
}

func (w *walk) meet(id int) {
	if word, bit := &w.met[uint(id)/64], uint64(1)<<(uint(id)%64); *word&bit == 0 {
		*word, w.ids = *word|bit, append(w.ids, id)
	}
}

// see gives use the files that one includes, and then those that only its includer does.
func (l *layout) see(from string, use func(included, alongside []int)) {
	id, ok := l.ids[from]
	if !ok {
		return
	}
	w := walks.Get().(*walk)
	defer walks.Put(w)
	w.ids, w.met = w.ids[:0], append(w.met[:0], make([]uint64, len(l.files)/64+1)...)
	use(w.from(id, l.includes), w.from(l.includer[id], l.includes))
}

// eachSight visits the hash of each file that one sees.
func (l *layout) eachSight(included, alongside []int, visit func(file uint64, sight link.Sight)) {
	for _, id := range included {
		visit(l.hashes[id], link.Included)
	}
	for _, id := range alongside {
		visit(l.hashes[id], link.Alongside)
	}
}

// Sights implements link.Includer.
func (l *layout) Sights(from string) (sights map[uint64]link.Sight) {
	l.see(from, func(included, alongside []int) {
		sights = make(map[uint64]link.Sight, len(included)+len(alongside))
		l.eachSight(included, alongside, func(file uint64, sight link.Sight) { sights[file] = sight })
	})
	return sights
}

func (*layout) ModuleOf(string) string { return module }

func (l *layout) Resolve(from, specifier string) string {
	switch {
	case l.workspace.Name == link.LibraryName && specifier == Std:
		return module
	case specifier == link.SightsSpecifier:
		var digest uint64
		l.see(from, func(included, alongside []int) {
			l.eachSight(included, alongside, func(file uint64, sight link.Sight) { digest += file * uint64(sight) })
		})
		return strconv.FormatUint(digest, 36)
	case link.IsInclude(specifier):
		return l.header(from, specifier)
	}
	return ""
}

func (*layout) Name(string) (short, full string) { return "", "" }

// Fit prefers a definition for the platform, then one outside tests, then the nearest.
func (l *layout) Fit(from, path string) int {
	near := folders.Nearness(from, path)
	fit := l.fitsPlatform(path)<<20 + near
	if rest := path[near:]; !strings.Contains(rest, "test") && !strings.Contains(rest, "mock") && !strings.Contains(rest, "example") {
		fit += 1 << 19
	}
	return fit
}

// fitsPlatform returns 0 if the words of a path name another system than the preferred one, and otherwise 1.
func (l *layout) fitsPlatform(path string) int {
	system, _, _ := strings.Cut(l.workspace.Platform, "/")
	for word := range strings.FieldsFuncSeq(path, func(c rune) bool { return c == '/' || c == '_' || c == '-' || c == '.' }) {
		fits := true
		switch word {
		case "win", "win32", "windows":
			fits = system == "windows"
		case "posix", "unix":
			fits = system != "windows"
		case "mac", "macos", "darwin", "apple":
			fits = system == "darwin"
		case "linux", "freebsd", "openbsd", "netbsd", "aix", "android":
			fits = system == word
		}
		if !fits {
			return 0
		}
	}
	return 1
}
