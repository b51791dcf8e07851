package analytics

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/journal"
)

// Benchmark measures answers against what an agent would do without the index.
var Benchmark = &tool.Tool{
	Name:        "benchmark_project",
	Description: "What would trace save here? Asks about seeded random functions, and sets each answer's size against reading the file or against grep.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Perf | tool.Architecture,
	Handler: tool.Handle(benchmark),
}

type benchmarkInput struct {
	Queries int    `json:"queries" default:"10" min:"1" max:"200"`
	Seed    uint64 `json:"seed" default:"42"`
	Format  string `json:"format" arg:"hidden" enum:"json,text,markdown" default:"json"`
}

func benchmark(ctx context.Context, env *tool.Env, in benchmarkInput) (*answer.Answer, error) {
	var functions []graph.Symbol
	for file := range env.Snapshot.Files() {
		if !graph.IsTestPath(file.Path()) {
			functions = append(functions, slices.DeleteFunc(file.Within(), func(s graph.Symbol) bool { return !s.IsCallable() || s.IsLocal() })...)
		}
	}
	if len(functions) == 0 {
		return nil, errors.New("the project has no functions to ask about")
	}
	slices.SortFunc(functions, graph.Symbol.Compare)
	rand.New(rand.NewPCG(in.Seed, 0)).Shuffle(len(functions), func(i, j int) { functions[i], functions[j] = functions[j], functions[i] })
	functions = answer.First(functions, in.Queries)

	var readBytes int
	for _, s := range functions {
		text, _ := env.Snapshot.Text(s.Path()) // The tools fail on it too.
		readBytes += len(text.String())
	}
	grepBytes := grep(env.Snapshot, functions)
	var rows []comparison
	for _, scenario := range []struct {
		tool, argument, against string
		baseline                int
		value                   func(graph.Symbol) string
	}{
		{"get_symbol", "symbol_id", "read", readBytes, graph.Symbol.ID},
		{"get_outline", "path", "read", readBytes, graph.Symbol.Path},
		{"search", "query", "grep", grepBytes, graph.Symbol.Name},
		{"find_usages", "symbol_id", "grep", grepBytes, graph.Symbol.ID},
		{"get_call_graph", "symbol_id", "grep", grepBytes, graph.Symbol.ID},
		{"get_change_impact", "symbol_id", "grep", grepBytes, graph.Symbol.ID},
	} {
		size := 0
		for _, s := range functions {
			size += measure(ctx, env, scenario.tool, tool.Args{scenario.argument: scenario.value(s)})
		}
		rows = append(rows, compare(scenario.tool+" against "+scenario.against, len(functions), scenario.baseline, size))
	}
	a := &answer.Answer{JSON: in.Format == "json"}
	a.Add(answer.Field("seed", fmt.Sprintf("%s, seed %d", answer.Count(len(functions), "random function"), in.Seed), in.Seed))
	addTotal(a, rows, "read is the function's whole file; grep is one `grep -rnw NAME` over the source files, which finds direct mentions only")
	addTable(a, "scenarios", "scenario"+comparisonColumns, rows, len(rows), comparison.cells)
	return a, ctx.Err()
}

// grep returns the bytes that one `grep -rnw` for each name would print, in all.
func grep(snapshot *graph.Snapshot, symbols []graph.Symbol) (size int) {
	words := make([]*regexp.Regexp, len(symbols))
	for i, s := range symbols {
		words[i] = regexp.MustCompile(`(^|\W)` + regexp.QuoteMeta(s.Name()) + `($|\W)`)
	}
	for file := range snapshot.Files() {
		text, _ := snapshot.Text(file.Path())
		for i, s := range symbols {
			if !strings.Contains(text.String(), s.Name()) {
				continue
			}
			for n := 1; n <= text.Len(); n++ {
				if line := text.Line(n); strings.Contains(line, s.Name()) && words[i].MatchString(line) {
					size += len(fmt.Sprintf("%s:%d:%s\n", file.Path(), n, line))
				}
			}
		}
	}
	return size
}

// measure returns the bytes of a whole answer in text.
func measure(ctx context.Context, env *tool.Env, name string, args tool.Args) int {
	args["output_format"], args["token_budget"] = "text", float64(tool.MaxTokens)
	return len(env.Session.Call(journal.Unrecorded(ctx), name, args).Text)
}
