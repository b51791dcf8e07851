package core

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// projectMarkers are the files that make a folder outside any repository a project.
var projectMarkers = []string{
	"go.work", "go.mod", "package.json", "deno.json", "tsconfig.json", "pyproject.toml", "setup.py", "setup.cfg",
	"requirements.txt", "Cargo.toml", "pom.xml", "settings.gradle", "settings.gradle.kts", "build.gradle",
	"build.gradle.kts", "composer.json", "Gemfile", "mix.exs", "Package.swift", "pubspec.yaml", "CMakeLists.txt",
}

// FindRoot returns the project that a working directory belongs to: the nearest
// checkout, else the nearest folder with a manifest, else dir itself. It never
// returns the user's home folder, a folder above it or the root of a drive.
func FindRoot(dir string) (string, error) {
	dir, err := realFolder(dir)
	if err != nil {
		return "", err
	}
	home, _ := os.UserHomeDir()
	home, _ = realFolder(home)
	tooWide := func(folder string) bool { return folder == filepath.Dir(folder) || home != "" && within(folder, home) }
	if tooWide(dir) {
		return "", fmt.Errorf("%s is not a project: it is a home folder, a folder above one or the root of a drive; change to a project's folder or name one", dir)
	}
	for _, markers := range [][]string{{".git"}, projectMarkers} {
		for folder := dir; !tooWide(folder); folder = filepath.Dir(folder) {
			if slices.ContainsFunc(markers, func(name string) bool { return exists(filepath.Join(folder, name)) }) {
				return folder, nil
			}
		}
	}
	return dir, nil
}

// realFolder returns the absolute path of a folder, with symbolic links resolved.
func realFolder(dir string) (string, error) {
	if dir == "" {
		return "", fmt.Errorf("no folder given: %w", os.ErrInvalid)
	}
	real, err := filepath.Abs(dir)
	if err == nil {
		real, err = filepath.EvalSymlinks(real)
	}
	if err != nil {
		return "", fmt.Errorf("cannot open the folder %s: %w", dir, err)
	}
	if info, err := os.Stat(real); err != nil || !info.IsDir() {
		return "", fmt.Errorf("%s is not a folder", dir)
	}
	return real, nil
}

// within reports whether path is folder or lies below it.
func within(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
