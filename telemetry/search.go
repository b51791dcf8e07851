package telemetry

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/trace/trace/telemetry/internal/db"
	"github.com/trace/trace/telemetry/internal/latency"
)

// A Filter chooses traces. An empty field matches all.
type Filter struct {
	AgentID string
	Status  Status
}

func (f Filter) where() (clause string, args []any) {
	clause = " WHERE true"
	if f.AgentID != "" {
		clause, args = clause+" AND agent = ?", append(args, f.AgentID)
	}
	if f.Status != "" {
		clause, args = clause+" AND status = ?", append(args, string(f.Status))
	}
	return clause, args
}

// Search returns a page of the traces that match, newest first, and the number that match in all.
func (s *Store) Search(ctx context.Context, filter Filter, page Page) (traces []Summary, total int, err error) {
	traces = []Summary{}
	err = s.db.Read(ctx, func(tx *db.Tx) error {
		where, args := filter.where()
		tx.Get("SELECT sum(traces) FROM tallies"+where, args...).Scan(&total)
		args = append(args, cmp.Or(page.Limit, -1), page.Offset)
		for row := range tx.Rows("SELECT "+summaryColumns+" FROM traces"+where+" ORDER BY seq DESC LIMIT ? OFFSET ?", args...) {
			traces = append(traces, scanSummary(row))
		}
		return nil
	})
	return traces, total, err
}

// Complete returns the ids of up to ten traces that begin with prefix.
func (s *Store) Complete(ctx context.Context, prefix string) (ids []string, err error) {
	err = s.db.Read(ctx, func(tx *db.Tx) error {
		for row := range tx.Rows("SELECT id FROM traces WHERE id >= ?1 AND id < ?1 || '~' ORDER BY id LIMIT 10", prefix) {
			ids = append(ids, "")
			row.Scan(&ids[len(ids)-1])
		}
		return nil
	})
	return ids, err
}

// Stats sum up traces.
type Stats struct {
	Traces   int            `json:"total_traces"`
	ByStatus map[Status]int `json:"by_status"`
	Totals
	// AverageDurationMS and SuccessRate are of the traces that have ended, and nil if none has.
	AverageDurationMS *float64 `json:"avg_duration_ms"`
	SuccessRate       *float64 `json:"success_rate"`
}

// Stats sums up the traces that match.
func (s *Store) Stats(ctx context.Context, filter Filter) (Stats, error) {
	stats := Stats{ByStatus: map[Status]int{}}
	var average time.Duration
	err := s.db.Read(ctx, func(tx *db.Tx) error {
		where, args := filter.where()
		for row := range tx.Rows("SELECT status, sum(traces) FROM tallies"+where+" GROUP BY status", args...) {
			var status string
			var count int
			row.Scan(&status, &count)
			stats.ByStatus[Status(status)], stats.Traces = count, stats.Traces+count
		}
		tx.Get(`SELECT sum(spans), sum(tool_calls), sum(failed_calls), sum(decisions), sum(tokens), sum(unpriced_tokens), sum(cost),
			avg(updated - started) FILTER (WHERE status != 'active') FROM traces`+where, args...).
			Scan(&stats.Spans, &stats.ToolCalls, &stats.FailedCalls, &stats.Decisions, &stats.Tokens, &stats.UnpricedTokens, &stats.Cost, &average)
		return nil
	})
	stats.Events, stats.Cost = stats.ToolCalls+stats.Decisions, roundCost(stats.Cost)
	if ended := stats.Traces - stats.ByStatus[Active]; ended > 0 {
		stats.AverageDurationMS = new(latency.Millis(average))
		stats.SuccessRate = new(math.Round(float64(stats.ByStatus[Success])/float64(ended)*1e4) / 1e4)
	}
	return stats, err
}
