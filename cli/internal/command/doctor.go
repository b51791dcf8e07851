package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// A finding is the result of one check.
type finding struct {
	Check string `json:"check"`
	// State is ok, note, problem or fixed.
	State  string `json:"status"`
	Detail string `json:"detail"`
	Advice string `json:"advice,omitempty"`
	// fix follows the advice, where a program can.
	fix func() error
}

func fine(check, format string, args ...any) finding {
	return finding{Check: check, State: "ok", Detail: fmt.Sprintf(format, args...)}
}

func remark(check, detail, advice string, fix func() error) finding {
	return finding{check, "note", detail, advice, fix}
}

func problem(check, detail, advice string, fix func() error) finding {
	return finding{check, "problem", detail, advice, fix}
}

func doctorCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use: "doctor", Short: "Check the program, your clients, hooks, the daemon, the index and the settings", Args: cobra.NoArgs,
	}
	d := newDialogue(cmd, false)
	fix := cmd.Flags().Bool("fix", false, "do what it advises, where it can")
	interactive := cmd.Flags().Bool("fix-interactive", false, "the same, but ask each time")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		m, plan, err := newPlan()
		if err != nil {
			return err
		}
		e := examination{a, cmd, m, plan}
		findings := slices.Concat(e.program(), e.settings(), e.clients(), e.daemon(), e.index(), e.savings())
		var rows []string
		problems := 0
		for i := range findings {
			f := &findings[i]
			if f.fix != nil && (*fix || *interactive) {
				f.mend(d, *interactive)
			}
			if rows = append(rows, f.State+"\t"+f.Check+"\t"+strings.Join(strings.Fields(f.Detail), " ")); f.Advice != "" {
				rows = append(rows, "\t\t→ "+f.Advice)
			}
			if f.State == "problem" {
				problems++
			}
		}
		if err := d.report(map[string]any{"ok": problems == 0, "checks": findings}, columns(rows)); err != nil || problems == 0 {
			return err
		}
		return errors.New("there are problems; `trace doctor --fix` mends those that it can")
	}
	return cmd
}

func (f *finding) mend(d *dialogue, ask bool) {
	if d.dryRun {
		f.Advice += " (--fix would do this)"
		return
	}
	if ask {
		if agreed, _ := d.confirm(f.Check + ": " + f.Detail + ". Fix it?"); !agreed {
			return
		}
	}
	if err := f.fix(); err != nil {
		f.State, f.Detail = "problem", f.Detail+"; the fix failed: "+err.Error()
	} else {
		f.State, f.Advice = "fixed", ""
	}
}
