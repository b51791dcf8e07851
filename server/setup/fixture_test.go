package setup

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

// These texts never change: every later release must undo what the first format records.
func TestALedgerOfTheFirstFormatIsUndone(t *testing.T) {
	const (
		original = "{ /* mine */ }\n"
		written  = `{"mcpServers": {"trace": {"command": "trace", "args": ["serve"]}}}` + "\n"
		ledger   = `{"version": 1, "tiers": {"user": "base"}, "folders": [FOLDER], "files": {
			SERVERS: {"parts": [{"kind": "entry", "name": "cursor"}], "original": "0-mcp.json",
				"written": "96e0c60814aef2a35361f769a239baf383a5eb246cfd0f90f7bb9bab308c0492"},
			RULES: {"parts": [{"kind": "block"}]}}}`
	)
	w := newWorld(t, "linux")
	servers, folder := filepath.Join(w.Settings.Home, ".cursor", "mcp.json"), filepath.Join(w.Settings.Home, ".claude")
	rules := filepath.Join(folder, "CLAUDE.md")
	quote := func(path string) string {
		quoted, _ := json.Marshal(path)
		return string(quoted)
	}
	w.write(servers, written)
	w.write(rules, "<!-- trace:start -->\nAsk trace.\n<!-- trace:end -->\n")
	w.write(filepath.Join(w.Settings.DataDir, "backups", "0-mcp.json"), original)
	w.write(filepath.Join(w.Settings.DataDir, "setup.json"),
		strings.NewReplacer("FOLDER", quote(folder), "SERVERS", quote(servers), "RULES", quote(rules)).Replace(ledger))
	if tier := w.plan(Options{}).ledger.Tiers["user"]; tier != Base {
		t.Errorf("the tier is %q", tier)
	}
	if w.apply(Options{}); w.read(servers) != original || exists(folder) {
		t.Error(w.tree())
	}
}
