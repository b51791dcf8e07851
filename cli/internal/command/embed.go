package command

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
)

func embedCommand(a *app) *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:   "embed",
		Short: "Make the vectors for search by meaning",
		Long:  "Make the vectors for search by meaning, and wait until all are there.\n\nIt needs ai.enabled. The local model is downloaded on first use. What was made stays if you interrupt it.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			start := time.Now()
			var status struct {
				Error, Message, Model string
				Embedded, Total       int
			}
			if err := a.decode(cmd, "embed_repo", arguments{"force": force, "wait_seconds": (24 * time.Hour).Seconds()}, &status); err != nil {
				return err
			} else if status.Error != "" {
				return errors.New(status.Message)
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "%d of %d files and symbols have a vector of %s, after %s\n",
				status.Embedded, status.Total, status.Model, time.Since(start).Round(time.Millisecond))
			return err
		},
	}
	cmd.Flags().BoolVar(&force, "force", false, "make every vector anew")
	return cmd
}
