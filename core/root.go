package core

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/git"
)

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
	if repo, ok := git.Enclosing(dir); ok && !tooWide(repo.Top) {
		return repo.Top, nil
	}
	for folder := dir; !tooWide(folder); folder = filepath.Dir(folder) {
		entries, _ := os.ReadDir(folder)
		if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name() == ".git" || files.IsProjectMarker(e.Name()) }) {
			return folder, nil
		}
	}
	return dir, nil
}

// realFolder returns the absolute path of a folder, with symbolic links resolved.
func realFolder(dir string) (string, error) {
	if dir == "" {
		return "", fmt.Errorf("no folder given: %w", os.ErrInvalid)
	}
	resolved, err := filepath.Abs(dir)
	if err == nil {
		resolved, err = filepath.EvalSymlinks(resolved)
	}
	if err != nil {
		return "", fmt.Errorf("cannot open the folder %s: %w", dir, err)
	}
	if info, err := os.Stat(resolved); err != nil || !info.IsDir() {
		return "", fmt.Errorf("%s is not a folder", dir)
	}
	return resolved, nil
}

// RelativeTo returns a path as the index of root spells it: from the root, which is ".", with forward slashes.
// It need not exist. It is refused if its name leads out of root; symbolic links are dealt with where files are read.
func RelativeTo(root, name string) (string, error) {
	relative := name
	if filepath.IsAbs(name) {
		if relative, _ = filepath.Rel(root, name); !filepath.IsLocal(relative) { // The caller may know the root by way of a link.
			relative, _ = filepath.Rel(root, resolveExisting(filepath.Clean(name)))
		}
	}
	clean := path.Clean(strings.ReplaceAll(relative, `\`, "/"))
	if relative == "" || !filepath.IsLocal(clean) {
		return "", fmt.Errorf("%s is outside the project; give a path below %s", name, root)
	}
	return clean, nil
}

// within reports whether path is folder or lies below it.
func within(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

// WorkspaceRoot returns the root that [OpenWorkspace] gives the index of those folders.
func WorkspaceRoot(roots []string) (string, error) {
	root, _, err := commonFolder(roots)
	return root, err
}

// commonFolder returns the deepest folder that holds all the roots, and their
// sorted paths from it. There are none if that folder is itself a root.
func commonFolder(roots []string) (common string, members []string, err error) {
	if len(roots) == 0 {
		return "", nil, errors.New("a workspace needs at least one folder")
	}
	roots = slices.Clone(roots)
	for i := range roots {
		if roots[i], err = realFolder(roots[i]); err != nil {
			return "", nil, err
		}
	}
	common = roots[0]
	for _, root := range roots {
		for ; !within(common, root); common = filepath.Dir(common) {
			if common == filepath.Dir(common) {
				return "", nil, fmt.Errorf("%s and %s cannot be one workspace: they are on different drives", roots[0], root)
			}
		}
	}
	if slices.Contains(roots, common) {
		return common, nil, nil
	}
	for _, root := range roots {
		member, _ := filepath.Rel(common, root)
		members = append(members, filepath.ToSlash(member))
	}
	slices.Sort(members)
	return common, slices.Compact(members), nil
}

// resolveExisting resolves the symbolic links in as much of an absolute path as exists.
func resolveExisting(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(resolveExisting(parent), filepath.Base(path))
	}
	return path
}
