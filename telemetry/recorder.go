package telemetry

import (
	"context"

	"github.com/google/uuid"

	"github.com/trace/trace/telemetry/internal/scrub"
)

// A Redactor replaces the secrets in a text. It must be safe for concurrent use.
type Redactor interface {
	Text(text string) string
}

// Prices estimate what tokens cost.
type Prices interface {
	// Cost returns US dollars, or false if there is no price. model may be empty.
	Cost(model string, tokens int) (usd float64, ok bool)
}

// PerMillion is one price in US dollars for a million tokens of any model.
type PerMillion float64

// Cost implements [Prices].
func (p PerMillion) Cost(_ string, tokens int) (float64, bool) {
	return float64(p) * float64(tokens) / 1e6, true
}

// A Recorder appends events to a store, and is safe for concurrent use. When
// a method returns no error the event outlives the process; when it returns one, nothing was stored.
type Recorder struct {
	Store *Store
	// Redactor, if set, sees every text before it is stored.
	Redactor Redactor
	// Prices, if set, give tool calls a cost.
	Prices Prices
}

// A Receipt is a stored event, and its trace as the event left it.
type Receipt struct {
	Trace Summary
	Event Event
}

// Start opens a trace.
func (r Recorder) Start(ctx context.Context, start Start) (Receipt, error) {
	return r.record(ctx, "", "", start)
}

// Add appends a step to an active trace, within a span of that trace unless spanID is empty.
func (r Recorder) Add(ctx context.Context, traceID, spanID string, step Step) (Receipt, error) {
	return r.record(ctx, traceID, spanID, step)
}

// End closes a trace, which then takes no more events.
func (r Recorder) End(ctx context.Context, traceID string, end End) (Receipt, error) {
	return r.record(ctx, traceID, "", end)
}

func (r Recorder) record(ctx context.Context, traceID, spanID string, data Data) (Receipt, error) {
	c := checker{Recorder: r}
	data = data.checked(&c)
	if err := c.err(); err != nil {
		return Receipt{}, err
	}
	body, err := scrub.Marshal(data)
	if err == nil {
		err = ctx.Err()
	}
	if err != nil {
		return Receipt{}, err
	}
	w := &write{traceID: traceID, body: string(body), turn: make(chan bool, 1)}
	w.Event = Event{ID: uuid.NewString(), Kind: data.kind(), SpanID: spanID, Data: data}
	if r.Store.commit(w); w.err != nil {
		return Receipt{}, w.err
	}
	return w.Receipt, nil
}
