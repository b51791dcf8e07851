//go:build real

package history_test

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/trace/trace/agents/history"
)

// installHermes returns a folder with the package. Its storage layer needs none of its dependencies.
func installHermes(t *testing.T) string {
	const release = "hermes-agent==0.19.0"
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	dir := filepath.Join(cache, "trace-real", release)
	if _, err := os.Stat(filepath.Join(dir, "hermes_state.py")); err != nil {
		if out, err := exec.Command("python3", "-m", "pip", "install", "--quiet", "--no-deps", "--upgrade", "--target", dir, release).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	return dir
}

func TestRealHermes(t *testing.T) {
	home := t.TempDir()
	writer := exec.CommandContext(t.Context(), "python3", "testdata/write_hermes.py")
	writer.Env = []string{"HOME=" + t.TempDir(), "HERMES_HOME=" + home, "PATH=" + os.Getenv("PATH"), "PYTHONPATH=" + installHermes(t)}
	writer.Stderr = os.Stderr
	in, _ := writer.StdinPipe()
	out, _ := writer.StdoutPipe()
	if err := writer.Start(); err != nil {
		t.Fatal(err)
	}
	steps := bufio.NewScanner(out)
	expect := func(r *reading, want ...string) {
		t.Helper()
		files := func() (all []byte) {
			for _, name := range []string{"state.db", "state.db-wal"} {
				data, _ := os.ReadFile(filepath.Join(home, name))
				all = append(all, data...)
			}
			return all
		}
		before, hermes := files(), &history.Hermes{Home: home}
		r.expect(t, hermes, want...)
		if err := hermes.Close(); err != nil || len(before) == 0 || !bytes.Equal(before, files()) {
			t.Errorf("the database was changed, or: %v", err)
		}
	}
	const tokens = "a /p big {10 20 30 0 0}"
	first := []string{"a /p user: look at this café", "a /p calls read_file x.py", "a /p result 5", tokens,
		"a /p user: dropped by compaction", "a /p assistant: kept by compaction"}

	live := &reading{}
	steps.Scan()
	expect(live, append(slices.Clip(first), "chat  user: no folder")...)
	fmt.Fprintln(in)
	steps.Scan()
	expect(live, tokens, "a /p assistant: written later")
	in.Close()
	if err := writer.Wait(); err != nil {
		t.Fatal(err)
	}
	expect(&reading{}, append(first, "a /p assistant: written later", "chat  user: no folder")...)
}
