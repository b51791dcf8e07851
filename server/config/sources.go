package config

import (
	"io/fs"
	"os"
	"slices"
)

// A source is a place that settings were looked for in, with what was there before it was read.
type source struct {
	path string
	info fs.FileInfo // nil if there was no file
}

func fileAt(path string) fs.FileInfo {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return info
	}
	return nil
}

// consult returns the file at a path, or nil, and makes the settings depend on it.
func (c *Config) consult(path string) fs.FileInfo {
	info := fileAt(path)
	c.sources = append(c.sources, source{path, info})
	return info
}

// Outdated reports whether a file has changed, come or gone that the settings would be loaded from.
func (s *Settings) Outdated() bool {
	return slices.ContainsFunc(s.sources, func(then source) bool {
		now := fileAt(then.path)
		if now == nil || then.info == nil {
			return now != then.info
		}
		return now.Size() != then.info.Size() || !now.ModTime().Equal(then.info.ModTime()) || !os.SameFile(now, then.info)
	})
}
