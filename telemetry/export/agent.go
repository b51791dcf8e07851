package export

import (
	"context"
	"encoding/json"

	"go.opentelemetry.io/otel/attribute"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"

	"github.com/trace/trace/telemetry"
)

// Step sends a tool call or a decision that was just recorded. Other events are
// left to [Exporter.Trace], as their length is not known until the trace ends.
func (e *Exporter) Step(r telemetry.Receipt) {
	if r.Event.Kind == telemetry.KindToolCall || r.Event.Kind == telemetry.KindDecision {
		e.step(r.Trace, r.Event)
	}
}

// Trace sends the span of the whole task, and one for each step that t holds.
// For a trace whose steps went through [Exporter.Step], pass the result of [telemetry.Store.Outline].
func (e *Exporter) Trace(t telemetry.Trace) {
	root := telemetry.Event{ID: t.ID, From: t.Started, To: t.Started}
	attributes := []attribute.KeyValue{
		operation("invoke_agent"),
		attribute.String("gen_ai.agent.id", t.AgentID),
		attribute.String("gen_ai.agent.name", t.AgentID),
		attribute.String("trace.task", t.Task),
		attribute.String("trace.status", string(t.Status)),
		attribute.Int("trace.total_tokens", t.Tokens),
		attribute.Float64("trace.total_estimated_cost_usd", t.Cost),
	}
	for _, event := range t.Events {
		if event.From.Before(root.From) {
			root.From = event.From
		}
		if event.To.After(root.To) {
			root.To = event.To
		}
		switch data := event.Data.(type) {
		case telemetry.Start:
			attributes = append(attributes, metadata(data.Metadata))
		case telemetry.End:
			attributes = append(attributes, attribute.String("trace.summary", data.Summary))
		}
	}
	failure := ""
	if t.Status == telemetry.Failure || t.Status == telemetry.Timeout {
		failure = string(t.Status)
	}
	e.emit(withParent(context.Background(), t.TraceParent, t.TraceState), t.Summary, root, "invoke_agent "+t.AgentID, failure, attributes)
	for _, event := range t.Events {
		e.step(t.Summary, event)
	}
}

func (e *Exporter) step(t telemetry.Summary, event telemetry.Event) {
	var name, failure string
	var attributes []attribute.KeyValue
	switch data := event.Data.(type) {
	case telemetry.Span:
		name, attributes = data.Name, append(attributes, metadata(data.Metadata))
	case telemetry.ToolCall:
		name, attributes = "execute_tool "+data.Tool, e.toolCall(event.ID, data)
		if data.Status != telemetry.Success {
			failure = string(data.Status)
		}
	case telemetry.Decision:
		name, attributes = "decision", []attribute.KeyValue{
			attribute.String("trace.decision.reasoning", data.Reasoning),
			attribute.StringSlice("trace.decision.alternatives", data.Alternatives),
			attribute.String("trace.decision.action", data.Action),
			attribute.Float64("trace.decision.confidence", data.Confidence),
		}
	default:
		return
	}
	e.emit(e.parentOf(t, event), t, event, name, failure, attributes)
}

func (e *Exporter) toolCall(id string, call telemetry.ToolCall) []attribute.KeyValue {
	attributes := []attribute.KeyValue{
		operation("execute_tool"),
		attribute.String("gen_ai.tool.name", call.Tool),
		attribute.String("gen_ai.tool.call.id", id),
		attribute.String("trace.model", call.Model),
	}
	if call.Tokens > 0 { // GenAI has names only for input and output apart.
		attributes = append(attributes, attribute.Int("trace.tokens", call.Tokens))
	}
	if call.Cost != nil {
		attributes = append(attributes, attribute.Float64("trace.estimated_cost_usd", *call.Cost))
	}
	if e.content {
		attributes = append(attributes, content(string(call.Args), call.Preview)...)
	}
	return attributes
}

// parentOf returns a context within the span around an event, sampled as the whole trace is.
func (e *Exporter) parentOf(t telemetry.Summary, event telemetry.Event) context.Context {
	ctx := withParent(context.Background(), t.TraceParent, t.TraceState)
	traceID, spanID := idsOf(t.ID)
	if outer := trace.SpanContextFromContext(ctx); outer.IsValid() {
		traceID = outer.TraceID()
	}
	if event.SpanID != "" {
		_, spanID = idsOf(event.SpanID)
	}
	root := e.sampler.ShouldSample(sdk.SamplingParameters{ParentContext: ctx, TraceID: traceID})
	return trace.ContextWithSpanContext(ctx, trace.NewSpanContext(trace.SpanContextConfig{
		TraceID: traceID, SpanID: spanID, TraceState: root.Tracestate,
		TraceFlags: trace.TraceFlags(0).WithSampled(root.Decision == sdk.RecordAndSample),
	}))
}

func (e *Exporter) emit(parent context.Context, t telemetry.Summary, event telemetry.Event, name, failure string, attributes []attribute.KeyValue) {
	_, span := e.tracer.Start(context.WithValue(parent, eventKey{}, event.ID), name, trace.WithTimestamp(event.From),
		trace.WithAttributes(append(attributes, attribute.String("gen_ai.conversation.id", t.ID))...))
	if failure != "" {
		fail(span, failure)
	}
	span.End(trace.WithTimestamp(event.To))
}

func operation(name string) attribute.KeyValue {
	return attribute.String("gen_ai.operation.name", name)
}

func metadata(document json.RawMessage) attribute.KeyValue {
	return attribute.String("trace.metadata", string(document))
}

func content(args, result string) []attribute.KeyValue {
	return []attribute.KeyValue{attribute.String("gen_ai.tool.call.arguments", args), attribute.String("gen_ai.tool.call.result", result)}
}
