package telemetry

import (
	"encoding/json"
	"fmt"
	"time"
)

// An Event is one entry of a trace. It never changes.
type Event struct {
	// ID is a UUID. That of a start is the trace's, and that of a span is what later events name it by.
	ID   string `json:"id"`
	Kind Kind   `json:"type"`
	// SpanID is the span that the event is in, if any, and Depth the number of spans around it.
	SpanID string `json:"parent_span_id,omitempty"`
	Depth  int    `json:"depth,omitempty"`
	// Time is when the event was stored.
	Time time.Time `json:"at"`
	// From and To are the time that it covers. A tool call is taken to end when it is
	// stored, and a span covers itself and all that is in it.
	From time.Time `json:"-"`
	To   time.Time `json:"-"`
	Data Data      `json:"data"`
}

// A Kind names the type of an event's data.
type Kind string

// The kinds.
const (
	KindStart    Kind = "start"
	KindSpan     Kind = "span"
	KindToolCall Kind = "tool_call"
	KindDecision Kind = "decision"
	KindEnd      Kind = "end"
)

// Data is a [Start], a [Step] or an [End].
type Data interface {
	kind() Kind
	// checked returns the data as it is to be stored.
	checked(c *checker) Data
}

// A Step is a [Span], a [ToolCall] or a [Decision].
type Step interface {
	Data
	step()
}

// Start opens a trace.
type Start struct {
	AgentID  string          `json:"agent_id"`
	Task     string          `json:"task_description"`
	Metadata json.RawMessage `json:"metadata,omitempty"`
	// TraceParent and TraceState are the W3C context of the work that the task is part of.
	TraceParent string `json:"traceparent,omitempty"`
	TraceState  string `json:"tracestate,omitempty"`
}

// A Span is a named unit of work, which holds later events.
type Span struct {
	Name     string          `json:"span_name"`
	Metadata json.RawMessage `json:"metadata,omitempty"`
}

// A ToolCall is a finished call of a tool.
type ToolCall struct {
	Tool       string          `json:"tool_name"`
	Args       json.RawMessage `json:"args,omitempty"`
	Preview    string          `json:"result_preview"`
	DurationMS float64         `json:"duration_ms"`
	// Status is Success, Error or Timeout.
	Status Status `json:"status"`
	Tokens int    `json:"tokens_used,omitempty"`
	Model  string `json:"model,omitempty"`
	// Cost is set by the Recorder, where it has a price for the tokens.
	Cost *float64 `json:"estimated_cost_usd,omitempty"`
}

// A Decision is a choice and its reasons.
type Decision struct {
	Reasoning    string   `json:"reasoning"`
	Alternatives []string `json:"alternatives_considered"`
	Action       string   `json:"chosen_action"`
	// Confidence is from 0 to 1.
	Confidence float64 `json:"confidence"`
}

// End closes a trace.
type End struct {
	// Outcome is Success, Failure, Partial or Timeout.
	Outcome Status `json:"outcome"`
	Summary string `json:"summary,omitempty"`
}

// A Status says how a trace or a tool call went.
type Status string

// The statuses. A trace is Active until it has an outcome.
const (
	Active  Status = "active"
	Success Status = "success"
	Failure Status = "failure"
	Partial Status = "partial"
	Timeout Status = "timeout"
	Error   Status = "error"
)

func (Start) kind() Kind    { return KindStart }
func (Span) kind() Kind     { return KindSpan }
func (ToolCall) kind() Kind { return KindToolCall }
func (Decision) kind() Kind { return KindDecision }
func (End) kind() Kind      { return KindEnd }

func (Span) step()     {}
func (ToolCall) step() {}
func (Decision) step() {}

func decode(kind Kind, body string) (Data, error) {
	switch kind {
	case KindStart:
		return decodeAs[Start](body)
	case KindSpan:
		return decodeAs[Span](body)
	case KindToolCall:
		return decodeAs[ToolCall](body)
	case KindDecision:
		return decodeAs[Decision](body)
	case KindEnd:
		return decodeAs[End](body)
	}
	return nil, fmt.Errorf("unknown kind of event %q", kind)
}

func decodeAs[T Data](body string) (Data, error) {
	var data T
	err := json.Unmarshal([]byte(body), &data)
	return data, err
}
