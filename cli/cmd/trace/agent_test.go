package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

type object = map[string]any

// patience bounds every wait. It is long, for a loaded machine.
const patience = 90 * time.Second

// A machine is a scratch home folder. Its daemon is stopped when the test ends, and would soon exit by itself.
type machine struct {
	*testing.T
	home string
	env  []string
}

func newMachine(t *testing.T, settings ...string) *machine {
	t.Helper()
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	m := &machine{T: t, home: home, env: []string{"HOME=" + home, "USERPROFILE=" + home, "PATH=" + os.Getenv("PATH"), "SYSTEMROOT=" + os.Getenv("SYSTEMROOT")}}
	m.write(home, ".trace/.config.json", `{"daemon_idle_exit_minutes": 1,`+strings.Join(settings, ",")+`}`)
	t.Cleanup(func() { m.trace(home, "daemon", "stop") })
	return m
}

func (m *machine) check(err error) {
	if m.Helper(); err != nil {
		m.Fatal(err)
	}
}

func (m *machine) write(dir, name, text string) {
	path := filepath.Join(dir, name)
	m.check(os.MkdirAll(filepath.Dir(path), 0o700))
	m.check(os.WriteFile(path, []byte(text), 0o600))
}

func (m *machine) read(path ...string) string {
	data, err := os.ReadFile(filepath.Join(path...))
	m.check(err)
	return string(data)
}

// project makes a repository in which a function named as the project calls charge.
func (m *machine) project(name string) string {
	dir := filepath.Join(m.home, "code", name)
	m.write(dir, "pay.py", "def charge(): pass\n")
	m.write(dir, "cart.py", callerSource(name))
	m.commit(dir)
	return dir
}

func callerSource(name string) string {
	return "from pay import charge\ndef " + name + "(): charge()\n"
}

func (m *machine) commit(dir string) {
	m.run(dir, "git", "init", "-q")
	m.run(dir, "git", "add", ".")
	m.run(dir, "git", "-c", "user.name=t", "-c", "user.email=t@example.com", "commit", "-qm", "first")
}

func (m *machine) worktree(main, name string) string {
	dir := filepath.Join(m.home, "code", name)
	m.run(main, "git", "worktree", "add", "-q", "--detach", dir)
	return dir
}

// command takes variables before the program, as a shell does.
func (m *machine) command(dir string, words ...string) *exec.Cmd {
	env := append([]string{}, m.env...)
	for ; strings.Contains(words[0], "="); words = words[1:] {
		env = append(env, words[0])
	}
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir, cmd.Env = dir, env
	return cmd
}

func (m *machine) run(dir string, words ...string) string {
	m.Helper()
	out, err := m.command(dir, words...).CombinedOutput()
	if err != nil {
		m.Fatalf("%v: %v\n%s", words, err, out)
	}
	return string(out)
}

func (m *machine) trace(dir string, args ...string) string {
	m.Helper()
	return m.run(dir, append([]string{"trace"}, args...)...)
}

type daemonStatus struct {
	PID, Clients int
	URL          string
	Projects     []struct {
		Root       string
		LastParsed int
	}
}

// daemon returns the zero status if none is running.
func (m *machine) daemon() (status daemonStatus) {
	if out, err := m.command(m.home, "trace", "daemon", "status", "--json").Output(); err == nil {
		m.check(json.Unmarshal(out, &status))
	}
	return status
}

// killDaemon reports whether there was one.
func (m *machine) killDaemon() bool {
	pid := m.daemon().PID
	if pid == 0 {
		return false
	}
	process, err := os.FindProcess(pid)
	return err == nil && process.Kill() == nil
}

func (m *machine) eventually(what string, holds func() bool) {
	m.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			m.Fatalf("still waiting until %s", what)
		}
	}
}

// expect checks that text has each piece, or for one that starts with ! lacks it.
func (m *machine) expect(text string, pieces ...string) {
	m.Helper()
	for _, piece := range pieces {
		if lacked, negated := strings.CutPrefix(piece, "!"); strings.Contains(text, lacked) == negated {
			m.Errorf("want %s in:\n%s", piece, text)
		}
	}
}

// An agent is an MCP client with a server process of its own.
type agent struct {
	cmd    *exec.Cmd
	in     io.WriteCloser
	out    *bufio.Reader
	lastID int
	// roots, unless nil, are offered to the server.
	roots []string
	// notifications holds the lines of those that came before an answer.
	notifications string
	// close ends the input and returns how the process ended.
	close func() error
}

func (m *machine) spawn(dir string, words ...string) *agent {
	a := &agent{cmd: m.command(dir, words...)}
	var err error
	a.in, err = a.cmd.StdinPipe()
	m.check(err)
	out, err := a.cmd.StdoutPipe()
	m.check(err)
	a.out, a.cmd.Stderr = bufio.NewReader(out), m.Output()
	m.check(a.cmd.Start())
	a.close = sync.OnceValue(func() error {
		defer time.AfterFunc(patience, a.kill).Stop()
		a.in.Close()
		return a.cmd.Wait()
	})
	m.Cleanup(func() { _ = a.close() })
	return a
}

// attach starts a server, by default `trace serve`, and shakes hands.
func (m *machine) attach(dir string, words ...string) *agent {
	if len(words) == 0 {
		words = []string{"trace", "serve"}
	}
	a := m.spawn(dir, words...)
	m.expect(a.shakeHands(), "serverInfo")
	return a
}

func (a *agent) kill() { _ = a.cmd.Process.Kill() }

func handshake(capabilities object) object {
	return object{"protocolVersion": "2025-06-18", "capabilities": capabilities, "clientInfo": object{"name": "test", "version": "1"}}
}

func (a *agent) shakeHands() string {
	capabilities := object{}
	if a.roots != nil {
		capabilities["roots"] = object{"listChanged": true}
	}
	defer a.send(object{"method": "notifications/initialized"})
	return a.request("initialize", handshake(capabilities))
}

func (a *agent) send(message object) {
	message["jsonrpc"] = "2.0"
	_ = json.NewEncoder(a.in).Encode(message) // The answer will be missing.
}

// request returns the whole answer, or why there is none. Any other answer before it is a fault.
func (a *agent) request(method string, params object) string {
	defer time.AfterFunc(patience, a.kill).Stop()
	a.lastID++
	for a.send(object{"id": a.lastID, "method": method, "params": params}); ; {
		line, err := a.out.ReadString('\n')
		var m struct{ ID, Method any }
		switch {
		case err != nil:
			return "no answer: " + err.Error()
		case json.Unmarshal([]byte(line), &m) != nil || m.Method == nil && m.ID != float64(a.lastID):
			return fmt.Sprintf("a stray line of %d bytes, with id %v", len(line), m.ID)
		case m.Method == "roots/list":
			roots := []object{}
			for _, root := range a.roots {
				roots = append(roots, object{"uri": "file:///" + strings.ReplaceAll(strings.TrimPrefix(filepath.ToSlash(root), "/"), " ", "%20")})
			}
			a.send(object{"id": m.ID, "result": object{"roots": roots}})
		case m.Method == nil:
			return line
		default:
			a.notifications += line
		}
	}
}

func (a *agent) call(tool string, args object) string {
	return a.request("tools/call", object{"name": tool, "arguments": args})
}

func (a *agent) usages() string { return a.call("find_usages", object{"symbol_id": "charge"}) }
