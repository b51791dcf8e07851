package tool

import (
	"context"
	"slices"

	"github.com/trace/trace/server/internal/answer"
)

// AsOf lets a tool answer for a past revision. Embed it in the input of one whose Scope is Graph: [Rewind] does the rest.
type AsOf struct {
	Revision string `json:"as_of" doc:"past revision or date"`
}

// Rewind gives a call that has [AsOf] the snapshot of that revision.
func Rewind(next Runner) Runner {
	return func(ctx context.Context, call *Call) (*answer.Answer, error) {
		revision, _ := call.Args["as_of"].(string)
		if revision == "" || call.Env.Snapshot == nil {
			return next(ctx, call)
		}
		index, err := call.Env.Project.Index()
		if err != nil {
			return nil, err
		}
		commit, err := index.Commit(ctx, revision)
		if err == nil {
			call.Env.Snapshot, err = index.At(ctx, commit)
		}
		if err != nil {
			return nil, err
		}
		a, err := next(ctx, call)
		if err == nil {
			a.Parts = slices.Insert(a.Parts, 0, answer.Field("as_of", "as of commit "+commit[:12], commit))
		}
		return a, err
	}
}
