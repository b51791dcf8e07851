package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var (
	soak   = flag.Duration("soak", time.Second, "how long TestManyAgents and TestSoak run")
	kills  = flag.Int("kills", 8, "how many processes TestKills kills")
	corpus = flag.String("corpus", "", "a `folder` of real code for both to work in")
)

// checkouts returns a repository and its linked worktrees.
func (m *machine) checkouts(count int) []string {
	dirs := []string{m.project("shop")}
	if *corpus != "" {
		m.check(os.CopyFS(filepath.Join(dirs[0], "corpus"), os.DirFS(*corpus)))
		m.check(os.RemoveAll(filepath.Join(dirs[0], "corpus", ".git")))
		m.commit(dirs[0])
	}
	for i := 1; i < count; i++ {
		dirs = append(dirs, m.worktree(dirs[0], fmt.Sprint("branch", i)))
	}
	return dirs
}

// An editor replaces the one caller in a file of its own, and at once asks for the usages.
type editor struct {
	dir           string
	number, edits int
}

// edit returns what is wrong with the answer, or "".
func (e *editor) edit(a *agent) string {
	e.edits++
	checkout := filepath.Base(e.dir)
	own := fmt.Sprintf("in_%s_by%d_", checkout, e.number)
	name := fmt.Sprintf("%sedit%d", own, e.edits)
	if err := os.WriteFile(filepath.Join(e.dir, fmt.Sprintf("agent%d.py", e.number)), []byte(callerSource(name)), 0o600); err != nil {
		return err.Error()
	}
	answer := a.usages()
	if !strings.Contains(answer, "def "+name+"(") || strings.Count(answer, "def "+own) != 1 ||
		strings.Count(answer, "def in_") != strings.Count(answer, "def in_"+checkout+"_") {
		return fmt.Sprintf("want %s, and nothing older or of another checkout; got %s", name, answer)
	}
	return ""
}

// residentMB returns zero where the system does not say.
func residentMB(pid int) float64 {
	var size, pages int
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	_, _ = fmt.Sscan(string(text), &size, &pages)
	return float64(pages*os.Getpagesize()) / 1e6
}

func TestManyAgents(t *testing.T) {
	m := newMachine(t)
	dirs := m.checkouts(4)
	agents := make([]*agent, 16)
	for i := range agents {
		agents[i] = m.attach(dirs[i%len(dirs)])
		m.expect(agents[i].usages(), "2 shop")
	}
	pid, end := m.daemon().PID, time.Now().Add(*soak)
	var edits atomic.Int64
	var working sync.WaitGroup
	for i, a := range agents {
		working.Go(func() {
			for e := (editor{dir: dirs[i%len(dirs)], number: i}); e.edits < 2 || time.Now().Before(end); edits.Add(1) {
				if wrong := e.edit(a); wrong != "" {
					t.Error(wrong)
					return
				}
			}
		})
	}
	var peaks [5]float64 // in each fifth of the time
	for i := range 100 {
		time.Sleep(*soak / 100)
		peaks[i/20] = max(peaks[i/20], residentMB(pid))
	}
	working.Wait()
	t.Logf("%d edits; the daemon's peak MB in each fifth: %.0f", edits.Load(), peaks)
	if now := m.daemon(); now.PID != pid || now.Clients != len(agents) {
		t.Errorf("daemon %d became %+v", pid, now)
	}
	if *soak >= time.Minute && peaks[4] > 1.15*peaks[1] {
		t.Error("memory grows")
	}
}

func TestKills(t *testing.T) {
	m := newMachine(t)
	dirs := m.checkouts(2)
	var stop atomic.Bool
	var working sync.WaitGroup
	agents := make([]atomic.Pointer[agent], 4)
	spares := make([]chan *agent, len(agents))
	for i := range agents {
		dir := dirs[i%len(dirs)]
		agents[i].Store(m.spawn(dir, "trace", "serve"))
		spares[i] = make(chan *agent, *kills+1)
		spares[i] <- agents[i].Load()
		working.Go(func() {
			e := editor{dir: dir, number: i}
			for a := range spares[i] {
				wrong := ""
				for a.shakeHands(); wrong == "" && !stop.Load(); {
					wrong = e.edit(a)
				}
				if killed := agents[i].Load() != a; !killed && wrong == "" {
					wrong = e.edit(a)
				} else if killed && strings.Contains(wrong, "no answer") {
					wrong = ""
				}
				if _ = a.close(); wrong != "" {
					t.Error(wrong)
				}
			}
		})
	}
	random := rand.New(rand.NewPCG(1, uint64(*kills)))
	for range *kills {
		time.Sleep(time.Duration(random.IntN(300)) * time.Millisecond)
		if random.IntN(2) == 0 && m.killDaemon() {
			continue
		}
		i := random.IntN(len(agents))
		next := m.spawn(dirs[i%len(dirs)], "trace", "serve")
		agents[i].Swap(next).kill()
		spares[i] <- next
	}
	stop.Store(true)
	for _, spare := range spares {
		close(spare)
	}
	working.Wait()

	m.eventually("no client is left", func() bool { return m.daemon().Clients == 0 })
	m.eventually("no process is left", func() bool {
		m.trace(m.home, "daemon", "stop")
		return len(m.processes()) == 0
	})
	for _, dir := range dirs {
		m.expect(m.trace(dir, "call", "verify_index"), `"ok":true`)
		m.expect(m.trace(dir, "call", "get_index_health"), "!_warnings")
	}
	m.expect(m.trace(m.home, "daemon", "start"), "is running")
}

// processes returns the daemons that write to the log of this machine, where the system lists them.
func (m *machine) processes() (found []string) {
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		if line, _ := os.ReadFile(file); !strings.Contains(string(line), "trace\x00daemon\x00run") {
			continue
		}
		if log, _ := os.Readlink(filepath.Join(filepath.Dir(file), "fd", "2")); strings.HasPrefix(log, m.home) {
			found = append(found, file)
		}
	}
	return found
}
