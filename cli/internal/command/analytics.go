package command

import (
	"fmt"

	"github.com/spf13/cobra"
)

func analyticsCommand(a *app) *cobra.Command {
	period := toolFlag{"period", "period", "week", "today, week, month or all"}
	project := toolFlag{"project", "project_only", false, "only work on this project"}
	top := toolFlag{"top", "top", 10, "the most rows of each list"}
	commands := []*cobra.Command{analyticsSyncCommand(a)}
	for _, t := range []toolCommand{
		{use: "report", short: "Tokens and cost by model, agent, server, tool and file", tool: "get_session_analytics",
			flags: []toolFlag{period, project, top, {"session", "session_id", "", "only the session whose id starts so"}}},
		{use: "optimize", short: "Habits that waste tokens", tool: "get_optimization_report", flags: []toolFlag{period, project}},
		{use: "savings", short: "What the index would have saved on the files that agents read whole", tool: "get_real_savings", flags: []toolFlag{period, top}},
		{use: "benchmark", short: "The size of trace's answers on this project, against reading and grep", tool: "benchmark_project",
			flags: []toolFlag{{"queries", "queries", 10, "how many functions to ask about"}, {"seed", "seed", 42, "what picks them"}}},
		{use: "coverage", short: "The project's dependencies that trace does not know as frameworks", tool: "get_coverage_report"},
		{use: "trends", short: "A chart of tokens by day", tool: "get_usage_trends", flags: []toolFlag{{"days", "days", 30, "how many"}, project}},
	} {
		commands = append(commands, t.build(a))
	}
	return group("analytics", "Show where agents' tokens go", commands...)
}

func savingsCommand(a *app) *cobra.Command {
	return toolCommand{use: "savings", short: "Show the tokens that trace's answers have saved, as measured", tool: "get_savings",
		flags: []toolFlag{{"model", "model", "", "the model whose input price values them"}}}.build(a)
}

func analyticsSyncCommand(a *app) *cobra.Command {
	var full bool
	cmd := &cobra.Command{
		Use:   "sync",
		Short: "Read what is new in agents' logs, as every report does first",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			session, err := a.session("")
			if err != nil {
				return err
			}
			report, err := session.SyncUsage(cmd.Context(), full)
			if err != nil {
				return err
			}
			a.tell(cmd, report.Warnings...)
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "logs: %d found, %d read\n", report.Logs, report.Read)
			return err
		},
	}
	cmd.Flags().BoolVar(&full, "full", false, "read every log from its start")
	return cmd
}
