package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/daemon"
	"github.com/trace/trace/server/registry"
	"github.com/trace/trace/server/web"
)

func uiCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ui [DIR]",
		Short: "Open the dashboard in your browser, signed in",
		Long: "Open the dashboard in your browser, signed in, on DIR or the project of the working directory.\n\n" +
			"The daemon serves it, and is started if need be. Without a daemon this command does, until you end it.",
		Args: cobra.MaximumNArgs(1),
	}
	port := cmd.Flags().IntP("port", "p", 0, "the port, unless the daemon has one, where 0 picks a free one (default 3741)")
	noOpen := cmd.Flags().Bool("no-open", false, "only print the link, which signs in once")
	cmd.RunE = func(cmd *cobra.Command, dir []string) error {
		user, err := userSettings()
		if err != nil {
			return err
		} else if !cmd.Flags().Changed("port") {
			*port = user.Port
		}
		root, err := projectRoot(dir)
		if err == nil {
			err = listProject(user, root)
		}
		if err != nil && len(dir) > 0 {
			return err
		} else if err != nil { // The page offers to add a project.
			root = ""
		}
		base, own, err := a.dashboardPort(cmd.Context(), user, client(""), *port)
		if err != nil {
			return err
		}
		link, err := web.SignInURL(user, base, root)
		if err != nil {
			return err
		}
		fmt.Fprintln(cmd.OutOrStdout(), link)
		if !*noOpen {
			browse(cmd, link)
		}
		if own == nil {
			return nil
		}
		cmd.PrintErrln("trace: serving the dashboard until you press Ctrl-C")
		return a.host(cmd.Context(), user, own, nil, 0)
	}
	return cmd
}

// listProject registers a checkout, or the main one of a worktree, unless it is or overlaps a project already.
func listProject(user *config.Settings, root string) error {
	projects, root := registry.Of(user), cmp.Or(config.MainCheckout(root), root)
	if _, err := projects.Find(root); err == nil {
		return nil
	}
	if _, _, err := projects.Add(root, false); !errors.Is(err, registry.ErrOverlap) {
		return err
	}
	return nil
}

// dashboardPort returns the URL of the daemon's port or, if there is no daemon to be had, of one that the caller must serve.
func (a *app) dashboardPort(ctx context.Context, user *config.Settings, who server.Client, port int) (url string, own *web.Server, err error) {
	if url, err = a.daemon(who).OpenPort(ctx, user, port); !errors.Is(err, daemon.ErrAbsent) {
		return url, nil, err
	}
	if own, err = web.Listen(a.server, user, web.Options{Port: port, Client: who}); err != nil {
		return "", nil, err
	}
	return own.URL, own, nil
}

// serveDashboardToo only tells of a failure, which must not cost the client its tools.
func (a *app) serveDashboardToo(ctx context.Context, cmd *cobra.Command, user *config.Settings, who server.Client, port int) {
	url, own, err := a.dashboardPort(ctx, user, who, port)
	if err != nil {
		cmd.PrintErrln("trace: the dashboard is not served:", err)
		return
	}
	cmd.PrintErrln("trace: serving the dashboard at", url)
	if own != nil {
		go func() {
			if err := own.Serve(ctx); err != nil {
				slog.Error("the dashboard is no longer served", "error", err)
			}
		}()
	}
}
