package export

import (
	"context"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/trace"
)

// A Request is a tool call that this program is about to answer.
type Request struct {
	Tool string
	// MCP marks a tools/call request. The fields after it apply only to those.
	MCP                                   bool
	RequestID, SessionID, ProtocolVersion string
	// Transport is "pipe" for standard input and output, and "tcp" for HTTP.
	Transport string

	// TraceParent and TraceState are the caller's W3C context. Without them the parent is the span in the context.
	TraceParent, TraceState string
}

// A Result is how a request ended.
type Result struct {
	Failed bool
	Bytes  int
	// Args and Text are sent only with Options.Content.
	Args, Text string
}

// WantsContent reports whether arguments and results are sent.
func (e *Exporter) WantsContent() bool { return e.content }

// Serve starts the span of a request. It returns a context within that span, and the function that ends it.
func (e *Exporter) Serve(ctx context.Context, r Request) (context.Context, func(Result)) {
	name, kind := "execute_tool ", trace.SpanKindInternal
	attributes := append(make([]attribute.KeyValue, 0, 7), operation("execute_tool"), attribute.String("gen_ai.tool.name", r.Tool))
	if r.MCP {
		name, kind = "tools/call ", trace.SpanKindServer
		attributes = append(attributes,
			attribute.String("mcp.method.name", "tools/call"),
			attribute.String("jsonrpc.request.id", r.RequestID),
			attribute.String("mcp.session.id", r.SessionID),
			attribute.String("mcp.protocol.version", r.ProtocolVersion),
			attribute.String("network.transport", r.Transport))
	}
	ctx, span := e.tracer.Start(withParent(ctx, r.TraceParent, r.TraceState), name+r.Tool, trace.WithSpanKind(kind), trace.WithAttributes(attributes...))
	return ctx, func(result Result) {
		span.SetAttributes(attribute.Int("trace.answer_bytes", result.Bytes))
		if e.content {
			span.SetAttributes(content(result.Args, result.Text)...)
		}
		if result.Failed {
			fail(span, "tool_error")
		}
		span.End()
	}
}
