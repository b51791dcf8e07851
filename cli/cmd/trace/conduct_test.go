//go:build unix

package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// stamps returns the size and time of all that is in a folder.
func stamps(dir string) map[string]string {
	found := map[string]string{}
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		if info, err := os.Lstat(path); err == nil {
			found[path] = fmt.Sprint(info.Size(), info.ModTime())
		}
		return nil
	})
	return found
}

func TestAServerLeavesTheProjectAloneAndThenRests(t *testing.T) {
	t.Parallel()
	m := newMachine(t, `"project_idle_unload_minutes": 0.02`) // so that it looks after itself several times a second
	shop := m.project("shop")
	for i := range 300 {
		m.write(shop, fmt.Sprintf("lib/uncommitted%d.py", i), "x = 1\n")
		m.write(shop, fmt.Sprintf("node_modules/package%d/index.js", i), "")
	}
	before := stamps(shop)
	m.trace(shop, "index")
	a := m.attach(shop)
	m.expect(a.usages(), "2 shop")
	for _, tool := range analyses {
		m.expect(a.call(tool, object{}), `!"isError":true`)
	}
	pid := m.daemon().PID
	m.eventually("it neither writes nor computes", func() bool {
		state, used := stamps(filepath.Join(m.home, ".trace")), processorTime(pid)
		time.Sleep(2500 * time.Millisecond) // longer than a write is put off
		return maps.Equal(state, stamps(filepath.Join(m.home, ".trace"))) && processorTime(pid)-used < 100*time.Millisecond
	})
	for path, stamp := range stamps(shop) {
		if before[path] != stamp && !strings.Contains(path, ".git/objects") { // There git tidies after a commit.
			t.Errorf("%s was written", path)
		}
	}
	if runtime.GOOS == "linux" {
		descriptors, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fdinfo/*", pid))
		watches := 0
		for _, name := range descriptors {
			text, _ := os.ReadFile(name) // It may be closed by now.
			watches += strings.Count(string(text), "inotify wd:")
		}
		if len(descriptors) > 50 || watches > 2 {
			t.Errorf("it holds %d descriptors, and %d watches for 2 folders", len(descriptors), watches)
		}
	}
}

func TestTheDaemonsLogIsCapped(t *testing.T) {
	t.Parallel()
	m := newMachine(t, `"daemon_idle_exit_minutes": 0.5`)
	m.attach(m.project("shop"))
	const log = ".trace/run/daemon.log"
	m.write(m.home, log, strings.Repeat("a line\n", 500_000))
	m.eventually("it is set aside", func() bool { return len(m.read(m.home, log)) < 1000 })
	if kept := len(m.read(m.home, log+".1")); kept != 1<<20 {
		t.Errorf("%d bytes were kept", kept)
	}
}

// stallIndexing puts a git on the path that keeps every index from finishing, until resume is called.
func (m *machine) stallIndexing(project string) (stalled func() bool, resume func()) {
	git, err := exec.LookPath("git")
	m.check(err)
	m.write(project, ".gitignore", "*.log\n")
	m.write(project, "a.log", "") // Only git knows whether it is tracked.
	m.write(m.home, "bin/hold", "")
	m.write(m.home, "bin/git", fmt.Sprintf("#!/bin/sh\ncase $* in *ls-files*) : >\"$0.stalled\"; while [ -e \"${0%%git}hold\" ]; do sleep 0.1; done; esac\nexec '%s' \"$@\"\n", git))
	m.check(os.Chmod(filepath.Join(m.home, "bin/git"), 0o700))
	m.eventually("the script can be run", func() bool { return exec.Command(filepath.Join(m.home, "bin/git"), "--version").Run() == nil })
	m.env = append(m.env, "PATH="+filepath.Join(m.home, "bin")+":"+os.Getenv("PATH"))
	resume = func() { _ = os.Remove(filepath.Join(m.home, "bin/hold")) }
	m.Cleanup(resume)
	return func() bool { return os.Remove(filepath.Join(m.home, "bin/git.stalled")) == nil }, resume
}

func TestASessionWorksWhileItsIndexIsBuilt(t *testing.T) {
	t.Parallel()
	for _, mode := range withAndWithoutDaemon {
		m := newMachine(t)
		shop := m.project("shop")
		stalled, resume := m.stallIndexing(shop)
		a := m.spawn(shop, mode, "trace", "serve")
		m.expect(a.shakeHands(), "serverInfo", shop)
		m.eventually("indexing has begun unasked", stalled)

		// A call that waits holds up no other, and can be cancelled.
		a.send(object{"id": 100, "method": "tools/call", "params": object{"name": "find_usages", "arguments": object{"symbol_id": "charge"}}})
		m.expect(a.request("tools/list", nil), "find_usages")
		m.expect(a.call("trace_state_list", nil), `"result"`, "!isError")
		answer := make(chan string, 1)
		go func() {
			line, _ := a.out.ReadString('\n')
			answer <- line
		}()
		m.eventually("the call has ended", func() bool { // It may not have begun yet.
			a.send(object{"method": "notifications/cancelled", "params": object{"requestId": 100}})
			return len(answer) > 0
		})
		m.expect(<-answer, `"id":100`, "cancel")
		resume()
		m.expect(a.usages(), "2 shop")
		m.expect(a.call("get_index_health", nil), `\"status\":\"ready\"`)
	}
}

func TestAServerEndsWhileItsIndexIsBuilt(t *testing.T) {
	t.Parallel()
	for _, mode := range withAndWithoutDaemon {
		for _, bySignal := range []bool{false, true} {
			m := newMachine(t)
			shop := m.project("shop")
			stalled, resume := m.stallIndexing(shop)
			a := m.attach(shop, mode, "trace", "serve")
			m.eventually("indexing has begun", stalled)
			if bySignal {
				m.check(a.cmd.Process.Signal(syscall.SIGTERM))
				defer time.AfterFunc(patience, a.kill).Stop()
				_, _ = a.out.ReadString('\n') // until the output ends
			}
			if err := a.close(); !a.cmd.ProcessState.Exited() {
				t.Errorf("with %s it had to be killed: %v", mode, err)
			}
			resume()
		}
	}
}

func TestALanguageServerThatHangsEndsWithTheSession(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop := m.project("shop")
	m.write(shop, "cart.py", "def buy(card):\n    card.charge(1)\n")
	m.write(shop, ".trace.json", `{"lsp": {"enabled": true, "servers": {"python": {"command": "sh", "args": ["-c", "echo $$ >$HOME/pid; exec sleep 200"]}}}}`)
	m.trace(shop, "trust")
	a, pid := m.attach(shop, "TRACE_MCP_NO_DAEMON=1", "trace", "serve"), 0
	m.eventually("it has started", func() bool {
		a.usages()
		text, _ := os.ReadFile(filepath.Join(m.home, "pid"))
		_, err := fmt.Sscanln(string(text), &pid)
		return err == nil
	})
	m.check(a.close())
	m.eventually("it has ended", func() bool {
		line, err := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid)) // That of a zombie is empty.
		return err == nil && len(line) == 0 || syscall.Kill(pid, 0) != nil
	})
}

func TestNoBudgetLiftsTheCeilingOfAnAnswer(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop := m.project("shop")
	var callers strings.Builder
	for i := range 4000 {
		callers.WriteString(callerSource(fmt.Sprint("one_of_many_callers_", i)))
	}
	m.write(shop, "many.py", callers.String())
	for _, tool := range []string{"find_usages", "get_call_graph", "get_change_impact"} {
		for budget, most := range map[string]int{"null": 8000, "1000000": 80_000} {
			if out := m.trace(shop, "call", tool, `{"symbol_id": "charge", "token_budget": `+budget+`}`); len(out) > most+1 || len(out) < most/2 {
				t.Errorf("with a budget of %s, %s gives %d bytes: %.200s", budget, tool, len(out), out)
			}
		}
	}
}

func TestAnUpgradeIndexesAnew(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop := m.project("shop")
	m.trace(shop, "index")
	for _, c := range []struct {
		program string
		parsed  int
	}{{"trace", 0}, {m.anotherBuild(), 2}} {
		a := m.attach(shop, c.program, "serve")
		m.expect(a.usages(), "2 shop")
		if loaded := m.daemon().Projects; len(loaded) != 1 || loaded[0].LastParsed != c.parsed {
			t.Errorf("%s should have parsed %d files: %+v", c.program, c.parsed, loaded)
		}
		m.check(a.close())
		m.trace(shop, "daemon", "stop")
	}
}
