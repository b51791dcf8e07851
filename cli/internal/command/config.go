package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/config"
)

func configCommand(*app) *cobra.Command {
	var changed bool
	cmd := &cobra.Command{
		Use:     "config [KEY]",
		Short:   "Show each setting of this project and where it came from, or change one",
		Example: "  trace config tools\n  trace config set tools.preset dev",
		Args:    cobra.MaximumNArgs(1),
	}
	report := reporter(cmd)
	cmd.RunE = func(_ *cobra.Command, key []string) error {
		loaded, invalid := currentSettings()
		values, err := loaded.Values(strings.Join(key, ""))
		if err != nil {
			return err
		}
		values = slices.DeleteFunc(values, func(v config.Value) bool { return changed && v.Source == "default" })
		return errors.Join(report(values, describeValues(values)), invalid)
	}
	cmd.Flags().BoolVar(&changed, "changed", false, "leave out the defaults")
	cmd.AddCommand(
		editCommand("set KEY VALUE", "Change one setting, and keep the rest of the file as it is", 2),
		editCommand("unset KEY", "Remove one setting from a file", 1),
		&cobra.Command{
			Use: "schema", Short: "Print the JSON Schema of the configuration files", Args: cobra.NoArgs,
			RunE: func(cmd *cobra.Command, _ []string) error {
				_, err := cmd.OutOrStdout().Write(config.Schema())
				return err
			},
		})
	return cmd
}

func describeValues(values []config.Value) string {
	rows := make([]string, len(values))
	for i, v := range values { // The value comes last, as it can be of any length.
		rows[i] = v.Key + "\t" + v.Source + "\t" + v.String()
	}
	return columns(rows)
}

// editCommand works however wrong the present settings are, since it is a way to mend them.
func editCommand(use, short string, arguments int) *cobra.Command {
	var project, repository bool
	cmd := &cobra.Command{
		Use: use, Short: short, Args: cobra.ExactArgs(arguments),
		RunE: func(cmd *cobra.Command, args []string) error {
			layer, key, value := config.User, args[0], any(nil)
			if project {
				layer = config.Project
			} else if repository {
				layer = config.Repository
			}
			if len(args) > 1 {
				value = args[1]
			}
			before, _ := quietSettings()
			path, err := before.Edit(layer, map[string]any{key: value})
			if err != nil {
				return err
			}
			after, _ := currentSettings()
			values, _ := after.Values(key) // A key that was removed may be unknown.
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Saved %s\n%s", path, describeValues(values))
			return err
		},
	}
	cmd.Flags().BoolVar(&project, "project", false, "in this project's section of your own file")
	cmd.Flags().BoolVar(&repository, "repository", false, "in the repository's file, which others get too")
	cmd.MarkFlagsMutuallyExclusive("project", "repository")
	return cmd
}
