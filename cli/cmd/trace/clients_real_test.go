//go:build real && linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// TestRealClientsListTheServer runs Codex CLI and Gemini CLI in a scratch home, and in a network namespace with only loopback.
func TestRealClientsListTheServer(t *testing.T) {
	if out, err := exec.Command("unshare", "--map-root-user", "--net", "true").CombinedOutput(); err != nil {
		t.Skipf("the clients may not run with a network, and there is no namespace without one: %v: %s", err, out)
	}
	m := newMachine(t)
	cache, err := filepath.Abs("../../../.cache/clients")
	m.check(err)
	bin := filepath.Join(cache, "node_modules", ".bin")
	if _, err := os.Stat(filepath.Join(bin, "gemini")); err != nil {
		out, err := exec.Command("npm", "install", "--prefix", cache, "--ignore-scripts", "--no-audit", "--no-fund",
			"@openai/codex@0.177.4", "@google/gemini-cli@0.72.0").CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	shop := m.project("shop")
	list := func(client string) string {
		return m.run(shop, "unshare", "--map-root-user", "--net", filepath.Join(bin, client), "mcp", "list")
	}
	m.check(os.Mkdir(filepath.Join(m.home, ".gemini"), 0o700))
	m.write(m.home, ".gemini/trustedFolders.json", `{"`+shop+`": "TRUST_FOLDER"}`)
	m.trace(shop, "init", "--mcp-client", "codex,gemini-cli")
	m.expect(list("codex"), "trace", "serve", "enabled")
	m.expect(list("gemini"), "trace: ", "- Connected")
	m.trace(shop, "uninstall", "--yes")
	m.expect(list("codex"), "No MCP servers")
}
