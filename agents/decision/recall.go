package decision

import (
	"errors"
	"time"

	"github.com/trace/trace/agents/internal/db"
)

// Recalled notes that decisions were of use, which makes them hotter. It is written within a minute of further use, or on Close.
func (m Memory) Recalled(decisions ...Decision) {
	s := m.Store
	s.mu.Lock()
	if s.hits == nil {
		s.hits, s.hitsSince = map[int64]int{}, time.Now()
	}
	for _, d := range decisions {
		s.hits[d.key]++
	}
	s.mu.Unlock()
	s.saveHits(time.Minute)
}

func (s *Store) saveHits(olderThan time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.hits) == 0 || time.Since(s.hitsSince) < olderThan {
		return
	}
	s.db.Try(func(tx *db.Tx) (err error) {
		for key, hits := range s.hits {
			err = errors.Join(err, tx.Exec("UPDATE decisions SET hits = hits + ?, last_hit = ? WHERE key = ?", hits, time.Now(), key))
		}
		return err
	})
	s.hits = nil
}
