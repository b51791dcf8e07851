package command

import (
	"bufio"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trace/trace/core/graph"
)

func exportCommand(a *app) *cobra.Command {
	return group("export", "Print part of the graph for other programs", &cobra.Command{
		Use:   "calls",
		Short: "Print every resolved call within the project",
		Long: "Print every resolved call within the project, one a line, with tabs between:\n\n" +
			"  caller_file call_line caller_name callee_file callee_definition_line callee_name",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, snapshot, err := a.snapshot(cmd, "", false)
			if err != nil {
				return err
			}
			out := bufio.NewWriterSize(cmd.OutOrStdout(), 64<<10)
			for file := range snapshot.Files() {
				for _, e := range file.Outgoing(graph.Calls) {
					if e.To.InProject() {
						fmt.Fprintf(out, "%s\t%d\t%s\t%s\t%d\t%s\n", file.Path(), e.Line, exportName(e.From), e.To.Path(), e.To.Line(), exportName(e.To))
					}
				}
			}
			return out.Flush()
		},
	})
}

func exportName(s graph.Symbol) string {
	if s.IsFile() {
		return "<module>"
	}
	return s.QualifiedName()
}
