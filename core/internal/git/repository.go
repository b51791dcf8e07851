// Package git finds repositories and asks the git program about them.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Repository is one checkout of a git repository. Its paths are absolute.
type Repository struct {
	Top       string // the folder of the checkout
	Dir       string // what git keeps for this checkout alone
	CommonDir string // what all worktrees share
}

// At returns the repository whose checkout is exactly folder. It runs no program.
func At(folder string) (Repository, bool) {
	dir := filepath.Join(folder, ".git")
	if link, ok := strings.CutPrefix(readSmall(dir), "gitdir:"); ok {
		dir = resolve(folder, link)
	} else if _, err := os.Lstat(filepath.Join(dir, "HEAD")); err != nil {
		return Repository{}, false
	}
	return Repository{folder, dir, resolve(dir, readSmall(filepath.Join(dir, "commondir")))}, true
}

// Enclosing returns the nearest repository whose checkout holds folder.
func Enclosing(folder string) (Repository, bool) {
	for {
		repo, ok := At(folder)
		if ok || folder == filepath.Dir(folder) {
			return repo, ok
		}
		folder = filepath.Dir(folder)
	}
}

// Linked reports whether r was made by `git worktree add`, even if git has forgotten it since.
func (r Repository) Linked() bool {
	return r.Dir != r.CommonDir || filepath.Base(filepath.Dir(r.Dir)) == "worktrees"
}

// Main returns the folder of the main checkout, or "" if the repository is bare.
func (r Repository) Main() string {
	switch {
	case !r.Linked():
		return r.Top
	case filepath.Base(r.CommonDir) == ".git":
		return filepath.Dir(r.CommonDir)
	}
	return ""
}

// Identity is the same for all worktrees and clones of a repository, as far as
// their origins tell. It holds no user name or password.
func (r Repository) Identity() string {
	const longestChain = 8 // of clones of local clones
	for range longestChain {
		origin := r.origin()
		if origin == "" {
			break
		}
		local := strings.TrimPrefix(origin, "file://")
		if !filepath.IsAbs(local) && strings.Contains(local, ":") {
			return normalURL(origin)
		}
		local = resolve(r.Top, local)
		source, ok := At(local)
		if !ok {
			source = Repository{local, local, local}
		}
		r = source
	}
	return r.CommonDir
}

func (r Repository) origin() string {
	section := ""
	for line := range strings.Lines(readSmall(filepath.Join(r.CommonDir, "config"))) {
		key, value, _ := strings.Cut(line, "=")
		if key = strings.TrimSpace(key); strings.HasPrefix(key, "[") {
			section = key
		} else if section == `[remote "origin"]` && key == "url" {
			return strings.Trim(value, " \t\r\n\"")
		}
	}
	return ""
}

// normalURL gives the HTTPS and SSH addresses of a repository one form.
func normalURL(url string) string {
	if _, rest, ok := strings.Cut(url, "://"); ok {
		url = rest
	}
	url = url[strings.LastIndexByte(url, '@')+1:]
	return strings.ToLower(strings.TrimSuffix(strings.TrimRight(strings.Replace(url, ":", "/", 1), "/"), ".git"))
}

func resolve(base, path string) string {
	if path = strings.TrimSpace(path); path == "" {
		return base
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(base, path)
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return filepath.Clean(path)
}

// readSmall returns the text of one of git's own files, or "".
func readSmall(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > 1<<20 {
		return ""
	}
	text, _ := os.ReadFile(path)
	return string(text)
}

// Tracked lists, sorted, the paths in the repository's index, relative to its Top.
func (r Repository) Tracked() ([]string, error) {
	out, err := run(context.Background(), r.Top, "ls-files", "-z")
	return records(out), err
}

// Ignores reports whether git's rules ignore a folder, given relative to Top.
func (r Repository) Ignores(folder string) bool {
	_, err := run(context.Background(), r.Top, "check-ignore", "--quiet", "--no-index", "--", "./"+filepath.ToSlash(folder))
	return err == nil
}

// records splits the output of a command that was given -z.
func records(out string) []string {
	all := strings.Split(out, "\x00")
	return all[:len(all)-1]
}

// command prepares git so that it neither runs a program that the repository
// names, nor fetches, nor follows the variables that a calling git hook has set.
func command(ctx context.Context, folder string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", append([]string{"-c", "core.fsmonitor=false"}, args...)...)
	cmd.Dir = folder
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "GIT_") && !strings.HasPrefix(v, "GIT_CONFIG")
	})
	cmd.Env = append(cmd.Env, "GIT_OPTIONAL_LOCKS=0", "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none")
	hideWindow(cmd)
	return cmd
}

func run(ctx context.Context, folder string, args ...string) (string, error) {
	return output(command(ctx, folder, args...), args[0])
}

func output(cmd *exec.Cmd, name string) (string, error) {
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		reason, _, _ := bytes.Cut(exit.Stderr, []byte("\n"))
		err = errors.New(string(reason))
	}
	if err != nil {
		return "", fmt.Errorf("git %s: %w", name, err)
	}
	return string(out), nil
}

var errPartial = errors.New("this clone was made with --filter and lacks the contents of past files, which trace does not fetch; git fetch --refetch --no-filter brings them")

// explain names the likely cause of a failure to read trees or blobs.
func explain(ctx context.Context, folder string, err error) error {
	if err == nil || ctx.Err() != nil {
		return err
	}
	if repo, ok := Enclosing(folder); ok {
		packs, _ := os.ReadDir(filepath.Join(repo.CommonDir, "objects", "pack"))
		if slices.ContainsFunc(packs, func(pack os.DirEntry) bool { return filepath.Ext(pack.Name()) == ".promisor" }) {
			return errPartial
		}
	}
	return err
}
