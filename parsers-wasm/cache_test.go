package parsers_test

import (
	"bytes"
	"os"
	"path/filepath"
	"sync"
	"testing"

	parsers "github.com/trace/trace/parsers-wasm"
	"github.com/trace/trace/parsers-wasm/grammars/golang"
)

// parseWithCache stands for one run of a program.
func parseWithCache(t *testing.T, dir string) {
	t.Helper()
	tree, err := newParser(t, parsers.Options{CacheDir: dir}).Parse(t.Context(), golang.Grammar, []byte("package a\n"))
	if err != nil {
		t.Error(err)
	} else if got := outline(tree.Root()); got != "(source_file (package_clause (package_identifier)))" {
		t.Errorf("got %s", got)
	}
}

func cacheEntry(t *testing.T, dir string) string {
	t.Helper()
	files := must(filepath.Glob(filepath.Join(dir, "*", "*", "*")))
	if len(files) != 2 {
		t.Fatalf("want an entry and its seal, got %q", files)
	}
	return files[0]
}

// expectCacheHit checks that a run leaves the entry as it is.
func expectCacheHit(t *testing.T, dir string) {
	t.Helper()
	before := must(os.Stat(cacheEntry(t, dir)))
	parseWithCache(t, dir)
	if after := must(os.Stat(cacheEntry(t, dir))); !after.ModTime().Equal(before.ModTime()) {
		t.Error("the grammar was compiled again")
	}
}

func TestADamagedCacheHeals(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "cache")
	parseWithCache(t, dir)
	overwrite := func(offset int) func([]byte) []byte {
		return func(entry []byte) []byte { copy(entry[offset:], bytes.Repeat([]byte{0x7f}, 200)); return entry }
	}
	for name, damage := range map[string]func([]byte) []byte{
		"empty":            func([]byte) []byte { return nil },
		"cut short":        func(entry []byte) []byte { return entry[:len(entry)/2] },
		"function offsets": overwrite(40),
		"machine code":     overwrite(20_000),
	} {
		t.Run(name, func(t *testing.T) {
			entry := cacheEntry(t, dir)
			damaged := damage(must(os.ReadFile(entry)))
			if err := os.WriteFile(entry, damaged, 0o600); err != nil {
				t.Fatal(err)
			}
			parseWithCache(t, dir)
			if bytes.Equal(must(os.ReadFile(entry)), damaged) {
				t.Error("the entry is still damaged")
			}
		})
	}
}

func TestTheCacheIsUsed(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "caché (1)")
	parseWithCache(t, dir)
	expectCacheHit(t, dir)
}

func TestACacheThatCannotBeWritten(t *testing.T) {
	t.Run("a file in the way", func(t *testing.T) {
		file := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(file, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		parseWithCache(t, file)
	})
	t.Run("read-only", func(t *testing.T) {
		dir := t.TempDir()
		parseWithCache(t, dir)
		entry := cacheEntry(t, dir)
		if err := os.Chmod(filepath.Dir(entry), 0o500); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = os.Chmod(filepath.Dir(entry), 0o700) })
		expectCacheHit(t, dir)
		if err := os.Truncate(entry, 100); err != nil {
			t.Fatal(err)
		}
		parseWithCache(t, dir)
	})
}

func TestRuntimesFillOneCacheAtOnce(t *testing.T) {
	dir := t.TempDir()
	var runs sync.WaitGroup
	for range 6 {
		runs.Go(func() { parseWithCache(t, dir) })
	}
	runs.Wait()
	parseWithCache(t, dir) // may have to replace an entry whose seal lost the race
	expectCacheHit(t, dir)
}
