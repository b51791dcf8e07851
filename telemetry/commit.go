package telemetry

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/trace/trace/telemetry/internal/db"
)

// The errors for an event that has no place. They come wrapped, with the ids.
var (
	ErrUnknownTrace = errors.New("unknown trace")
	ErrUnknownSpan  = errors.New("unknown span")
	ErrEnded        = errors.New("has already ended")
)

// A write is an event on its way into the store.
type write struct {
	traceID, body string
	Receipt
	err error
	// turn is sent true if the write is to commit those that wait, and false once another has committed it.
	turn chan bool
}

// commit stores w. Writes that arrive during a transaction share the next one,
// and a lone writer commits in its own goroutine, with no hand-over to wait for.
func (s *Store) commit(w *write) {
	s.mu.Lock()
	s.waiting = append(s.waiting, w)
	busy := s.writing
	s.writing = true
	s.mu.Unlock()
	if busy && !<-w.turn {
		return
	}

	batch := s.gather()
	err := s.db.Write(context.Background(), func(tx *db.Tx) error {
		head := readHead(tx)
		for _, w := range batch {
			w.err = w.apply(tx, &head)
		}
		tx.Exec("UPDATE head SET seq = ?, hash = ?", head.Seq, head.Hash[:])
		return nil
	})
	for _, w := range batch {
		w.err = errors.Join(err, w.err)
		w.turn <- false
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	if s.writing = len(s.waiting) > 0; s.writing {
		s.waiting[0].turn <- true
	}
}

// gather takes the waiting writes. A commit costs as much as several events, so it
// first yields for a moment to the writers of the last one, which often have more.
func (s *Store) gather() []*write {
	s.mu.Lock()
	defer s.mu.Unlock()
	for yields := 0; len(s.waiting) < s.lastBatch && yields < maxYields; yields++ {
		s.mu.Unlock()
		runtime.Gosched()
		s.mu.Lock()
	}
	batch := s.waiting
	s.waiting, s.lastBatch = nil, len(batch)
	return batch
}

const maxYields = 64

// apply appends the event after head. If it returns an error it has changed nothing.
func (w *write) apply(tx *db.Tx, head *Head) error {
	e := &w.Event
	r := record{seq: head.Seq + 1, trace: head.Seq + 1, at: time.Now().UTC().Truncate(time.Microsecond), kind: e.Kind, id: e.ID, body: w.body}
	if e.Kind != KindStart {
		if err := w.place(tx, &r); err != nil {
			return err
		}
	}
	if call, ok := e.Data.(ToolCall); ok {
		r.duration = time.Duration(call.DurationMS*1000) * time.Microsecond
	}
	*head = Head{Seq: r.seq, Hash: r.hashAfter(head.Hash)}
	tx.Exec("INSERT INTO events ("+recordColumns+") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		r.seq, r.trace, r.span, r.depth, r.at, r.duration, string(r.kind), r.id, head.Hash[:], r.body)
	w.Trace.count(r, e.Data)
	w.Trace.save(tx, e.Kind)
	*e = r.event(e.SpanID, e.Data)
	return nil
}

// place finds the trace and the span that the event goes in.
func (w *write) place(tx *db.Tx, r *record) (err error) {
	if w.Trace, err = findTrace(tx, w.traceID); err != nil {
		return err
	}
	if w.Trace.Status != Active {
		return fmt.Errorf("trace %s %w with the outcome %s, and takes no more events", w.traceID, ErrEnded, w.Trace.Status)
	}
	r.trace = w.Trace.seq
	if r.at.Before(w.Trace.updated) { // The clock was set back.
		r.at = w.Trace.updated
	}
	spanID := w.Event.SpanID
	if spanID == "" {
		return nil
	}
	var trace int64
	switch found := tx.Get("SELECT seq, trace, depth + 1 FROM events WHERE id = ? AND kind = 'span'", spanID).Scan(&r.span, &trace, &r.depth); {
	case !found:
		return fmt.Errorf("%w %.64q", ErrUnknownSpan, spanID)
	case trace != r.trace:
		return fmt.Errorf("%w %q in trace %s: it belongs to another trace", ErrUnknownSpan, spanID, w.traceID)
	case r.depth >= MaxDepth && r.kind == KindSpan:
		return fmt.Errorf("spans may nest at most %d deep", MaxDepth)
	}
	return nil
}

func findTrace(tx *db.Tx, id string) (Summary, error) {
	for row := range tx.Rows("SELECT "+summaryColumns+" FROM traces WHERE id = ?", id) {
		return scanSummary(row), nil
	}
	return Summary{}, fmt.Errorf("%w %.64q", ErrUnknownTrace, id)
}
