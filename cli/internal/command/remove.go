package command

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/daemon"
	"github.com/trace/trace/server/registry"
)

func removeCommand(a *app) *cobra.Command {
	var force, keepIndex bool
	var workspace string
	cmd := &cobra.Command{
		Use:   "remove [DIR|NAME...]",
		Short: "Unregister a project, and forget its index and its trust",
		Long:  "Unregister a project, by default that of the working directory, and forget its index and its trust.\n\nIts files, its decisions and the settings that you wrote for it stay.",
	}
	report := reporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, targets []string) error {
		user, err := userSettings()
		if err != nil {
			return err
		}
		projects := registry.Of(user)
		if cmd.Flags().Changed("workspace") {
			roots, err := projects.Leave(workspace, targets...)
			if err != nil {
				return err
			}
			return report(describeWorkspace(workspace, roots))
		}
		if targets, err = orCurrentProject(targets); err != nil {
			return err
		}
		for _, target := range targets {
			p, err := projects.Find(target)
			if _, unknown := errors.AsType[*registry.NotRegisteredError](err); unknown && force {
				p.Root = config.RealPath(target)
			} else if unknown {
				return fmt.Errorf("%w; see `trace list`, or pass --force to forget its index all the same", err)
			} else if err != nil {
				return err
			}
			if err := a.daemon(client("")).Unload(cmd.Context(), p.Root); err != nil && !errors.Is(err, daemon.ErrAbsent) {
				cmd.PrintErrf("trace: %v, so its index will be stored again\n", err)
			}
			r, err := projects.Forget(p, keepIndex)
			if err == nil {
				err = report(r, describeRemoval(r))
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	cmd.Flags().BoolVar(&force, "force", false, "also for a folder that is not registered")
	cmd.Flags().BoolVar(&keepIndex, "keep-db", false, "keep the index")
	cmd.Flags().StringVar(&workspace, "workspace", "", "take the folders out of the workspace `NAME` instead, or with none remove it")
	return cmd
}

func describeRemoval(r registry.Removal) string {
	switch {
	case len(r.SharedWith) > 0:
		return fmt.Sprintf("Removed %s; the parsed files that it shares with %s are kept\n", r.Root, r.SharedWith[0])
	case r.IndexDeleted:
		return fmt.Sprintf("Removed %s and its index\n", r.Root)
	}
	return fmt.Sprintf("Removed %s\n", r.Root)
}
