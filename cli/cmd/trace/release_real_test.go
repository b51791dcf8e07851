//go:build real && linux

package main

import (
	"debug/buildinfo"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

const released = "v0.1.0"

// unpack makes the archive of a platform and returns the folder that it holds.
func (m *machine) unpack(platform string) string {
	dist := m.TempDir()
	workstation{m.T, "../../..", os.Environ()}.run("go", "run", "./scripts/release", "-version", released, "-platforms", platform, "-out", dist)
	folder := "trace_" + released + "_" + strings.ReplaceAll(platform, "/", "_")
	m.expect(m.run(dist, "sha256sum", "--check", "SHA256SUMS"), folder, ": OK")
	if strings.HasPrefix(platform, "windows") {
		m.run(dist, "unzip", "-q", folder+".zip")
	} else {
		m.run(dist, "tar", "xzf", folder+".tar.gz")
	}
	return filepath.Join(dist, folder)
}

// install has Debian's package installed, unless one of its programs is there.
func (m *machine) install(program, debian string) {
	if m.command(m.home, "sh", "-c", "command -v "+program).Run() != nil {
		workstation{m.T, m.home, os.Environ()}.run("apt-get", "install", "-y", "--no-install-recommends", debian)
	}
}

// firstDay does what a new user would, with the program that the words start. It returns the project.
func (m *machine) firstDay(program ...string) string {
	shop := filepath.Join(m.home, "mes projets", "café 日本")
	m.write(shop, "pyproject.toml", "")
	m.write(shop, "pay.py", "def charge(): pass\n")
	m.write(shop, "déjà vu/cart.py", callerSource("buy"))
	trace := func(args ...string) string { return m.run(shop, slices.Concat(program, args)...) }
	m.expect(trace("index"), "café 日本")
	m.expect(trace("usages", "charge"), "déjà vu/cart.py:2 buy")
	m.write(shop, "déjà vu/cart.py", callerSource("pay"))
	m.expect(trace("usages", "charge"), "déjà vu/cart.py:2 pay", "!buy")
	m.expect(trace("show", "déjà vu/cart.py:2"), "def pay()")
	m.expect(trace("call", "apply_rename", `{"symbol_id": "pay", "file_path": "déjà vu/cart.py", "new_name": "settle", "dry_run": false}`), "changed 1 file")
	m.expect(m.read(shop, "déjà vu/cart.py"), callerSource("settle"))
	trace("memory", "add", "Amounts are cents", "--content", "Floats drifted in large carts, so we count in cents.", "--symbol", "charge")
	m.expect(trace("memory", "decisions", "floats"), "Amounts are cents")
	m.expect(trace("init", "--dry-run", "--mcp-client", "claude-code,codex"), ".claude.json", "config.toml", "serve")

	hook := m.command(shop, slices.Concat(program, []string{"hook", "session-start"})...)
	hook.Stdin = strings.NewReader(`{"hook_event_name": "SessionStart", "session_id": "s", "cwd": "."}`)
	out, err := hook.CombinedOutput()
	m.check(err)
	m.expect(string(out), "Amounts are cents")

	a := m.attach(shop, slices.Concat(program, []string{"serve"})...)
	m.expect(a.usages(), "2 settle")
	m.write(shop, "déjà vu/cart.py", callerSource("refund"))
	m.expect(a.usages(), "2 refund")
	m.check(a.close())
	return shop
}

func TestRealArchive(t *testing.T) {
	m := newMachine(t)
	folder := m.unpack("linux/" + runtime.GOARCH)
	program := filepath.Join(folder, "trace")
	m.expect(m.run(m.home, program, "--version"), released)
	shop := m.firstDay(program)
	m.expect(m.run(shop, program, "daemon", "status"), "café 日本")

	for _, link := range regexp.MustCompile(`\]\((docs/[^)#]+)`).FindAllStringSubmatch(m.read(folder, "README.md"), -1) {
		_, err := os.Stat(filepath.Join(folder, link[1]))
		m.check(err)
	}

	notices := m.read(folder, "NOTICES")
	built, err := buildinfo.ReadFile(program)
	m.check(err)
	for _, module := range built.Deps {
		if !strings.HasPrefix(module.Path, prefix) && !strings.Contains(notices, "======== "+module.Path+"/") {
			t.Errorf("NOTICES lacks %s", module.Path)
		}
	}
	for file := range strings.FieldsSeq(workstation{t, "../../..", os.Environ()}.run("git", "ls-files", "*/*LICENSE", "*/licenses*")) {
		if !strings.Contains(notices, "======== "+prefix+file) {
			t.Errorf("NOTICES lacks %s", file)
		}
	}
	if again := m.unpack("linux/" + runtime.GOARCH); m.read(again, "../SHA256SUMS") != m.read(folder, "../SHA256SUMS") {
		t.Error("a second build gives other bytes")
	}
}

func TestReleaseUnderQEMU(t *testing.T) {
	m := newMachine(t)
	m.install("qemu-aarch64", "qemu-user")
	m.firstDay("TRACE_MCP_NO_DAEMON=1", "qemu-aarch64", filepath.Join(m.unpack("linux/arm64"), "trace"))
}

// TestReleaseTags tags a copy of the last commit, and takes the command and each library from it as from a public repository.
func TestReleaseTags(t *testing.T) {
	m := newMachine(t)
	origin, clone := m.TempDir(), m.TempDir()
	settings := strings.Fields(workstation{t, ".", os.Environ()}.run("go", "env", "GOMODCACHE", "GOCACHE", "GOPROXY"))
	repository := strings.TrimSuffix(prefix, "/")
	m.write(m.home, ".gitconfig", fmt.Sprintf("[user]\nname = t\nemail = t@example.com\n[url \"file://%s\"]\ninsteadOf = https://%s\n", origin, repository))
	// A module cache of its own keeps the rehearsed tags out of the user's.
	w := workstation{t, clone, os.Environ()}.with("HOME="+m.home, "GIT_CONFIG_GLOBAL="+filepath.Join(m.home, ".gitconfig"), "GIT_ALLOW_PROTOCOL=file",
		"GOPRIVATE="+repository, "GOMODCACHE="+m.TempDir(), "GOCACHE="+settings[1], "GOPROXY=file://"+settings[0]+"/cache/download,"+settings[2],
		"GOSUMDB=off", "GOFLAGS=-modcacherw -trimpath", "CGO_ENABLED=0", "GOBIN="+filepath.Join(m.home, "bin"))
	workstation{t, "../../..", os.Environ()}.run("sh", "-c", `git archive HEAD | tar xC "$0"`, clone)
	m.commit(clone)
	m.run(clone, "git", "clone", "-q", "--bare", ".", origin)
	m.run(clone, "git", "remote", "add", "origin", origin)
	w.run("scripts/release/tag", released)

	w.dir = m.home
	w.run("go", "install", prefix+"cli/cmd/trace@latest")
	m.expect(m.run(m.home, "bin/trace", "--version"), released)
	m.firstDay(filepath.Join(m.home, "bin", "trace"))

	importers, err := txtar.ParseFile("../../../testdata/importers.txtar")
	m.check(err)
	lacks := map[string]string{
		"parsers-wasm": "sqlite protocompile opentelemetry mcp-go viper cobra",
		"core":         "opentelemetry mcp-go viper cobra",
		"agents":       "wazero protocompile opentelemetry mcp-go viper cobra",
		"telemetry":    "wazero protocompile mcp-go viper cobra",
		"server":       "cobra",
	}
	for _, file := range importers.Files {
		module := strings.TrimSuffix(file.Name, ".go")
		w.dir = m.project("uses " + module)
		m.write(w.dir, "main.go", string(file.Data))
		w.run("go", "mod", "init", "example.com/importer")
		w.run("go", "get", prefix+module+"@"+released)
		w.run("go", "build", "-mod=mod", "-buildvcs=false", "-o", "importer")
		m.expect(m.run(w.dir, "./importer"), "charge")
		for dependency := range strings.FieldsSeq(lacks[module]) {
			m.expect(m.read(w.dir, "go.mod"), "!"+dependency)
		}
		for other := range mayImport {
			if other != module && !slices.Contains(mayImport[module], other) {
				m.expect(m.read(w.dir, "go.mod"), "!"+prefix+other)
			}
		}
	}
	if len(importers.Files) != len(lacks) {
		t.Error("a library has no importer")
	}
}
