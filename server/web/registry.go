package web

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/registry"
)

// A listed project is one of the registry or of Roots, or a linked worktree of one.
type listed struct {
	registry.Status
	WorktreeOf string `json:"worktreeOf,omitempty"`
	Git        bool   `json:"git"`
}

func list(status registry.Status, worktreeOf string) listed {
	_, inGit := core.RepositoryOf(status.Root)
	return listed{status, worktreeOf, inGit}
}

func (s *Server) projects(*http.Request) (any, error) {
	projects, err := s.listProjects()
	return object{"projects": slices.DeleteFunc(projects, func(p listed) bool { return p.WorktreeOf != "" })}, err
}

func (s *Server) listProjects() ([]listed, error) {
	projects := []listed{}
	add := func(root, worktreeOf string) {
		projects = append(projects, list(registry.Status{Project: registry.Project{Name: filepath.Base(root), Root: root}}, worktreeOf))
	}
	for _, root := range s.options.Roots {
		add(root, "")
	}
	if len(projects) > 0 {
		return projects, nil
	}
	registered, err := registry.Of(s.user).Statuses()
	for _, status := range registered {
		projects = append(projects, list(status, ""))
	}
	has := func(root string) bool {
		return slices.ContainsFunc(projects, func(p listed) bool { return p.Root == root })
	}
	for _, status := range registered {
		for _, root := range config.Worktrees(status.Root) {
			if !has(root) {
				add(root, status.Root)
			}
		}
	}
	return projects, err
}

// addProject only registers. The first question about the project indexes it.
func (s *Server) addProject(r *http.Request) (any, error) {
	root := s.user.ExpandHome(projectOf(r, head{}))
	if len(s.options.Roots) > 0 {
		return nil, failure(http.StatusForbidden, "this server has only the projects of its --root")
	} else if !filepath.IsAbs(root) {
		return nil, errors.New("give the absolute path of the project's folder")
	}
	p, _, err := registry.Of(s.user).Add(root, false)
	return list(registry.Status{Project: p}, ""), err
}

func (s *Server) removeProject(r *http.Request) (any, error) {
	named := projectOf(r, head{})
	if len(s.options.Roots) > 0 {
		return nil, failure(http.StatusForbidden, "this server has only the projects of its --root")
	} else if named == "" {
		return nil, errors.New("?project= must name the project")
	}
	projects := registry.Of(s.user)
	p, err := projects.Find(named)
	if err != nil {
		return nil, failure(http.StatusNotFound, "%v", err)
	}
	// The page that asks may be letting go of it just now.
	for deadline := time.Now().Add(time.Second); s.server.Unload(p.Root); {
		if time.Now().After(deadline) || !pause(r.Context(), 50*time.Millisecond) {
			return nil, failure(http.StatusConflict, "an agent or another page is still using %s; close it first", p.Name)
		}
	}
	return projects.Forget(p, false)
}

// dropWorktree forgets the index of a linked worktree, whose folder may be gone already.
func (s *Server) dropWorktree(r *http.Request) (any, error) {
	root := projectOf(r, head{})
	if !filepath.IsAbs(root) {
		return nil, errors.New("?project= must be the absolute path of the worktree")
	}
	root = config.RealPath(root)
	if _, err := os.Lstat(root); err == nil && config.MainCheckout(root) == "" {
		return nil, failure(http.StatusBadRequest, "%s is not a linked worktree; `trace remove` forgets a project", root)
	}
	if s.server.Unload(root) {
		return nil, failure(http.StatusConflict, "a client is still attached to %s; its data is collected once the folder is gone", root)
	}
	removed, err := core.Forget(s.user.DataDir, root)
	return object{"root": root, "removed": removed}, err
}
