package ask

import (
	"context"
	"fmt"
	"time"

	"github.com/trace/trace/agents/dialog"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// ListSessions lists the conversations with the agent.
var ListSessions = &tool.Tool{
	Name:        "agent_list_sessions",
	Description: "Which conversations with ask_agent can be continued? The most recent first; by default each ends after seven idle days.",
	Scope:       tool.Project, Effect: tool.Reads,
	Handler: tool.Handle(func(_ context.Context, env *tool.Env, in listInput) (*answer.Answer, error) {
		all, err := agentdata.Dialogs(env).List(in.Limit)
		return answer.New(answer.List(answer.Section{Key: "sessions"}, all, func(s dialog.Summary) (string, any) {
			return fmt.Sprintf("%s %s, %s: %.100s", s.ID, s.Updated.Format(time.DateOnly), answer.Count(s.Turns, "turn"), s.Question), s
		})).OrNote("no sessions"), err
	}),
}

type listInput struct {
	Limit int `json:"limit" default:"50" min:"1" max:"1000"`
}

// ClearSession deletes one.
var ClearSession = &tool.Tool{
	Name:        "agent_clear_session",
	Description: "Done with a conversation with ask_agent? Deletes it and all its turns.",
	Scope:       tool.Project, Effect: tool.Overwrites,
	Handler: tool.Handle(func(_ context.Context, env *tool.Env, in clearInput) (*answer.Answer, error) {
		return answer.New(answer.Field("cleared", "deleted the session "+in.ID, in.ID)), agentdata.Dialogs(env).Clear(in.ID)
	}),
}

type clearInput struct {
	ID string `json:"session_id" arg:"required"`
}
