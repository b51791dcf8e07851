package command

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/trace/trace/cli/internal/waterfall"
	"github.com/trace/trace/server"
	"github.com/trace/trace/telemetry"
)

func tracesCommand(a *app) *cobra.Command {
	return group("traces", "See what agents did, and why",
		tracesListCommand(a), tracesShowCommand(a), tracesStatsCommand(a), tracesExportCommand(a),
		tracesVerifyCommand(a), tracesPromoteCommand(a), tracesIntakeCommand(a))
}

// A traceSession is a session with its store of traces.
type traceSession struct {
	*server.Session
	store *telemetry.Store
}

// withTraces returns the RunE of a command that works on traces.
func (a *app) withTraces(run func(*cobra.Command, traceSession, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		session, err := a.session("")
		if err != nil {
			return err
		}
		store, err := session.Traces()
		if err != nil {
			return err
		}
		return run(cmd, traceSession{session, store}, args)
	}
}

// find returns the whole trace whose id begins with prefix, or for "last" the newest.
func (s traceSession) find(cmd *cobra.Command, prefix string) (telemetry.Trace, error) {
	ids, err := s.store.Complete(cmd.Context(), strings.ToLower(prefix))
	if prefix == "last" {
		var newest []telemetry.Summary
		if newest, _, err = s.store.Search(cmd.Context(), telemetry.Filter{}, telemetry.Page{Limit: 1}); len(newest) > 0 {
			ids = []string{newest[0].ID}
		}
	}
	switch {
	case err != nil:
		return telemetry.Trace{}, err
	case len(ids) == 0:
		return telemetry.Trace{}, fmt.Errorf("there is no trace %q; see `trace traces list`", prefix)
	case len(ids) > 1:
		return telemetry.Trace{}, fmt.Errorf("several traces begin with %q:\n  %s", prefix, strings.Join(ids, "\n  "))
	}
	return s.store.Trace(cmd.Context(), ids[0], telemetry.Page{})
}

// traceFilter adds the flags that choose traces.
func traceFilter(cmd *cobra.Command, filter *telemetry.Filter) {
	cmd.Flags().StringVar(&filter.AgentID, "agent", "", "only the traces of this agent")
	cmd.Flags().Func("status", "only those in this `state`: active, success, failure, partial or timeout", func(value string) error {
		if filter.Status = telemetry.Status(value); !slices.Contains(traceStatuses[:], filter.Status) {
			return fmt.Errorf("it must be one of %v", traceStatuses)
		}
		return nil
	})
}

var traceStatuses = [...]telemetry.Status{telemetry.Active, telemetry.Success, telemetry.Failure, telemetry.Partial, telemetry.Timeout}

func tracesListCommand(a *app) *cobra.Command {
	var filter telemetry.Filter
	var limit uint32
	var asJSON bool
	cmd := &cobra.Command{
		Use: "list", Short: "List traces, newest first", Args: cobra.NoArgs,
		RunE: a.withTraces(func(cmd *cobra.Command, s traceSession, _ []string) error {
			traces, total, err := s.store.Search(cmd.Context(), filter, telemetry.Page{Limit: int(limit)})
			switch {
			case err != nil:
				return err
			case asJSON:
				return writeJSONLine(cmd.OutOrStdout(), traces)
			case total == 0:
				cmd.PrintErrln("No traces. Agents record them with trace_start, which the preset `tracing` lists.")
				return nil
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "TRACE\tSTARTED\tAGENT\tSTATUS\tTOOK\tCALLS\tDECISIONS\tEST. COST\tTASK")
			for _, t := range traces {
				fmt.Fprintf(table, "%.8s\t%s\t%s\t%s\t%s\t%d\t%d\t%s\t%s\n", t.ID, t.Started.Local().Format(time.DateTime), waterfall.Line(t.AgentID, 24),
					t.Status, waterfall.Millis(t.DurationMS), t.ToolCalls, t.Decisions, waterfall.Cost(t.Totals), waterfall.Line(t.Task, 60))
			}
			if total > len(traces) {
				fmt.Fprintf(table, "… %d more of %d: raise --limit\n", total-len(traces), total)
			}
			return table.Flush()
		}),
	}
	traceFilter(cmd, &filter)
	cmd.Flags().Uint32VarP(&limit, "limit", "n", 20, "the most traces; 0 is all")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func tracesShowCommand(a *app) *cobra.Command {
	var options waterfall.Options
	cmd := &cobra.Command{
		Use:   "show [TRACE]",
		Short: "Draw a trace as a waterfall, with the reasons for its decisions",
		Long:  "Draw a trace as a waterfall, with the reasons for its decisions.\nTRACE is the beginning of an id. Without it, the newest trace is shown.",
		Args:  cobra.MaximumNArgs(1),
		RunE: a.withTraces(func(cmd *cobra.Command, s traceSession, args []string) error {
			trace, err := s.find(cmd, append(args, "last")[0])
			if err != nil {
				return err
			}
			options.Width, _, _ = term.GetSize(int(os.Stdout.Fd()))
			return waterfall.Draw(cmd.OutOrStdout(), trace, options)
		}),
	}
	cmd.Flags().BoolVarP(&options.Details, "details", "d", false, "also print arguments, results and metadata")
	return cmd
}
