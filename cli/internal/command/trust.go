package command

import (
	"fmt"
	"reflect"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/config"
)

func trustCommand(*app) *cobra.Command {
	var revoke, list bool
	cmd := &cobra.Command{
		Use:   "trust [DIR]",
		Short: "Let a project's own settings name commands, endpoints, keys and outside paths",
		Long:  "Let the settings that come with a project name commands, endpoints, keys and outside paths,\nand let trace run its code, such as language servers and checkers. Read its file first.",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, dir []string) error {
			user, _ := quietSettings() // Only the data folder matters.
			if list {
				roots, err := user.TrustedRoots()
				fmt.Fprint(cmd.OutOrStdout(), columns(roots))
				return err
			}
			root, err := projectRoot(dir)
			if revoke && len(dir) > 0 { // Its folder may be gone.
				root, err = config.RealPath(dir[0]), nil
			}
			if err != nil {
				return err
			}
			before, _ := user.For(root)
			if err := user.SetTrust(root, !revoke); err != nil {
				return err
			}
			after, err := user.For(root)
			verb := "Trusted"
			if revoke {
				verb = "No longer trusted:"
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s %s\n%s", verb, root, describeChanges(before, after))
			return err
		},
	}
	cmd.Flags().BoolVar(&revoke, "revoke", false, "take the trust back")
	cmd.Flags().BoolVar(&list, "list", false, "print the trusted projects")
	cmd.MarkFlagsMutuallyExclusive("revoke", "list")
	return cmd
}

func describeChanges(before, after *config.Config) string {
	was, _ := before.Values("")
	is, _ := after.Values("")
	var changed []config.Value
	for i, v := range is {
		if !reflect.DeepEqual(v, was[i]) {
			changed = append(changed, v)
		}
	}
	if len(changed) == 0 {
		return ""
	}
	return "New sessions have:\n" + describeValues(changed)
}
