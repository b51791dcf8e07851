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

// A Call is one use of a tool.
type Call struct {
	Tool *Tool
	// Args have been checked, and have their defaults.
	Args Args
	Env  *Env
	// Rendered, which middleware may set, is told the result if the call succeeds.
	Rendered func(Result)
}

// A Runner answers a call.
type Runner func(ctx context.Context, call *Call) (*answer.Answer, error)

// A Caller is [Session.CallWithin].
type Caller func(ctx context.Context, name string, args Args, tokens int) Result

// Middleware does something around every call.
type Middleware func(next Runner) Runner
