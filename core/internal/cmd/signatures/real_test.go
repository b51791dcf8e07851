//go:build real

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestRealTablesAreCurrent(t *testing.T) {
	t.Chdir("../../..")
	installJDK(t)
	for _, table := range tables {
		t.Run(table.folder, func(t *testing.T) {
			l, err := table.load(defaultCache)
			if err != nil {
				t.Fatal(err)
			}
			outputs, err := table.build(defaultCache, l)
			if err != nil {
				t.Fatal(err)
			}
			for name, want := range outputs {
				if got, err := os.ReadFile(filepath.Join("lang", table.folder, name)); err != nil || string(got) != want {
					t.Errorf("%s is out of date: run `make signatures` (%v)", name, err)
				}
			}
		})
	}
}

// installJDK installs Debian's, unless there is one.
func installJDK(t *testing.T) {
	if _, err := exec.LookPath("javac"); err == nil {
		return
	}
	install := []string{"sh", "-c", "apt-get update -qq && apt-get install -qq --no-install-recommends default-jdk-headless"}
	if os.Geteuid() != 0 {
		install = append([]string{"sudo"}, install...)
	}
	if _, err := output(exec.CommandContext(t.Context(), install[0], install[1:]...)); err != nil {
		t.Fatal(err)
	}
}
