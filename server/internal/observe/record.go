package observe

import (
	"context"
	"encoding/json"
	"log/slog"
	"sync"
	"time"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry/calls"
	"github.com/trace/trace/telemetry/export"
)

// outerSession holds, in the context of a call, the id of its session, for the calls that it makes in turn.
type outerSession struct{}

// Record is the middleware that makes each call of a session a tool-call event and, if spans are sent, a span.
func Record(s *tool.Session, next tool.Caller) tool.Caller {
	sinks := sync.OnceValues(func() (*calls.Log, *export.Exporter) {
		log, _ := Calls(s) // It opens nothing yet, and so cannot fail.
		exporter, err := Exporter(s)
		if err != nil {
			slog.Warn("no spans are sent", "why", err)
		}
		return log, exporter
	})
	return func(ctx context.Context, name string, args tool.Args, tokens int) tool.Result {
		log, exporter := sinks()
		call := calls.Call{Session: s.ID, Tool: "unknown", Start: time.Now()}
		if outer, ok := ctx.Value(outerSession{}).(string); ok {
			call.Session, call.Nested = outer, true
		} else {
			ctx = context.WithValue(ctx, outerSession{}, s.ID)
		}
		if t := s.Host.Catalog.Tool(name); t != nil { // Any other name is the client's text.
			call.Tool = t.Name
		}
		store, content, reply := s.Settings.Telemetry.StoreContent, "", ""
		wantsContent := store || exporter != nil && exporter.WantsContent()
		if wantsContent {
			document, _ := json.Marshal(args) // They were decoded from JSON.
			content = calls.Redact(Redactor{s}, document)
		}
		end := func(export.Result) {}
		if exporter != nil {
			ctx, end = exporter.Serve(ctx, request(ctx, s, call))
		}

		result := next(ctx, name, args, tokens)

		call.Duration, call.Failed, call.Bytes = time.Since(call.Start), result.IsError, len(result.Text)
		if wantsContent {
			reply = agents.WithoutPrivate(result.Text)
		}
		end(export.Result{Failed: call.Failed, Bytes: call.Bytes, Args: content, Text: reply})
		if store {
			call.Args, call.Result = content, reply
		}
		log.Record(call)
		return result
	}
}

func request(ctx context.Context, s *tool.Session, call calls.Call) export.Request {
	r := export.Request{Tool: call.Tool}
	if !call.Nested {
		origin, overMCP := tool.OriginOf(ctx)
		r.MCP, r.SessionID, r.RequestID, r.ProtocolVersion, r.Transport = overMCP, s.ID, origin.RequestID, origin.ProtocolVersion, origin.Transport
		r.TraceParent, r.TraceState = Parent(ctx, s)
	}
	return r
}

// Parent returns the W3C trace context of the caller: that of its request, or for a command that of its environment.
func Parent(ctx context.Context, s *tool.Session) (traceParent, traceState string) {
	if origin, overMCP := tool.OriginOf(ctx); overMCP {
		return origin.TraceParent, origin.TraceState
	}
	return s.Settings.Getenv("TRACEPARENT"), s.Settings.Getenv("TRACESTATE")
}

// A Redactor takes a session's secrets, and <private> blocks, out of what is recorded.
type Redactor struct{ Session *tool.Session }

// Text implements telemetry.Redactor.
func (r Redactor) Text(text string) string {
	return r.Session.Redactor().Text(agents.WithoutPrivate(text))
}
