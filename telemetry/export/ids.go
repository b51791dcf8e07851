package export

import (
	"context"
	"encoding/binary"
	"math/rand/v2"

	"github.com/google/uuid"
	"go.opentelemetry.io/otel/trace"
)

// ids gives the span of an event the id that follows from the event's, so
// that any process can name it as a parent before it is sent. Other spans get random ones.
type ids struct{}

// eventKey holds the id of an event in the context that its span is started with.
type eventKey struct{}

// idsOf returns the ids that a UUID stands for: itself, and its second half.
func idsOf(id string) (trace.TraceID, trace.SpanID) {
	parsed, _ := uuid.Parse(id) // The store made it.
	return trace.TraceID(parsed), trace.SpanID(parsed[8:])
}

func (ids) NewIDs(ctx context.Context) (traceID trace.TraceID, spanID trace.SpanID) {
	if id, ok := ctx.Value(eventKey{}).(string); ok {
		return idsOf(id)
	}
	for _, part := range [][]byte{traceID[:8], traceID[8:], spanID[:]} {
		binary.BigEndian.PutUint64(part, rand.Uint64())
	}
	return traceID, spanID
}

func (g ids) NewSpanID(ctx context.Context, _ trace.TraceID) trace.SpanID {
	_, spanID := g.NewIDs(ctx)
	return spanID
}
