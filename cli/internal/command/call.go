package command

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server"
)

func callCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "call TOOL [JSON]",
		Short:   "Print the answer that an MCP client would get from a tool",
		Example: `  trace call find_usages '{"symbol_id": "Model.save"}'`,
		Args:    cobra.RangeArgs(1, 2),
		ValidArgsFunction: func(_ *cobra.Command, given []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(given) > 0 {
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			return a.server.ToolNames(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, words []string) error {
			var args server.Arguments
			if len(words) == 2 {
				if err := json.Unmarshal([]byte(words[1]), &args); err != nil {
					return fmt.Errorf(`the arguments must be one JSON object, such as '{"path": "main.go"}': %w`, err)
				}
			}
			text, err := a.answer(cmd, words[0], args)
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), text)
			}
			return err
		},
	}
}
