// Package testkit sets up projects on disk for the tests of this module.
package testkit

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// A Project is a folder that a test edits. Its methods end the test if they fail.
type Project struct {
	T    testing.TB
	Root string
}

// New returns a project in a temporary folder, with files given as pairs of path and text.
func New(t testing.TB, files ...string) Project {
	t.Helper()
	parent, err := filepath.EvalSymlinks(t.TempDir())
	p := Project{t, filepath.Join(parent, "my project é")}
	p.Must(err)
	p.Must(os.Mkdir(p.Root, 0o755))
	p.Write(files...)
	return p
}

// Must ends the test at an error.
func (p Project) Must(err error) {
	p.T.Helper()
	if err != nil {
		p.T.Fatal(err)
	}
}

// Path returns an absolute path.
func (p Project) Path(path string) string { return filepath.Join(p.Root, filepath.FromSlash(path)) }

// At returns the project of another folder.
func (p Project) At(path string) Project { return Project{p.T, p.Path(path)} }

// Write writes files given as pairs of path and text, and makes their folders.
func (p Project) Write(files ...string) {
	p.T.Helper()
	for ; len(files) > 0; files = files[2:] {
		p.Must(os.MkdirAll(filepath.Dir(p.Path(files[0])), 0o755))
		p.Must(os.WriteFile(p.Path(files[0]), []byte(files[1]), 0o644))
	}
}

// Remove deletes a file or a folder, if it exists.
func (p Project) Remove(path string) {
	p.T.Helper()
	p.Must(os.RemoveAll(p.Path(path)))
}

// Git runs git without the user's settings, and returns what it prints.
func (p Project) Git(args ...string) string {
	p.T.Helper()
	cmd := exec.CommandContext(p.T.Context(), "git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "init.defaultBranch=main"}, args...)...)
	cmd.Dir, cmd.Env = p.Root, []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull}
	out, err := cmd.CombinedOutput()
	if err != nil {
		p.T.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return string(out)
}

// Commit commits all files, in a new repository if there is none.
func (p Project) Commit() {
	p.T.Helper()
	p.Git("init", "-q")
	p.Git("add", "-A")
	p.Git("commit", "-q", "--allow-empty", "-m", "change")
}
