package command

import (
	"errors"
	"fmt"
	"runtime"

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
