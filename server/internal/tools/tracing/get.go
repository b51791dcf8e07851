package tracing

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/observe"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry"
)

// Get is get_trace.
var Get = &tool.Tool{
	Name:        "get_trace",
	Description: "What happened in a trace? Returns its totals and its events as a tree: each span is followed by what is in it, one depth further in.",
	Scope:       tool.Global, Effect: tool.Reads, Presets: tool.Tracing, Tokens: 4000,
	Handler: tool.Handle(get),
}

type getInput struct {
	TraceID string `json:"trace_id" arg:"required"`
	Offset  int    `json:"offset" doc:"events to skip"`
}

// smallestEvent is less than the size of any event in an answer.
const smallestEvent = 100

func get(ctx context.Context, env *tool.Env, in getInput) (*answer.Answer, error) {
	store, err := observe.Traces(env.Session)
	if err != nil {
		return nil, err
	}
	trace, err := store.Trace(ctx, in.TraceID, telemetry.Page{Offset: in.Offset, Limit: env.Output.Budget/smallestEvent + 1})
	if err != nil {
		return nil, advise(err)
	}
	// One long event must not stop the paging, so no field takes more than a tenth of the answer.
	c := clipper{limit: env.Output.Budget / 10}
	trace.Task = c.text(trace.Task)
	for i := range trace.Events {
		trace.Events[i].Data = c.data(trace.Events[i].Data)
	}
	a := answer.Record(trace.Summary)
	a.Add(answer.Records(answer.Section{Key: "events", Offset: min(in.Offset, trace.Total), Total: trace.Total, More: nextOffset}, trace.Events))
	return a, nil
}

func nextOffset(next int) string { return fmt.Sprintf("pass offset=%d", next) }

// A clipper shortens long fields to a number of bytes of JSON, and says so in them.
type clipper struct{ limit int }

func (c clipper) text(text string) string {
	escapes := 0
	for i, r := range text {
		if i+escapes >= c.limit {
			return fmt.Sprintf("%s… (%d more bytes)", text[:i], len(text)-i)
		}
		switch {
		case strings.ContainsRune("\"\\\n\r\t", r):
			escapes++
		case r < ' ' || r == '\u2028' || r == '\u2029':
			escapes += 5
		}
	}
	return text
}

func (c clipper) json(document json.RawMessage) json.RawMessage {
	if len(document) > c.limit {
		document, _ = json.Marshal(c.text(string(document))) // It is a string.
	}
	return document
}

func (c clipper) data(data telemetry.Data) telemetry.Data {
	switch d := data.(type) {
	case telemetry.Start:
		d.Task, d.Metadata = c.text(d.Task), c.json(d.Metadata)
		return d
	case telemetry.Span:
		d.Metadata = c.json(d.Metadata)
		return d
	case telemetry.ToolCall:
		d.Args = c.json(d.Args)
		return d
	case telemetry.Decision:
		d.Reasoning, d.Action = c.text(d.Reasoning), c.text(d.Action)
		for i, alternative := range d.Alternatives {
			d.Alternatives[i] = clipper{3 * c.limit / len(d.Alternatives)}.text(alternative)
		}
		return d
	case telemetry.End:
		d.Summary = c.text(d.Summary)
		return d
	}
	return data
}
