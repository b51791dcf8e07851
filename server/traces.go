package server

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/trace/trace/server/internal/observe"
	"github.com/trace/trace/server/internal/tools/tracing"
	"github.com/trace/trace/telemetry"
	"github.com/trace/trace/telemetry/calls"
	"github.com/trace/trace/telemetry/export"
)

// Traces returns the store of agents' traces. The server closes it.
func (s *Session) Traces() (*telemetry.Store, error) { return observe.Traces(s.tools) }

// Calls returns the log of the tool calls that were served. The server closes it.
func (s *Session) Calls() (*calls.Log, error) { return observe.Calls(s.tools) }

// Promote saves a decision of a trace in the decision memory of the session's project.
func (s *Session) Promote(ctx context.Context, trace telemetry.Summary, decision telemetry.Decision) Result {
	return tracing.Promote(ctx, s.tools, trace, decision, "text")
}

// Intake returns the handler that takes applications' spans over OTLP. It checks no token.
func (s *Session) Intake() (http.Handler, error) { return observe.Spans(s.tools) }

// WriteOTLP writes a trace as the session would send it, in OTLP's JSON.
func (s *Session) WriteOTLP(w io.Writer, trace telemetry.Trace) error {
	options, err := observe.ExportOptions(s.tools)
	if err != nil {
		return err
	}
	return export.WriteJSON(w, trace, options)
}

// ParseSince returns the time that "90m", "24h", "7d", a date or an RFC 3339 time stands for. For "" it is the zero time.
func ParseSince(text string) (time.Time, error) { return observe.Since(text) }
