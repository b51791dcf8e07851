package decisions

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Query finds decisions.
var Query = &tool.Tool{
	Name:        "query_decisions",
	Description: "Why is this code as it is? Earlier decisions by words, symbol or path, newest first, flagged if their code changed.",
	Scope:       tool.Project, Effect: tool.Reads, Presets: everyday,
	Handler: tool.Handle(query),
}

type queryInput struct {
	Search      string `json:"search" also:"query"`
	Symbol      string `json:"symbol_id" also:"fqn,symbol"`
	Path        string `json:"file_path" also:"path"`
	Tag         string `json:"tag"`
	AsOf        string `json:"as_of" doc:"ISO date"`
	Invalidated bool   `json:"include_invalidated"`
	Pending     bool   `json:"include_pending"`
	Limit       int    `json:"limit" min:"1" max:"1000"`

	Type      string `json:"type" arg:"hidden" enum:"architecture_decision,tech_choice,bug_root_cause,preference,tradeoff,discovery,convention"`
	Service   string `json:"service_name" arg:"hidden"`
	Branch    string `json:"git_branch" arg:"hidden"`
	Review    string `json:"review_status" arg:"hidden" enum:"pending,approved,rejected"`
	Order     string `json:"order_by" arg:"hidden" enum:"recency,heat,created_at,oldest"`
	Verify    bool   `json:"verify" arg:"hidden" default:"true"`
	IndexOnly bool   `json:"index_only" arg:"hidden"`
	Offset    int    `json:"offset" arg:"hidden" max:"1000000"`
}

func query(ctx context.Context, env *tool.Env, in queryInput) (*answer.Answer, error) {
	m, a := agentdata.MemoryOf(env), &answer.Answer{JSON: true}
	q := decision.Query{
		Search: in.Search, Type: in.Type, Service: in.Service, Tag: in.Tag, Branch: m.Branch, Review: in.Review, Order: decision.Order(in.Order),
		IncludeInvalidated: in.Invalidated, IncludePending: in.Pending, Offset: in.Offset, Limit: in.Limit, Heat: m.Heat(),
	}
	var err error
	if q.AsOf, err = optionalTime("as_of", in.AsOf); len(in.AsOf) == len(time.DateOnly) {
		q.AsOf = q.AsOf.Add(24*time.Hour - time.Millisecond) // A day takes in all that was decided on it.
	}
	if err == nil && in.Branch != "" && in.Branch != "current" {
		q.Branch, err = m.BranchNamed(in.Branch)
	}
	if err == nil && in.Path != "" {
		q.Path, err = env.Project.Rel(in.Path)
	}
	if err == nil && in.Symbol+in.Path != "" {
		err = in.locate(ctx, env, m, &q, a)
	}
	if err != nil {
		return nil, err
	}
	page, err := m.Query(q)
	if err != nil {
		return nil, err
	}
	if in.Verify {
		m.Check(ctx, a, page.Decisions)
	}
	detail := agentdata.Listed
	if in.IndexOnly {
		detail = agentdata.TitleOnly
	} else if in.Search+in.Symbol+in.Path != "" {
		const likelyRead = 10
		m.Recalled(answer.First(page.Decisions, likelyRead)...)
	}
	section := answer.Section{Key: "decisions", Offset: min(in.Offset, page.Total), Total: page.Total, More: func(next int) string {
		if page.AtLeast {
			return fmt.Sprintf("at least; narrow the query, or pass offset %d", next)
		}
		return fmt.Sprintf("pass offset %d", next)
	}}
	if page.Loose {
		a.Add(answer.Field("partial_match", "none has all the words; these have some:", true))
	}
	if a.Add(agentdata.Decisions(env, section, page.Decisions, detail)); len(page.Decisions) == 0 {
		a.Add(answer.Note("no decision matches"))
	}
	return a, nil
}

// locate turns names into the ids that decisions are linked by. The id of a symbol that is gone stays as it is.
func (in queryInput) locate(ctx context.Context, env *tool.Env, m *agentdata.Memory, q *decision.Query, a *answer.Answer) error {
	q.Symbol = in.Symbol
	if err := m.Follow(ctx); err != nil {
		a.Warn("decisions about code that has moved may be missing: %v", err)
	}
	if env.Snapshot == nil {
		return nil
	}
	if in.Symbol == "" {
		if file, err := env.Snapshot.Lookup(q.Path); err == nil && file.IsFile() && len(env.Snapshot.Checkout().Below(q.Path)) == 0 {
			q.Path = file.Path()
		}
		return nil
	}
	s, err := env.Target(tool.Target{Symbol: in.Symbol, File: in.Path})
	switch {
	case err != nil && !strings.Contains(in.Symbol, "::"):
		return fmt.Errorf("%w\nfor code that is gone, give its full id or its file_path", err)
	case err != nil:
	case s.IsFile():
		q.Symbol, q.Path = "", s.Path()
	default:
		q.Symbol, q.Path = s.ID(), ""
	}
	return nil
}
