package command

import (
	"fmt"

	"github.com/spf13/cobra"
)

func visualizeCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "visualize [SCOPE]",
		Short:   "Write the graph of the project, or of a folder, file or symbol, as one HTML file, and open it",
		Example: "  trace visualize\n  trace visualize src/billing --layout hierarchical -o billing.html",
		Args:    cobra.MaximumNArgs(1),
	}
	f := cmd.Flags()
	layout := f.String("layout", "force", "force, hierarchical or radial")
	colorBy := f.String("color-by", "community", "community, language or kind")
	granularity := f.String("granularity", "symbol", "the smallest part: file or symbol")
	depth := f.Int("depth", 0, "the levels that can be opened below the scope (default all that fit)")
	output := f.StringP("output", "o", "", "the `file` to write (default one in the data folder)")
	tests := f.Bool("tests", false, "draw the tests too")
	services := f.Bool("services", false, "draw the services and their links")
	noOpen := f.Bool("no-open", false, "only print the file's path")
	cmd.RunE = func(cmd *cobra.Command, scope []string) error {
		args := map[string]any{
			"scope": "project", "layout": *layout, "color_by": *colorBy, "granularity": *granularity, "include_tests": *tests,
			"services": *services,
		}
		if len(scope) > 0 {
			if args["scope"] = ifPresent(scope[0]); args["scope"] == "subproject" { // as in trace-mcp
				args["services"] = true
			}
		}
		if *output != "" {
			args["output"] = absolute(*output)
		}
		if f.Changed("depth") {
			args["depth"] = float64(*depth)
		}
		var written struct {
			Path     string
			Warnings []string `json:"_warnings"`
		}
		if err := a.decode(cmd, "visualize_graph", args, &written); err != nil {
			return err
		}
		printWarnings(written.Warnings)
		if !*noOpen {
			browse(cmd, written.Path)
		}
		_, err := fmt.Fprintln(cmd.OutOrStdout(), written.Path)
		return err
	}
	return cmd
}
