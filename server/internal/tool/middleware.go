package tool

import (
	"context"

	"github.com/trace/trace/server/internal/answer"
)

// OpenScope fills in the Env as the tool's Scope asks. Middleware after it sees the project and the snapshot.
func OpenScope(next Runner) Runner {
	return func(ctx context.Context, call *Call) (_ *answer.Answer, err error) {
		env := call.Env
		if call.Tool.Scope >= Project {
			if env.Project, err = env.Session.Project(); err != nil {
				return nil, err
			}
		}
		if call.Tool.Scope >= Graph {
			if env.Snapshot, err = env.Project.Snapshot(ctx); err != nil {
				return nil, err
			}
		}
		return next(ctx, call)
	}
}
