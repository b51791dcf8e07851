package agentdata

import (
	"cmp"
	"context"
	"slices"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/core/brief"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// A Recall brings up, unasked, the decisions that bear on an answer:
//
//	agentdata.Recall{Key: "related_decisions", Symbols: found, Words: in.Task}.AddTo(ctx, env, a)
type Recall struct {
	// Key is the field of the list in JSON.
	Key string
	// Symbols bring the decisions about themselves, what they declare, and their types, files and folders.
	Symbols []graph.Symbol
	// Excerpts count as their symbols.
	Excerpts []brief.Excerpt
	// Dependents bring only those about themselves, and Words those that speak of the same.
	Dependents []graph.Dependent
	Words      string
	// Hottest fills the list with those that are recalled most, or are new.
	Hottest bool
	// Limit is 8 if zero.
	Limit int
}

// AddTo adds the decisions to an answer, if there are any, and returns how many. It never
// fails the answer and creates no file. While nothing was ever decided it costs one system call.
func (r Recall) AddTo(ctx context.Context, env *tool.Env, a *answer.Answer) int {
	if !Of(env.Session).Decisions.Exists() {
		return 0
	}
	m := MemoryOf(env)
	found, total, err := r.find(ctx, m)
	if err != nil {
		a.Warn("decisions could not be read: %v", err)
	}
	if len(found) == 0 {
		return 0
	}
	m.Check(ctx, a, found)
	if !r.Hottest { // Or they would stay the hottest for good.
		m.Recalled(found...)
	}
	more := func(int) string { return "query_decisions" }
	a.Add(Decisions(env, answer.Section{Key: r.Key, Title: "decisions", Total: total, More: more, Weight: 2}, found, Brief))
	return len(found)
}

func (r Recall) find(ctx context.Context, m *Memory) (found []decision.Decision, total int, err error) {
	if latest, err := m.Latest(); err != nil || latest == 0 {
		return nil, 0, err
	}
	limit := cmp.Or(r.Limit, 8)
	for _, e := range r.Excerpts {
		r.Symbols = append(slices.Clip(r.Symbols), e.Symbol)
	}
	var page decision.Page
	if len(r.Symbols) > 0 {
		_ = m.Follow(ctx) // Check reports it, and what has not moved is found without it.
		if page, err = m.About(r.units(), r.nearby(), m.Branch, limit); err != nil {
			return nil, 0, err
		}
		found, total = page.Decisions, page.Total
	}
	q := decision.Query{Search: r.Words, Branch: m.Branch, Limit: limit, Heat: m.Heat()}
	if r.Hottest {
		q.Order = decision.ByHeat
	} else if q.Limit = min(limit, 3); r.Words == "" {
		return found, total, nil
	}
	page, err = m.Query(q)
	for _, d := range page.Decisions {
		if len(found) < limit && !slices.ContainsFunc(found, func(f decision.Decision) bool { return f.ID == d.ID }) {
			found, total = append(found, d), total+1
		}
	}
	return found, total, err
}

func (r Recall) units() (units []decision.Unit) {
	var around []graph.Symbol
	for _, s := range r.Symbols {
		if !s.InProject() {
			continue
		}
		if units = append(units, UnitOf(s)); s.IsFile() {
			continue
		}
		around = append(append(around, s.Within()...), s.Members()...)
		for outer := s.Owner(); !outer.IsZero() && !outer.IsFile(); outer = outer.Owner() {
			around = append(around, outer)
		}
	}
	for _, s := range around {
		units = append(units, UnitOf(s))
	}
	return units
}

func (r Recall) nearby() (units []decision.Unit) {
	const most = 200
	for _, d := range r.Dependents[:min(len(r.Dependents), most)] {
		units = append(units, UnitOf(d.From))
	}
	return units
}
