package command

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/setup"
)

// A dialogue shows a plan, asks, and applies it.
type dialogue struct {
	cmd         *cobra.Command
	report      func(value any, text string) error
	answers     *bufio.Reader
	yes, dryRun bool
}

// newDialogue gives cmd the flags --dry-run and --json, and if it asks, --yes.
func newDialogue(cmd *cobra.Command, asks bool) *dialogue {
	d := &dialogue{cmd: cmd, report: reporter(cmd), yes: !asks}
	if asks {
		cmd.Flags().BoolVarP(&d.yes, "yes", "y", false, "do not ask")
	}
	cmd.Flags().BoolVar(&d.dryRun, "dry-run", false, "show what would change, and write nothing")
	return d
}

func (d *dialogue) ask(question string) (string, error) {
	if d.answers == nil {
		d.answers = bufio.NewReader(d.cmd.InOrStdin())
	}
	d.cmd.PrintErr(question + " ")
	lines := make(chan string, 1)
	go func() { // A read cannot be interrupted.
		line, _ := d.answers.ReadString('\n')
		lines <- line
	}()
	select {
	case <-d.cmd.Context().Done():
		return "", d.cmd.Context().Err()
	case line := <-lines:
		if line == "" {
			d.cmd.PrintErrln()
			return "", errors.New("there is nobody to ask; pass --yes, or --dry-run to see what would change")
		}
		return strings.ToLower(strings.TrimSpace(line)), nil
	}
}

func (d *dialogue) confirm(question string) (bool, error) {
	answer, err := d.ask(question + " [y/N]")
	return answer == "y" || answer == "yes", err
}

var errDeclined = errors.New("nothing was changed")

// carryOut applies a plan if the user agrees, and reports on it.
func (d *dialogue) carryOut(m *setup.Machine, plan *setup.Plan) error {
	var text strings.Builder
	for _, c := range plan.Changes() {
		text.WriteString(c.Diff)
	}
	if !d.yes && !d.dryRun && text.Len() > 0 {
		d.cmd.PrintErr(text.String())
		text.Reset()
		if agreed, err := d.confirm("Make these changes?"); !agreed {
			return cmp.Or(err, errDeclined)
		}
	}
	verb := "would %s"
	if !d.dryRun {
		verb = "%sd"
		if err := plan.Apply(); err != nil {
			return err
		}
	}
	changes, written := plan.Changes(), false
	for _, c := range changes {
		if c.Error == "" {
			fmt.Fprintf(&text, verb+" %s\n", c.Action, c.Path)
			written = !d.dryRun
		}
	}
	if written {
		fmt.Fprintf(&text, "Restart your clients to load this. Backups are in %s\n", m.Backups())
	} else if len(changes) == 0 {
		text.WriteString("Nothing to change.\n")
	}
	for _, note := range plan.Notes {
		fmt.Fprintln(&text, note)
	}
	return errors.Join(d.report(map[string]any{"dryRun": d.dryRun, "changes": changes, "notes": append([]string{}, plan.Notes...)}, text.String()), plan.Err())
}
