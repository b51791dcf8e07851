// Package search holds the tools that find code.
package search

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Search finds symbols.
var Search = &tool.Tool{
	Name:        "search",
	Description: "Where is X defined, or done? Ranks symbols for a name, Class.method or a plain question.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Core,
	Tokens:  config.DefaultMaxResultChars / tool.BytesPerToken,
	Handler: tool.Handle(searchSymbols),
}

// SearchCode is trelix's name for Search.
var SearchCode = tool.Alias{Name: "search_code", Tool: Search, Set: tool.Args{"k": 10.0, "detail": "full", "output_format": "json"}}

type searchInput struct {
	question
	filters
	tool.AsOf
	ranking

	// The rest is accepted for the prompts of other products' users.
	Fuzzy  *bool  `json:"fuzzy" arg:"hidden"`
	Fusion bool   `json:"fusion" arg:"hidden"`
	Mode   string `json:"mode" arg:"hidden" enum:"single,tiered,drill,flat,get"`
}

// A question is the input that the tools for symbols share.
type question struct {
	Query  string `json:"query" arg:"required"`
	Detail string `json:"detail" also:"detail_level" enum:"minimal,default,full,concise,detailed" doc:"full adds source"`
	Limit  int    `json:"limit" min:"1"`
	Offset int    `json:"offset" also:"cursor"`

	K      int    `json:"k" arg:"hidden" min:"1"`
	Intent string `json:"intent_hint" arg:"hidden"`
	Hyde   string `json:"hyde_snippet_hint" arg:"hidden"`
}

func searchSymbols(ctx context.Context, env *tool.Env, in searchInput) (*answer.Answer, error) {
	keep, err := in.keep(env.Snapshot)
	if err != nil {
		return nil, err
	}
	q, err := in.query(env, keep)
	if err != nil {
		return nil, err
	}
	q.NoTypos = in.Fuzzy != nil && !*in.Fuzzy
	warning, err := in.addMeaning(ctx, env, &q)
	if err != nil {
		return nil, err
	}
	hits, unused := in.refine(ctx, env, q, in.hits(env.Snapshot, q))
	p := newPage(env, in.question)
	switch {
	case in.Mode == "get":
		hits, p.detail = slices.Values(search.Names(env.Snapshot, q)), "full"
	case in.Retriever == "feeling_lucky":
		p.size = 1
	case in.Limit == 0 && in.K == 0 && in.Offset == 0 && in.Intent == "" && !q.OnlyMeaning && in.SimilarTo == "":
		if named := definitions(env.Snapshot, q); len(named) > 0 {
			hits, p.related = slices.Values(named), true
		}
	}
	a, shown, err := p.answer(ctx, hits)
	if err != nil {
		return nil, err
	}
	if in.Retriever == "graph_completion" || slices.Contains(graphIntents, in.Intent) {
		a.Add(connected(shown, p.size))
	}
	if warning != "" {
		a.Warn("%s", warning)
	}
	a.Warnings = append(a.Warnings, unused...)
	return a, nil
}

// definitions returns the leading hits of a query that is surely a name. Whoever
// spells one wants its definitions, and finds what resembles it on the next page.
func definitions(s *graph.Snapshot, q search.Query) []search.Hit {
	named := search.Names(s, q)
	if len(named) == 0 || !isCodeName(q.Text) && !named[0].Symbol.IsCallable() && !named[0].Symbol.IsType() {
		return nil
	}
	best := named[0].Match
	return slices.DeleteFunc(named, func(hit search.Hit) bool { return hit.Match != best })
}

// isCodeName reports whether a query is one name that no sentence would hold.
func isCodeName(query string) bool {
	query = strings.TrimSpace(query)
	return !strings.Contains(query, " ") && (strings.ContainsAny(query, "_.:") || strings.ContainsFunc(query, unicode.IsUpper))
}

func (in question) query(env *tool.Env, keep func(graph.Symbol) bool) (search.Query, error) {
	if strings.TrimSpace(in.Query) == "" {
		return search.Query{}, errors.New(`query is blank; give a name or a question, or "*" for all that the filters allow`)
	}
	q := search.Query{Text: in.Query, Hint: in.Hyde, Keep: keep, Secrets: env.Session.Redactor()}
	if in.Intent == "config_lookup" {
		q.Hint += " configuration settings options defaults environment"
	}
	return q, nil
}

// graphIntents are those whose answer lies along edges.
var graphIntents = []string{"feature_flow", "dependency_map", "blast_radius"}

// hits returns those of a query as its intent arranges them. An unknown intent changes nothing.
func (in question) hits(s *graph.Snapshot, q search.Query) iter.Seq[search.Hit] {
	switch in.Intent {
	case "symbol_lookup", "comparison":
		return mentionedFirst(s, q)
	case "file_overview", "project_overview":
		seen := map[string]bool{}
		return where(search.Symbols(s, q), func(hit search.Hit) bool {
			isFirst := !seen[hit.Symbol.Path()]
			seen[hit.Symbol.Path()] = true
			return isFirst
		})
	}
	return search.Symbols(s, q)
}

// maxMentions bounds the words of a question that are looked up as names.
const maxMentions = 32

// mentionedFirst yields the likeliest definition of each name in a question, then its other hits.
func mentionedFirst(s *graph.Snapshot, q search.Query) iter.Seq[search.Hit] {
	return func(yield func(search.Hit) bool) {
		offer := eachOnce(yield)
		words := strings.Fields(q.Text)
		for _, word := range answer.First(words, maxMentions) {
			if word = strings.TrimRight(word, ",.?"); isCodeName(word) {
				named := search.Names(s, search.Query{Text: word, Keep: q.Keep})
				if len(named) > 0 && named[0].Match == search.Exact && !offer(named[0]) {
					return
				}
			}
		}
		search.Symbols(s, q)(offer)
	}
}

func where(hits iter.Seq[search.Hit], keep func(search.Hit) bool) iter.Seq[search.Hit] {
	return func(yield func(search.Hit) bool) {
		hits(func(hit search.Hit) bool { return !keep(hit) || yield(hit) })
	}
}

// eachOnce returns a yield that passes over the symbols which it has had.
func eachOnce(yield func(search.Hit) bool) func(search.Hit) bool {
	seen := map[graph.Key]bool{}
	return func(hit search.Hit) bool {
		isRepeat := seen[hit.Symbol.Key()]
		seen[hit.Symbol.Key()] = true
		return isRepeat || yield(hit)
	}
}
