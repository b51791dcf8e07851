package command

import (
	"os"

	"github.com/spf13/cobra"
)

func serveCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "serve",
		Short: "Serve the tools to an MCP client over standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			opts, err := a.options("")
			if err != nil {
				return err
			}
			session, err := a.server.Session(opts)
			if err != nil {
				return err
			}
			return session.ServeMCP(cmd.Context(), os.Stdin, os.Stdout)
		},
	}
}
