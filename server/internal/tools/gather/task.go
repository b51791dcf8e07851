// Package gather holds the tools that collect the source of several symbols into one answer.
package gather

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/trace/trace/core/brief"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetTaskContext gathers the code for a task or a question.
var GetTaskContext = &tool.Tool{
	Name:        "get_task_context",
	Description: "What code do I need for this task or question? Numbered source of the symbols that it names or describes, the calls between them and their tests. Start here.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Navigation,
	Tokens:  8000,
	Handler: tool.Handle(getTaskContext),
}

// GetFeatureContext is GetTaskContext for a topic, which is spread wider than a question and needs no tests.
var GetFeatureContext = &tool.Tool{
	Name:        "get_feature_context",
	Description: "Which code makes up this feature? Numbered source of its main symbols and of what they call, as far as token_budget goes.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Dev | tool.Design,
	Tokens: 4000,
	Handler: tool.Handle(func(ctx context.Context, env *tool.Env, in featureInput) (*answer.Answer, error) {
		return getTaskContext(ctx, env, taskInput{Task: in.Description, Focus: "deep"})
	}),
}

// PlanTurn is trace-mcp's other name for GetTaskContext.
var PlanTurn = tool.Alias{Name: "plan_turn", Tool: GetTaskContext, Rename: map[string]string{"intent": "", "skip_risk": ""}}

type taskInput struct {
	Task       string `json:"task" arg:"required" also:"query" doc:"plain words, with any names you know"`
	Focus      string `json:"focus" enum:"minimal,broad,deep"`
	Tests      bool   `json:"include_tests" arg:"hidden" default:"true"`
	MaxTargets int    `json:"max_targets" arg:"hidden"`
}

type featureInput struct {
	Description string `json:"description" arg:"required" also:"query"`
}

var focuses = map[string]brief.Focus{"minimal": brief.Minimal, "deep": brief.Deep}

// shownTests bounds the tests that come with source. get_tests_for has them all.
const shownTests = 3

func getTaskContext(ctx context.Context, env *tool.Env, in taskInput) (*answer.Answer, error) {
	b, err := briefFor(ctx, env, brief.Request{
		Task: in.Task, Budget: roomForSource(env), Focus: focuses[in.Focus], NoTests: !in.Tests, MaxExcerpts: in.MaxTargets,
	})
	if err != nil {
		return nil, err
	}
	a := answerOf(ctx, b)
	agentdata.Recall{Key: "related_decisions", Excerpts: b.Excerpts, Words: in.Task, Limit: 5}.AddTo(ctx, env, a)
	return a, nil
}

func briefFor(ctx context.Context, env *tool.Env, r brief.Request) (*brief.Brief, error) {
	if strings.TrimSpace(r.Task) == "" {
		return nil, errors.New(`the text is blank; describe the task, such as "where is the session cookie set"`)
	}
	r.Secrets = env.Session.Redactor()
	b, err := brief.For(ctx, env.Snapshot, r)
	if err == nil && len(b.Excerpts) == 0 {
		err = fmt.Errorf("no code has the words of %q; try other words, or get_project_map for the layout", r.Task)
	}
	return b, err
}

// answerOf returns the answer of a brief, with any other parts after its source.
func answerOf(ctx context.Context, b *brief.Brief, others ...answer.Part) *answer.Answer {
	moreTests := func(int) string { return "get_tests_for" }
	a := answer.New(answer.Excerpts(answer.Section{Key: "excerpts", Weight: sourceWeight}, b.Excerpts))
	a.Add(others...)
	a.Add(
		answer.Locations(answer.Section{Key: "calls", Title: "calls"}, b.Steps, func(step graph.Step) answer.Location {
			if b.Shows(step.From.Path(), step.Line) {
				return answer.Step(step)
			}
			return conditional(ctx, step)
		}),
		answer.Locations(answer.Section{Key: "tests", Title: "tests", Total: len(b.Tests), More: moreTests}, answer.First(b.Tests, shownTests), answer.Dependent),
		answer.Locations(answer.Section{Key: "left_out", Title: "left out, for get_symbol"}, b.LeftOut, answer.Extent),
	)
	if len(b.Unknown) > 0 {
		a.Warn("the code has no name %s", strings.Join(b.Unknown, ", "))
	}
	return a
}

// sourceWeight lets source have its room before the lists beside it, which are cut line by line.
const sourceWeight = 1 << 20

// roomForSource returns the part of the budget that excerpts may take.
func roomForSource(env *tool.Env) int {
	const lists, headings = 1500, 120
	room := env.Output.Budget - min(env.Output.Budget/5, lists) - headings
	if env.Output.JSON { // Escapes and field names.
		room = room*4/5 - headings
	}
	return room
}
