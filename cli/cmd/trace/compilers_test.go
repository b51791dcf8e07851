//go:build real

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestRealCompilers runs scenarios against gopls, pyright, typescript-language-server, scip-typescript, tsc and mypy.
func TestRealCompilers(t *testing.T) {
	dir := installCompilers(t)
	goCache := strings.TrimSpace(workstation{t, dir, os.Environ()}.run("go", "env", "GOCACHE"))
	params := scenarios("../../../testdata/compilers")
	setUp := params.Setup
	params.Setup = func(env *testscript.Env) error {
		path := []string{filepath.Join(dir, "bin"), filepath.Join(dir, "node_modules", ".bin"), filepath.Join(dir, "python", "bin"), env.Getenv("PATH")}
		env.Setenv("PATH", strings.Join(path, string(os.PathListSeparator)))
		env.Setenv("TYPESCRIPT", filepath.Join(dir, "node_modules", "typescript"))
		env.Setenv("GOCACHE", goCache)
		env.Setenv("GOPROXY", "off")
		return setUp(env)
	}
	testscript.Run(t, params)
}

// installCompilers does so once. Raise the number of the folder with any version.
func installCompilers(t *testing.T) string {
	dir := realCache(t, "compilers-1")
	w := workstation{t, dir, append(os.Environ(), "GOWORK=off", "GOBIN="+filepath.Join(dir, "bin"))}
	for program, commands := range map[string][]string{
		"bin/gopls": {"go install golang.org/x/tools/gopls@v0.21.1"},
		"node_modules/.bin/scip-typescript": {"npm install --prefix . --ignore-scripts --no-audit --no-fund " +
			"pyright@1.1.414 typescript@5.9.3 typescript-language-server@5.1.3 @sourcegraph/scip-typescript@0.4.0"},
		"python/bin/mypy": {"python3 -m venv python", "python/bin/pip install mypy==2.5.0"},
	} {
		if _, err := os.Stat(filepath.Join(dir, program)); err != nil {
			for _, command := range commands {
				w.run(strings.Fields(command)...)
			}
		}
	}
	return dir
}

// realCache returns a folder in which an outside program stays installed from run to run.
func realCache(t *testing.T, name string) string {
	cache, err := os.UserCacheDir()
	dir := filepath.Join(cache, "trace-real", name)
	if err != nil || os.MkdirAll(dir, 0o755) != nil {
		t.Fatal("no cache folder: ", err)
	}
	return dir
}
