package telemetry

import (
	"iter"
	"math"
	"time"

	"github.com/trace/trace/telemetry/internal/db"
	"github.com/trace/trace/telemetry/internal/latency"
)

// A Summary is a trace without its events.
type Summary struct {
	ID      string    `json:"trace_id"`
	AgentID string    `json:"agent_id"`
	Task    string    `json:"task_description"`
	Status  Status    `json:"status"`
	Started time.Time `json:"started_at"`
	// Ended is zero while the trace is active.
	Ended time.Time `json:"ended_at,omitzero"`
	// DurationMS runs from the start to the latest event.
	DurationMS float64 `json:"duration_ms"`
	Totals
	TraceParent string `json:"traceparent,omitempty"`
	TraceState  string `json:"tracestate,omitempty"`

	// seq and last are the numbers of the first event and the latest, and updated is the time of that.
	seq, last int64
	updated   time.Time
}

// Totals count the steps of one trace or of many.
type Totals struct {
	// Events counts tool calls and decisions.
	Events    int `json:"event_count"`
	Spans     int `json:"span_count"`
	ToolCalls int `json:"tool_call_count"`
	// FailedCalls are those with an error or a timeout.
	FailedCalls int `json:"failed_call_count"`
	Decisions   int `json:"decision_count"`
	Tokens      int `json:"tokens_used"`
	// UnpricedTokens are those that Cost leaves out.
	UnpricedTokens int `json:"unpriced_tokens,omitempty"`
	// Cost is an estimate, by the prices at the time of each call.
	Cost float64 `json:"estimated_cost_usd"`
}

const summaryColumns = `seq, id, agent, status, started, updated, last, spans, tool_calls, failed_calls, decisions,
	tokens, unpriced_tokens, cost, traceparent, tracestate, task`

func scanSummary(row db.Row) Summary {
	var s Summary
	row.Scan(&s.seq, &s.ID, &s.AgentID, (*string)(&s.Status), &s.Started, &s.updated, &s.last, &s.Spans, &s.ToolCalls, &s.FailedCalls, &s.Decisions,
		&s.Tokens, &s.UnpricedTokens, &s.Cost, &s.TraceParent, &s.TraceState, &s.Task)
	s.derive()
	return s
}

// events returns some columns of the trace's events, in the order in which they were stored.
func (s *Summary) events(tx *db.Tx, columns string) iter.Seq[db.Row] {
	query := "SELECT " + columns + " FROM events INDEXED BY events_of_trace WHERE seq >> 8 = ? AND trace = ? ORDER BY seq"
	return func(yield func(db.Row) bool) {
		last := min(s.last, readHead(tx).Seq)
		for run := max(s.seq, 0) >> 8; run <= last>>8; run++ {
			for row := range tx.Rows(query, run, s.seq) {
				if !yield(row) {
					return
				}
			}
		}
	}
}

// count makes the summary reflect one more event.
func (s *Summary) count(r record, data Data) {
	switch d := data.(type) {
	case Start:
		*s = Summary{ID: r.id, AgentID: d.AgentID, Task: d.Task, Status: Active, Started: r.at, TraceParent: d.TraceParent, TraceState: d.TraceState, seq: r.seq}
	case Span:
		s.Spans++
	case ToolCall:
		s.ToolCalls++
		s.Tokens += d.Tokens
		if d.Status != Success {
			s.FailedCalls++
		}
		if d.Cost == nil {
			s.UnpricedTokens += d.Tokens
		} else {
			s.Cost = roundCost(s.Cost + *d.Cost)
		}
	case Decision:
		s.Decisions++
	case End:
		s.Status = d.Outcome
	}
	s.updated, s.last = r.at, r.seq
	s.derive()
}

// derive sets the fields that follow from the stored ones.
func (s *Summary) derive() {
	s.Events, s.DurationMS = s.ToolCalls+s.Decisions, latency.Millis(s.updated.Sub(s.Started))
	if s.Status != Active {
		s.Ended = s.updated
	}
}

// save stores what an event of that kind changed.
func (s *Summary) save(tx *db.Tx, kind Kind) {
	switch kind {
	case KindStart:
		tx.Exec("INSERT INTO traces ("+summaryColumns+") VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, 0, 0, 0, ?, ?, ?)",
			s.seq, s.ID, s.AgentID, string(s.Status), s.Started, s.updated, s.last, s.TraceParent, s.TraceState, s.Task)
	case KindEnd:
		tx.Exec("UPDATE traces SET status = ?, updated = ?, last = ? WHERE seq = ?", string(s.Status), s.updated, s.last, s.seq)
	default:
		tx.Exec(`UPDATE traces SET updated = ?, last = ?, spans = ?, tool_calls = ?, failed_calls = ?, decisions = ?, tokens = ?, unpriced_tokens = ?, cost = ? WHERE seq = ?`,
			s.updated, s.last, s.Spans, s.ToolCalls, s.FailedCalls, s.Decisions, s.Tokens, s.UnpricedTokens, s.Cost, s.seq)
	}
}

// roundCost keeps billionths of a dollar, so that sums read as people would write them.
func roundCost(usd float64) float64 { return math.Round(usd*1e9) / 1e9 }
