package config

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// resolvePaths makes the paths in a value absolute, as far as there is a project to start from.
func (c *Config) resolvePaths(f *field, value any) any {
	return f.mapStrings(value, func(part *field, text string) string {
		if text == "" || part.tag.Get("format") != "path" {
			return text
		}
		if text = c.ExpandHome(text); filepath.IsAbs(text) {
			return filepath.Clean(text)
		}
		return filepath.Join(c.project, text)
	})
}

// inProject reports whether an absolute path stays in the project when its links are followed.
func (c *Config) inProject(path string) bool {
	path = RealPath(path)
	for p := path; !exists(p) && p != filepath.Dir(p); p = filepath.Dir(p) {
		if _, err := os.Readlink(p); err == nil { // What is written to a broken link may land anywhere.
			return false
		}
	}
	return Holds(c.project, path)
}

// Below returns a path as the index of folder would spell it, and whether it is that folder or lies in it. It follows no link.
func Below(folder, path string) (string, bool) {
	relative, err := filepath.Rel(folder, path)
	return filepath.ToSlash(relative), err == nil && filepath.IsLocal(relative)
}

// Holds is the second result of [Below].
func Holds(folder, path string) bool {
	_, ok := Below(folder, path)
	return ok
}

// IsWithin reports whether a path is at or below one of the folders, once symbolic links are resolved.
func IsWithin(path string, folders ...string) bool {
	path = RealPath(path)
	return slices.ContainsFunc(folders, func(folder string) bool { return folder != "" && Holds(RealPath(folder), path) })
}

// RealPath returns the absolute form of a path, with the links resolved in as much of it as exists.
func RealPath(path string) string {
	if path == "" {
		return ""
	}
	path, _ = filepath.Abs(path)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(RealPath(parent), filepath.Base(path))
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func sameFile(info fs.FileInfo, path string) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(info, other)
}
