//go:build real

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// TestRealSDKClient has the official TypeScript SDK drive the built binary.
func TestRealSDKClient(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../testdata/mcp-client")); err != nil {
		t.Fatal(err)
	}
	binary := filepath.Join(dir, "trace.exe")
	for _, words := range [][]string{
		{"go", "build", "-o", binary, "."},
		{"npm", "install", "--prefix", dir, "--ignore-scripts", "--no-audit", "--no-fund"},
		{"node", filepath.Join(dir, "drive.mjs"), binary, t.TempDir()},
	} {
		if out, err := exec.Command(words[0], words[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", words, err, out)
		}
	}
}
