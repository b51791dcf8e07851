package telemetry

import (
	"cmp"
	"context"

	"github.com/trace/trace/telemetry/internal/db"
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
