package parsers_test

import (
	"bytes"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	parsers "github.com/trace/trace/parsers-wasm"
)

// shared serves the tests that need no options, so that grammars compile once.
var shared = parsers.NewRuntime(parsers.Options{})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func closeAfter[T interface{ Close() error }](t testing.TB, value T) T {
	t.Cleanup(func() {
		if err := value.Close(); err != nil {
			t.Error(err)
		}
	})
	return value
}

func newParser(t testing.TB, options parsers.Options) *parsers.Parser {
	if options == (parsers.Options{}) {
		return closeAfter(t, shared.NewParser())
	}
	return closeAfter(t, parsers.NewRuntime(options)).NewParser()
}

func parse(t testing.TB, parser *parsers.Parser, grammar *parsers.Grammar, src string) *parsers.Tree {
	t.Helper()
	tree, err := parser.Parse(t.Context(), grammar, []byte(src))
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

// outline writes the named nodes as tree-sitter's own tests do.
func outline(node parsers.Node) string {
	parts := []string{node.Kind()}
	for child := range node.Children() {
		if field := child.FieldName(); field != "" {
			parts = append(parts, field+":")
		}
		parts = append(parts, outline(child))
	}
	return "(" + strings.Join(parts, " ") + ")"
}

// A listed grammar is a line of grammars.txt.
type listedGrammar struct {
	pkg        string
	extensions []string
	*parsers.Grammar
}

// listedGrammars loads the committed modules from their files, so that a new
// grammar is tested without a change here.
func listedGrammars() []listedGrammar {
	var listed []listedGrammar
	for line := range strings.Lines(string(must(os.ReadFile("grammars.txt")))) {
		if columns := strings.Fields(line); len(columns) > 0 && !strings.HasPrefix(line, "#") {
			module := must(os.ReadFile(filepath.Join("grammars", columns[0], "parser.wasm.zst")))
			grammar := parsers.NewGrammar(columns[1], "test", module)
			listed = append(listed, listedGrammar{columns[0], strings.Split(columns[2], ","), grammar})
		}
	}
	return listed
}

type sample struct {
	name string
	text []byte
}

// samples returns about PARSERS_MEGABYTES of the grammar's files, spread evenly
// over the folders in PARSERS_SAMPLES.
func (g listedGrammar) samples() []sample {
	var paths []string
	var total int64
	for _, root := range filepath.SplitList(os.Getenv("PARSERS_SAMPLES")) {
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Type().IsRegular() && slices.Contains(g.extensions, strings.TrimPrefix(filepath.Ext(path), ".")) {
				paths = append(paths, path)
				total += must(entry.Info()).Size()
			}
			return nil
		})
	}
	megabytes, err := strconv.ParseInt(os.Getenv("PARSERS_MEGABYTES"), 10, 64)
	if err != nil {
		megabytes = 8
	}
	var samples []sample
	for run := range slices.Chunk(paths, int(total/(megabytes<<20))+1) {
		samples = append(samples, sample{run[0], must(os.ReadFile(run[0]))})
	}
	return samples
}

// corrupt returns text after the kinds of damage that editing and bad merges do.
func corrupt(random *rand.Rand, text []byte) []byte {
	insertions := []string{
		"(", ")", "[", "]", "{", "}", "<", ">", "\"", "'", "`", "\"\"\"", "f\"{", "${", "/*", "#", "/", "\\", ",", ".", ";", ":",
		"=", "=>", "\n", "\r\n", "\n    ", "\t", " if ", " else ", " x ", "\x00", "\xff", "\xe2\x82", "é", "\u2028", "\ufeff",
	}
	text = bytes.Clone(text)
	for range 1 << random.IntN(5) {
		from := random.IntN(len(text) + 1)
		to := min(len(text), from+1+random.IntN(1<<random.IntN(8)))
		switch kind := random.IntN(16); {
		case kind == 0:
			text = text[:from]
		case kind == 1:
			text = append([]byte("\ufeff"), text...)
		case kind < 7:
			text = slices.Delete(text, from, to)
		case kind < 10:
			text = slices.Insert(text, random.IntN(len(text)+1), bytes.Clone(text[from:to])...)
		default:
			text = slices.Insert(text, from, []byte(insertions[random.IntN(len(insertions))])...)
		}
	}
	return text
}
