package tracing

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry"
)

// Decision is trace_decision.
var Decision = &tool.Tool{
	Name:        "trace_decision",
	Description: "Made a choice during a traced task? Records what was chosen, why, and what else was considered.",
	Scope:       tool.Global, Effect: tool.Adds, Presets: tool.Tracing,
	Handler: tool.Handle(decision),
}

type decisionInput struct {
	TraceID      string   `json:"trace_id" arg:"required"`
	Reasoning    string   `json:"reasoning" arg:"required"`
	Alternatives []string `json:"alternatives_considered" arg:"required"`
	Action       string   `json:"chosen_action" arg:"required"`
	Confidence   float64  `json:"confidence" arg:"required" doc:"0 to 1"`
	SpanID       string   `json:"span_id"`
	Remember     bool     `json:"remember" doc:"also keep it in the project's decision memory"`
}

func decision(ctx context.Context, env *tool.Env, in decisionInput) (*answer.Answer, error) {
	receipt, err := record(ctx, env, in.TraceID, in.SpanID, telemetry.Decision{
		Reasoning: in.Reasoning, Alternatives: in.Alternatives, Action: in.Action, Confidence: in.Confidence,
	})
	if err != nil {
		return nil, err
	}
	a := answer.Record(map[string]string{"event_id": receipt.Event.ID})
	if in.Remember {
		if result := Promote(ctx, env.Session, receipt.Trace, receipt.Event.Data.(telemetry.Decision), "json"); result.IsError {
			a.Warn("it is in the trace, but not in decision memory: %s", result.Text)
		} else {
			a.Add(answer.Field("remembered", result.Text, json.RawMessage(result.Text)))
		}
	}
	return a, nil
}

// maxTitle is the most characters of the chosen action that become a title.
const maxTitle = 120

// Promote saves a decision of a trace in the decision memory of the session's project. Doing so twice saves it once.
func Promote(ctx context.Context, s *tool.Session, trace telemetry.Summary, d telemetry.Decision, format string) tool.Result {
	title, content := fmt.Sprintf("%.*s", maxTitle, strings.Join(strings.Fields(d.Action), " ")), d.Reasoning
	if title != d.Action {
		content = d.Action + "\n" + content
	}
	if len(d.Alternatives) > 0 {
		content += "\nChosen instead of: " + strings.Join(d.Alternatives, "; ")
	}
	content += fmt.Sprintf("\nConfidence of %s: %v", trace.AgentID, d.Confidence)
	return s.Call(ctx, "remember_decision", tool.Args{
		"title": title, "content": content, "type": "tradeoff", "tags": []any{"trace"}, "session_id": trace.ID, "output_format": format,
	})
}
