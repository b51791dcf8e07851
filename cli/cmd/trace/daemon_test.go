package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestClientsShareOneDaemonAndKeepTheirOwnSettings(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop, bank := m.project("shop"), m.project("bank")
	m.expect(m.trace(shop, "call", "find_usages", `{"symbol_id": "charge"}`), "cart.py:2 shop")
	if m.daemon().PID != 0 {
		t.Fatal("a command started the daemon")
	}

	agents := []*agent{ // All at once, so that each starts a daemon.
		m.spawn(shop, "TRACE_MCP_PRESET=full", "trace", "serve"),
		m.spawn(shop, "trace", "mcp"),
		m.spawn(shop, "TRACE_MCP_REPO_ROOT=../bank", "trace", "serve"),
		m.spawn(m.home, "TRACE_MCP_REPO_ROOT="+shop, "trace", "serve", "--root", bank),
		m.spawn(m.home, "trace", "serve"),
	}
	for _, a := range agents {
		m.expect(a.shakeHands(), "serverInfo")
	}
	m.expect(agents[0].request("tools/list", nil), `"name":"reindex"`)
	m.expect(agents[1].request("tools/list", nil), `!"name":"reindex"`)
	for i, want := range []string{"2 shop", "2 shop", "2 bank", "2 bank", "is not a project"} {
		m.expect(agents[i].usages(), want)
	}
	if status := m.daemon(); status.Clients != len(agents) || len(status.Projects) != 2 {
		t.Errorf("the daemon has %+v", status)
	}

	third := m.project("third")
	m.expect(m.trace(third, "index"), "2 files")
	m.expect(m.trace(third, "status"), "2 files")
	m.expect(m.trace(third, "search", "third"), "cart.py:2")
	m.expect(m.trace(third, "daemon", "status"), third)
	m.trace(third, "remove", "--force")
	m.expect(m.trace(third, "daemon", "status"), "!"+third)
	m.write(shop, ".trace.json", `{"tools": {"default_format": 7}}`)
	out, _ := m.command(shop, "trace", "serve").CombinedOutput()
	m.expect(string(out), ".trace.json:1", "tools.default_format")
}

func TestReportsAreTheSameThroughTheDaemon(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop := m.project("shop")
	m.write(shop, "pay.py", "def charge(card): return card or None\n")
	m.write(shop, "ci/gates.json", `{"quality_gates": {"rules": {"max_cyclomatic_complexity": {"threshold": 1, "severity": "warning"}}}}`)
	reports := func() string {
		return m.trace(filepath.Join(shop, "ci"), "check", "--config", "gates.json") + m.trace(shop, "ci-report", "--base", "HEAD")
	}
	alone := reports()
	m.expect(alone, "max_cyclomatic_complexity", "cart.py")
	m.trace(shop, "daemon", "start")
	if m.expect(reports(), alone); len(m.daemon().Projects) != 1 {
		t.Error("the daemon did not make them")
	}
}

func TestEditedSettingsReachOpenSessions(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop := m.project("shop")
	a, s := m.attach(shop), m.listen(shop, "trace", "serve-http", "--port", "0", "--no-auth")
	session := "Mcp-Session-Id: " + strings.Fields(s.do("POST", "/mcp", initializeIn(shop)))[1]
	expectUsages := func(pieces ...string) {
		t.Helper()
		m.expect(a.usages(), pieces...)
		m.expect(s.do("POST", "/mcp", usagesRequest(), session), pieces...)
	}
	expectUsages("2 shop")
	m.expect(a.call("load_tools", object{"tools": []string{"get_dead_code"}}), "get_dead_code")

	m.write(shop, ".trace.json", `{"exclude": ["cart.py"]}`)
	expectUsages("no usages")
	m.write(shop, ".trace.json", `{"exclude": 5}`)
	expectUsages(".trace.json:1", "isError")
	m.check(os.Remove(filepath.Join(shop, ".trace.json")))
	expectUsages("2 shop")
	m.write(m.home, ".trace/.config.json", `{"security": {"secret_patterns": ["sho[p]"]}}`)
	expectUsages("2 [REDACTED]")

	m.expect(a.request("tools/list", nil), `"name":"get_dead_code"`, `"name":"get_outline"`)
	a.notifications = ""
	m.write(m.home, ".trace/.config.json", `{"tools": {"exclude": ["get_outline"]}}`)
	m.expect(a.call("get_outline", object{"path": "pay.py"}), "turned off")
	m.eventually("the client is told", func() bool {
		a.request("ping", nil)
		return strings.Contains(a.notifications, "tools/list_changed")
	})
	m.expect(a.request("tools/list", nil), `"name":"get_dead_code"`, `!"name":"get_outline"`)
}

func TestSessionOutlivesItsDaemon(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop := m.project("shop")
	a := m.spawn(m.home, "trace", "serve")
	a.roots = []string{shop}
	a.shakeHands()
	m.expect(a.usages(), "2 shop")
	a.call("load_tools", object{"tools": []string{"reindex"}})
	for _, step := range []struct {
		name     string
		do       func()
		replaced bool
	}{
		{"killed", func() { m.killDaemon() }, true},
		{"restarted", func() { m.trace(shop, "daemon", "restart") }, true},
		{"stopped", func() { m.trace(shop, "daemon", "stop") }, false},
	} {
		before := m.daemon().PID
		step.do()
		m.write(shop, "cart.py", callerSource(step.name))
		m.expect(a.usages(), "2 "+step.name)
		m.eventually("the loaded tool is listed", func() bool { return strings.Contains(a.request("tools/list", nil), `"name":"reindex"`) })
		if now := m.daemon(); now.PID == before || (now.Clients == 1) != step.replaced {
			t.Errorf("after daemon %d was %s there is %+v", before, step.name, now)
		}
	}
	m.check(a.close())
}

// anotherBuild returns the path of a copy of the program, which counts as another build since it is not a release.
func (m *machine) anotherBuild() string {
	program, err := exec.LookPath("trace")
	m.check(err)
	other := filepath.Join(m.home, "trace"+filepath.Ext(program))
	m.check(os.WriteFile(other, []byte(m.read(program)), 0o700))
	m.eventually("the copy can be run", func() bool { return m.command(m.home, other, "--version").Run() == nil })
	return other
}

var withAndWithoutDaemon = []string{"TRACE_MCP_NO_DAEMON=0", "TRACE_MCP_NO_DAEMON=1"}

func TestAnotherVersionWorksAloneOrTakesOver(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop, other := m.project("shop"), m.anotherBuild()
	old := m.attach(shop, other, "serve")
	first := m.daemon().PID
	m.expect(m.attach(shop).usages(), "2 shop")
	if now := m.daemon(); now.PID != first || now.Clients != 1 {
		t.Errorf("a daemon that was in use became %+v", now)
	}
	m.check(old.close())
	m.eventually("it is unused", func() bool { return m.daemon().Clients == 0 })
	m.expect(m.attach(shop).usages(), "2 shop")
	if now := m.daemon(); now.PID == first || now.Clients != 1 {
		t.Errorf("an unused daemon became %+v", now)
	}
}

func TestIdleProjectsUnloadAndAnUnusedDaemonExits(t *testing.T) {
	t.Parallel()
	m := newMachine(t, `"daemon_idle_exit_minutes": 0.05`, `"project_idle_unload_minutes": 0.002`)
	shop, bank := m.project("shop"), m.project("bank")
	stays, leaves := m.attach(shop), m.attach(bank)
	m.expect(stays.usages()+leaves.usages(), "2 shop", "2 bank")
	m.check(leaves.close())
	m.eventually("only shop is loaded", func() bool {
		loaded := m.daemon().Projects
		return len(loaded) == 1 && loaded[0].Root == shop
	})
	m.write(bank, "cart.py", callerSource("later"))
	m.expect(m.trace(bank, "call", "find_usages", `{"symbol_id": "charge"}`), "2 later")
	m.check(stays.close())
	m.eventually("the daemon has exited", func() bool { return m.daemon().PID == 0 })
	m.expect(m.trace(shop, "daemon", "logs"), "why=unused")
}

func TestClientRootsComeBeforeTheWorkingDirectory(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop, bank, spaced := m.project("shop"), m.project("bank"), filepath.Join(m.home, "my café")
	m.check(os.Rename(m.project("cafe"), spaced))
	a := m.spawn(shop, "TRACE_MCP_NO_DAEMON=1", "trace", "serve")
	a.roots = []string{m.home, spaced}
	a.shakeHands()
	m.expect(a.usages(), "2 cafe", "trace remove")
	m.expect(a.usages(), "!trace remove")
	m.expect(m.trace(m.home, "list"), spaced, "!"+shop)
	a.roots = []string{bank}
	a.send(object{"method": "notifications/roots/list_changed"})
	m.expect(a.usages(), "2 bank")

	named := m.spawn(shop, "TRACE_MCP_NO_DAEMON=1", "trace", "serve", "--root", shop)
	named.roots = []string{bank}
	named.shakeHands()
	m.expect(named.usages(), "2 shop")
}

func TestServerEndsWithItsParent(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("there the end of input tells")
	}
	m := newMachine(t)
	cmd := m.command(m.project("shop"), "sh", "-c", "trace serve; true")
	in, keptOpen, err := os.Pipe()
	m.check(err)
	defer keptOpen.Close()
	cmd.Stdin, cmd.Stdout = in, io.Discard
	m.check(cmd.Start())
	m.eventually("it has attached", func() bool { return m.daemon().Clients == 1 })
	m.check(cmd.Process.Kill())
	m.eventually("it has gone", func() bool { return m.daemon().Clients == 0 })
	_ = cmd.Wait()
}

func TestWorktreeHasItsOwnGraphAndTellsItsDelta(t *testing.T) {
	t.Parallel()
	for _, mode := range withAndWithoutDaemon {
		m := newMachine(t)
		shop := m.project("shop")
		m.write(shop, "old.py", "x = 1\n")
		m.commit(shop)
		m.trace(shop, "index")
		branch := m.worktree(shop, "branch")
		m.write(branch, "cart.py", callerSource("changed"))
		m.write(branch, "new.py", callerSource("added"))
		m.check(os.Remove(filepath.Join(branch, "old.py")))

		main, linked := m.attach(shop, mode, "trace", "serve"), m.attach(branch, mode, "trace", "serve")
		m.expect(linked.usages(), "2 changed", "2 added", "!2 shop", "!stale_on_branch")
		for _, p := range m.daemon().Projects {
			if p.Root == branch && p.LastParsed != 2 {
				t.Errorf("%d files were parsed for 2 that differ", p.LastParsed)
			}
		}
		m.expect(main.usages(), "2 shop", "!changed")
		m.expect(strings.ReplaceAll(linked.call("get_index_health", nil), `\"`, `"`),
			`"modified":["cart.py"],"deleted":["old.py"],"untracked":["new.py"]`, strings.TrimSpace(m.run(shop, "git", "rev-parse", "HEAD")))
		m.expect(main.call("get_index_health", nil), "!main_head")
		m.check(linked.close())
		m.check(main.close())
		m.trace(shop, "daemon", "stop")

		m.run(shop, "git", "worktree", "remove", "--force", branch)
		m.expect(m.trace(shop, "prune"), branch)
		m.write(shop, "cart.py", callerSource("later"))
		m.trace(shop, "index")
		m.expect(m.trace(shop, "prune"), "Nothing")
	}
}

func TestIgnoreFilesAndBranchSwitchesCountAtOnce(t *testing.T) {
	t.Parallel()
	for _, watch := range []string{"true", "false"} {
		m := newMachine(t, `"watch": {"enabled": `+watch+`}`)
		shop := m.project("shop")
		m.write(shop, "deep/er/more.py", callerSource("more"))
		m.commit(shop)
		a := m.attach(shop)
		m.expect(a.usages(), "2 shop", "2 more")
		m.write(shop, ".traceignore", "cart.py\n")
		m.expect(a.usages(), "!2 shop", "2 more")
		m.check(os.Remove(filepath.Join(shop, ".traceignore")))
		m.run(shop, "git", "checkout", "-q", "HEAD~")
		m.expect(a.usages(), "2 shop", "!2 more")
	}
}

func TestLongDataFolderStillHasAPrivateSocket(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	data := filepath.Join(m.home, strings.Repeat("long ", 30)+"é")
	m.check(os.Rename(filepath.Join(m.home, ".trace"), data))
	m.env = append(m.env, "TRACE_MCP_DATA_DIR="+data)
	m.expect(m.attach(m.project("shop")).usages(), "2 shop")
	if status := m.daemon(); status.Clients != 1 {
		t.Errorf("the daemon has %+v", status)
	}
}
