package telemetry

import (
	"context"
	"math"
	"time"

	"github.com/trace/trace/telemetry/internal/db"
	"github.com/trace/trace/telemetry/internal/latency"
)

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
