package command

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/web"
)

func tokenCommand(*app) *cobra.Command {
	var remote bool
	cmd := &cobra.Command{
		Use:     "token",
		Short:   "Print the bearer token of the HTTP server",
		Example: `  curl -H "Authorization: Bearer $(trace token)" http://127.0.0.1:3741/api/projects`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			user, err := userSettings()
			if err != nil {
				return err
			}
			token, err := web.Token(user, remote)
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), token)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&remote, "remote", false, "that of a server with --allow-remote")
	return cmd
}
