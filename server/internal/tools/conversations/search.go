package conversations

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/trace/trace/agents/conversation"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Index makes conversations searchable.
var Index = &tool.Tool{
	Name:        "index_sessions",
	Description: "Should earlier conversations about this project be searchable? Stores what is new in them, without secrets and private blocks.",
	Scope:       tool.Global, Effect: tool.Adds,
	Handler: tool.Handle(index),
}

// Search finds passages of conversations.
var Search = &tool.Tool{
	Name:        "search_sessions",
	Description: "What was said about this before? The best passages of the conversations that index_sessions has stored.",
	Scope:       tool.Project, Effect: tool.Reads,
	Handler: tool.Handle(search),
}

func index(ctx context.Context, env *tool.Env, in scanInput) (*answer.Answer, error) {
	env, scan, err := in.open(env)
	if err != nil {
		return nil, err
	}
	defer agentdata.Readers(scan.Readers).Close()
	report, err := agentdata.Of(env.Session).Conversations.Index(ctx, agentdata.CheckoutAt(env.Project.Root).Project, scan, env.Session.Redactor())
	return scanned(report.Progress, answer.Count(report.Added, "passage")+" added", report), err
}

type searchInput struct {
	Query string `json:"query" arg:"required"`
	Limit int    `json:"limit" default:"20" min:"1" max:"200"`
}

func search(_ context.Context, env *tool.Env, in searchInput) (*answer.Answer, error) {
	hits, loose, err := agentdata.Of(env.Session).Conversations.Search(agentdata.CheckoutAt(env.Project.Root).Project, in.Query, in.Limit)
	a := &answer.Answer{JSON: true}
	if loose {
		a.Add(answer.Field("partial_match", "none has all the words; these have some:", true))
	}
	a.Add(answer.List(answer.Section{Key: "results"}, hits, func(h conversation.Hit) (string, any) {
		h.Excerpt = strings.Join(strings.Fields(h.Excerpt), " ")
		return fmt.Sprintf("%s %s, %s session %s\n  %s", h.Time.Format(time.DateOnly), h.Role, h.Agent, h.Session, h.Excerpt), h
	}))
	if len(hits) == 0 {
		a.Warn("no passage matches; only what index_sessions (`trace memory index`) has stored is searched")
	}
	return a, err
}
