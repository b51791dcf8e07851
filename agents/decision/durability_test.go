package decision_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/agents/mining"
)

var project = agents.Project{Keys: []string{"shop"}}

// TestMain turns the test program into a writer that prints the title of each decision once it is stored.
func TestMain(m *testing.M) {
	path := os.Getenv("WRITE_DECISIONS_TO")
	if path == "" {
		os.Exit(m.Run())
	}
	memory := decision.Memory{Store: decision.Open(path), Project: project}
	for n := range 1000 {
		title := fmt.Sprintf("%s-%d", os.Getenv("WRITER"), n)
		if _, _, err := memory.Add(decision.Decision{Title: title, Content: "durable", Type: mining.Discovery}); err != nil {
			fmt.Println("failed:", err)
		}
		fmt.Println(title)
		time.Sleep(time.Millisecond)
	}
}

// Eight writers at a time start on a store that does not exist, and 104 are killed at random moments.
func TestKilledWritersLoseNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "memory.db")
	var acknowledged [8][]string
	var writers sync.WaitGroup
	for w := range acknowledged {
		writers.Go(func() {
			random := rand.New(rand.NewPCG(uint64(w), 0))
			for life := range 13 {
				cmd := exec.Command(os.Args[0])
				cmd.Env = []string{"WRITE_DECISIONS_TO=" + path, fmt.Sprintf("WRITER=%d.%d", w, life)}
				out, _ := cmd.StdoutPipe()
				if err := cmd.Start(); err != nil {
					t.Error(err)
					return
				}
				lines := bufio.NewScanner(out)
				for n := random.IntN(4); n > 0 && lines.Scan(); n-- {
					acknowledged[w] = append(acknowledged[w], lines.Text())
				}
				time.Sleep(time.Duration(random.IntN(8000)) * time.Microsecond)
				_ = cmd.Process.Kill()
				for lines.Scan() {
					acknowledged[w] = append(acknowledged[w], lines.Text())
				}
				_ = cmd.Wait()
			}
		})
	}
	writers.Wait()
	store := decision.Open(path)
	defer store.Close()
	page, err := decision.Memory{Store: store, Project: project}.Query(decision.Query{Search: "durable", Limit: 1 << 20})
	all := slices.Concat(acknowledged[:]...)
	if err != nil || len(all) < 100 {
		t.Fatalf("%d acknowledged: %v", len(all), err)
	}
	for _, title := range all {
		if !slices.ContainsFunc(page.Decisions, func(d decision.Decision) bool { return d.Title == title }) {
			t.Errorf("lost: %s", title)
		}
	}
}
