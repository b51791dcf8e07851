package command

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/registry"
)

type upgraded struct {
	Root    string          `json:"root"`
	Missing bool            `json:"missing,omitempty"`
	Index   *server.Summary `json:"index,omitempty"`
}

func upgradeCommand(a *app) *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:   "upgrade [DIR]",
		Short: "Bring the index of every registered project, or of DIR, up to this version",
		Long:  "Bring the index of every registered project, or of DIR, up to this version.\n\nEach would be when it is next used; this spares that wait. It does not replace the program.",
		Args:  cobra.MaximumNArgs(1),
	}
	report := reporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, dir []string) error {
		projects, err := toUpgrade(dir)
		if err != nil {
			return err
		}
		var errs []error
		for _, p := range projects {
			if p.Missing {
				errs = append(errs, report(upgraded{Root: p.Root, Missing: true}, p.Root+": skipped, its folder is missing\n"))
				continue
			}
			alone := *a // With a server of its own, each graph is let go before the next is built.
			alone.server = server.New(version())
			_, snapshot, err := alone.snapshot(cmd, p.Root, force)
			if err = errors.Join(err, alone.server.Close()); cmd.Context().Err() != nil {
				return cmd.Context().Err()
			} else if err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", p.Root, err))
				continue
			}
			summary := server.Summarize(snapshot)
			errs = append(errs, report(upgraded{Root: p.Root, Index: &summary}, fmt.Sprintf("%s: %s\n", p.Root, summary)))
		}
		if len(projects) == 0 {
			cmd.PrintErrln("No project is registered.")
		}
		return errors.Join(errs...)
	}
	cmd.Flags().BoolVar(&force, "force", false, "parse and link every file anew")
	return cmd
}

func toUpgrade(dir []string) ([]registry.Status, error) {
	if len(dir) > 0 {
		root, err := projectRoot(dir)
		return []registry.Status{{Project: registry.Project{Root: root}}}, err
	}
	projects, err := userRegistry()
	if err != nil {
		return nil, err
	}
	return projects.Statuses()
}
