package command

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/trace/trace/server/config"
)

// answerToOldName makes the program, if it is run as trace-mcp, call itself so and serve when it is given no command.
func answerToOldName(root *cobra.Command) {
	const oldName = "trace-mcp"
	if !strings.EqualFold(strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"), oldName) {
		return
	}
	root.Use = oldName
	args := os.Args[1:]
	if len(args) == 0 && !term.IsTerminal(int(os.Stdin.Fd())) ||
		len(args) > 0 && strings.HasPrefix(args[0], "-") && !slices.Contains([]string{"-h", "--help", "-v", "--version"}, args[0]) {
		root.SetArgs(append([]string{"serve"}, args...))
	}
}

// followMemtrace applies memtrace's variables to the settings that they stand for.
func followMemtrace(s *config.Settings) {
	s.Transport, s.UI, s.NoDaemon = cmp.Or(s.Transport, s.MemtraceTransport), s.UI || s.MemtraceUI, s.NoDaemon || !s.MemtraceAttach
	if transport := strings.ToLower(strings.TrimSpace(s.Transport)); transport == "" || transport == "stdio" {
		s.Port = cmp.Or(s.MemtraceUIPort, s.Port)
	} else {
		s.Port = cmp.Or(s.MemtracePort, s.Port)
	}
	if s.MemtraceDebug {
		s.LogLevel, s.Logging.Level = "debug", ""
	}
}
