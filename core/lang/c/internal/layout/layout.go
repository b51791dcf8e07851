// Package layout follows the includes of C and C++ files. They all declare into one module.
package layout

import (
	"maps"
	"slices"
	"strconv"
	"strings"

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

// seen returns the files that one sees: first those that it includes, however indirectly, then those that its includer does.
func (l *layout) seen(from string) (ids []int, included int) {
	id, ok := l.ids[from]
	if !ok {
		return nil, 0
	}
	met := make([]uint64, len(l.files)/64+1)
	meet := func(id int) {
		if word, bit := &met[id/64], uint64(1)<<(id%64); *word&bit == 0 {
			*word, ids = *word|bit, append(ids, id)
		}
	}
	walk := func(id int) {
		next := len(ids)
		for meet(id); next < len(ids); next++ {
			for _, header := range l.includes[ids[next]] {
				meet(header)
			}
		}
	}
	walk(id)
	included = len(ids)
	walk(l.includer[id])
	return ids, included
}

// eachSight visits the hash of each file that one sees.
func (l *layout) eachSight(ids []int, included int, visit func(file uint64, sight link.Sight)) {
	for _, id := range ids[:included] {
		visit(l.hashes[id], link.Included)
	}
	for _, id := range ids[included:] {
		visit(l.hashes[id], link.Alongside)
	}
}

// Sights implements link.Includer.
func (l *layout) Sights(from string) map[uint64]link.Sight {
	ids, included := l.seen(from)
	sights := make(map[uint64]link.Sight, len(ids))
	l.eachSight(ids, included, func(file uint64, sight link.Sight) { sights[file] = sight })
	return sights
}

func (*layout) ModuleOf(string) string { return module }

func (l *layout) Resolve(from, specifier string) string {
	switch {
	case l.workspace.Name == link.LibraryName && specifier == Std:
		return module
	case specifier == link.SightsSpecifier:
		var digest uint64
		ids, included := l.seen(from)
		l.eachSight(ids, included, func(file uint64, sight link.Sight) { digest += file * uint64(sight) })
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
