package command

import (
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/trace/trace/cli/internal/hook"
)

func hookCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "hook NAME",
		Short: "Answer an agent's hook, whose event is on standard input",
		Long: "Answer an agent's hook, whose event is on standard input. It always exits with 0.\n\n" +
			"The names are guard, mirror, session-start, prompt, edit, session-end and worktree-remove. `trace init` installs them.",
		DisableFlagParsing: true, // A wrong flag must not fail the agent's call.
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 || slices.Contains(args, "--help") || slices.Contains(args, "-h") {
				return cmd.Help()
			}
			signal.Ignore(syscall.SIGPIPE)
			who := client("")
			if level, ok := strings.CutPrefix(args[len(args)-1], "--enforce="); ok {
				who.Env = append([]string{"TRACE_MCP_ENFORCE=" + level}, who.Env...)
			}
			hook.Run(cmd.Context(), a.server, who, args[0], os.Stdin, cmd.OutOrStdout())
			return nil
		},
	}
}
