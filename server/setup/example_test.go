package setup_test

import (
	"fmt"
	"path/filepath"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/setup"
)

func ExamplePlan() {
	env := map[string]string{"HOME": "/no/such/home", "USERPROFILE": "/no/such/home"}
	settings := config.Defaults(func(name string) string { return env[name] })
	machine := setup.Machine{Settings: &settings, OS: "linux", Program: "/usr/bin/trace"}
	codex, _ := setup.Named("codex")
	plan, _ := machine.Plan()
	_ = plan.Init(setup.Options{Clients: codex, Scope: setup.User})
	for _, change := range plan.Changes() { // Nothing is written before plan.Apply.
		fmt.Println(change.Action, filepath.Base(change.Path))
	}
	// Output:
	// create config.toml
	// create AGENTS.md
}
