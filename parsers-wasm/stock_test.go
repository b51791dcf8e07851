//go:build real

package parsers_test

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	parsers "github.com/trace/trace/parsers-wasm"
)

// TestTreesEqualStock compares every node with that of unchanged, native
// tree-sitter. `make check` builds that and sets the environment.
func TestTreesEqualStock(t *testing.T) {
	const corruptedFiles, longestCorrupted = 3000, 6000
	selected := strings.Fields(os.Getenv("PARSERS_GRAMMARS"))
	if len(selected) == 0 {
		t.Fatal("run this test through `make check`")
	}
	seed, _ := strconv.ParseUint(os.Getenv("PARSERS_SEED"), 10, 64) // 0 unless set
	for _, grammar := range listedGrammars() {
		if !slices.Contains(selected, grammar.pkg) {
			continue
		}
		t.Run(grammar.pkg, func(t *testing.T) {
			t.Parallel()
			samples := grammar.samples()
			if len(samples) == 0 {
				t.Fatal("no samples: add a package with such files to tools/fetch-samples")
			}
			check := newChecker(t, grammar)
			for _, text := range []string{"", " \n", "\ufeff", "\xff", "\x00", strings.Repeat("([{", 2000)} {
				check(sample{fmt.Sprintf("%.9q", text), []byte(text)})
			}
			for _, sample := range samples {
				check(sample)
			}
			random := rand.New(rand.NewPCG(seed, 0))
			for range corruptedFiles {
				original := samples[random.IntN(len(samples))]
				// A long file gives a stretch from anywhere in it, which is broken at both ends.
				text := original.text[random.IntN(max(1, len(original.text)-longestCorrupted)):]
				check(sample{"corrupted " + original.name, corrupt(random, text[:min(len(text), longestCorrupted)])})
			}
			t.Logf("%d real and %d corrupted files", len(samples), corruptedFiles)
		})
	}
}

// newChecker starts the stock parser and returns a function that compares one file.
func newChecker(t *testing.T, grammar listedGrammar) func(sample) {
	stockDir := os.Getenv("PARSERS_STOCK")
	stock := exec.CommandContext(t.Context(), filepath.Join(stockDir, grammar.pkg))
	input, output := must(stock.StdinPipe()), bufio.NewReader(must(stock.StdoutPipe()))
	if err := stock.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = stock.Wait() }) // the test's context has ended it

	parser := newParser(t, parsers.Options{})
	failures := 0
	return func(sample sample) {
		must(input.Write(append(binary.NativeEndian.AppendUint32(nil, uint32(len(sample.text))), sample.text...)))
		want := bytes.TrimSuffix(must(output.ReadBytes(0)), []byte{0})
		if len(want) == 0 {
			t.Logf("stock tree-sitter gave up on %s, which ends %q", sample.name, sample.text[max(len(sample.text)-80, 0):])
			return
		}
		var got bytes.Buffer
		if tree, err := parser.Parse(t.Context(), grammar.Grammar, sample.text); err != nil {
			got.WriteString(err.Error())
		} else {
			fmt.Fprintln(&got, "errors", tree.HasErrors())
			printNodes(&got, tree.Root(), 0)
		}
		if bytes.Equal(got.Bytes(), want) {
			return
		}
		kept := filepath.Join(stockDir, fmt.Sprintf("%s-failure-%d", grammar.pkg, failures))
		if err := os.WriteFile(kept, sample.text, 0o600); err != nil {
			t.Error(err)
		}
		t.Errorf("%s, kept as %s:\n%s", sample.name, kept, firstDifference(got.String(), string(want)))
		if failures++; failures == 5 {
			t.FailNow()
		}
	}
}

// printNodes has the format of tools/stock.c.
func printNodes(w io.Writer, node parsers.Node, depth int) {
	start, end := node.Span()
	named := 0
	if node.Named() {
		named = 1
	}
	must(fmt.Fprintf(w, "%d %d-%d %s:%d <%s>\n", depth, start, end, node.FieldName(), named, node.Kind()))
	for child := range node.All() {
		printNodes(w, child, depth+1)
	}
}

func firstDifference(got, want string) string {
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	line := strings.LastIndexByte(got[:same], '\n') + 1
	return fmt.Sprintf("got  %.150q\nwant %.150q", got[line:], want[line:])
}
