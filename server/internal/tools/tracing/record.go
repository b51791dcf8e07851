// Package tracing holds the tools with which an agent records and reads its traces, and the one that sums up served calls.
package tracing

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/trace/trace/server/internal/observe"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry"
)

// record stores an event of a trace, and hands it to the session's exporter.
func record(ctx context.Context, env *tool.Env, traceID, spanID string, data telemetry.Data) (receipt telemetry.Receipt, _ error) {
	store, err := observe.Traces(env.Session)
	if err != nil {
		return receipt, err
	}
	recorder := telemetry.Recorder{Store: store, Redactor: observe.Redactor{Session: env.Session}, Prices: prices{env.Settings}}
	switch data := data.(type) {
	case telemetry.Start:
		receipt, err = recorder.Start(ctx, data)
	case telemetry.Step:
		receipt, err = recorder.Add(ctx, traceID, spanID, data)
	case telemetry.End:
		receipt, err = recorder.End(ctx, traceID, data)
	}
	if err != nil {
		return receipt, advise(err)
	}
	// The event is stored, so nothing below may fail the call. get_session_stats tells of an exporter's faults.
	if exporter, _ := observe.Exporter(env.Session); exporter != nil {
		if receipt.Event.Kind != telemetry.KindEnd {
			exporter.Step(receipt)
		} else if outline, err := store.Outline(context.WithoutCancel(ctx), traceID); err == nil {
			exporter.Trace(outline)
		}
	}
	return receipt, nil
}

// advise adds the next step to an error of the store.
func advise(err error) error {
	switch {
	case errors.Is(err, telemetry.ErrUnknownTrace):
		return fmt.Errorf("%w; pass the trace_id that trace_start returned, or find it with search_traces", err)
	case errors.Is(err, telemetry.ErrUnknownSpan):
		return fmt.Errorf("%w; pass a span_id that trace_span returned for this trace, or none", err)
	case errors.Is(err, telemetry.ErrEnded):
		return fmt.Errorf("%w; open another with trace_start", err)
	}
	return err
}

// encode returns a free-form argument as JSON, or nil if it was not given.
func encode(value *tool.Object) []byte {
	if value == nil {
		return nil
	}
	document, _ := json.Marshal(value) // It was decoded from JSON.
	return document
}
