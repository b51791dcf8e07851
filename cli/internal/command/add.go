package command

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/registry"
)

func addCommand(a *app) *cobra.Command {
	var force, noIndex, allowOverlap bool
	var workspace string
	cmd := &cobra.Command{
		Use:     "add [DIR...]",
		Short:   "Register and index DIR, or the project of the working directory",
		Example: "  trace add\n  trace add --workspace shop ~/code/web ~/code/api",
	}
	report := reporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, dirs []string) error {
		projects, err := userRegistry()
		if err == nil {
			dirs, err = orCurrentProject(dirs)
		}
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("workspace") {
			roots, err := projects.Join(workspace, dirs...)
			if err != nil {
				return err
			}
			return report(describeWorkspace(workspace, roots))
		}
		type result struct {
			registry.Project
			Added bool            `json:"added"`
			Index *server.Summary `json:"index,omitempty"`
		}
		for _, dir := range dirs {
			var r result
			if r.Project, r.Added, err = projects.Add(dir, allowOverlap); errors.Is(err, registry.ErrOverlap) {
				return fmt.Errorf("%w; pass --allow-overlap if you want both", err)
			} else if err != nil {
				return err
			}
			var text strings.Builder
			if r.Added {
				fmt.Fprintln(&text, "Added", r.Root)
			} else {
				fmt.Fprintln(&text, r.Root, "is already registered")
			}
			if !noIndex {
				indexed, err := a.index(cmd, r.Root, force)
				if err != nil {
					return fmt.Errorf("%s is registered, but was not indexed: %w", r.Root, err)
				}
				r.Index = &indexed.Summary
				fmt.Fprintln(&text, r.Index)
				printSkipped(&text, indexed.Skipped)
			}
			if err := report(r, text.String()); err != nil {
				return err
			}
		}
		return nil
	}
	rebuildFlag(cmd, &force)
	cmd.Flags().BoolVar(&noIndex, "no-index", false, "only register")
	cmd.Flags().BoolVar(&allowOverlap, "allow-overlap", false, "register a folder that lies in a project, or holds one")
	cmd.Flags().StringVar(&workspace, "workspace", "", "add the folders to the workspace `NAME` instead, which is served as one graph")
	return cmd
}

func describeWorkspace(name string, roots []string) (value any, text string) {
	text = fmt.Sprintf("The workspace %s has %s\n", name, strings.Join(roots, ", "))
	if len(roots) == 0 {
		text = fmt.Sprintf("Removed the workspace %s\n", name)
	}
	return map[string]any{"workspace": name, "roots": append([]string{}, roots...)}, text
}
