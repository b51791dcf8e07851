package server

import (
	"runtime"
	"slices"
	"strings"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/registry"
)

// A Client is all that decides a session's project and settings. It can be sent to another process.
type Client struct {
	// Dir is the working directory, which must be absolute.
	Dir string
	// Root names the project's folder, and Workspace a folder of repositories or a named set of them. Both may be empty.
	Root, Workspace string
	// Env is the environment, as os.Environ gives it.
	Env []string
	// Flags are those of [config.Options].
	Flags  map[string]any
	Remote bool
	// ServedRoots, if there are any, hold every project that the client may reach.
	ServedRoots []string
}

// Getenv reads Env.
func (c Client) Getenv(name string) string {
	for _, entry := range slices.Backward(c.Env) {
		if key, value, _ := strings.Cut(entry, "="); key == name || runtime.GOOS == "windows" && strings.EqualFold(key, name) {
			return value
		}
	}
	return ""
}

// Open loads the settings of a client, and returns its session.
func (s *Server) Open(c Client) (*Session, error) {
	opts := SessionOptions{Root: c.Root, Dir: c.Dir, Remote: c.Remote}
	if c.Workspace != "" {
		var err error
		if opts.Members, err = registry.Of(new(config.Defaults(c.Getenv))).Workspace(c.Workspace, c.Dir); err != nil {
			return nil, err
		}
		if opts.Root, err = core.WorkspaceRoot(opts.Members); err != nil {
			return nil, err
		}
	}
	loaded, err := opts.Load(c.Getenv, c.Flags)
	if err != nil {
		return nil, err
	}
	opts.Settings.Environ, opts.Settings.ServedRoots = c.Env, c.ServedRoots
	session, err := s.Session(opts)
	if err == nil {
		session.Warnings = loaded.Warnings
	}
	return session, err
}

// within returns the session that the same client has when its work is in one of those folders: the one that
// holds its working directory, or else the first that is a project. It is s if that changes nothing.
func (s *Session) within(folders []string) *Session {
	dir := config.RealPath(s.options.Dir)
	if i := slices.IndexFunc(folders, func(folder string) bool {
		return config.Holds(config.RealPath(folder), dir)
	}); i > 0 {
		folders = append([]string{folders[i]}, folders...)
	}
	current, _ := s.options.FindRoot()
	for _, folder := range folders {
		opts := *s.options
		opts.Dir = folder
		root, err := opts.FindRoot()
		if err != nil {
			continue
		} else if root == current {
			break
		}
		return s.server.reloaded(opts)
	}
	return s
}
