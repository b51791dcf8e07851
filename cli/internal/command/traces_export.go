package command

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/trace/trace/telemetry"
	"github.com/trace/trace/telemetry/calls"
)

func tracesExportCommand(a *app) *cobra.Command {
	var filter telemetry.Filter
	var served servedCalls
	var format string
	cmd := &cobra.Command{
		Use:   "export [TRACE...]",
		Short: "Print whole traces as JSON, one a line",
		Long: "Print whole traces as JSON, one a line: those named, or else all, oldest first.\n" +
			"With --format otlp, each line is a request that an OTLP receiver takes.",
		RunE: a.withTraces(func(cmd *cobra.Command, s traceSession, ids []string) error {
			out := bufio.NewWriter(cmd.OutOrStdout())
			write := s.WriteOTLP
			switch {
			case served.wanted && (len(ids) > 0 || format != "json"):
				return errors.New("--calls takes no trace and no --format")
			case served.wanted:
				log, err := s.Calls()
				if err != nil {
					return err
				}
				return errors.Join(log.Each(cmd.Context(), served.filter, func(c calls.Call) error { return writeJSONLine(out, c) }), out.Flush())
			case format == "json":
				write = func(w io.Writer, t telemetry.Trace) error { return writeJSONLine(w, t) }
			case format != "otlp":
				return fmt.Errorf("--format must be json or otlp, not %q", format)
			}
			if len(ids) == 0 {
				all, _, err := s.store.Search(cmd.Context(), filter, telemetry.Page{})
				if err != nil {
					return err
				}
				for _, summary := range slices.Backward(all) {
					ids = append(ids, summary.ID)
				}
			}
			for _, id := range ids {
				trace, err := s.find(cmd, id)
				if err == nil {
					err = write(out, trace)
				}
				if err != nil {
					return errors.Join(err, out.Flush())
				}
			}
			return out.Flush()
		}),
	}
	traceFilter(cmd, &filter)
	served.addFlags(cmd)
	cmd.Flags().StringVar(&format, "format", "json", "json or otlp")
	return cmd
}
