package command

import "github.com/spf13/cobra"

func uninstallCommand(*app) *cobra.Command {
	cmd := &cobra.Command{
		Use: "uninstall", Short: "Take out of your clients' settings all that trace has added", Args: cobra.NoArgs,
		Long: "Take out of your clients' settings all that trace has added, in every project.\n\nYour decisions, the indexes and the program itself stay.",
	}
	d := newDialogue(cmd, true)
	cmd.RunE = func(*cobra.Command, []string) error {
		m, plan, err := newPlan()
		if err != nil {
			return err
		}
		plan.Uninstall()
		return d.carryOut(m, plan)
	}
	return cmd
}
