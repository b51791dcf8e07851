package journal_test

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/internal/journal"
	"github.com/trace/trace/core/internal/testkit"
)

const fileCount = 40

// step takes every file from one version to the next, and moves one to a new folder.
func step(version int) (changes []journal.Change) {
	was, is := fmt.Append(nil, version), fmt.Append(nil, version+1)
	for i := range fileCount {
		changes = append(changes, journal.Change{Path: fmt.Sprintf("f%02d.txt", i), Before: was, After: is})
	}
	return append(changes, journal.Change{Path: fmt.Sprintf("moved%d/m.txt", version+1), After: is}, journal.Change{Path: fmt.Sprintf("moved%d/m.txt", version), Before: was})
}

func newProject(t *testing.T) testkit.Project {
	p := testkit.New(t)
	for _, c := range step(0) {
		if c.Before != nil {
			p.Write(c.Path, string(c.Before))
		}
	}
	return p
}

// versions counts the files of a project by their content.
func versions(p testkit.Project) map[string]int {
	counts := map[string]int{}
	p.Must(filepath.WalkDir(p.Root, func(path string, entry os.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			data, _ := os.ReadFile(path)
			counts[string(data)]++
		}
		return err
	}))
	return counts
}

func TestMain(m *testing.M) {
	root := os.Getenv("EDIT_FOREVER")
	if root == "" {
		m.Run()
		return
	}
	for version := 0; ; version++ {
		if err := journal.For(root, os.Getenv("DATA")).Apply(context.Background(), step(version)); err != nil {
			panic(err)
		}
		fmt.Println(version)
	}
}

// crash kills a process that edits without end, as soon as due says so, and reports whether the files then disagree.
func crash(p testkit.Project, data string, due func()) bool {
	cmd := exec.CommandContext(p.T.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), "EDIT_FOREVER="+p.Root, "DATA="+data)
	out, err := cmd.StdoutPipe()
	p.Must(err)
	p.Must(cmd.Start())
	_, err = bufio.NewReader(out).ReadString('\n')
	p.Must(err)
	due()
	p.Must(cmd.Process.Kill())
	_ = cmd.Wait()
	return len(versions(p)) > 1
}

// whileReplacing returns once the first file has just been replaced, so that the others are being so.
func whileReplacing(p testkit.Project) func() {
	return func() {
		was, _ := os.ReadFile(p.Path("f00.txt"))
		for now, limit := was, time.Now().Add(time.Minute); string(now) == string(was) && time.Now().Before(limit); {
			now, _ = os.ReadFile(p.Path("f00.txt"))
		}
	}
}

func reopen(p testkit.Project, data string) []string {
	index, err := core.Open(p.Root, core.Options{DataDir: data})
	p.Must(err)
	_, err = index.Snapshot(p.T.Context())
	p.Must(err)
	p.Must(index.Close())
	return index.Status().Notices
}

func TestAKilledEditLeavesAllFilesOrNone(t *testing.T) {
	random, torn := rand.New(rand.NewPCG(1, 2)), 0
	for round := 0; round < 12 || torn == 0 && round < 100; round++ {
		p, data := newProject(t), t.TempDir()
		due := whileReplacing(p)
		if round%2 == 0 {
			due = func() { time.Sleep(time.Duration(random.IntN(10_000)) * time.Microsecond) }
		}
		if crash(p, data, due) {
			torn++
		}
		reopen(p, data)
		for version, count := range versions(p) {
			if count != fileCount+1 {
				t.Fatalf("round %d: %d files are at version %q: %v", round, count, version, versions(p))
			}
		}
	}
	if torn == 0 {
		t.Error("no kill came in the middle of an edit")
	}
}

func TestRecoveryKeepsWhatWasWrittenSince(t *testing.T) {
	for range 100 {
		p, data := newProject(t), t.TempDir()
		if !crash(p, data, whileReplacing(p)) {
			continue
		}
		p.Write("f00.txt", "mine")
		notices := strings.Join(reopen(p, data), "\n")
		if got := versions(p); got["mine"] != 1 || len(got) != 2 || !strings.Contains(notices, "f00.txt") {
			t.Errorf("the files are %v, and the notices %q", got, notices)
		}
		return
	}
	t.Error("no kill came in the middle of an edit")
}

func TestRefusalsWriteNothing(t *testing.T) {
	outside := t.TempDir()
	for reason, prepare := range map[string]func(testkit.Project) []journal.Change{
		"has changed": func(p testkit.Project) []journal.Change {
			return []journal.Change{{Path: "moved0/m.txt", Before: []byte("older"), After: []byte("1")}}
		},
		"read-only": func(p testkit.Project) []journal.Change {
			p.Must(os.Chmod(p.Path("f39.txt"), 0o444))
			return nil
		},
		"symbolic link": func(p testkit.Project) []journal.Change {
			p.Must(os.Symlink(outside, p.Path("moved1")))
			return nil
		},
		"not a file of the project": func(testkit.Project) []journal.Change { return []journal.Change{{Path: "../x", After: []byte("1")}} },
		"file exists": func(p testkit.Project) []journal.Change { // It fails while staging.
			p.Must(os.MkdirAll(p.Path(".f39.txt.trace-edit/x"), 0o755))
			return nil
		},
	} {
		p := newProject(t)
		err := journal.For(p.Root, t.TempDir()).Apply(t.Context(), append(step(0), prepare(p)...))
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
		if diff := cmp.Diff(map[string]int{"0": fileCount + 1}, versions(p)); diff != "" {
			t.Error(reason, diff)
		}
	}
	if written, _ := os.ReadDir(outside); len(written) > 0 {
		t.Error("a file was written through a link")
	}
}
