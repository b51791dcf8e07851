// Package folders works on clean relative paths with forward slashes, in which
// "" is the root. Unlike package path it does not clean, and seldom allocates.
package folders

import (
	"io/fs"
	"iter"
	"path"
	"strings"
)

// Parent returns the folder that holds p.
func Parent(p string) string { return p[:max(strings.LastIndexByte(p, '/'), 0)] }

// Base returns the last element of p.
func Base(p string) string { return p[strings.LastIndexByte(p, '/')+1:] }

// Child returns the path of a clean relative path within dir.
func Child(dir, name string) string {
	if dir == "" || name == "" {
		return dir + name
	}
	return dir + "/" + name
}

// Join follows a relative path, as people write it, from dir. A path that is
// absolute or leaves the root gives a result that starts with "..", which names nothing.
func Join(dir, written string) string {
	written = strings.ReplaceAll(written, `\`, "/")
	if path.IsAbs(written) {
		return ".."
	}
	// Most paths only go up and then down, and so need no cleaning.
	base, rest := dir, strings.TrimPrefix(written, "./")
	for base != "" && Base(base) != ".." && strings.HasPrefix(rest, "../") {
		base, rest = Parent(base), rest[len("../"):]
	}
	if rest != "." && fs.ValidPath(rest) {
		return Child(base, rest)
	}
	if joined := path.Join(dir, written); joined != "." {
		return joined
	}
	return ""
}

// Within returns the path of p below dir, and whether it is dir or lies below it.
func Within(dir, p string) (rest string, ok bool) {
	rest, ok = strings.CutPrefix(p, dir)
	if !ok || dir == "" || rest == "" {
		return rest, ok
	}
	return strings.CutPrefix(rest, "/")
}

// Holds reports whether p is dir or lies below it.
func Holds(dir, p string) bool {
	_, ok := Within(dir, p)
	return ok
}

// Upward yields dir and then each folder above it, the root last.
func Upward(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for d := dir; yield(d) && d != ""; {
			d = Parent(d)
		}
	}
}

// Nearness is the length of the deepest folder that holds both a and b.
func Nearness(a, b string) int {
	for !Holds(a, b) {
		a = Parent(a)
	}
	return len(a)
}

// Nearest returns the one of paths that is nearest to from, and among equals the least.
func Nearest(from string, paths []string) (nearest string, ok bool) {
	best := -1
	for _, p := range paths {
		if nearness := Nearness(from, p); nearness > best || nearness == best && p < nearest {
			nearest, best = p, nearness
		}
	}
	return nearest, best >= 0
}

// AllNearest returns the candidates whose files share the most folders with a file: in a repository of several applications, those of the same one.
func AllNearest[T any](from string, candidates []T, pathOf func(T) string) (nearest []T) {
	best := -1
	for _, c := range candidates {
		nearness := Nearness(Parent(from), Parent(pathOf(c)))
		if nearness > best {
			nearest, best = nil, nearness
		}
		if nearness == best {
			nearest = append(nearest, c)
		}
	}
	return nearest
}

// FirstNearest returns the first of [AllNearest], or the zero T.
func FirstNearest[T any](from string, candidates []T, pathOf func(T) string) (first T) {
	if nearest := AllNearest(from, candidates, pathOf); len(nearest) > 0 {
		return nearest[0]
	}
	return first
}
