package command

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/trace/trace/core/graph"
)

func indexCommand(a *app) *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:   "index [DIR]",
		Short: "Index DIR, or the project of the working directory",
		Long:  "Index DIR, or the project of the working directory.\n\nOther commands do this by themselves when they need to. Nothing is written in the project.",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, dir []string) error {
			start := time.Now()
			indexed, err := a.index(cmd, strings.Join(dir, ""), force)
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Indexed %s in %s\n%s\n", indexed.Root, time.Since(start).Round(time.Millisecond), indexed.Summary)
			printSkipped(cmd.OutOrStdout(), indexed.Skipped)
			return nil
		},
	}
	rebuildFlag(cmd, &force)
	return cmd
}

func rebuildFlag(cmd *cobra.Command, force *bool) {
	cmd.Flags().BoolVarP(force, "force", "f", false, "parse and link every file anew")
}

// maxSkipsShown bounds the paths that are printed for one reason.
const maxSkipsShown = 5

// printSkipped prints a line for each reason: first those of folders, then those of files.
func printSkipped(out io.Writer, skipped []graph.Skip) {
	for _, folders := range []bool{true, false} {
		var reasons []string
		paths := map[string][]string{}
		for _, skip := range skipped {
			if skip.Folder != folders {
				continue
			} else if folders {
				skip.Path += "/"
			}
			if paths[skip.Reason] == nil {
				reasons = append(reasons, skip.Reason)
			}
			paths[skip.Reason] = append(paths[skip.Reason], skip.Path)
		}
		for _, reason := range reasons {
			shown := paths[reason]
			if more := len(shown) - maxSkipsShown; more > 0 {
				shown = append(shown[:maxSkipsShown], fmt.Sprintf("and %d more", more))
			}
			fmt.Fprintf(out, "Skipped (%s): %s\n", reason, strings.Join(shown, ", "))
		}
	}
}
