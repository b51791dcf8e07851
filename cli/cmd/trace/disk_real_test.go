//go:build real && linux

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// inOwnMounts reports whether the test may mount things. If not, it has run it again in a namespace where it may.
func inOwnMounts(t *testing.T) bool {
	const mark = "TEST_IN_OWN_MOUNTS"
	if os.Getenv(mark) != "" {
		return true
	}
	unshare := []string{"--mount", "--map-root-user"}
	if out, err := exec.Command("unshare", append(unshare, "mount", "-t", "tmpfs", "none", t.TempDir())...).CombinedOutput(); err != nil {
		t.Skipf("this system allows no mount namespace: %v: %s", err, out)
	}
	self, _ := os.Executable()
	again := exec.Command("unshare", append(append(unshare, self), os.Args[1:]...)...)
	again.Args, again.Env = append(again.Args, "-test.run=^"+t.Name()+"$"), append(os.Environ(), mark+"=1")
	again.Stdout, again.Stderr = t.Output(), t.Output()
	if err := again.Run(); err != nil {
		t.Error(err)
	}
	return false
}

// A trouble keeps all from writing in a folder, until mend is called. Messages must name its cause.
type trouble struct {
	cause string
	start func(m *machine, dir string) (mend func())
}

var troubles = []trouble{
	{"full", func(m *machine, dir string) func() {
		filler := filepath.Join(dir, "filler")
		if err := os.WriteFile(filler, make([]byte, diskSize), 0o600); !errors.Is(err, syscall.ENOSPC) {
			m.Fatalf("the disk did not fill: %v", err)
		}
		return func() { m.check(os.Remove(filler)) }
	}},
	{"read-only", func(m *machine, dir string) func() {
		m.check(syscall.Mount(dir, dir, "", syscall.MS_BIND, ""))
		m.Cleanup(func() { _ = syscall.Unmount(dir, syscall.MNT_DETACH) })
		m.check(syscall.Mount("", dir, "", syscall.MS_REMOUNT|syscall.MS_BIND|syscall.MS_RDONLY, ""))
		return func() { m.check(syscall.Mount("", dir, "", syscall.MS_REMOUNT|syscall.MS_BIND, "")) }
	}},
}

var setUp = []string{"init", "--yes", "--mcp-client", "claude-code", "--scope", "project"}

const diskSize = 32 << 20

// disk puts a small, empty disk in the place of a folder.
func (m *machine) disk(name string) string {
	dir := filepath.Join(m.home, name)
	m.check(os.MkdirAll(dir, 0o700))
	m.check(syscall.Mount("none", dir, "tmpfs", 0, fmt.Sprintf("size=%d,mode=700", diskSize)))
	m.Cleanup(func() { _ = syscall.Unmount(dir, syscall.MNT_DETACH) })
	return dir
}

// names checks that a message says what is wrong with the disk.
func (b trouble) names(m *machine, message string) {
	m.Helper()
	if !strings.Contains(strings.NewReplacer("no space left", "full", "readonly", "read-only").Replace(message), b.cause) {
		m.Errorf("nothing says %q in:\n%s", b.cause, message)
	}
}

// refuses runs a command that must fail, and say why.
func (b trouble) refuses(m *machine, dir string, args ...string) {
	m.Helper()
	out, err := m.command(dir, append([]string{"trace"}, args...)...).CombinedOutput()
	if b.names(m, string(out)); err == nil {
		m.Errorf("%v did not fail: %s", args, out)
	}
}

// A keeper stores user data of each kind, and remembers what was acknowledged.
type keeper struct {
	*machine
	kept [3][]string
}

// store returns the answers to the writes that were refused.
func (k *keeper) store(a *agent, word string) (refusals []string) {
	for kind, answer := range []string{
		a.call("remember_decision", object{"title": "Use " + word, "content": "Because of " + word + ", we chose it.", "type": "tech_choice"}),
		a.call("trace_state_init", object{"task_id": word, "goal": word}),
		a.call("trace_start", object{"agent_id": word, "task_description": word}),
	} {
		if strings.Contains(answer, `"isError":true`) {
			refusals = append(refusals, answer)
		} else {
			k.kept[kind] = append(k.kept[kind], word)
		}
	}
	return refusals
}

func (k *keeper) expectAll(a *agent) {
	k.Helper()
	for kind, tool := range []string{"query_decisions", "trace_state_list", "search_traces"} {
		if len(k.kept[kind]) > 0 {
			k.expect(a.call(tool, object{}), append(k.kept[kind], "!isError")...)
		}
	}
}

func TestRealStateFolderThatCannotBeWritten(t *testing.T) {
	if !inOwnMounts(t) {
		return
	}
	for _, bad := range troubles {
		for _, history := range []string{"new", "used", "used by a daemon"} {
			t.Run(bad.cause+", "+history, func(t *testing.T) {
				m := newMachine(t)
				state, project, k := m.disk(".trace"), m.project("shop"), &keeper{machine: m}
				m.write(state, ".config.json", `{"daemon_idle_exit_minutes": 1}`)
				t.Cleanup(func() { m.trace(m.home, "daemon", "stop") })
				if history == "used" {
					m.env = append(m.env, "TRACE_MCP_NO_DAEMON=1")
				}
				if history != "new" {
					a := m.attach(project)
					m.expect(a.usages()+fmt.Sprint(k.store(a, "alder")), "def shop", "!isError")
					k.expectAll(a)
					m.check(a.close())
				}
				mend := bad.start(m, state)

				// Questions have current answers, and what was stored can be read.
				m.write(project, "new.py", callerSource("meanwhile"))
				m.expect(m.trace(project, "usages", "charge"), "def shop", "def meanwhile")
				a := m.attach(project)
				m.expect(a.usages(), "def shop", "def meanwhile")
				k.expectAll(a)

				// Writes are kept or refused. A daemon that was there before the read-only mount still has its files open.
				refusals := k.store(a, "birch")
				for _, refusal := range refusals {
					bad.names(m, refusal)
				}
				if history != "used by a daemon" {
					if len(refusals) != len(k.kept) {
						t.Errorf("it refused only %q", refusals)
					}
					bad.names(m, m.trace(project, "index"))
					m.eventually("the index's health tells", func() bool { return strings.Contains(a.call("get_index_health", object{}), "cannot store the index") })
					bad.refuses(m, project, "call", "apply_rename", `{"symbol_id": "charge", "new_name": "bill", "dry_run": false}`)
				}
				bad.refuses(m, project, "config", "set", "tools.preset", "review")
				bad.refuses(m, project, setUp...) // It could not record what to take out again.
				m.expect(m.trace(project, "config", "--changed"), "daemon_idle_exit_minutes", "!review")
				m.expect(m.run(project, "git", "status", "--short"), "!M ", "!trace", "!mcp", "!CLAUDE")

				mend()
				m.write(project, "new.py", callerSource("afterwards"))
				m.expect(a.usages()+fmt.Sprint(k.store(a, "cedar")), "def afterwards", "!isError")
				m.eventually("the notice ends", func() bool { return !strings.Contains(a.call("get_index_health", object{}), "cannot store the index") })
				m.check(a.close())
				m.trace(project, "config", "set", "tools.preset", "review")
				m.trace(m.home, "daemon", "stop")
				k.expectAll(m.attach(project))
				m.expect(m.trace(project, "index"), "!cannot", "!damaged")
			})
		}
	}
}

func TestRealProjectThatCannotBeWritten(t *testing.T) {
	if !inOwnMounts(t) {
		return
	}
	for _, bad := range troubles {
		t.Run(bad.cause, func(t *testing.T) {
			m := newMachine(t)
			m.env = append(m.env, "TRACE_MCP_NO_DAEMON=1")
			code := m.disk("code")
			m.write(code, "shop/.mcp.json", `{"mcpServers": {}} // mine`)
			m.write(code, "shop/CLAUDE.md", "mine\n")
			project, mend := m.project("shop"), bad.start(m, code)
			edits := [][]string{
				{"call", "apply_rename", `{"symbol_id": "charge", "new_name": "bill", "dry_run": false}`},
				{"call", "apply_move", `{"source_file": "pay.py", "new_path": "money/pay.py", "dry_run": false}`},
				setUp,
			}
			for _, args := range edits {
				bad.refuses(m, project, args...)
				if status := m.run(project, "git", "--no-optional-locks", "status", "--short", "--ignored"); status != "" {
					t.Errorf("%v left:\n%s", args, status)
				}
			}
			m.expect(m.trace(project, "usages", "charge"), "def shop")
			mend()
			for _, args := range edits {
				m.trace(project, args...)
			}
			m.expect(m.run(project, "cat", "cart.py", ".mcp.json"), "from money.pay import bill", `"trace"`, "// mine")
		})
	}
}
