package command

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/trace/trace/cli/internal/waterfall"
	"github.com/trace/trace/server"
	"github.com/trace/trace/telemetry"
	"github.com/trace/trace/telemetry/calls"
)

// servedCalls are the flags that turn a command from agents' traces to the calls that trace answered.
type servedCalls struct {
	wanted bool
	filter calls.Filter
}

func (c *servedCalls) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&c.wanted, "calls", false, "the tool calls that trace itself answered, in place of agents' traces")
	cmd.Flags().Func("since", "as --calls, from this `time` on: 24h, 7d or a date", func(value string) (err error) {
		c.wanted = true
		c.filter.Since, err = server.ParseSince(value)
		return err
	})
	for _, own := range []string{"calls", "since"} {
		cmd.MarkFlagsMutuallyExclusive(own, "agent")
		cmd.MarkFlagsMutuallyExclusive(own, "status")
	}
}

func tracesStatsCommand(a *app) *cobra.Command {
	var filter telemetry.Filter
	var served servedCalls
	var asJSON bool
	cmd := &cobra.Command{
		Use: "stats", Short: "Sum up traces, or the tool calls that trace answered", Args: cobra.NoArgs,
		RunE: a.withTraces(func(cmd *cobra.Command, s traceSession, _ []string) error {
			if !served.wanted {
				stats, err := s.store.Stats(cmd.Context(), filter)
				return printStats(cmd, stats, err, asJSON, writeTraceStats)
			}
			log, err := s.Calls()
			if err != nil {
				return err
			}
			stats, err := log.Stats(cmd.Context(), served.filter)
			return printStats(cmd, stats, err, asJSON, writeCallStats)
		}),
	}
	traceFilter(cmd, &filter)
	served.addFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func printStats[T any](cmd *cobra.Command, stats T, err error, asJSON bool, write func(io.Writer, T)) error {
	if err != nil {
		return err
	} else if asJSON {
		return writeJSONLine(cmd.OutOrStdout(), stats)
	}
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	write(table, stats)
	return table.Flush()
}

func writeTraceStats(w io.Writer, stats telemetry.Stats) {
	fmt.Fprintf(w, "traces\t%d\n", stats.Traces)
	for _, status := range traceStatuses {
		if n := stats.ByStatus[status]; n > 0 {
			fmt.Fprintf(w, "  %s\t%d\n", status, n)
		}
	}
	if stats.SuccessRate != nil {
		fmt.Fprintf(w, "success rate\t%.1f%% of those that ended\nmean duration\t%s\n", *stats.SuccessRate*100, waterfall.Millis(*stats.AverageDurationMS))
	}
	fmt.Fprintf(w, "spans\t%d\ntool calls\t%d, %d failed\ndecisions\t%d\ntokens\t%d\nestimated cost\t%s\n",
		stats.Spans, stats.ToolCalls, stats.FailedCalls, stats.Decisions, stats.Tokens, waterfall.Cost(stats.Totals))
}

func writeCallStats(w io.Writer, stats calls.Stats) {
	fmt.Fprintln(w, "TOOL\tCALLS\tERRORS\tP50\tP95\tMAX\tTOTAL\tANSWER BYTES")
	stats.Tool = "all"
	for _, u := range append(stats.Tools, stats.Usage) {
		fmt.Fprintf(w, "%s\t%d\t%d\t%s\t%s\t%s\t%s\t%d\n", u.Tool, u.Calls, u.Errors,
			waterfall.Millis(u.P50), waterfall.Millis(u.P95), waterfall.Millis(u.Max), waterfall.Millis(u.Total), u.Bytes)
	}
}
