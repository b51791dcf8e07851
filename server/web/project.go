package web

import (
	"cmp"
	"encoding/json"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/registry"
)

const projectHeader = "X-Trace-Project"

// A head is as much of a JSON-RPC message as routing needs.
type head struct {
	ID     any
	Method string
	Params struct {
		Meta struct {
			Project string `json:"traceMcp/projectRoot"`
		} `json:"_meta"`
	}
}

func headOf(message []byte) (h head) {
	_ = json.Unmarshal(message, &h) // The session tells the client what is wrong.
	return h
}

// projectOf returns the root or name that a request gives, or "".
func projectOf(r *http.Request, h head) string {
	return cmp.Or(r.URL.Query().Get("project"), r.Header.Get(projectHeader), h.Params.Meta.Project)
}

// open returns a new session on the project that a request has named.
func (s *Server) open(project string) (_ *server.Session, err error) {
	client := *s.client.Load()
	client.ServedRoots = s.options.Roots
	if client.Remote = s.options.AllowRemote; project != "" || len(s.options.Roots) > 0 {
		client.Workspace = ""
		if client.Root, err = s.rootOf(project); err != nil {
			return nil, err
		}
	}
	session, err := s.server.Open(client)
	if err != nil && client.Remote { // The message may quote the host's settings.
		slog.Error("a remote caller was turned away", "error", err)
		return nil, statusError{server.ErrHostSettings, http.StatusInternalServerError}
	} else if err != nil {
		return nil, err
	}
	for _, warning := range session.Warnings {
		slog.Debug(warning)
	}
	return session, nil
}

func (s *Server) rootOf(project string) (string, error) {
	if len(s.options.Roots) > 0 {
		return s.allowedRoot(project)
	}
	if project = s.user.ExpandHome(project); !filepath.IsAbs(project) {
		p, err := registry.Of(s.user).Find(project)
		if err != nil {
			return "", failure(http.StatusNotFound, "%v; give the absolute path of its folder", err)
		}
		return p.Root, nil
	}
	return (&server.SessionOptions{Dir: project, Settings: *s.user}).FindRoot()
}

// allowedRoot returns the project that a path or a name stands for: one of Roots, or a checkout below one. Any
// other folder is refused, since as a root of its own it would escape the ignore rules of the project around it.
func (s *Server) allowedRoot(project string) (string, error) {
	roots := s.options.Roots
	if project == "" && len(roots) == 1 {
		return roots[0], nil
	}
	names := make([]string, len(roots))
	for i, root := range roots {
		names[i] = filepath.Base(root)
	}
	if i := slices.Index(names, project); i >= 0 && !slices.Contains(names[i+1:], project) {
		return roots[i], nil
	}
	for _, root := range roots {
		path := project
		if !filepath.IsAbs(path) {
			path = filepath.Join(root, path)
		}
		path = config.RealPath(path)
		if _, err := os.Lstat(filepath.Join(path, ".git")); path == root && filepath.IsAbs(project) || err == nil && path != root && within(root, path) {
			return path, nil
		}
	}
	return "", failure(http.StatusForbidden, "the project %q is not served here; ?project= takes %s", project, strings.Join(names, ", "))
}

func within(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}
