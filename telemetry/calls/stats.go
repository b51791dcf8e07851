package calls

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/trace/trace/telemetry/internal/db"
	"github.com/trace/trace/telemetry/internal/latency"
)

// A Filter chooses calls. An empty field matches all.
type Filter struct {
	Session, Tool string
	Since         time.Time
}

const matching = " FROM calls WHERE at >= ?1 AND ?2 IN ('', session) AND ?3 IN ('', tool) ORDER BY at"

func (l *Log) read(ctx context.Context, columns string, filter Filter, each func(db.Row) error) error {
	d, err := l.flush()
	if err != nil {
		return err
	}
	return d.Read(ctx, func(tx *db.Tx) error {
		for row := range tx.Rows("SELECT "+columns+matching, filter.Since, filter.Session, filter.Tool) {
			if err := each(row); err != nil {
				return err
			}
		}
		return nil
	})
}

// Each calls f with the calls that match, oldest first, until it fails. f must not read the log.
func (l *Log) Each(ctx context.Context, filter Filter, f func(Call) error) error {
	return l.read(ctx, "at, session, tool, duration, failed, bytes, nested, args, result", filter, func(row db.Row) error {
		var c Call
		row.Scan(&c.Start, &c.Session, &c.Tool, &c.Duration, &c.Failed, &c.Bytes, &c.Nested, &c.Args, &c.Result)
		return f(c)
	})
}

// Latency holds Calls, Errors, and P50, P95, P99, Max and Total in milliseconds.
type Latency = latency.Summary

// Usage sums up the calls of one tool, or of all.
type Usage struct {
	Tool string `json:"tool,omitempty"`
	Latency
	Bytes int `json:"answer_bytes"`

	tally latency.Tally
}

// Stats sum up calls.
type Stats struct {
	// Usage leaves nested calls out, as the calls around them hold their time and their answers.
	Usage
	// Tools has the one that took most time first.
	Tools []Usage `json:"tools,omitempty"`
	// Dropped counts the calls that this Log could not write.
	Dropped int `json:"dropped_events,omitempty"`
}

// Stats sums up the calls that match, with all that were recorded through l before.
func (l *Log) Stats(ctx context.Context, filter Filter) (Stats, error) {
	var stats Stats
	tools := map[string]*Usage{}
	err := l.read(ctx, "tool, duration, failed, bytes, nested", filter, func(row db.Row) error {
		var c Call
		row.Scan(&c.Tool, &c.Duration, &c.Failed, &c.Bytes, &c.Nested)
		if tools[c.Tool] == nil {
			tools[c.Tool] = &Usage{Tool: c.Tool}
		}
		if tools[c.Tool].add(c); !c.Nested || filter.Tool != "" {
			stats.add(c)
		}
		return nil
	})
	stats.Usage = stats.finish()
	for _, usage := range tools {
		stats.Tools = append(stats.Tools, usage.finish())
	}
	slices.SortFunc(stats.Tools, func(a, b Usage) int { return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(a.Tool, b.Tool)) })
	l.mu.Lock()
	defer l.mu.Unlock()
	stats.Dropped = l.dropped
	return stats, err
}

func (u *Usage) add(c Call) {
	u.tally.Add(c.Duration, c.Failed, 1)
	u.Bytes += c.Bytes
}

func (u *Usage) finish() Usage {
	return Usage{Tool: u.Tool, Latency: u.tally.Summary(), Bytes: u.Bytes}
}
