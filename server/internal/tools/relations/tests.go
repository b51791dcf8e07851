package relations

import (
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetTestsFor lists the tests that reach a symbol or a file.
var GetTestsFor = &tool.Tool{
	Name:        "get_tests_for",
	Description: "Which tests reach this symbol or file? Those that use it, those that reach it through other code, and those with an unresolved use of its name.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Review | tool.Dev,
	Handler: tool.Handle(getTestsFor),
}

type testsInput struct {
	tool.Target
	Confidence string `json:"min_confidence" enum:"text_match,import_and_call,direct_invocation"`
	Depth      int    `json:"depth" default:"4" min:"1" max:"20"`
}

func getTestsFor(ctx context.Context, env *tool.Env, in testsInput) (*answer.Answer, error) {
	s, err := env.WiredTarget(ctx, in.Target)
	if err != nil {
		return nil, err
	}
	a := answer.New(answer.Subject(subject(s)))
	if !env.Snapshot.HasTests() {
		a.Add(answer.Note("the project has no test files in the index"))
		return a, nil
	}
	if in.Confidence == "direct_invocation" {
		in.Depth = 1
	}
	tests, cut, err := s.Snapshot().Tests(ctx, []graph.Symbol{s}, in.Depth, maxNodes)
	if err != nil {
		return nil, err
	}
	direct := 0
	for direct < len(tests) && tests[direct].Depth == 1 {
		direct++
	}
	if len(tests) == 0 {
		a.Add(answer.Note("no test reaches it by resolved edges within depth %d", in.Depth))
	}
	a.Add(
		answer.Locations(answer.Section{Key: "direct", Title: "use it", Weight: 3}, tests[:direct], test),
		answer.Locations(answer.Section{Key: "indirect", Title: "reach it, nearest first"}, tests[direct:], test),
	)
	possible := slices.DeleteFunc(s.Usages().Possible, func(e graph.Edge) bool { return !graph.IsTestPath(e.From.Path()) })
	if in.Confidence == "" || in.Confidence == "text_match" {
		a.Add(answer.Ranked(possibleSection(s), possible, answer.Usage))
	}
	if cut {
		a.Warn("the walk stopped early, so more tests may reach it; lower depth")
	}
	return a, nil
}

// test shows the line where a test has no name of its own, as with a callback in a describe block.
func test(d graph.Dependent) answer.Location {
	l := answer.Dependent(d)
	if d.From.IsFile() {
		l.Text = answer.Usage(d.Edge).Text
	}
	return l
}
