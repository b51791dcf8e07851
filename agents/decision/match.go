package decision

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/agents/internal/db"
)

// facet returns the word under which the view "searchable" files a value. Its first
// character is in no language, so no search finds it, and its last keeps it from being stemmed.
func facet(kind, value string) string { return fmt.Sprintf("\uE000%s%x0", kind, value) }

// match returns the full-text query for the terms and for the filters that are facets, or "" if there are none.
func (s selector) match(terms []string) string {
	var all []string
	for _, f := range [...][2]string{{"k", s.Type}, {"s", s.Service}, {"t", strings.ToLower(s.Tag)}, {"r", s.Review}} {
		if f[1] != "" {
			all = append(all, facet(f[0], f[1]))
		}
	}
	if all = append(all, terms...); all != nil && s.crowded {
		all = append(all, facet("p", strconv.FormatInt(s.project, 10)))
	}
	if len(terms) <= 2 {
		return strings.Join(all, " AND ")
	}
	// In a flat AND, SQLite seeks in the list of every word at every step. Nested, it looks for a common word only
	// in the rows that have all the rarer ones. Excluding a word that no row has keeps it from flattening them again.
	s.rarestFirst(all)
	match := all[0] + " AND " + all[1]
	for _, term := range all[2:] {
		match = "(" + match + ") NOT " + facet("none", "") + " AND " + term
	}
	return match
}

// rarestFirst sorts terms by how far back one must go to find a few rows with each.
func (s selector) rarestFirst(terms []string) {
	reach := map[string]int64{}
	for _, term := range terms {
		var key int64
		if strings.HasSuffix(term, "*") { // It would cost as much as the search.
			key = math.MaxInt64
		} else { // The order changes no result, and the search meets any error again.
			_ = s.tx.Get("SELECT rowid FROM words WHERE words MATCH ? ORDER BY rowid DESC LIMIT 1 OFFSET 15", db.Args{term}, &key)
		}
		reach[term] = key
	}
	slices.SortStableFunc(terms, func(a, b string) int { return cmp.Compare(reach[a], reach[b]) })
}
