package decision

import (
	"time"

	"github.com/trace/trace/agents/internal/db"
)

// Stats count the decisions of a project. Each is in one of the four states; ByType and BySource count the active ones.
type Stats struct {
	Total       int            `json:"total"`
	Active      int            `json:"active"`
	Pending     int            `json:"pending"`
	Invalidated int            `json:"invalidated"`
	Rejected    int            `json:"rejected"`
	ByType      map[string]int `json:"by_type"`
	BySource    map[string]int `json:"by_source"`
}

// Stats counts the decisions of all branches.
func (m Memory) Stats() (Stats, error) {
	s := Stats{ByType: map[string]int{}, BySource: map[string]int{}}
	err := m.read(func(tx *db.Tx, project int64) error {
		const query = "SELECT type, source, review, valid_until <= ?, count(*) FROM decisions WHERE project = ? GROUP BY 1, 2, 3, 4"
		return tx.Each(query, db.Args{time.Now(), project}, func(row db.Row) error {
			var kind, source, review string
			var ended bool
			var n int
			err := row.Scan(&kind, &source, &review, &ended, &n)
			switch s.Total += n; {
			case review == Rejected:
				s.Rejected += n
			case ended:
				s.Invalidated += n
			case review == Pending:
				s.Pending += n
			default:
				s.Active += n
				s.ByType[kind] += n
				s.BySource[source] += n
			}
			return err
		})
	})
	return s, err
}

// Latest returns the highest id among the project's decisions, or zero if it has none. It is cheap.
func (m Memory) Latest() (id int64, err error) {
	err = m.read(func(tx *db.Tx, project int64) error {
		return tx.Get("SELECT max(id) FROM decisions WHERE project = ?", db.Args{project}, &id)
	})
	return id, err
}
