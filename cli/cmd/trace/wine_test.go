//go:build real && linux && amd64

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Wine has no Unix sockets, so there the server works without a daemon.
func TestReleaseUnderWine(t *testing.T) {
	m := newMachine(t)
	wine, err := filepath.Abs("../../../scripts/release/wine")
	m.check(err)
	confined(t, "--mount", "true")
	workstation{t, m.home, os.Environ()}.run(wine, "--version")
	program := filepath.Join(m.unpack("windows/amd64"), "trace.exe")
	m.env = append(m.env, "LANG=C.UTF-8", "USER=Zoë 山田", "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree=;mshtml=")
	_, err = m.spawn(m.home, wine, "cmd").out.ReadString('>') // It keeps Wine's server running between commands.
	m.check(err)
	shop := m.firstDay(wine, program)
	trace := func(args ...string) string { return m.run(shop, append([]string{wine, program}, args...)...) }
	m.expect(trace("init", "--dry-run", "--mcp-client", "claude-code"), `C:\users\Zoë 山田\.claude.json`, `\\trace.exe"`)
	m.expect(trace("show", `déjà vu\cart.py:2`), "def refund()")
	m.expect(trace("call", "generate_docs"), "# café 日本")

	// However its path is spelled, it is one project.
	for _, root := range []string{"z:" + shop, "Z:" + strings.ReplaceAll(shop, "/", `\`), "z:" + strings.ToUpper(shop)} {
		trace("add", root)
		m.expect(trace("show", root+"/déjà vu/cart.py:2"), "def refund()")
		a := m.attach(m.home, wine, program, "serve", "--root", root)
		for _, pattern := range []string{`déjà vu\*.py`, root + `\déjà vu`} {
			m.expect(a.call("search_text", object{"query": "refund", "file_pattern": pattern}), "déjà vu/cart.py:2")
		}
		m.expect(a.call("query_decisions", object{}), "Amounts are cents")
		m.check(a.close())
	}
	indexes, err := filepath.Glob(filepath.Join(m.home, ".wine/drive_c/users/*/.trace/index/*.trace-index"))
	m.check(err)
	if list := trace("list"); len(indexes) != 1 || strings.Count(list, "indexed") != 1 {
		t.Errorf("the indexes are %v, and the projects:\n%s", indexes, list)
	}

	s := m.listen(shop, wine, program, "serve-http", "--port", "0", "--no-auth")
	m.expect(s.do("POST", "/api/tools/find_usages", object{"symbol_id": "charge"}), "HTTP200", "déjà vu/cart.py")
	m.expect(trace("index", "--force"), "3 files") // while the server has the store
}
