package agentdata

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/server/config"
)

// NoLogs is the warning for a user whose agents have left nothing to read.
const NoLogs = "found no logs of Claude Code, Codex, Claw Code or Hermes; CLAUDE_CONFIG_DIR, CODEX_HOME and HERMES_HOME say where else to look"

// Readers are those of all agents.
type Readers []history.Reader

// NewReaders finds logs by the client's environment, never this process's. root may be empty.
func NewReaders(s *config.Settings, root string) (readers Readers) {
	if dir := cmp.Or(s.Getenv("CLAUDE_CONFIG_DIR"), inHome(s, ".claude")); dir != "" {
		readers = append(readers, history.ClaudeCode(s.ExpandHome(dir)))
	}
	if home := cmp.Or(s.Getenv("CODEX_HOME"), inHome(s, ".codex")); home != "" {
		readers = append(readers, history.Codex(s.ExpandHome(home)))
	}
	if root != "" {
		readers = append(readers, history.ClawCode(root))
	}
	if hermes := Hermes(s); hermes.Home != "" && s.Hermes.Enabled != false {
		readers = append(readers, hermes)
	}
	return readers
}

// Close releases what they hold open.
func (r Readers) Close() {
	for _, reader := range r {
		_ = reader.Close() // They only read.
	}
}

// Hermes returns its reader, whose Home is empty if there is nowhere to look.
func Hermes(s *config.Settings) *history.Hermes {
	home := inHome(s, ".hermes")
	if local := s.Getenv("LOCALAPPDATA"); runtime.GOOS == "windows" && local != "" {
		if _, err := os.Stat(filepath.Join(local, "hermes")); err == nil {
			home = filepath.Join(local, "hermes")
		}
	}
	home = cmp.Or(s.Hermes.HomeOverride, strings.TrimSpace(s.Getenv("HERMES_HOME")), home)
	return &history.Hermes{Home: s.ExpandHome(home), Profile: s.Hermes.Profile}
}

func inHome(s *config.Settings, name string) string {
	if s.Home == "" {
		return ""
	}
	return filepath.Join(s.Home, name)
}
