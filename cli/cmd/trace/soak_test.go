package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var releases = flag.String("releases", "", "a `folder` with one folder for each release of a Python project, which TestSoak makes into branches")

// branches returns a repository with a branch for each release, and their names.
func (m *machine) branches() (dir string, names []string) {
	from := *releases
	if from == "" {
		from = m.TempDir()
		for i := range 12 {
			m.write(from, fmt.Sprintf("v%d/lib/part%d.py", i%2, i/2), fmt.Sprintf("from lib.part%d import *\nclass C%d(C%d):\n    def step%d(self): return self.step0()\n", i/4, i/2, i/4, i))
		}
	}
	entries, err := os.ReadDir(from)
	m.check(err)
	dir = m.project("shop")
	m.run(dir, "git", "branch", "empty")
	for _, entry := range entries {
		names = append(names, entry.Name())
		m.run(dir, "git", "checkout", "-qb", entry.Name(), "empty")
		m.check(os.CopyFS(dir, os.DirFS(filepath.Join(from, entry.Name()))))
		m.commit(dir)
	}
	return dir, names
}

// A churn changes a checkout at random, and asks about it.
type churn struct {
	*machine
	*rand.Rand
	dir                string
	files              []string
	changes, questions int
}

func (c *churn) checkOut(branch string) {
	c.run(c.dir, "git", "checkout", "-qf", branch)
	c.run(c.dir, "git", "clean", "-qfd")
	c.files = strings.Fields(c.run(c.dir, "git", "ls-files", "*/*.py"))
}

var pythonDeclaration = regexp.MustCompile(`(?m)^\s*(?:def|class) (\w+)`)

// pick returns a file, its text and one of the names that it declares.
func (c *churn) pick() (file, text, name string) {
	for {
		file = c.files[c.IntN(len(c.files))]
		data, _ := os.ReadFile(filepath.Join(c.dir, file)) // It may be gone.
		if found := pythonDeclaration.FindAllSubmatch(data, -1); found != nil {
			return file, string(data), string(found[c.IntN(len(found))][1])
		}
	}
}

// change makes one of each kind: a new function, a renamed declaration, a half-written file, a move and a deletion.
func (c *churn) change() {
	file, text, name := c.pick()
	c.changes++
	switch path := filepath.Join(c.dir, file); c.changes % 5 {
	case 0:
		c.write(c.dir, file, fmt.Sprintf("%s\ndef added%d(): return %s()\n", text, c.changes, name))
	case 1:
		c.write(c.dir, file, strings.Replace(text, " "+name, fmt.Sprint(" renamed", c.changes), 1))
	case 2:
		c.write(c.dir, file, text[:c.IntN(len(text))])
	case 3:
		c.files = append(c.files, fmt.Sprintf("%s_%d.py", strings.TrimSuffix(file, ".py"), c.changes))
		c.check(os.Rename(path, filepath.Join(c.dir, c.files[len(c.files)-1])))
	case 4:
		c.check(os.Remove(path))
	}
}

// ask returns the answer, and fails if it is a fault of the server.
func (c *churn) ask(a *agent, tool string, args object) string {
	c.questions++
	answer := a.call(tool, args)
	if !strings.Contains(answer, `"result"`) || strings.Contains(answer, `"isError":true`) && strings.Contains(answer, "internal error") {
		c.Errorf("%s %v: %s", tool, args, answer)
	}
	return answer
}

func (c *churn) navigate(a *agent) {
	file, _, name := c.pick()
	for _, tool := range []string{"get_symbol", "find_usages", "get_call_graph", "get_change_impact", "get_tests_for"} {
		c.ask(a, tool, object{"symbol_id": name, "file_path": file})
	}
	c.ask(a, "get_outline", object{"path": file})
	c.ask(a, "search", object{"query": name})
	c.ask(a, "search_text", object{"query": name})
	c.ask(a, "get_task_context", object{"task": "why does " + name + " fail in " + file})
}

var analyses = []string{
	"get_project_map", "get_dead_code", "get_complexity_report", "scan_security", "get_circular_imports", "get_changed_symbols",
	"detect_ast_clones", "get_pagerank", "get_artifacts", "detect_communities", "taint_analysis", "get_untested_symbols",
}

// processorTime returns zero where the system does not say.
func processorTime(pid int) time.Duration {
	var user, system int
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if fields := strings.Fields(string(text)); len(fields) > 14 {
		_, _ = fmt.Sscan(fields[13]+" "+fields[14], &user, &system)
	}
	return time.Duration(user+system) * 10 * time.Millisecond
}

// Each round switches the branch, makes five changes with questions after each, runs three analyses and replaces a client.
func TestSoak(t *testing.T) {
	m := newMachine(t)
	dir, branches := m.branches()
	c := &churn{machine: m, Rand: rand.New(rand.NewPCG(1, 2)), dir: dir}
	agents := []*agent{m.attach(dir), m.attach(dir), m.attach(dir)}
	m.expect(agents[0].usages(), "2 shop")
	pid, start, e := m.daemon().PID, time.Now(), editor{dir: dir}
	var peaks []float64 // of each minute
	rounds := 0
	for ; rounds < len(analyses)/3 || time.Since(start) < *soak; rounds++ {
		c.checkOut(branches[rounds%len(branches)])
		for i := range 5 {
			c.change()
			if wrong := e.edit(agents[i%len(agents)]); wrong != "" {
				t.Fatal(wrong)
			}
			c.navigate(agents[(i+1)%len(agents)])
		}
		for i, a := range agents {
			m.expect(c.ask(a, analyses[(3*rounds+i)%len(analyses)], object{}), `!"isError":true`)
		}
		m.check(agents[0].close())
		agents = append(agents[1:], m.attach(dir))
		for resting := *soak >= time.Minute; resting; time.Sleep(100 * time.Millisecond) {
			minute := int(time.Since(start).Minutes())
			if minute >= len(peaks) {
				t.Logf("round %d; the daemon's peak MB in each minute: %.0f", rounds, peaks)
				peaks = append(peaks, make([]float64, minute+1-len(peaks))...)
			}
			peaks[minute] = max(peaks[minute], residentMB(pid))
			resting = time.Since(start) < min(*soak, 5*processorTime(pid)) // a fifth of a core
		}
	}
	t.Logf("%d branch switches, %d changes, %d questions; peak MB in each minute: %.0f", rounds, c.changes+e.edits, c.questions+e.edits, peaks)
	if now := m.daemon(); now.PID != pid {
		t.Errorf("daemon %d became %+v", pid, now)
	}
	if third := len(peaks) / 3; third > 2 && slices.Max(peaks[2*third:]) > 1.15*slices.Max(peaks[:third]) {
		t.Error("memory grows")
	}

	m.expect(agents[0].call("verify_index", object{}), `\"ok\":true`)
	fresh := newMachine(t).attach(dir, "TRACE_MCP_NO_DAEMON=1", "trace", "serve")
	for _, tool := range analyses {
		var answers [2]string
		for i, a := range []*agent{fresh, agents[0]} {
			_, answers[i], _ = strings.Cut(a.call(tool, object{"token_budget": 20000}), `"result"`)
		}
		if diff := cmp.Diff(answers[0], answers[1]); diff != "" {
			t.Errorf("%s (-fresh +soaked):\n%s", tool, diff)
		}
	}
}
