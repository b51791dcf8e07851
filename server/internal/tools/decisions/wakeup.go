package decisions

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/conversations"
	"github.com/trace/trace/server/internal/tools/journal"
	"github.com/trace/trace/server/internal/tools/state"
)

// WakeUp is the brief for the start of a session.
var WakeUp = &tool.Tool{
	Name:        "get_wake_up",
	Description: "Starting work here? The decisions in force that matter most and the open tasks; with scope resume, what the last sessions did too.",
	Scope:       tool.Project, Effect: tool.Adds, Presets: tool.Standard,
	Tokens:  500,
	Handler: tool.Handle(wakeUp),
}

type wakeUpInput struct {
	Scope        string `json:"scope" enum:"project,resume" default:"project"`
	MaxDecisions int    `json:"max_decisions" default:"10" min:"1" max:"100"`
	MaxSessions  int    `json:"max_sessions" default:"1" min:"1" max:"20"`
	AutoMine     bool   `json:"auto_mine" doc:"first run mine_sessions"`
}

type greeting struct {
	Project string `json:"project"`
	Branch  string `json:"git_branch,omitempty"`
}

func wakeUp(ctx context.Context, env *tool.Env, in wakeUpInput) (*answer.Answer, error) {
	m := agentdata.MemoryOf(env)
	g := greeting{filepath.Base(env.Project.Root), m.Branch}
	text := g.Project
	if g.Branch != "" {
		text += " on " + g.Branch
	}
	a := answer.New(answer.Field("", text, g))
	if in.AutoMine {
		if result := env.Session.Call(ctx, conversations.Mine.Name, nil); result.IsError {
			a.Warn("%s", result.Text)
		}
	}
	if (agentdata.Recall{Key: "decisions", Hottest: true, Limit: in.MaxDecisions}).AddTo(ctx, env, a) == 0 {
		a.Add(answer.Field("decisions", "no decisions in force", []any{}))
	}
	// If the store cannot be read, Recall has said so.
	if queue, _ := m.Query(decision.Query{Review: decision.Pending, Limit: 1}); queue.Total > 0 {
		count := fmt.Sprint(queue.Total)
		if queue.AtLeast {
			count += " or more"
		}
		a.Add(answer.Field("pending_review", "waiting for `trace memory review`: "+count, queue.Total))
	}
	state.AddOpen(env, a)
	if in.Scope == "resume" {
		journal.AddEarlier(env, a, in.MaxSessions)
	}
	return a, nil
}
