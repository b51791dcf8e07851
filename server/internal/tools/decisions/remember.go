// Package decisions holds the tools that record, find and review decisions.
package decisions

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Remember records a decision.
var Remember = &tool.Tool{
	Name:        "remember_decision",
	Description: "Decided or learned something that later work should know? Records it and why; it comes back when that code is touched.",
	Scope:       tool.Project, Effect: tool.Adds, Presets: everyday,
	Handler: tool.Handle(remember),
}

const everyday = tool.Minimal | tool.Standard | tool.Architecture | tool.Dev | tool.Security

type rememberInput struct {
	Title   string   `json:"title" arg:"required"`
	Content string   `json:"content" arg:"required"`
	Type    string   `json:"type" arg:"required" enum:"architecture_decision,tech_choice,bug_root_cause,preference,tradeoff,discovery,convention"`
	Symbol  string   `json:"symbol_id" also:"fqn,symbol"`
	Path    string   `json:"file_path" also:"path"`
	Tags    []string `json:"tags"`
	Branch  string   `json:"git_branch" doc:"only there; default all"`
	Service string   `json:"service_name" arg:"hidden"`
	Session string   `json:"session_id" arg:"hidden"`
	From    string   `json:"valid_from" arg:"hidden"`
	// A manual one is taken as certain.
	Source string `json:"source" arg:"hidden" enum:"auto,manual" default:"auto"`
}

// A receipt is what the caller does not know already.
type receipt struct {
	ID         int64   `json:"id"`
	Status     string  `json:"status"`
	Confidence float64 `json:"confidence"`
	decision.Place
	Known bool `json:"already_known,omitempty"`
}

func remember(ctx context.Context, env *tool.Env, in rememberInput) (*answer.Answer, error) {
	m, a := agentdata.MemoryOf(env), &answer.Answer{JSON: true}
	d := decision.Decision{
		Title: in.Title, Content: in.Content, Type: in.Type, Tags: in.Tags, Service: in.Service,
		Source: in.Source, Origin: history.Origin{Session: in.Session},
	}
	var branchErr, timeErr, placeErr error
	d.Branch, branchErr = m.BranchNamed(in.Branch)
	d.ValidFrom, timeErr = optionalTime("valid_from", in.From)
	d.Place, placeErr = in.place(ctx, env, m, a)
	if err := cmp.Or(branchErr, timeErr, placeErr); err != nil {
		return nil, fmt.Errorf("nothing was stored: %w", err)
	}
	if d.Source == decision.Auto {
		if d.Confidence = decision.Score(d); d.Confidence < env.Settings.Decisions.ReviewThreshold {
			d.Review = decision.Pending
		}
	}
	d, added, err := m.Add(d)
	if err != nil {
		return nil, fmt.Errorf("nothing was stored: %w", err)
	}
	r := receipt{d.ID, "active", d.Confidence, decision.Place{Symbol: d.Symbol, Path: d.Path}, !added}
	text := fmt.Sprintf("stored decision %d", d.ID)
	if !added {
		text = fmt.Sprintf("decision %d says this already", d.ID)
	}
	if d.Name() != "" {
		text += ", linked to " + d.Name()
	}
	if d.Review == decision.Pending {
		r.Status = decision.Pending
		a.Warn("it is not recalled until approve_decision accepts it; one that gives its reason or names its code needs less review")
	}
	a.Add(answer.Field("", text, r))
	return a, nil
}

// place needs the index only if the decision names code.
func (in rememberInput) place(ctx context.Context, env *tool.Env, m *agentdata.Memory, a *answer.Answer) (decision.Place, error) {
	if in.Symbol == "" && in.Path == "" {
		return decision.Place{}, nil
	}
	code, err := m.Code(ctx)
	if err != nil {
		return decision.Place{}, err
	}
	if in.Symbol != "" {
		s, err := env.Target(tool.Target{Symbol: in.Symbol, File: in.Path})
		if err == nil && s.IsExternal() {
			err = fmt.Errorf("%s is outside the project; name the code that uses it, or none", s.ID())
		}
		if err != nil {
			return decision.Place{}, err
		}
		return decision.Link(code, agentdata.UnitOf(s)), nil
	}
	rel, err := env.Project.Rel(in.Path)
	if err != nil || rel == "." {
		return decision.Place{}, err
	}
	if u, ok := code.Find(rel); ok {
		return decision.Link(code, u), nil
	}
	a.Warn("the project has no %s yet", rel)
	return decision.Place{Path: rel}, nil
}

func optionalTime(name, text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	t, err := decision.ParseTime(text)
	if err != nil {
		return t, fmt.Errorf("%s: %w", name, err)
	}
	return t, nil
}
