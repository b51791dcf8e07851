package command

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/daemon"
	"github.com/trace/trace/server/registry"
	"github.com/trace/trace/server/web"
)

// serving holds the flags that every server takes.
type serving struct {
	workspace, preset string
	debug             bool
	port              int
}

func (s *serving) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.workspace, "workspace", "", "serve a folder of repositories, or a named set of them, as one graph: `PATH|NAME`")
	cmd.Flags().StringVar(&s.preset, "preset", "", "the tools that a client is shown, such as minimal or full")
	cmd.Flags().BoolVar(&s.debug, "debug", false, "log what happens to standard error")
	cmd.Flags().IntVarP(&s.port, "port", "p", 0, "the port for HTTP, where 0 picks a free one (default 3741)")
}

// prepare returns the client that the flags describe, and the user's own settings.
func (s *serving) prepare(cmd *cobra.Command, root string) (server.Client, *config.Settings, error) {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // A closed log must not end a server.
	who := client(root)
	if who.Workspace = s.workspace; s.preset != "" {
		who.Flags = map[string]any{"tools.preset": s.preset}
	}
	user, err := userSettings()
	if err != nil {
		return who, nil, err
	}
	if cmd.CalledAs() == "mcp" {
		followMemtrace(user)
	}
	if !cmd.Flags().Changed("port") {
		s.port = user.Port
	}
	if s.workspace != "" {
		if _, err := registry.Of(user).Workspace(s.workspace, who.Dir); err != nil {
			return who, nil, statusError{err, 2}
		}
	}
	return who, user, startLog(user, s.debug)
}

// host serves on a port, on the daemon's socket or on both, until either ends. Unless idle is zero, an unused daemon does.
func (a *app) host(ctx context.Context, user *config.Settings, port *web.Server, d *daemon.Daemon, idle time.Duration) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var running sync.WaitGroup
	running.Go(func() { a.server.Tend(ctx, user) })
	if port != nil {
		running.Go(func() {
			defer cancel()
			err = port.Serve(ctx)
		})
	}
	if d == nil {
		running.Wait()
		return err
	}
	if user.Runtime.Enabled {
		running.Go(func() {
			ready := func(url string) { slog.Info("taking in spans", "url", url) }
			if err := web.ServeIntake(ctx, a.server, user, ready); err != nil {
				slog.Error("no spans are taken in; see the setting runtime.otlp", "error", err)
			}
		})
	}
	if port != nil {
		d.URL = port.URL
	}
	d.Serve(ctx, idle)
	cancel()
	running.Wait()
	return errors.Join(err, a.server.Close(), d.Close())
}
