package command

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

func listCommand(*app) *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the registered projects and workspaces", Args: cobra.NoArgs}
	report := reporter(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		projects, err := userRegistry()
		if err != nil {
			return err
		}
		statuses, err := projects.Statuses()
		if err != nil {
			return err
		}
		workspaces, err := projects.Workspaces()
		if err != nil {
			return err
		}
		var rows []string
		for _, s := range statuses {
			state := "not indexed"
			if s.Missing {
				state = "missing folder"
			} else if s.LastIndexed != nil {
				state = "indexed " + s.LastIndexed.Local().Format(time.DateTime)
			}
			if s.AutoAdded {
				state += " [auto-added on MCP connect]"
			}
			rows = append(rows, s.Name+"\t"+s.Root+"\t"+state)
		}
		text := columns(rows)
		for _, name := range slices.Sorted(maps.Keys(workspaces)) {
			text += fmt.Sprintf("workspace %s: %s\n", name, strings.Join(workspaces[name], ", "))
		}
		if text == "" {
			text = "No project is registered. `trace add` registers this one.\n"
		}
		return report(statuses, text)
	}
	return cmd
}
