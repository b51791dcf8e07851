package lang_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
)

var mutations = flag.Int("mutations", 25, "how many times each case is damaged")

// TestMutations damages the files of every case at random, and mends them again. Each
// time no extractor may fail, and the links must be those that linking all files gives.
func TestMutations(t *testing.T) {
	forEachCase(t, func(t *testing.T, archive *txtar.Archive, dataDir string) {
		project := open(t, archive, dataDir)
		random := rand.New(rand.NewPCG(uint64(len(archive.Comment)), 0))
		for step := range *mutations {
			file := archive.Files[random.IntN(len(archive.Files))]
			path, text := filepath.Join(project.Root(), file.Name), mutate(random, file.Data)
			err := os.WriteFile(path, text, 0o644)
			if text == nil {
				err = os.Remove(path)
			}
			if err != nil {
				t.Fatal(err)
			}
			snapshot, err := project.Reindex(t.Context(), false, file.Name)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(links(linkAfresh(t, snapshot)), links(snapshot.Program())); diff != "" {
				t.Fatalf("step %d, after %s became\n%s\n-fresh +incremental:\n%s", step, file.Name, text, diff)
			}
			if failure := failureOf(snapshot); failure != "" {
				t.Fatalf("step %d: %s, after %s became\n%s", step, failure, file.Name, text)
			}
		}
	})
}

// mutate returns the text as it is, with a part cut or repeated, with one word for another, or nil.
func mutate(random *rand.Rand, text []byte) []byte {
	parts := bytes.SplitAfter(text, []byte([]string{"\n", "\n", " ", ""}[random.IntN(4)]))
	if len(parts) == 0 {
		return text
	}
	i, j := random.IntN(len(parts)), random.IntN(len(parts))
	switch random.IntN(8) {
	case 0:
		return nil
	case 1, 2:
		parts = slices.Delete(parts, i, min(len(parts), i+1+random.IntN(3)))
	case 3:
		parts = slices.Insert(parts, i, parts[j])
	case 4:
		parts = parts[:i+1]
	case 5, 6:
		words := bytes.FieldsFunc(text, func(c rune) bool { return c < 'A' || c > 'z' })
		if len(words) > 0 {
			return bytes.Replace(text, words[i%len(words)], words[j%len(words)], 1+random.IntN(3))
		}
	}
	return bytes.Join(parts, nil)
}

func linkAfresh(t *testing.T, snapshot *graph.Snapshot) *link.Program {
	t.Helper()
	checkout := link.Checkout{Name: filepath.Base(snapshot.Checkout().Root), Platform: platform, Manifests: snapshot.Checkout().Paths, Read: snapshot.Checkout().Read}
	var sources []link.Source
	for _, file := range snapshot.Program().Files() {
		if file != nil {
			sources = append(sources, file.Source)
		}
	}
	program, err := link.Restore(checkout, nil, nil).Update(t.Context(), link.Change{Put: sources})
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func links(program *link.Program) map[string]string {
	byPath := map[string]string{}
	for _, file := range program.Files() {
		if file != nil {
			byPath[file.Path] = fmt.Sprintln(file.Module, file.Links.Targets, file.Links.Sites, file.Links.Externals)
		}
	}
	return byPath
}

// failureOf says which file could not be extracted or linked, if any.
func failureOf(snapshot *graph.Snapshot) string {
	for _, skip := range snapshot.Checkout().Skipped {
		if strings.Contains(skip.Reason, "extractor") {
			return skip.Path + ": " + skip.Reason
		}
	}
	for _, file := range snapshot.Program().Files() {
		if file != nil && file.Links.Failure != "" {
			return file.Path + ": " + file.Links.Failure
		}
	}
	return ""
}
