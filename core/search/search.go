// Package search finds code in a snapshot: symbols by name or by a question in
// plain words, and lines by a pattern. It needs no model and keeps no index of its
// own. What it returns depends on the files and the query alone, never on how they came to be so.
package search

import (
	"iter"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/redact"
)

// A Query asks for symbols.
type Query struct {
	// Text is a name, a qualified name or a question. "*" asks for every symbol.
	Text string
	// Hint is text that the answer may resemble. Its words count for less than those of Text.
	Hint string
	// NoTypos takes every name and word to be spelt as it was meant.
	NoTypos bool
	// Keep, if set, chooses the symbols that may be hits.
	Keep func(graph.Symbol) bool
	// Meaning, which package embed makes, adds the symbols that mean what Text does, whatever their words.
	Meaning Meaning
	// OnlyMeaning leaves names and words out of the ranking.
	OnlyMeaning bool
	// Secrets finds the text whose words do not count. Nil knows the built-in forms.
	Secrets *redact.Redactor
}

// A Hit is a symbol that answers a query. It is a whole file when the file
// matches and none of its symbols does, as with a script or a list of exports.
type Hit struct {
	Symbol graph.Symbol
	Match  Match
	// Score orders the hits of one query that have the same Match.
	Score float64
}

// Match says why a symbol is a hit.
type Match string

// The ways to match, best first.
const (
	// Exact hits have the name that was asked for.
	Exact Match = "exact"
	// Alike hits have that name but for case and underscores.
	Alike Match = "alike"
	// Near hits have a name of which the query may be a misspelling.
	Near Match = "near"
	// Words hits use words of the query in their name, comments, body or path.
	Words Match = "words"
	// Meant hits are ranked by Query.Meaning too, and need share no word with the query.
	Meant Match = "meaning"
)

// Symbols yields the hits of a query, best first and each symbol once: those of
// [Names], then those that share words with it. Hits that are not drawn cost little.
func Symbols(s *graph.Snapshot, q Query) iter.Seq[Hit] {
	return func(yield func(Hit) bool) {
		r := newRun(s, q)
		if !q.OnlyMeaning {
			for _, hit := range r.named() {
				if !yield(hit) {
					return
				}
			}
		}
		r.ranked(yield)
	}
}

// Names returns the symbols whose name is q.Text, best first, or else those whose name is nearly that.
func Names(s *graph.Snapshot, q Query) []Hit { return newRun(s, q).named() }

// Prepare builds what the first search of a snapshot would otherwise wait for.
func Prepare(s *graph.Snapshot) {
	documents.Prepare(s.Chunks())
	byDeclaredName.Prepare(s.Chunks())
}

// A run answers one query.
type run struct {
	Query
	snapshot *graph.Snapshot
	shelves  [][]document
	seen     map[graph.Key]bool
}

func newRun(s *graph.Snapshot, q Query) *run {
	r := &run{Query: q, snapshot: s, seen: map[graph.Key]bool{}}
	for _, chunk := range s.Chunks() {
		r.shelves = append(r.shelves, documents.Of(chunk))
	}
	return r
}

// documents yields the source files in an order that nothing may depend on.
func (r *run) documents(yield func(*document) bool) {
	for _, shelf := range r.shelves {
		for i := range shelf {
			if !yield(&shelf[i]) {
				return
			}
		}
	}
}

// admit reports whether a symbol is wanted and was not admitted before.
func (r *run) admit(symbol graph.Symbol) bool {
	key := symbol.Key()
	if r.seen[key] || r.Keep != nil && !r.Keep(symbol) {
		return false
	}
	r.seen[key] = true
	return true
}
