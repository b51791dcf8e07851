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

func TestAFileEditedSinceInitLosesNothing(t *testing.T) {
	for _, c := range []struct{ client, file, text, afterInit string }{
		{"hermes", ".hermes/config.yaml", "model: first\nmcp_servers:\n  # old:\n  #   command: x\nother: 1\n", "  #   command: x\n  trace:"},
		{"gemini-cli", ".gemini/settings.json", `{"model": "first", "mcp": {"allowed": ["trace-mcp"]}, "mcpServers": {"trace-mcp": {"command": "trace-mcp", "args": ["serve"]}}}`, `"allowed": ["trace"]`},
		{"claude-code", ".claude/settings.json", `{"model": "first", "permissions": {"allow": ["mcp__trace-mcp__a", "mcp__trace__a", "mcp__trace__b"], "deny": ["mcp__trace-mcp__b"]}}`, `"deny": ["mcp__trace__b"]`},
	} {
		t.Run(c.client, func(t *testing.T) {
			w := newWorld(t, "linux")
			clients, err := Named(c.client)
			w.check(err)
			path := filepath.Join(w.Settings.Home, c.file)
			w.write(path, c.text)
			if w.apply(Options{Clients: clients, Scope: User}); !strings.Contains(w.read(path), c.afterInit) {
				t.Errorf("after init: %s", w.read(path))
			}
			w.write(path, strings.Replace(w.read(path), "first", "second", 1))
			if w.apply(Options{}); w.read(path) != strings.Replace(c.text, "first", "second", 1) {
				t.Errorf("after uninstall: %s", w.read(path))
			}
		})
	}
}
