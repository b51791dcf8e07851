package decisions

import (
	"context"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Get shows one decision in full.
var Get = &tool.Tool{
	Name:        "get_decision",
	Description: "What does this decision say in full, and which conversation does it come from?",
	Scope:       tool.Project, Effect: tool.Reads,
	Tokens:  tool.MaxTokens,
	Handler: tool.Handle(get),
}

// Invalidate ends a decision.
var Invalidate = &tool.Tool{
	Name:        "invalidate_decision",
	Description: "Does a decision no longer hold? Ends it, now or at valid_until. It stays on record, for as_of.",
	Scope:       tool.Project, Effect: tool.Adds, Presets: tool.Standard,
	Handler: tool.Handle(invalidate),
}

// Approve accepts a decision that waits for review.
var Approve = &tool.Tool{
	Name:        "approve_decision",
	Description: "Is this pending decision right? From now on it is recalled. query_decisions lists the queue with review_status pending.",
	Scope:       tool.Project, Effect: tool.Adds,
	Handler: review(true),
}

// Reject refuses a decision.
var Reject = &tool.Tool{
	Name:        "reject_decision",
	Description: "Is this decision wrong, or none at all? It is no longer recalled, and is not mined again.",
	Scope:       tool.Project, Effect: tool.Adds,
	Handler: review(false),
}

type idInput struct {
	ID int64 `json:"id" arg:"required"`
}

type getInput struct {
	idInput
	Verify bool `json:"verify" default:"true" doc:"check it against its code"`
}

func get(ctx context.Context, env *tool.Env, in getInput) (*answer.Answer, error) {
	m, a := agentdata.MemoryOf(env), &answer.Answer{JSON: true}
	d, err := m.Get(in.ID)
	if err != nil {
		return nil, err
	}
	m.Recalled(d)
	one := []decision.Decision{d}
	if in.Verify {
		m.Check(ctx, a, one)
	}
	text, value := agentdata.Show(env, one[0], agentdata.Whole)
	a.Add(answer.Field("", text, value))
	return a, nil
}

type invalidateInput struct {
	idInput
	Until string `json:"valid_until" doc:"ISO date or time"`
}

func invalidate(_ context.Context, env *tool.Env, in invalidateInput) (*answer.Answer, error) {
	until, err := optionalTime("valid_until", in.Until)
	if err != nil {
		return nil, err
	}
	d, err := agentdata.MemoryOf(env).Invalidate(in.ID, until)
	return changed(env, d), err
}

func review(approve bool) tool.Handler {
	return tool.Handle(func(_ context.Context, env *tool.Env, in idInput) (*answer.Answer, error) {
		d, err := agentdata.MemoryOf(env).Review(in.ID, approve)
		return changed(env, d), err
	})
}

func changed(env *tool.Env, d decision.Decision) *answer.Answer {
	text, value := agentdata.Show(env, d, agentdata.TitleOnly)
	return &answer.Answer{JSON: true, Parts: []answer.Part{answer.Field("", text, value)}}
}
