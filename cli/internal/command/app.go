package command

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server"
)

// An app is what the commands share.
type app struct {
	server *server.Server
	// own is the session in which ask runs tools when no daemon does.
	own *server.Session
	// told has the notices that were printed.
	told []string
}

// tell prints notices, each once.
func (a *app) tell(cmd *cobra.Command, notices ...string) {
	for _, notice := range notices {
		if !slices.Contains(a.told, notice) {
			a.told = append(a.told, notice)
			cmd.PrintErrln("trace:", notice)
		}
	}
}

// options returns those of a session on root, or if that is empty on the project of the working directory.
func (a *app) options(root string) (server.SessionOptions, error) {
	dir, err := os.Getwd()
	opts := server.SessionOptions{Root: root, Dir: dir}
	if err == nil {
		_, err = loadSettings(&opts)
	}
	opts.Settings.Environ = os.Environ()
	return opts, err
}

// session returns a session for a command that soon exits, and so gains nothing by watching files.
func (a *app) session(root string) (*server.Session, error) {
	opts, err := a.options(root)
	if err != nil {
		return nil, err
	}
	opts.Settings.Watch.Enabled = false
	return a.server.Session(opts)
}

// snapshot brings the index of [app.session] up to date, or with force builds it anew, and shows the progress.
func (a *app) snapshot(cmd *cobra.Command, root string, force bool) (project *server.Project, snapshot *graph.Snapshot, err error) {
	session, err := a.session(root)
	if err == nil {
		project, err = session.Project()
	}
	if err != nil {
		return nil, nil, err
	}
	ctx, done := showProgress(cmd)
	if force {
		snapshot, err = project.Reindex(ctx, true)
	} else {
		snapshot, err = project.Snapshot(ctx)
	}
	if done(); err == nil {
		snapshot = session.Upgraded(snapshot)
	}
	a.tell(cmd, project.Notices()...)
	return project, snapshot, err
}
