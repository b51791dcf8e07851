package command

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/registry"
	"github.com/trace/trace/server/setup"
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
		Long: "Bring the index of every registered project, or of DIR, up to this version.\n\nEach would be when it is next used; this spares that wait. It does not replace the program.\n" +
			"Without DIR, it also takes over your clients' entries that are named trace-mcp, as `trace clients update` does.",
		Args: cobra.MaximumNArgs(1),
	}
	report := reporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, dir []string) error {
		projects, err := toUpgrade(dir)
		if err != nil {
			return err
		}
		var errs []error
		if len(dir) == 0 {
			errs = append(errs, takeOverEntries(cmd))
		}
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
	rebuildFlag(cmd, &force)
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

// takeOverEntries renames those of the user's clients that are still trace-mcp's. It tells of that on standard error.
func takeOverEntries(cmd *cobra.Command) error {
	m, plan, err := newPlan()
	if err != nil { // Indexes can be upgraded all the same.
		cmd.PrintErrln("trace: the clients' entries were not looked at:", err)
		return nil
	}
	for _, c := range setup.Clients() {
		if plan.Status(c, setup.User).HasOldName() {
			plan.AddEntry(c, setup.User, false)
		}
	}
	if len(plan.Changes()) == 0 {
		return nil
	}
	d := &dialogue{cmd: cmd, yes: true, report: func(_ any, text string) error {
		cmd.PrintErr(text)
		return nil
	}}
	return d.carryOut(m, plan)
}
