// Package spawn starts outside programs in a given environment, and ends them with all that they have started.
package spawn

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
)

// A Site is where programs run.
type Site struct {
	Dir string
	// Env is the whole environment, as os.Environ gives one. That of this process is not consulted.
	Env []string
}

// Find returns the path of a program. A bare name is looked for among the
// packages that are installed in the folder, and then on the PATH.
func (s Site) Find(name string) (string, error) {
	folders := []string{filepath.Join(s.Dir, "node_modules", ".bin"), filepath.Join(s.Dir, ".venv", "bin"), filepath.Join(s.Dir, ".venv", "Scripts")}
	folders = append(folders, filepath.SplitList(s.Getenv("PATH"))...)
	if filepath.IsAbs(name) {
		return exec.LookPath(name)
	} else if filepath.Base(name) != name {
		folders = []string{s.Dir}
	}
	for _, folder := range folders {
		if path, err := exec.LookPath(filepath.Join(folder, name)); err == nil && filepath.IsAbs(folder) {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s is not installed", name)
}

// Getenv reads Env.
func (s Site) Getenv(name string) string {
	for _, entry := range slices.Backward(s.Env) {
		if key, value, _ := strings.Cut(entry, "="); key == name || runtime.GOOS == "windows" && strings.EqualFold(key, name) {
			return value
		}
	}
	return ""
}

// Command returns one that is killed when ctx is done. Its standard error goes to a [Tail].
func (s Site) Command(ctx context.Context, name string, args ...string) (*exec.Cmd, *Tail, error) {
	path, err := s.Find(name)
	if err != nil {
		return nil, nil, err
	}
	cmd, tail := exec.CommandContext(ctx, path, args...), new(Tail)
	cmd.Dir, cmd.Env, cmd.Stderr, cmd.WaitDelay = s.Dir, append([]string{}, s.Env...), tail, time.Second
	isolate(cmd)
	return cmd, tail, nil
}

// A Tail keeps the end of what is written to it. It is safe for concurrent use.
type Tail struct {
	mu   sync.Mutex
	text []byte
}

func (t *Tail) Write(p []byte) (int, error) {
	const kept = 400
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text = append(t.text, p[max(len(p)-kept, 0):]...)
	t.text = slices.Clone(t.text[max(len(t.text)-kept, 0):])
	return len(p), nil
}

// Explain adds the program's last words to an error.
func (t *Tail) Explain(err error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if words := strings.Fields(strings.ToValidUTF8(string(t.text), "")); err != nil && len(words) > 0 {
		return fmt.Errorf("%w: %s", err, strings.Join(words, " "))
	}
	return err
}
