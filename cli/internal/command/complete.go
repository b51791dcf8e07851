package command

import (
	"context"
	"encoding/json"
	"os/exec"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// completionTime is how long a shell is kept waiting, as for a first index.
const completionTime = 3 * time.Second

// completeSymbol offers the names of symbols, and leaves paths to the shell.
func (a *app) completeSymbol(cmd *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
	ctx, cancel := context.WithTimeout(cmd.Context(), completionTime)
	defer cancel()
	var found struct{ Names []string }
	if prefix != "" && !strings.ContainsAny(prefix, `/\`) {
		result, err := a.ask(ctx, "project://names/{prefix}", arguments{"prefix": prefix, "output_format": "json"})
		if err == nil && json.Unmarshal([]byte(result.Text), &found) == nil && len(found.Names) > 0 {
			return found.Names, cobra.ShellCompDirectiveNoFileComp
		}
	}
	return nil, cobra.ShellCompDirectiveDefault
}

func completeRevision(cmd *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
	names, _ := exec.CommandContext(cmd.Context(), "git", "for-each-ref", "--format=%(refname:short)").Output() // Outside a repository there are none.
	return append(strings.Fields(string(names)), "HEAD"), cobra.ShellCompDirectiveNoFileComp
}
