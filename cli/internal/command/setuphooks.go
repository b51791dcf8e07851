package command

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/setup"
)

func setupHooksCommand(*app) *cobra.Command {
	cmd := &cobra.Command{Use: "setup-hooks", Short: "Install or remove Claude Code's hooks alone: the guard, or those named", Args: cobra.NoArgs}
	d, flags := newDialogue(cmd, false), cmd.Flags()
	global := flags.Bool("global", false, "in the user's settings, not the project's")
	uninstall := flags.Bool("uninstall", false, "remove them")
	lifecycle := flags.Bool("lifecycle", false, "the lifecycle hooks")
	mirror := flags.Bool("mirror", false, "the mirror")
	enforce := flags.String("enforce", "", "whether the guard answers in place of a call or beside it: strict or advisory")
	strict := flags.Bool("strict", false, "the same as --enforce strict")
	cmd.MarkFlagsMutuallyExclusive("strict", "enforce")
	cmd.RunE = func(*cobra.Command, []string) error {
		m, plan, err := newPlan()
		if err != nil {
			return err
		}
		scope := setup.User
		if !*global {
			if scope, err = scopeNamed(m, "project"); err != nil {
				return fmt.Errorf("%w, or pass --global", err)
			}
		}
		if *strict {
			*enforce = "strict"
		} else if *enforce != "" && *enforce != "strict" && *enforce != "advisory" {
			return fmt.Errorf("--enforce must be strict or advisory, not %q", *enforce)
		}
		claude, err := setup.Named("claude-code")
		if err != nil {
			return err
		}
		wanted := []bool{!*lifecycle && !*mirror || *enforce != "", *lifecycle, *mirror}
		for i, set := range []setup.HookSet{setup.Guard, setup.Lifecycle, setup.Mirror} {
			if wanted[i] && *uninstall {
				plan.RemoveHooks(claude[0], scope, set)
			} else if wanted[i] {
				plan.AddHooks(claude[0], scope, set, *enforce)
			}
		}
		return d.carryOut(m, plan)
	}
	return cmd
}
