package command

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server/daemon"
	"github.com/trace/trace/server/registry"
	"github.com/trace/trace/server/setup"
)

// An examination holds the checks of `trace doctor`.
type examination struct {
	app     *app
	cmd     *cobra.Command
	machine *setup.Machine
	plan    *setup.Plan
}

func (e examination) program() []finding {
	program := e.machine.Program
	switch onPath, err := exec.LookPath("trace"); {
	case strings.Contains(program, "go-build") && !setup.SameFile(onPath, program):
		return []finding{problem("program", program+" is a temporary build", "install trace, and run that", nil)}
	case err != nil:
		return []finding{remark("program", program+" is not on the PATH", "add its folder to use it in a shell; clients do not need that", nil)}
	case !setup.SameFile(onPath, program):
		return []finding{remark("program", "this is "+program+", but a shell would run "+onPath, "put its folder earlier on the PATH", nil)}
	}
	return []finding{fine("program", "%s, version %s", program, version())}
}

func (e examination) settings() (all []finding) {
	loaded, err := quietSettings()
	if err != nil {
		all = append(all, problem("config", err.Error(), "correct that value; until then the server does not start", nil))
	}
	for _, warning := range loaded.Warnings {
		all = append(all, remark("config", warning, "", nil))
	}
	if all == nil {
		all = append(all, fine("config", "%s", cmp.Or(strings.Join(loaded.Files, ", "), "the defaults")))
	}
	return all
}

// edit returns a fix that makes a plan of its own, as an earlier one may have changed the same file.
func (e examination) edit(fill func(*setup.Plan)) func() error {
	return func() error {
		plan, err := e.machine.Plan()
		if err != nil {
			return err
		}
		fill(plan)
		return errors.Join(plan.Apply(), plan.Err())
	}
}

func (e examination) clients() (all []finding) {
	installed, hooksSeen := setup.IDs(e.machine.Detected()), map[string]bool{}
	for _, c := range setup.Clients() {
		user, project := e.plan.Status(c, setup.User), e.plan.Status(c, setup.Project)
		if user.State == setup.Missing && project.State != setup.UpToDate && project.State != setup.Stale && slices.Contains(installed, c.ID) {
			all = append(all, remark(c.ID, "is installed, and does not use trace", "trace init --mcp-client "+c.ID, nil))
		}
		for _, s := range []setup.Status{user, project} {
			all = append(all, e.entry(c, s)...)
			if len(s.Hooks) == 0 || hooksSeen[s.HooksPath] {
				continue
			}
			if hooksSeen[s.HooksPath] = true; len(s.StaleHooks) == 0 {
				all = append(all, fine("hooks", "%s in %s", strings.Join(s.Hooks, ", "), s.HooksPath))
			} else {
				all = append(all, problem("hooks", "another program runs "+strings.Join(s.StaleHooks, ", ")+" in "+s.HooksPath,
					"trace clients update --scope "+string(s.Scope), e.edit(func(p *setup.Plan) { p.RefreshHooks(c, s.Scope) })))
			}
		}
	}
	if all == nil {
		all = append(all, remark("clients", "none is installed", "trace init --mcp-client ID", nil))
	}
	return all
}

func (e examination) entry(c setup.Client, s setup.Status) []finding {
	flags := " --scope " + string(s.Scope)
	switch {
	case s.State == setup.Unreadable:
		return []finding{problem(c.ID, s.Error, "correct the file", nil)}
	case s.State == setup.Foreign:
		return []finding{remark(c.ID, "the server named trace in "+s.Path+" is another program", "to replace it: trace init --force --mcp-client "+c.ID+flags, nil)}
	case s.State == setup.Stale:
		return []finding{problem(c.ID, s.Path+" has drifted in: "+s.StaleReason, "trace clients update "+c.ID+flags, e.edit(func(p *setup.Plan) { p.AddEntry(c, s.Scope, false) }))}
	case s.State != setup.UpToDate:
		return nil
	case s.Command == nil:
		return []finding{remark(c.ID, s.Path+" names a URL, which was not tried", "", nil)}
	}
	tools, err := e.machine.Handshake(e.cmd.Context(), s, os.Environ())
	if err != nil {
		return []finding{problem(c.ID, err.Error(), "check the arguments and variables of trace in "+s.Path, nil)}
	}
	return []finding{fine(c.ID, "lists %d tools, started as %s says", tools, s.Path)}
}

func (e examination) daemon() []finding {
	d := e.app.daemon(client(""))
	switch status, err := d.Status(e.cmd.Context()); {
	case err == daemon.ErrAbsent: //nolint:errorlint // Those that wrap it say that there is one.
		return []finding{fine("daemon", "not running; the first client starts it")}
	case err != nil:
		return []finding{problem("daemon", err.Error(), "see trace daemon logs", nil)}
	case status.Other:
		return []finding{problem("daemon", fmt.Sprintf("process %d is another build, so hooks stand aside", status.PID), "trace daemon restart", func() error {
			restart := daemonStartCommand(e.app, "restart", "", true)
			restart.SetContext(e.cmd.Context())
			restart.SetOut(e.cmd.ErrOrStderr())
			return restart.RunE(restart, nil)
		})}
	default:
		return []finding{fine("daemon", "process %d, clients: %d", status.PID, status.Clients)}
	}
}

func (e examination) index() (all []finding) {
	m, projects := e.machine, registry.Of(e.machine.Settings)
	statuses, err := projects.Statuses()
	if err != nil {
		all = append(all, problem("registry", err.Error(), "correct the file", nil))
	}
	for _, p := range statuses {
		if p.Missing {
			all = append(all, remark("registry", p.Root+" is missing", "trace remove "+p.Root, func() error {
				_, err := projects.Forget(p.Project, false)
				return err
			}))
		}
	}
	if m.Project == "" {
		return all
	}
	build := func(force bool) func() error {
		return func() error {
			_, err := e.app.index(e.cmd, m.Project, force)
			return err
		}
	}
	if _, ok := core.Stored(m.Settings.DataDir, m.Project); !ok {
		return append(all, remark("index", m.Project+" has none yet, so the first question waits for it", "trace index", build(false)))
	}
	indexed, err := e.app.index(e.cmd, m.Project, false)
	if err != nil {
		return append(all, problem("index", err.Error(), "trace index --force", build(true)))
	}
	return append(all, fine("index", "%s: %s", indexed.Root, indexed.Summary))
}

func (e examination) savings() []finding {
	var report struct {
		Since string
		Total struct {
			Calls int
			Saved int `json:"saved_tokens"`
		}
	}
	// Whatever keeps this from working is for the other checks to tell. It needs no daemon, and must not wait for one that hangs.
	if session, err := e.app.session(""); err == nil {
		_ = json.Unmarshal([]byte(session.Call(e.cmd.Context(), "get_savings", arguments{"output_format": "json"}).Text), &report)
	}
	if report.Total.Calls == 0 {
		return nil
	}
	return []finding{fine("savings", "%d tokens since %s, against reading whole files; see `trace savings`", report.Total.Saved, report.Since)}
}
