package parsers_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	parsers "github.com/trace/trace/parsers-wasm"
	"github.com/trace/trace/parsers-wasm/grammars/golang"
	"github.com/trace/trace/parsers-wasm/grammars/javascript"
	"github.com/trace/trace/parsers-wasm/grammars/python"
	"github.com/trace/trace/parsers-wasm/grammars/tsx"
	"github.com/trace/trace/parsers-wasm/grammars/typescript"
)

// The wanted trees are those of stock tree-sitter.
func TestTrees(t *testing.T) {
	parser := newParser(t, parsers.Options{})
	for _, c := range []struct {
		name      string
		grammar   *parsers.Grammar
		src, want string
		hasErrors bool
	}{
		{"go", golang.Grammar, "func f() {}\n", "(source_file (function_declaration name: (identifier) parameters: (parameter_list) body: (block)))", false},
		{"call, not conversion", golang.Grammar, "a.b(c)\n", "(source_file (expression_statement (call_expression function: (selector_expression operand: (identifier) field: (field_identifier)) arguments: (argument_list (identifier)))))", false},
		{"indentation", python.Grammar, "if a:\r\n\tb # c\r\nd\r\n", "(module (if_statement condition: (identifier) consequence: (block (expression_statement (identifier)) (comment))) (expression_statement (identifier)))", false},
		{"keyword as a name", python.Grammar, "match = 1", "(module (expression_statement (assignment left: (identifier) right: (integer))))", false},
		{"no semicolons", javascript.Grammar, "a\nb", "(program (expression_statement (identifier)) (expression_statement (identifier)))", false},
		{"type assertion", typescript.Grammar, "<a>b", "(program (expression_statement (type_assertion (type_arguments (type_identifier)) (identifier))))", false},
		{"element", tsx.Grammar, "<a/>", "(program (expression_statement (jsx_self_closing_element name: (identifier))))", false},
		{"empty", python.Grammar, "", "(module)", false},
		{"only a byte order mark", golang.Grammar, "\ufeff", "(source_file)", false},
		{"letters beyond ASCII", python.Grammar, "größe", "(module (expression_statement (identifier)))", false},
		{"invalid UTF-8", python.Grammar, "a\n\xff\nb\n", "(module (expression_statement (identifier)) (ERROR (ERROR)) (expression_statement (identifier)))", true},
		{"missing bracket", javascript.Grammar, "f(a;\ng()", "(program (expression_statement (call_expression function: (identifier) arguments: (arguments (identifier)))) (expression_statement (call_expression function: (identifier) arguments: (arguments))))", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			tree := parse(t, parser, c.grammar, c.src)
			if got := outline(tree.Root()); got != c.want || tree.HasErrors() != c.hasErrors {
				t.Errorf("got  %s, errors %t\nwant %s, errors %t", got, tree.HasErrors(), c.want, c.hasErrors)
			}
		})
	}
}

func TestEveryListedGrammarLoads(t *testing.T) {
	parser := newParser(t, parsers.Options{})
	for _, grammar := range listedGrammars() {
		if tree := parse(t, parser, grammar.Grammar, ""); tree.Root().Kind() == "" {
			t.Errorf("%s gives no root", grammar.pkg)
		}
	}
}

func TestOffsetsCountTheByteOrderMark(t *testing.T) {
	tree := parse(t, newParser(t, parsers.Options{}), python.Grammar, "\ufeffdef é(): pass")
	name := tree.Root().Child("function_definition").Field("name")
	if start, end := name.Span(); start != 7 || end != 9 || name.Text() != "é" || tree.HasErrors() {
		t.Errorf("got %q at %d-%d, errors %t", name.Text(), start, end, tree.HasErrors())
	}
}

func TestFailedLookupsChain(t *testing.T) {
	missing := parse(t, newParser(t, parsers.Options{}), python.Grammar, "a").Root().Field("body").Child("block")
	if missing.Exists() || missing.Named() || missing.Kind()+missing.Text()+missing.FieldName() != "" {
		t.Errorf("got %s", outline(missing))
	}
}

func TestDeepNesting(t *testing.T) {
	const depth = 200_000
	parser := newParser(t, parsers.Options{})
	for _, grammar := range []*parsers.Grammar{golang.Grammar, python.Grammar, javascript.Grammar, typescript.Grammar, tsx.Grammar} {
		open := "x = " + strings.Repeat("(", depth) + "1"
		tree := parse(t, parser, grammar, open+strings.Repeat(")", depth)+"\n")
		found := 0
		for node := tree.Root(); node.Exists(); node = lastNamedChild(node) {
			if node.Kind() == "parenthesized_expression" {
				found++
			}
		}
		if found != depth || tree.HasErrors() {
			t.Errorf("%s: found %d levels, errors %t", grammar.Name(), found, tree.HasErrors())
		}
		if !parse(t, parser, grammar, open).HasErrors() {
			t.Errorf("%s: unclosed brackets give no error", grammar.Name())
		}
	}
}

func lastNamedChild(node parsers.Node) (last parsers.Node) {
	for child := range node.Children() {
		last = child
	}
	return last
}

func TestAFailureCostsOneFile(t *testing.T) {
	long := strings.Repeat("f(a, b)\n", 500_000)
	// Python's scanner writes past its state buffer at this depth.
	var overrun strings.Builder
	for depth := range 600 {
		overrun.WriteString(strings.Repeat(" ", depth) + "if 'a':\n")
	}
	canceled, cancel := context.WithCancel(t.Context())
	cancel()

	for _, c := range []struct {
		name    string
		options parsers.Options
		ctx     context.Context
		src     string
		want    error // nil for a crash
	}{
		{"deadline", parsers.Options{Timeout: time.Nanosecond}, t.Context(), long, parsers.ErrTimeout},
		{"deadline in recovery", parsers.Options{Timeout: time.Nanosecond}, t.Context(), strings.Repeat(") ", 5000), parsers.ErrTimeout},
		{"memory for the tree", parsers.Options{MemoryLimit: 8 << 20}, t.Context(), long, parsers.ErrMemory},
		{"memory for the source", parsers.Options{MemoryLimit: 1 << 20}, t.Context(), long, parsers.ErrMemory},
		{"canceled before", parsers.Options{}, canceled, "a", context.Canceled},
		{"canceled during", parsers.Options{}, &cancelsLater{t.Context(), 3}, long, context.Canceled},
		{"trap", parsers.Options{}, t.Context(), overrun.String(), nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			parser := newParser(t, c.options)
			for range 2 {
				_, err := parser.Parse(c.ctx, python.Grammar, []byte(c.src))
				if c.want == nil && !strings.Contains(fmt.Sprint(err), "crashed") || c.want != nil && !errors.Is(err, c.want) {
					t.Fatalf("got %v, want %v", err, c.want)
				}
				if got := outline(parse(t, parser, python.Grammar, "a").Root()); got != "(module (expression_statement (identifier)))" {
					t.Fatalf("the next file gives %s", got)
				}
			}
		})
	}
}

// cancelsLater is a context that is canceled once it has been asked a few times.
type cancelsLater struct {
	context.Context
	calls int
}

func (c *cancelsLater) Err() error {
	if c.calls--; c.calls < 0 {
		return context.Canceled
	}
	return nil
}

// A Parser remembers tables and scanner answers, none of which may change a tree.
func TestEarlierFilesChangeNoTree(t *testing.T) {
	src := []byte("f'{a}' # b\nclass A:\n    def f(self, x):\n        return [y for y in '''z''' if x]\n\n    g = lambda: f\"{x!r:>{3}}\"\nprint(A)\n")
	used := newParser(t, parsers.Options{})
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		text := string(corrupt(random, src))
		fresh := shared.NewParser()
		if got, want := outline(parse(t, used, python.Grammar, text).Root()), outline(parse(t, fresh, python.Grammar, text).Root()); got != want {
			t.Fatalf("%q\ngot  %s\nwant %s", text, got, want)
		}
		if err := fresh.Close(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestParsingLeavesLittleOnGosHeap(t *testing.T) {
	parser := newParser(t, parsers.Options{})
	parse(t, parser, python.Grammar, "")
	src := []byte(strings.Repeat("f(a, b)\n", 10_000))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	must(parser.Parse(t.Context(), python.Grammar, src))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > uint64(len(src)) {
		t.Errorf("allocated %d bytes", allocated)
	}
}

func TestMemoryGoesBackAfterAHugeFile(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("reads /proc")
	}
	resident := func() int {
		debug.FreeOSMemory()
		return must(strconv.Atoi(strings.Fields(string(must(os.ReadFile("/proc/self/statm"))))[1])) * os.Getpagesize()
	}
	parser := newParser(t, parsers.Options{})
	parse(t, parser, python.Grammar, "a")
	before := resident()
	root := parse(t, parser, python.Grammar, strings.Repeat("f(a, b)\n", 250_000)).Root() // takes over 150 MB
	if last := lastNamedChild(root).Text(); last != "f(a, b)" {
		t.Errorf("the last statement is %q", last)
	}
	parse(t, parser, python.Grammar, "a")
	if kept := resident() - before; kept > 50<<20 {
		t.Errorf("kept %d MiB", kept>>20)
	}
}

func TestAStaleTreePanics(t *testing.T) {
	parser := newParser(t, parsers.Options{})
	root := parse(t, parser, python.Grammar, "a").Root()
	if err := parser.Close(); err != nil {
		t.Fatal(err)
	}
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	root.Kind()
}

func TestCloseWhileOthersParse(t *testing.T) {
	closing := parsers.NewRuntime(parsers.Options{})
	var started, done sync.WaitGroup
	for _, grammar := range []*parsers.Grammar{golang.Grammar, golang.Grammar, python.Grammar, python.Grammar} {
		started.Add(1)
		done.Go(func() {
			parser := closeAfter(t, closing.NewParser())
			_, err := parser.Parse(t.Context(), grammar, []byte("a\n"))
			started.Done()
			for err == nil {
				_, err = parser.Parse(t.Context(), grammar, []byte("b\n"))
			}
			if !errors.Is(err, parsers.ErrClosed) {
				t.Error(err)
			}
		})
	}
	started.Wait()
	if err := closing.Close(); err != nil {
		t.Error(err)
	}
	done.Wait()
	if err := closing.Prepare(t.Context(), golang.Grammar); !errors.Is(err, parsers.ErrClosed) {
		t.Errorf("Prepare gives %v", err)
	}
}

func TestADamagedModuleIsAnError(t *testing.T) {
	err := shared.Prepare(t.Context(), parsers.NewGrammar("broken", "1", []byte("not zstd")))
	if !strings.Contains(fmt.Sprint(err), "broken") {
		t.Errorf("got %v", err)
	}
}
