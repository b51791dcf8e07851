package tool

import (
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
)

// A Condition says whether a tool has a use in a session. It gets no snapshot when tools are listed, since that waits for no index.
type Condition func(context.Context, *Session, *graph.Snapshot) bool

// InCode returns the Condition that something is found in the project's code.
func InCode(found func(context.Context, *graph.Snapshot) bool) Condition {
	return func(ctx context.Context, _ *Session, s *graph.Snapshot) bool { return s != nil && found(ctx, s) }
}

// ToolsFor returns those that the session may call and that some code gives a use, in any preset.
func (s *Session) ToolsFor(ctx context.Context, code *graph.Snapshot) []*Tool {
	return slices.DeleteFunc(s.Tools(Profile{}, Listed, Deferred), func(t *Tool) bool {
		return t.When == nil || t.When(ctx, s, nil) || !t.When(ctx, s, code)
	})
}

// Reveal lists the tools of a client's preset whose When has come true, and tells the client. They stay listed.
func Reveal(next Runner) Runner {
	return func(ctx context.Context, call *Call) (*answer.Answer, error) {
		a, err := next(ctx, call)
		session, client := call.Env.Session, ClientOf(ctx)
		if err != nil || call.Env.Snapshot == nil || client == nil {
			return a, err
		}
		hasChanged := false
		for _, t := range session.Host.Catalog.Tools {
			if t.When != nil && t.In(session.Preset()) && session.Exposure(t, Profile{}) == Deferred && t.When(ctx, session, call.Env.Snapshot) {
				session.Load(t)
				hasChanged = true
			}
		}
		if hasChanged {
			client.ToolsChanged()
		}
		return a, nil
	}
}
