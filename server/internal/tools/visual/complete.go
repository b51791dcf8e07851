package visual

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// CompleteSymbol serves a search box, where the last word is mostly unfinished.
var CompleteSymbol = &tool.Tool{
	Name:        "complete_symbol",
	Description: "Which symbols and files have a name that starts like this, or holds it? For a name that is half typed; search takes whole words.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(complete),
}

type completeInput struct {
	Query string `json:"query" arg:"required" doc:"such as QueryS, Model.sav or models/ba"`
	Limit int    `json:"limit" default:"12" min:"1" max:"100"`
}

// A completion with a lower rank comes first.
type completion struct {
	symbol             graph.Symbol
	rank, uses, length int
}

func (a completion) compare(b completion) int {
	if order := cmp.Or(a.rank-b.rank, b.uses-a.uses, a.length-b.length); order != 0 {
		return order
	}
	return a.symbol.Compare(b.symbol)
}

// A shortlist keeps the best of the completions that it is offered, of which one letter may bring a hundred thousand.
type shortlist struct {
	best  []completion
	total int
}

func (l *shortlist) offer(s graph.Symbol, rank int) {
	c := completion{symbol: s, rank: rank, length: len(s.Name())}
	if l.total++; len(l.best) < weighed || c.compare(l.best[weighed-1]) < 0 {
		at, _ := slices.BinarySearchFunc(l.best, c, completion.compare)
		l.best = slices.Insert(l.best[:min(len(l.best), weighed-1)], at, c)
	}
}

// weighed is the number of completions whose uses are counted, which takes far longer than to match them.
const weighed = 150

func complete(_ context.Context, env *tool.Env, in completeInput) (*answer.Answer, error) {
	asTyped := strings.TrimSpace(in.Query[strings.LastIndexAny(in.Query, ".:/")+1:])
	query, name := strings.ToLower(strings.TrimSpace(in.Query)), strings.ToLower(asTyped)
	qualifier := strings.TrimRight(strings.TrimSuffix(query, name), ".:/")
	var found shortlist
	for file := range env.Snapshot.Files() {
		place, penalty := strings.ToLower(file.Path()), 0
		if graph.IsTestPath(file.Path()) {
			penalty = 4
		}
		if base := path.Base(place); strings.Contains(query, "/") && strings.Contains(place, query) || strings.HasPrefix(base, query) {
			found.offer(file, 3+penalty)
		}
		if strings.Contains(query, "/") {
			continue
		}
		inModule := strings.HasSuffix(strings.TrimSuffix("/"+place, path.Ext(place)), "/"+qualifier) || strings.HasSuffix("/"+path.Dir(place), "/"+qualifier)
		for _, s := range file.Within() {
			rank, ok := fit(s.Name(), name)
			if !ok || s.IsLocal() || qualifier != "" && !inModule && !isMemberOf(s, qualifier) {
				continue
			} else if !s.IsType() && !s.IsCallable() {
				rank += 3
			}
			if !strings.Contains(s.Name(), asTyped) && asTyped != name {
				rank++
			}
			found.offer(s, rank+penalty)
		}
	}
	total, best := found.total, found.best
	for i := range best {
		best[i].uses = best[i].symbol.UseCount()
	}
	slices.SortFunc(best, completion.compare)
	symbols := make([]graph.Symbol, len(best))
	for i, c := range best {
		symbols[i] = c.symbol
	}
	symbols = graph.Distinct(symbols)
	section := answer.Section{Key: "results", Total: total - len(best) + len(symbols), More: func(int) string { return "type more, or raise limit" }}
	a := answer.New(answer.Ranked(section, symbols[:min(len(symbols), in.Limit)], answer.Place))
	if total == 0 {
		a.Add(answer.Note("no name has that in it; try search"))
	}
	return a, nil
}

// fit ranks a name that is, starts with or holds what was typed, which is in lower case.
func fit(name, typed string) (rank int, ok bool) {
	const shortestInner = 3
	for at := 0; at+len(typed) <= len(name) && (at == 0 || len(typed) >= shortestInner); at++ {
		switch {
		case typed != "" && name[at]|0x20 != typed[0]|0x20, !strings.EqualFold(name[at:at+len(typed)], typed):
		case len(name) == len(typed):
			return 0, true
		case at == 0:
			return 2, true
		default:
			return 4, true
		}
	}
	return 0, false
}

func isMemberOf(s graph.Symbol, owner string) bool {
	return strings.HasSuffix("."+strings.ToLower(s.QualifiedName()), "."+owner+"."+strings.ToLower(s.Name()))
}
