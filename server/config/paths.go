package config

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/trace/trace/server/internal/jsonc"
)

const dataDirVariable = "TRACE_MCP_DATA_DIR"

// locate sets the paths that the environment alone decides.
func (s *Settings) locate() {
	if s.Home = s.Getenv("HOME"); runtime.GOOS == "windows" {
		s.Home = s.Getenv("USERPROFILE")
	}
	if dir := s.Getenv(dataDirVariable); dir != "" {
		s.DataDir, _ = filepath.Abs(s.ExpandHome(dir))
	}
	if s.Home != "" {
		s.DataDir = cmp.Or(s.DataDir, filepath.Join(s.Home, ".trace"))
		configHome := cmp.Or(s.Getenv("XDG_CONFIG_HOME"), filepath.Join(s.Home, ".config"))
		s.Ignore.GlobalGitignore = filepath.Join(configHome, "git", "ignore")
	}
}

// StateFile returns the path of a file in the data folder, or "" if there is no such folder.
// While ~/.trace lacks the file and ~/.trace-mcp has it, that is the one.
func (s *Settings) StateFile(name string) string {
	if s.DataDir == "" {
		return ""
	}
	path, older := filepath.Join(s.DataDir, name), filepath.Join(s.Home, ".trace-mcp", name)
	if s.DataDir == filepath.Join(s.Home, ".trace") && !exists(path) && exists(older) {
		return older
	}
	return path
}

// UserFile returns the path of the user's own configuration, which need not exist.
func (s *Settings) UserFile() string { return s.StateFile(".config.json") }

// ExpandHome replaces a leading ~ with the home folder.
func (s *Settings) ExpandHome(path string) string {
	if rest, ok := strings.CutPrefix(path, "~"); ok && s.Home != "" && (rest == "" || rest[0] == '/' || os.IsPathSeparator(rest[0])) {
		return filepath.Join(s.Home, rest)
	}
	return path
}

// ClaudeDir returns the folder of Claude Code's settings and logs, or "" if there is nowhere to look.
func (s *Settings) ClaudeDir() string { return s.agentDir("CLAUDE_CONFIG_DIR", ".claude") }

// CodexDir is ClaudeDir for Codex.
func (s *Settings) CodexDir() string { return s.agentDir("CODEX_HOME", ".codex") }

func (s *Settings) agentDir(variable, usual string) string {
	return cmp.Or(s.ExpandHome(s.Getenv(variable)), s.InHome(usual))
}

// InHome returns a path in the home folder, or "" if there is none.
func (s *Settings) InHome(name string) string {
	if s.Home == "" {
		return ""
	}
	return filepath.Join(s.Home, name)
}

// resolvePaths makes the paths in a value absolute, as far as there is a project to start from.
func (c *Config) resolvePaths(f *field, value any) any {
	return f.mapStrings(value, func(part *field, text string) string {
		if text == "" || part.tag.Get("format") != "path" {
			return text
		}
		if text = c.ExpandHome(text); filepath.IsAbs(text) {
			return filepath.Clean(text)
		}
		return filepath.Join(c.project, text)
	})
}

// inProject reports whether an absolute path stays in the project when its links are followed.
func (c *Config) inProject(path string) bool {
	path = RealPath(path)
	for p := path; !exists(p) && p != filepath.Dir(p); p = filepath.Dir(p) {
		if _, err := os.Readlink(p); err == nil { // What is written to a broken link may land anywhere.
			return false
		}
	}
	return Holds(c.project, path)
}

// Below returns a path as the index of folder would spell it, and whether it is that folder or lies in it. It follows no link.
func Below(folder, path string) (string, bool) {
	relative, err := filepath.Rel(folder, path)
	return filepath.ToSlash(relative), err == nil && filepath.IsLocal(relative)
}

// Holds is the second result of [Below].
func Holds(folder, path string) bool {
	_, ok := Below(folder, path)
	return ok
}

// IsWithin reports whether a path is at or below one of the folders, once symbolic links are resolved.
func IsWithin(path string, folders ...string) bool {
	path = RealPath(path)
	return slices.ContainsFunc(folders, func(folder string) bool { return folder != "" && Holds(RealPath(folder), path) })
}

// RealPath returns the absolute form of a path, with the links resolved in as much of it as exists.
func RealPath(path string) string {
	if path == "" {
		return ""
	}
	path, _ = filepath.Abs(path)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(RealPath(parent), filepath.Base(path))
	}
	return path
}

// MainCheckout returns the checkout of which root is a linked worktree, or "".
func MainCheckout(root string) string {
	raw, _ := jsonc.ReadBytes(filepath.Join(root, ".git"))
	gitDir, ok := strings.CutPrefix(strings.TrimSpace(string(raw)), "gitdir: ")
	if !filepath.IsAbs(gitDir) {
		gitDir = filepath.Join(root, gitDir)
	}
	worktrees := filepath.Dir(filepath.Clean(gitDir))
	if common := filepath.Dir(worktrees); ok && filepath.Base(worktrees) == "worktrees" && filepath.Base(common) == ".git" {
		return RealPath(filepath.Dir(common))
	}
	return ""
}

// Worktrees returns the linked worktrees whose main checkout is root.
func Worktrees(root string) (linked []string) {
	folder := filepath.Join(root, ".git", "worktrees")
	entries, _ := os.ReadDir(folder) // Most have none.
	for _, e := range entries {
		raw, _ := os.ReadFile(filepath.Join(folder, e.Name(), "gitdir"))
		link := strings.TrimSpace(string(raw))
		if !filepath.IsAbs(link) {
			link = filepath.Join(folder, e.Name(), link)
		}
		if worktree := RealPath(filepath.Dir(link)); MainCheckout(worktree) == root {
			linked = append(linked, worktree)
		}
	}
	return linked
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func sameFile(info fs.FileInfo, path string) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(info, other)
}
