package project

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
)

// A Summary counts what a snapshot holds.
type Summary struct {
	// Files counts all that are indexed, and Languages the source files among them.
	Files     int            `json:"files"`
	Languages map[string]int `json:"languages"`
	Lines     int            `json:"lines"`
	Symbols   int            `json:"symbols"`
	// Edges leaves out those that are not resolved. Calls has them all, by tier.
	Edges int            `json:"edges"`
	Calls map[string]int `json:"calls"`
}

// Summarize returns the summary of a snapshot.
func Summarize(snapshot *graph.Snapshot) Summary {
	var counts graph.Counts
	languages, calls := map[string]int{}, map[string]int{}
	for file := range snapshot.Files() {
		counts.Add(file)
		languages[file.Language()]++
	}
	for tier, count := range counts.Calls {
		if tier := graph.Tier(tier); count > 0 || tier <= graph.Resolved {
			calls[tier.String()] = count
		}
	}
	return Summary{len(snapshot.Checkout().Paths), languages, counts.Lines, counts.Symbols, counts.Edges, calls}
}

// String returns the summary on one line.
func (s Summary) String() string {
	languages := slices.SortedFunc(maps.Keys(s.Languages), func(a, b string) int {
		return cmp.Or(s.Languages[b]-s.Languages[a], cmp.Compare(a, b))
	})
	for i, language := range languages {
		languages[i] = fmt.Sprintf("%d %s", s.Languages[language], language)
	}
	return fmt.Sprintf("%d files (%s), %d lines of code, %d symbols, %d edges",
		s.Files, cmp.Or(strings.Join(languages, ", "), "none in a language that trace parses"), s.Lines, s.Symbols, s.Edges)
}
