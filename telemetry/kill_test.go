package telemetry_test

import (
	"bufio"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trace/trace/telemetry"
)

const victimStore = "TELEMETRY_TEST_STORE"

func TestKillsLoseNoAcknowledgedEvent(t *testing.T) {
	if path := os.Getenv(victimStore); path != "" {
		r := open(t, path)
		trace := start(t, r, "victim")
		together(math.MaxInt, func(int, int) { fmt.Println(trace, add(t, r, trace, "", grep)) })
	}
	path, random := filepath.Join(t.TempDir(), "traces.sqlite"), rand.New(rand.NewPCG(1, 2))
	acknowledged := map[string][]string{}
	for range 100 {
		victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		victim.Env, victim.Stderr = []string{victimStore + "=" + path}, os.Stderr
		lines := bufio.NewScanner(must(victim.StdoutPipe()))
		if err := victim.Start(); err != nil {
			t.Fatal(err)
		}
		left := 1 + random.IntN(100)
		for lines.Scan() { // It reads on after the kill, to the last acknowledgement.
			trace, event, _ := strings.Cut(lines.Text(), " ")
			acknowledged[trace] = append(acknowledged[trace], event)
			if left--; left == 0 {
				_ = victim.Process.Kill()
			}
		}
		if err := victim.Wait(); left > 0 {
			t.Fatal("the writer ended by itself:", err)
		}
	}
	r := open(t, path)
	for trace, events := range acknowledged {
		stored := map[string]bool{}
		for _, e := range must(r.Store.Trace(t.Context(), trace, telemetry.Page{})).Events {
			stored[e.ID] = true
		}
		for _, event := range events {
			if !stored[event] {
				t.Errorf("event %s of trace %s was lost", event, trace)
			}
		}
	}
	if report := must(r.Store.Verify(t.Context())); report.ProblemCount != 0 || report.Traces != 100 {
		t.Error(report)
	}
}
