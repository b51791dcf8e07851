package config

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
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
