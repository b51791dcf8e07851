package setup

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestHooksOfToolsWithSimilarNamesStay(t *testing.T) {
	w := newWorld(t, "linux")
	claude, err := Named("claude-code")
	w.check(err)
	path := filepath.Join(w.Settings.Home, ".claude", "settings.json")
	const theirs = `{"type": "command", "command": "/bin/langtrace", "args": ["hook", "prompt"]}`
	w.write(path, `{"hooks": {"UserPromptSubmit": [{"hooks": [`+theirs+`]}]}}`)
	for _, tier := range []Tier{Standard, Base} {
		if w.apply(Options{Clients: claude, Scope: User, Tier: tier}); !strings.Contains(w.read(path), theirs) {
			t.Errorf("after %s: %s", tier, w.read(path))
		}
	}
}

func TestServersThatOnlyMentionTraceAreForeign(t *testing.T) {
	for line, want := range map[string]bool{
		"python /srv/trace.py": true, "otel-mcp --log-level trace": true, "npx -y @acme/trace serve": true, "uvx trace": true,
		"/old/trace serve": false, `C:\bin\trace.exe`: false, "wsl trace serve": false, "npx trace-mcp@latest": false, "node /lib/trace-mcp/dist/cli.js serve": false,
	} {
		var command []any
		for word := range strings.FieldsSeq(line) {
			command = append(command, word)
		}
		if got := isForeign(oddProgram, map[string]any{"command": command}); got != want {
			t.Errorf("%s: foreign is %v", line, got)
		}
	}
}

func TestARenamedWildcardMatchesNoOtherServer(t *testing.T) {
	for old, want := range map[string]string{"mcp__trace-mcp*": "mcp__trace__*", "Edit|mcp__trace-mcp.*": "Edit|mcp__trace__.*", "mcp__trace-mcp": "mcp__trace"} {
		if got := newName(old); got != want {
			t.Errorf("%s became %s", old, got)
		}
	}
}
