package registry

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/jsonc"
)

// ErrRefused says that a client's project is not registered, and may not register itself.
var ErrRefused = errors.New("not indexed")

// oneShotRoots matches the checkouts that Multica makes for one run of an agent and then abandons.
const oneShotRoots = "**/multica_workspaces*/*/*/workdir"

// Connect registers the project from which a client connects, as far as auto_register allows.
// Of all the clients that connect there, one gets a notice for the user. Unless the error
// is ErrRefused, the client can be served all the same.
func (r Registry) Connect(root string) (notice string, err error) {
	projects, err := r.Projects()
	if covers(projects, root) {
		return "", nil
	}
	if mode := r.settings.AutoRegister.Mode; mode == "never" || mode == "ask" {
		if r.inWorkspace(root) {
			return "", nil
		}
		return "", errors.Join(fmt.Errorf("%w: %s is not registered, and auto_register.mode is %q; the user can run `trace add %s`", ErrRefused, root, mode, root), err)
	}
	if _, unusable := usableRoot(root); err != nil || unusable != nil || r.path() == "" || r.excludes(root) {
		return "", err
	}
	err = update(r.path(), func(file *jsonc.File) error {
		if file.Get(projectsKey, root).Exists() { // Another client was first.
			return nil
		}
		notice = fmt.Sprintf("Tell the user once: trace has added %s to its projects and indexes it; `trace remove %s` undoes that.", root, root)
		return file.Set(r.newRecord(root, true), projectsKey, root)
	})
	if err != nil {
		return "", err
	}
	return notice, nil
}

// covers reports whether root is a project, a repository in one, or a linked worktree of either.
func covers(projects []Project, root string) bool {
	if _, ok := at(projects, root); ok || slices.ContainsFunc(projects, func(p Project) bool { return slices.Contains(p.Children, root) }) {
		return true
	}
	main := config.MainCheckout(root)
	return main != "" && config.MainCheckout(main) == "" && covers(projects, main)
}

// Narrow returns the innermost project that holds dir and lies inside root, or else root.
// So a folder of a repository that the user has added is the project of those who work in it.
func (r Registry) Narrow(root, dir string) string {
	if dir = config.RealPath(dir); dir == root {
		return root
	}
	projects, _ := r.Projects() // Without a readable list, the root is what the folder says.
	for _, p := range projects {
		if !p.AutoAdded && config.Holds(root, p.Root) && config.Holds(p.Root, dir) {
			root = p.Root
		}
	}
	return root
}

// excludes reports whether root is a throwaway checkout, which is served but not registered.
func (r Registry) excludes(root string) bool {
	return slices.ContainsFunc(append([]string{oneShotRoots}, r.settings.AutoRegister.Exclude...), func(pattern string) bool {
		pattern, ok := r.expand(pattern)
		if !ok {
			return false
		}
		if !filepath.IsAbs(pattern) && !strings.HasPrefix(pattern, "/") {
			return matches("**/"+pattern, root)
		}
		base, rest := doublestar.SplitPattern(pattern + "/**")
		resolved := filepath.ToSlash(config.RealPath(base)) + strings.TrimSuffix("/"+rest, "/**") // Roots have their links resolved.
		return matches(pattern, root) || matches(resolved, root)
	})
}

func matches(pattern, root string) bool {
	ok, _ := doublestar.Match(strings.TrimPrefix(pattern, "/"), strings.TrimPrefix(filepath.ToSlash(root), "/"))
	return ok
}

// expand fills in ~ and variables. It fails if one is unset, since $TMPDIR/** must not become /**.
func (r Registry) expand(pattern string) (expanded string, ok bool) {
	ok = pattern != ""
	expanded = os.Expand(r.settings.ExpandHome(pattern), func(name string) string {
		ok = ok && r.settings.Getenv(name) != ""
		return r.settings.Getenv(name)
	})
	return filepath.ToSlash(filepath.Clean(expanded)), ok
}
