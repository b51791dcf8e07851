package command

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/setup"
)

// thisMachine goes on despite wrong settings, which have no bearing on those of clients.
func thisMachine() (*setup.Machine, error) {
	loaded, _ := quietSettings()
	root, _ := projectRoot(nil) // Outside a project it is empty.
	program, err := setup.ThisProgram()
	return &setup.Machine{Settings: &loaded.Settings, OS: runtime.GOOS, Program: program, Project: root}, err
}

func newPlan() (*setup.Machine, *setup.Plan, error) {
	m, err := thisMachine()
	if err != nil {
		return nil, nil, err
	}
	plan, err := m.Plan()
	return m, plan, err
}

// scopeFlag gives cmd the flag --scope, and returns what reads it.
func scopeFlag(cmd *cobra.Command) func(*setup.Machine) (setup.Scope, error) {
	name := cmd.Flags().String("scope", "user", "whose settings: user or project")
	return func(m *setup.Machine) (setup.Scope, error) { return scopeNamed(m, *name) }
}

func scopeNamed(m *setup.Machine, name string) (setup.Scope, error) {
	switch {
	case name == "user" || name == "global":
		return setup.User, nil
	case name != "project":
		return "", fmt.Errorf("--scope must be user or project, not %q", name)
	case m.Project == "":
		return "", errors.New("there is no project here: change to its folder")
	}
	return setup.Project, nil
}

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
