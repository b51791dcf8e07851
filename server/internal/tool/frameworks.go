package tool

import (
	"context"
	"slices"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
)

// Frameworks returns, sorted, those that a project was found to use.
func Frameworks(ctx context.Context, s *graph.Snapshot) ([]string, error) {
	routing, err := framework.Routes(ctx, s)
	if err != nil {
		return nil, err
	}
	others, err := wiring.Used(ctx, s)
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(routing.Frameworks, others)))), err
}

// FrameworkTools returns those that the session may call and whose framework a project uses, in any preset.
func (s *Session) FrameworkTools(ctx context.Context, snapshot *graph.Snapshot) []*Tool {
	return slices.DeleteFunc(s.Tools(Profile{}, Listed, Deferred), func(t *Tool) bool { return t.When == nil || !t.When(ctx, snapshot) })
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
			if t.When != nil && t.In(session.Preset()) && session.Exposure(t, Profile{}) == Deferred && t.When(ctx, call.Env.Snapshot) {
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
