//go:build real

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestRealConformance runs every server scenario of the official suite. One may fail only because it does not
// apply: it needs a tool, resource or prompt of the suite's own sample server, or a capability that we do not declare.
func TestRealConformance(t *testing.T) {
	m, dir := newMachine(t), t.TempDir()
	m.check(os.CopyFS(dir, os.DirFS("../../../testdata/mcp-conformance")))
	if out, err := exec.Command("npm", "install", "--prefix", dir, "--ignore-scripts", "--no-audit", "--no-fund").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	s := m.listen(m.project("shop"), "trace", "serve-http", "--no-auth", "--port", "0")
	out, _ := m.command(dir, "node", "--import", "./older-node.mjs", "node_modules/@modelcontextprotocol/conformance/dist/index.js",
		"server", "--suite", "all", "--url", s.url+"/mcp", "--output-dir", "results").CombinedOutput()

	notOurs := regexp.MustCompile(`'test_\w+' not found|test://|'json_schema_2020_12_tool' not found|-32601: (logging|completions) not supported`)
	files, _ := filepath.Glob(filepath.Join(dir, "results", "*", "checks.json"))
	var passed []string
	for _, file := range files {
		var checks []struct{ ID, Status, ErrorMessage string }
		data, err := os.ReadFile(file)
		m.check(err)
		m.check(json.Unmarshal(data, &checks))
		for _, c := range checks {
			if c.Status == "SUCCESS" {
				passed = append(passed, c.ID)
			} else if c.Status == "FAILURE" && !notOurs.MatchString(c.ErrorMessage) {
				t.Errorf("%s: %s", c.ID, c.ErrorMessage)
			}
		}
	}
	t.Logf("%d scenarios; passed %v", len(files), passed)
	m.expect(strings.Join(passed, " "), "server-initialize", "ping", "tools-list", "resources-list", "prompts-list", "multiple", "rebinding")
	if len(files) == 0 {
		t.Errorf("%.2000s", out)
	}
}
