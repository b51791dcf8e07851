package summary

import (
	"sync"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/internal/tool"
)

// An index is the summaries of one snapshot, as of some length of their shelf.
type index struct {
	mu   sync.Mutex
	read int64
	all  *search.Descriptions
}

// Hits returns the symbols whose summary has words of a query, the best first.
func Hits(session *tool.Session, s *graph.Snapshot, q search.Query) []search.Hit {
	h := shelfOf(session, s)
	if h == nil {
		return nil
	}
	read := h.catchUp()
	stored, _ := s.Derived().LoadOrStore(h, new(index))
	x := stored.(*index)
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.all == nil || x.read != read {
		x.all, x.read = h.describe(s), read
	}
	return x.all.Hits(q)
}

func (h *shelf) describe(s *graph.Snapshot) *search.Descriptions {
	all := new(search.Descriptions)
	files := quality.Scope{}.Files(s)
	s.MostUsedFirst(files)
	for _, file := range files {
		for _, symbol := range file.Within() {
			if !isWorthOne(symbol) {
				continue
			}
			if text, _ := h.get(keyOf(symbol)); text != "" {
				all.Add(symbol, text)
			}
		}
	}
	return all
}
