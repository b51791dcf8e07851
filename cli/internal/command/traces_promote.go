package command

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trace/trace/cli/internal/waterfall"
	"github.com/trace/trace/telemetry"
)

func tracesPromoteCommand(a *app) *cobra.Command {
	var only uint16
	cmd := &cobra.Command{
		Use:   "promote TRACE",
		Short: "Save the decisions of a trace in this project's decision memory",
		Args:  cobra.ExactArgs(1),
		RunE: a.withTraces(func(cmd *cobra.Command, s traceSession, args []string) error {
			trace, err := s.find(cmd, args[0])
			if err != nil {
				return err
			}
			if trace.Decisions < max(int(only), 1) {
				return fmt.Errorf("the trace has %s", waterfall.Count(trace.Decisions, "decision"))
			}
			number := 0
			for _, event := range trace.Events {
				decision, ok := event.Data.(telemetry.Decision)
				if !ok {
					continue
				}
				if number++; only > 0 && number != int(only) {
					continue
				}
				result := s.Promote(cmd.Context(), trace.Summary, decision)
				if result.IsError {
					return errors.New(result.Text)
				}
				fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", waterfall.Line(decision.Action, 60), result.Text)
			}
			return nil
		}),
	}
	cmd.Flags().Uint16Var(&only, "only", 0, "only the `n`th decision, in the order of show")
	return cmd
}
