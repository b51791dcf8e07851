package core

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/trace/trace/core/internal/git"
)

// A Repository is the git checkout around a folder.
type Repository struct {
	// Top is the folder of the checkout.
	Top string
	// CommonDir is the git folder that its worktrees share.
	CommonDir string
	// Identity is the same for all worktrees and clones, as far as their origins tell. With no origin it is CommonDir.
	Identity string
	// Clone is the same for the worktrees of one clone, whatever becomes of its origin.
	// Another repository that is later put in its folder has another.
	Clone string
	// Branch is empty while HEAD is detached.
	Branch string
}

// RepositoryOf returns the checkout that holds an absolute path, which need not exist. It runs no program.
func RepositoryOf(path string) (Repository, bool) {
	repo, ok := git.Enclosing(path)
	if !ok {
		return Repository{}, false
	}
	r := Repository{Top: repo.Top, CommonDir: repo.CommonDir, Identity: repo.Identity()}
	// git writes this file once, when it makes the repository.
	if info, err := os.Stat(filepath.Join(repo.CommonDir, "description")); err == nil {
		r.Clone = fmt.Sprintf("%s@%d", repo.CommonDir, info.ModTime().UnixNano())
	}
	head, _ := os.ReadFile(filepath.Join(repo.Dir, "HEAD"))
	// A repository that keeps its references in a reftable has a placeholder there.
	if branch, ok := strings.CutPrefix(strings.TrimSpace(string(head)), "ref: refs/heads/"); ok && branch != ".invalid" {
		r.Branch = branch
	}
	return r, true
}
