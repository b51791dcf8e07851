package conversations

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// DiscoverHermes lists the conversations of Hermes Agent.
var DiscoverHermes = &tool.Tool{
	Name:        "discover_hermes_sessions",
	Description: "Which conversations does Hermes Agent have, and of which project is each? Lists them, newest first, and stores nothing.",
	Scope:       tool.Global, Effect: tool.Reads,
	Tokens:  5000,
	Handler: tool.Handle(discoverHermes),
}

type hermesInput struct {
	Home    string `json:"home_override" doc:"the folder of state.db"`
	Profile string `json:"profile"`
	Limit   int    `json:"limit" default:"50" min:"1"`
}

func discoverHermes(_ context.Context, env *tool.Env, in hermesInput) (*answer.Answer, error) {
	if env.Settings.Hermes.Enabled == false {
		return nil, errors.New("reading Hermes is turned off by the setting hermes.enabled")
	}
	hermes := agentdata.Hermes(env.Settings)
	defer hermes.Close()
	hermes.Home, hermes.Profile = cmp.Or(env.Settings.ExpandHome(in.Home), hermes.Home), cmp.Or(in.Profile, hermes.Profile)
	if hermes.Home == "" {
		return nil, errors.New("there is no home folder to look in; pass home_override")
	}
	sessions, err := hermes.Sessions()
	if err != nil && len(sessions) == 0 {
		return nil, err
	}
	slices.Reverse(sessions)
	section := answer.Section{Key: "sessions", Total: len(sessions), More: func(int) string { return "raise limit or token_budget" }}
	a := &answer.Answer{JSON: true}
	a.Add(answer.Field("home", fmt.Sprintf("%s in %s", answer.Count(len(sessions), "session"), hermes.Home), hermes.Home))
	a.Add(answer.List(section, answer.First(sessions, in.Limit), func(s history.HermesSession) (string, any) {
		s.Title = agents.Clean(s.Title, nil)
		return fmt.Sprintf("%s\t%s\t%s\t%s\t%s\t%s", s.ID, s.Started.Format(time.DateOnly), s.Profile, answer.Count(s.Messages, "message"), cmp.Or(s.Dir, "no project"), s.Title), s
	}))
	if err != nil {
		a.Warn("%v", err)
	}
	return a, nil
}
