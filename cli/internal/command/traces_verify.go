package command

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/cli/internal/waterfall"
	"github.com/trace/trace/telemetry"
)

func tracesVerifyCommand(a *app) *cobra.Command {
	var heads []telemetry.Head
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Check that no event was altered or removed",
		Long: "Check that no event was altered or removed, and print the head of the hash chain.\n\n" +
			"Whoever can write the file can also compute the hashes anew. To find that too,\nkeep the head somewhere else and pass it to a later check.",
		Args: cobra.NoArgs,
		RunE: a.withTraces(func(cmd *cobra.Command, s traceSession, _ []string) error {
			report, err := s.store.Verify(cmd.Context(), heads...)
			switch out := cmd.OutOrStdout(); {
			case err != nil:
			case asJSON:
				err = writeJSONLine(out, report)
			case report.ProblemCount == 0:
				_, err = fmt.Fprintf(out, "intact: %s in %s\nhead %s\n", waterfall.Count(report.Events, "event"), waterfall.Count(report.Traces, "trace"), report.Head)
			default:
				_, err = fmt.Fprintln(out, strings.Join(report.Problems, "\n"))
			}
			if err == nil && report.ProblemCount > 0 {
				err = fmt.Errorf("the traces are not intact: %s", waterfall.Count(report.ProblemCount, "problem"))
			}
			return err
		}),
	}
	cmd.Flags().Func("head", "a `head` that an earlier check printed, which the chain must pass through", func(value string) error {
		head, err := telemetry.ParseHead(value)
		heads = append(heads, head)
		return err
	})
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}
