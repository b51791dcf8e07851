package search

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/redact"
)

// A screening is the terms that a file has outside its secrets.
type screening struct {
	by    *redact.Redactor
	index *facts.Terms
}

// visibleTerms returns d.index itself if the file has no secret. Only the first call reads the file.
func (r *run) visibleTerms(d *document) *facts.Terms {
	if known := d.screened.Load(); known != nil && known.by.Equal(r.Secrets) {
		return known.index
	}
	text, err := r.snapshot.Text(d.Path)
	if err != nil {
		return new(terms.Extractor).Extract(nil, d.Facts) // Its names are still known.
	}
	index := d.index
	if blanked := r.Secrets.Blank(text.String()); blanked != nil {
		index = new(terms.Extractor).Extract(blanked, d.Facts)
	}
	d.screened.Store(&screening{r.Secrets, index})
	return index
}

// screen takes from a match the words that are within secrets. Were they to make a hit, or
// to raise one, a search would confirm a guess. It reports whether the file has any secret.
func (r *run) screen(s *scorer, m *match) bool {
	if len(m.found) == 0 {
		return false
	}
	index := r.visibleTerms(m.document)
	if index == m.index {
		return false
	}
	for i, f := range m.found {
		m.found[i].postings = terms.Find(index, s.clues[f.clue].term)
	}
	m.found = slices.DeleteFunc(m.found, func(f found) bool { return len(f.postings) == 0 && !m.hasInPath(s.clues[f.clue].term) })
	return true
}
