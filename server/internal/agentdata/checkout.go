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
		return Checkout{Project: agents.Project{Keys: present(core.FolderID(root)), Place: filepath.Join(root, ".git"), Owns: func(dir string) bool {
			return filepath.IsAbs(dir) && config.Holds(root, config.RealPath(dir))
		}}}
	}
	part, _ := config.Below(repo.Top, root)
	ofPart := func(key string) string {
		if key == "" || part == "." {
			return key
		}
		return key + "//" + part
	}
	p := agents.Project{Keys: present(ofPart(repo.Clone), ofPart(core.FolderID(repo.CommonDir)))}
	switch folder, identity := core.FolderID(root), ofPart(repo.Identity); {
	case repo.Identity == repo.CommonDir:
		p.Keys, p.Place = append(p.Keys, present(folder)...), identity
	case filepath.IsAbs(identity):
		p.Keys, p.Former = append(p.Keys, agents.PlaceKey(identity)), folder
	default: // The folder is no key, as it may be emptied for a clone of something else.
		p.Keys, p.Former = append(p.Keys, identity), folder
	}
	p.Owns = func(dir string) bool {
		resolved := config.RealPath(dir)
		other, ok := core.RepositoryOf(resolved)
		return ok && config.Holds(filepath.Join(other.Top, part), resolved) && other.Identity == repo.Identity && filepath.IsAbs(dir)
	}
	return Checkout{p, repo.Branch}
}

func present(keys ...string) []string {
	return slices.DeleteFunc(keys, func(key string) bool { return key == "" })
}
