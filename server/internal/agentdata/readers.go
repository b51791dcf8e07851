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

// Readers are those of all agents.
type Readers []history.Reader

// NewReaders finds logs by the client's environment, never this process's. root may be empty.
func NewReaders(s *config.Settings, root string) (readers Readers) {
	if dir := s.ClaudeDir(); dir != "" {
		readers = append(readers, history.ClaudeCode(dir))
	}
	if home := s.CodexDir(); home != "" {
		readers = append(readers, history.Codex(home))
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
	home := s.InHome(".hermes")
	if local := s.Getenv("LOCALAPPDATA"); runtime.GOOS == "windows" && local != "" {
		if _, err := os.Stat(filepath.Join(local, "hermes")); err == nil {
			home = filepath.Join(local, "hermes")
		}
	}
	home = cmp.Or(s.Hermes.HomeOverride, strings.TrimSpace(s.Getenv("HERMES_HOME")), home)
	return &history.Hermes{Home: s.ExpandHome(home), Profile: s.Hermes.Profile}
}
