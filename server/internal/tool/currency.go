package tool

import (
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/server/internal/answer"
)

// Currency says which state of the code an answer is of, where that is not simply the caller's files as they are:
// it names the files that are behind, and tells a remote caller the server's commit.
func Currency(next Runner) Runner {
	const maxNamed = 10
	return func(ctx context.Context, call *Call) (*answer.Answer, error) {
		a, err := next(ctx, call)
		if err != nil || call.Env.Snapshot == nil {
			return a, err
		}
		index, err := call.Env.Project.Index()
		if err != nil {
			return nil, err
		}
		if behind := index.Behind(); len(behind) > 0 {
			text := "stale_on_branch: " + answer.Count(len(behind), "file") + " could not be read just now"
			a.Parts = slices.Insert(a.Parts, 0, answer.Field("stale_on_branch", text, true))
			a.Warn("this answer lacks %s", strings.Join(behind[:min(len(behind), maxNamed)], ", "))
		}
		if call.Env.Session.Remote {
			if commit, err := index.Head(ctx); err == nil { // A plain folder has none.
				a.Parts = slices.Insert(a.Parts, 0, answer.Field("server_commit", "the server's checkout, at commit "+commit[:12], commit))
			}
		}
		return a, nil
	}
}
