package command

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/registry"
)

func pruneCommand(*app) *cobra.Command {
	const day = 24 * time.Hour
	var apply, aggressive bool
	var days uint16
	cmd := &cobra.Command{
		Use:   "prune",
		Short: "List the projects and indexes that are no longer needed, or with --apply remove them",
		Args:  cobra.NoArgs,
	}
	report := reporter(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		projects, err := userRegistry()
		if err != nil {
			return err
		}
		drops, err := projects.Sweep(registry.SweepOptions{
			Preview: !apply, Missing: true, Unregistered: aggressive, ThrowawayAge: max(time.Duration(days)*day, 1),
		})
		if err != nil && len(drops) == 0 {
			return err
		}
		var rows []string
		for _, drop := range drops {
			rows = append(rows, drop.What+"\t"+drop.Root+"\t"+drop.Reason)
		}
		text := "Nothing to prune\n"
		if len(drops) > 0 && apply {
			text = "Removed:\n" + columns(rows)
		} else if len(drops) > 0 {
			text = "With --apply, this removes:\n" + columns(rows)
		}
		return errors.Join(err, report(map[string]any{"applied": apply, "items": append([]registry.Drop{}, drops...)}, text))
	}
	cmd.Flags().BoolVar(&apply, "apply", false, "remove them")
	cmd.Flags().BoolVar(&aggressive, "aggressive", false, "also the index of every folder that is not registered")
	cmd.Flags().Uint16Var(&days, "session-ttl-days", uint16(registry.DefaultThrowawayAge/day), "`DAYS` for which the unchanged index of a throwaway checkout is kept")
	return cmd
}
