package conversations

import (
	"cmp"
	"context"
	"errors"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/mining"
	"github.com/trace/trace/server/internal/ai"
	"github.com/trace/trace/server/internal/tool"
)

// A modelMiner asks the user's model for decisions, and counts its requests.
type modelMiner struct {
	mining.Model
	model                    *ai.Writer
	asked, unreadable, limit int
	// firstLog is where the run began. Until it is past that, a stop would keep no place.
	firstLog    string
	hasAdvanced bool
}

// errEnough ends a run that has made as many requests as one may.
var errEnough = errors.New("it stopped at memory.mining.llm.maxSessions; mine again for the rest")

// Extract implements mining.Extractor.
func (m *modelMiner) Extract(ctx context.Context, turns []history.Turn) ([]mining.Find, error) {
	if len(turns) == 0 {
		return nil, nil
	} else if m.asked >= m.limit && m.hasAdvanced {
		return nil, errEnough
	}
	m.firstLog = cmp.Or(m.firstLog, turns[0].Log)
	m.hasAdvanced = turns[len(turns)-1].Log != m.firstLog
	return m.Model.Extract(ctx, turns)
}

// extractor returns that of a strategy.
func (m *modelMiner) extractor(env *tool.Env, strategy string) (_ mining.Extractor, err error) {
	if strategy == "regex" {
		return mining.Rules{}, nil
	}
	m.model, err = ai.Thinker(env.Session)
	bounds := env.Settings.Memory.Mining.LLM
	m.Model, m.limit = mining.Model{Ask: m.ask, Hybrid: strategy == "hybrid", MaxBytes: bounds.MaxTokens * tool.BytesPerToken}, bounds.MaxRequests
	return m, err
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
