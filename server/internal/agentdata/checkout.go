package agentdata

import (
	"path/filepath"
	"slices"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/core"
	"github.com/trace/trace/server/config"
)

// A Checkout is one folder of a project, which all its worktrees and clones share.
type Checkout struct {
	agents.Project
	// Branch is empty outside git, and while HEAD is detached.
	Branch string
}

// CheckoutAt returns the checkout at root. A folder within a repository that is served by itself is a project of its own.
func CheckoutAt(root string) Checkout {
	repo, inGit := core.RepositoryOf(root)
	if !inGit {
		return Checkout{Project: agents.Project{Keys: []string{root, filepath.Join(root, ".git")}, Owns: func(dir string) bool {
			_, ok := Below(root, config.RealPath(dir))
			return ok && filepath.IsAbs(dir)
		}}}
	}
	part, _ := Below(repo.Top, root)
	keys := slices.DeleteFunc([]string{repo.Identity, repo.Clone}, func(key string) bool { return key == "" })
	for i := range keys {
		if part != "." {
			keys[i] += "//" + part
		}
	}
	owns := func(dir string) bool {
		resolved := config.RealPath(dir)
		other, ok := core.RepositoryOf(resolved)
		_, inPart := Below(filepath.Join(other.Top, part), resolved)
		return ok && inPart && other.Identity == repo.Identity && filepath.IsAbs(dir)
	}
	return Checkout{agents.Project{Keys: keys, Owns: owns}, repo.Branch}
}

// Below returns a path as the index of root would spell it, if it is root or lies below it.
func Below(root, path string) (string, bool) {
	rel, err := filepath.Rel(root, path)
	return filepath.ToSlash(rel), err == nil && filepath.IsLocal(rel)
}
