package server

import (
	"path/filepath"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/registry"
)

// Load fills in Settings with those that a client with this environment and these flags has
// in the project of Root or Dir. TRACE_MCP_REPO_ROOT stands in for an empty Root.
// The results are those of [config.Load].
func (o *SessionOptions) Load(getenv func(string) string, flags map[string]any) (*config.Config, error) {
	if o.Settings = config.Defaults(getenv); o.Root == "" {
		o.Root = o.Settings.ExpandHome(o.Settings.RepoRoot)
	}
	if o.Root != "" && !filepath.IsAbs(o.Root) {
		o.Root = filepath.Join(o.Dir, o.Root)
	}
	root, _ := o.FindRoot() // Outside any project, the user's own settings still count.
	loaded, err := config.Load(config.Options{Getenv: getenv, Root: root, Flags: flags})
	o.Settings = loaded.Settings
	return loaded, err
}

// FindRoot returns Root, or if that is empty the root of the project that Dir lies in.
func (o *SessionOptions) FindRoot() (string, error) {
	if o.Root != "" {
		return o.Root, nil
	}
	root, err := core.FindRoot(o.Dir)
	if err != nil {
		return "", err
	}
	return registry.Of(&o.Settings).Narrow(root, o.Dir), nil
}

func (o *SessionOptions) folders() ([]string, error) {
	if len(o.Members) > 0 {
		return o.Members, nil
	}
	root, err := o.FindRoot()
	return []string{root}, err
}
