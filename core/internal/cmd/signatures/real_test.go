//go:build real

package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestRealTablesAreCurrent(t *testing.T) {
	t.Chdir("../../..")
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
