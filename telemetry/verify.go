package telemetry

import (
	"bytes"
	"context"
	"fmt"

	"github.com/trace/trace/telemetry/internal/db"
)

// A Report is the result of [Store.Verify].
type Report struct {
	Events int `json:"events"`
	Traces int `json:"traces"`
	// Head is the end of the chain. Kept elsewhere, it lets a later check find a chain that was written anew.
	Head Head `json:"head"`
	// Problems lists the first hundred of ProblemCount. An intact store has none.
	Problems     []string `json:"problems"`
	ProblemCount int      `json:"problem_count"`
}

const maxProblems = 100

func (r *Report) problem(format string, args ...any) {
	if r.ProblemCount++; r.ProblemCount <= maxProblems {
		r.Problems = append(r.Problems, fmt.Sprintf(format, args...))
	}
}

// Verify looks for events that were altered, removed or reordered, and for totals that the events do not bear out.
//
// The hashes have no key, so whoever can write the file can compute them
// again. That shows only against the heads of earlier reports, which the chain must still pass through.
func (s *Store) Verify(ctx context.Context, earlier ...Head) (Report, error) {
	report := Report{Problems: []string{}}
	err := s.db.Read(ctx, func(tx *db.Tx) error {
		report.checkChain(tx, earlier)
		if report.ProblemCount == 0 { // Otherwise it would only tell of the same events again.
			report.checkSummaries(tx)
		}
		return nil
	})
	return report, err
}

func (r *Report) checkChain(tx *db.Tx, earlier []Head) {
	for row := range tx.Rows("SELECT " + recordColumns + " FROM events ORDER BY seq") {
		event := scanRecord(row)
		if event.seq > r.Head.Seq+1 {
			r.removed(r.Head.Seq+1, event.seq-1)
		} else if hash := event.hashAfter(r.Head.Hash); !bytes.Equal(hash[:], event.hash) {
			var traceID string
			tx.Get("SELECT id FROM traces WHERE seq = ?", event.trace).Scan(&traceID)
			r.problem("event %d was altered: %.20q in trace %.40q", event.seq, event.kind, traceID)
		}
		r.Head.Seq = event.seq
		copy(r.Head.Hash[:], event.hash)
		for _, head := range earlier {
			if head.Seq == event.seq && head != r.Head {
				r.problem("the events up to %d are not those of the given head", head.Seq)
			}
		}
		if r.Events++; event.kind == KindStart {
			r.Traces++
		}
	}
	stored := readHead(tx)
	last := stored.Seq
	for _, head := range earlier {
		last = max(last, head.Seq)
	}
	if last > r.Head.Seq {
		r.removed(r.Head.Seq+1, last)
	} else if stored != r.Head {
		r.problem("the chain ends at %s, but the store says %s", r.Head, stored)
	}
}

func (r *Report) removed(first, last int64) {
	if first == last {
		r.problem("event %d was removed", first)
	} else {
		r.problem("events %d to %d were removed", first, last)
	}
}

// checkSummaries counts each trace again from its events.
func (r *Report) checkSummaries(tx *db.Tx) {
	listed, events := 0, 0
	for row := range tx.Rows("SELECT " + summaryColumns + " FROM traces") {
		stored, counted := scanSummary(row), Summary{}
		for row := range stored.events(tx, recordColumns) {
			event := scanRecord(row)
			events++
			if data, err := decode(event.kind, event.body); err != nil {
				r.problem("event %d cannot be read: %v", event.seq, err)
			} else {
				counted.count(event, data)
			}
		}
		if listed++; stored != counted {
			r.problem("the summary of trace %.40q was altered: it does not match its events", stored.ID)
		}
	}
	if listed < r.Traces {
		r.problem("%d of the %d traces were removed from the list of traces", r.Traces-listed, r.Traces)
	} else if r.ProblemCount == 0 && events != r.Events { // A summary was set back to an earlier state.
		r.problem("the summaries of the traces cover %d of the %d events", events, r.Events)
	}
	const counted = "SELECT agent, status, count(*) FROM traces GROUP BY 1, 2"
	if r.ProblemCount == 0 && (tx.Get(counted+" EXCEPT SELECT * FROM tallies").Scan() || tx.Get("SELECT * FROM tallies EXCEPT "+counted).Scan()) {
		r.problem("the counts of traces were altered")
	}
}
