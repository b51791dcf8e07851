// Package setup adds trace to the settings of MCP clients, and takes it out again.
//
// A [Plan] collects edits in memory, so that they can be shown before they are applied. A ledger
// in the data folder remembers what was added to each file, and where the backup of its first state is.
package setup

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/agentdata"
)

// A Machine is where clients are set up.
type Machine struct {
	// Settings give the home folder, the data folder and the environment.
	Settings *config.Settings
	// OS is a value of GOOS.
	OS string
	// Program is the absolute path of trace.
	Program string
	// Project is the real path of the project's folder, or empty outside one.
	Project string
}

// A Scope says whose settings are meant.
type Scope string

// The scopes.
const (
	User    Scope = "user"
	Project Scope = "project"
)

// Detected returns the clients that are installed.
func (m *Machine) Detected() []Client {
	return slices.DeleteFunc(Clients(), func(c Client) bool { return !exists(m.path(c.sign)) })
}

// file returns "" if the client has none at that scope.
func (m *Machine) file(paths scoped, scope Scope) string {
	if scope == User {
		return m.path(paths.user)
	} else if m.Project == "" {
		return ""
	}
	return m.path(paths.project)
}

func (m *Machine) path(choices string) (path string) {
	if choices == "" {
		return ""
	}
	for choice := range strings.SplitSeq(choices, "|") {
		if path = filepath.Join(m.Project, choice); choice[0] == '$' {
			name, rest, _ := strings.Cut(choice[1:], "/")
			path = filepath.Join(m.folder(name), rest)
		}
		if exists(path) {
			break
		}
	}
	return path
}

// folder returns the place that a name stands for in the table of clients.
func (m *Machine) folder(name string) string {
	s := m.Settings
	or := func(variable string, usual ...string) string {
		return cmp.Or(s.ExpandHome(s.Getenv(variable)), filepath.Join(usual...))
	}
	switch name {
	case "CONFIG":
		return or("XDG_CONFIG_HOME", s.Home, ".config")
	case "APP":
		switch m.OS {
		case "darwin":
			return filepath.Join(s.Home, "Library", "Application Support")
		case "windows":
			return or("APPDATA", s.Home, "AppData", "Roaming")
		}
		return m.folder("CONFIG")
	case "STORAGE":
		return filepath.Join(m.folder("APP"), "Code", "User", "globalStorage")
	case "CLAUDE":
		return s.ClaudeDir()
	case "CLAUDE_STATE":
		return filepath.Join(or("CLAUDE_CONFIG_DIR", s.Home), ".claude.json")
	case "CLAW":
		return or("CLAW_CONFIG_HOME", s.Home, ".claw")
	case "CODEX":
		return s.CodexDir()
	case "CLINE":
		return or("CLINE_DIR", s.Home, ".cline")
	case "CLINE_SETTINGS":
		return or("CLINE_MCP_SETTINGS_PATH", or("CLINE_DATA_DIR", m.folder("CLINE"), "data"), "settings", "cline_mcp_settings.json")
	case "HERMES":
		return agentdata.Hermes(s).Home
	case "KIMI_CODE":
		return or("KIMI_CODE_HOME", s.Home, ".kimi-code")
	case "KIMI":
		return or("KIMI_SHARE_DIR", s.Home, ".kimi")
	case "ZED":
		switch m.OS {
		case "windows":
			return filepath.Join(m.folder("APP"), "Zed")
		case "darwin":
			return filepath.Join(s.Home, ".config", "zed")
		}
		return filepath.Join(m.folder("CONFIG"), "zed")
	case "TWEAKCC":
		usual := "$HOME/.tweakcc|$HOME/.claude/tweakcc|$HOME/.tweakcc"
		if s.Getenv("XDG_CONFIG_HOME") != "" {
			usual = "$HOME/.tweakcc|$HOME/.claude/tweakcc|$CONFIG/tweakcc"
		}
		return or("TWEAKCC_CONFIG_DIR", m.path(usual))
	}
	return s.Home
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
