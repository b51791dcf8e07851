package conversations

import (
	"context"
	"errors"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/agents/mining"
	"github.com/trace/trace/server/internal/ai"
	"github.com/trace/trace/server/internal/tool"
)

// A modelMiner asks the user's model for decisions, and counts its requests.
type modelMiner struct {
	model             *ai.Writer
	asked, unreadable int
}

// extractor returns that of a strategy.
func (m *modelMiner) extractor(env *tool.Env, strategy string) (_ mining.Extractor, err error) {
	if strategy == "regex" {
		return mining.Rules{}, nil
	}
	m.model, err = ai.Thinker(env.Session)
	return mining.Model{Ask: m.ask, Hybrid: strategy == "hybrid", MaxBytes: env.Settings.Memory.Mining.LLM.MaxTokens * tool.BytesPerToken}, err
}

func (m *modelMiner) ask(ctx context.Context, instructions, transcript string) ([]mining.Claim, error) {
	text := ai.Typed("string")
	schema := ai.Object(ai.Schema{"decisions": ai.ListOf(ai.Object(ai.Schema{
		"turn": ai.Typed("integer"), "title": text, "content": text, "quote": text, "code": ai.ListOf(text),
		"type": ai.Typed("string", decision.Types()...), "confidence": ai.Typed("number"),
	}))})
	var reply struct{ Decisions []mining.Claim }
	m.asked++
	err := m.model.Fill(ctx, ai.Prompt{System: instructions, Turns: []string{transcript}, Schema: schema, MaxTokens: 2000}, &reply)
	if errors.Is(err, ai.ErrUnreadable) { // To fail would be to pay for the same turns again, and again.
		m.unreadable++
		return nil, nil
	}
	return reply.Decisions, err
}
