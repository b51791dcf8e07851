package registry

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/jsonc"
)

const workspacesKey = "workspaces"

func (r Registry) workspacesPath() string { return r.settings.StateFile("workspaces.json") }

// Workspaces returns the roots of each named workspace: a set of folders that is served as one graph.
func (r Registry) Workspaces() (map[string][]string, error) {
	return read(r.workspacesPath(), workspacesIn)
}

func workspacesIn(file *jsonc.File) (map[string][]string, error) {
	all := map[string][]string{}
	if err := file.Get(workspacesKey).Decode(&all); err != nil {
		return nil, fmt.Errorf("%s is not a list of workspaces: %w", file.Path, err)
	}
	return all, nil
}

// Workspace returns the roots of the workspace with that name, or else the one folder at that path from dir.
func (r Registry) Workspace(nameOrPath, dir string) ([]string, error) {
	all, err := r.Workspaces()
	if roots := all[nameOrPath]; len(roots) > 0 || err != nil {
		return roots, err
	}
	path := r.settings.ExpandHome(nameOrPath)
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is neither a folder nor a workspace%s", nameOrPath, listing(all))
	}
	return []string{config.RealPath(path)}, nil
}

func listing(workspaces map[string][]string) string {
	if len(workspaces) == 0 {
		return "; `trace add --workspace NAME DIR...` makes one"
	}
	return "; the workspaces are " + strings.Join(slices.Sorted(maps.Keys(workspaces)), ", ")
}

// Join adds folders to a workspace, which it makes if need be, and returns all its roots.
func (r Registry) Join(name string, folders ...string) (roots []string, err error) {
	if name == "" || strings.ContainsAny(name, `/\:`) || strings.ContainsAny(name[:1], ".~") {
		return nil, fmt.Errorf("%q cannot name a workspace, since it reads as a path", name)
	}
	return r.changeWorkspace(name, func(all map[string][]string) ([]string, error) {
		roots := all[name]
		for _, folder := range folders {
			root, err := usableRoot(folder)
			if err != nil {
				return nil, err
			}
			roots = append(roots, root)
		}
		slices.Sort(roots)
		return slices.Compact(roots), nil
	})
}

// Leave takes folders out of a workspace, or all if none is given, and returns the roots that are left.
func (r Registry) Leave(name string, folders ...string) (roots []string, err error) {
	return r.changeWorkspace(name, func(all map[string][]string) ([]string, error) {
		roots, ok := all[name]
		if !ok {
			return nil, fmt.Errorf("there is no workspace %s%s", name, listing(all))
		}
		if len(folders) == 0 {
			return nil, nil
		}
		for _, folder := range folders {
			i := slices.Index(roots, config.RealPath(folder))
			if i < 0 {
				return nil, fmt.Errorf("%s is not in the workspace %s", folder, name)
			}
			roots = slices.Delete(roots, i, i+1)
		}
		return roots, nil
	})
}

func (r Registry) changeWorkspace(name string, change func(all map[string][]string) ([]string, error)) (roots []string, err error) {
	err = update(r.workspacesPath(), func(file *jsonc.File) error {
		all, err := workspacesIn(file)
		if err != nil {
			return err
		}
		if roots, err = change(all); err != nil {
			return err
		} else if len(roots) == 0 {
			return file.Delete(workspacesKey, name)
		}
		return file.Set(roots, workspacesKey, name)
	})
	return roots, err
}

func (r Registry) inWorkspace(root string) bool {
	all, _ := r.Workspaces()
	return slices.ContainsFunc(slices.Collect(maps.Values(all)), func(roots []string) bool { return slices.Contains(roots, root) })
}
