package decisions

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Export gives decisions in a form that can be committed.
var Export = &tool.Tool{
	Name:        "export_decisions",
	Description: "Need all decisions as one document? Gives Markdown or JSONL, which `trace memory import` reads back. `trace memory export` has no size limit.",
	Scope:       tool.Project, Effect: tool.Reads,
	Tokens:  tool.MaxTokens,
	Handler: tool.Handle(export),
}

type exportInput struct {
	Format      string `json:"format" enum:"jsonl,markdown" default:"jsonl"`
	Type        string `json:"type" enum:"architecture_decision,tech_choice,bug_root_cause,preference,tradeoff,discovery,convention"`
	Service     string `json:"service_name"`
	Invalidated bool   `json:"include_invalidated"`
}

func export(_ context.Context, env *tool.Env, in exportInput) (*answer.Answer, error) {
	var out strings.Builder
	count, err := agentdata.MemoryOf(env).Export(&out, decision.Format(in.Format), decision.Query{Type: in.Type, Service: in.Service, IncludeInvalidated: in.Invalidated})
	if err != nil {
		return nil, err
	}
	// Part of an export would pass for all of it.
	if room := env.Output.Budget * 3 / 4; out.Len() > room {
		return nil, fmt.Errorf("%s do not fit in one answer; run `trace memory export --output FILE`, or filter by type", answer.Count(count, "decision"))
	}
	return answer.New(answer.Field("count", "", count), answer.Field("content", cmp.Or(strings.TrimSpace(out.String()), "no decisions"), out.String())), nil
}
