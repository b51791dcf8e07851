// Package past holds the tools that read a project's git history.
package past

import (
	"context"
	"time"

	"github.com/trace/trace/core/history"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// withLog returns the handler of a function that needs the log. Its answers say where the log is not whole.
func withLog[In any](run func(context.Context, *tool.Env, *history.Log, In) (*answer.Answer, error)) tool.Handler {
	return tool.Handle(func(ctx context.Context, env *tool.Env, in In) (*answer.Answer, error) {
		index, err := env.Project.Index()
		if err != nil {
			return nil, err
		}
		log, err := index.Log(ctx)
		if err != nil {
			return nil, err
		}
		a, err := run(ctx, env, log, in)
		switch {
		case err != nil:
		case log.Shallow:
			a.Warn("this is a shallow clone with %s; git fetch --unshallow brings the rest", answer.Count(len(log.Commits), "commit"))
		case len(log.Commits) == history.MaxCommits:
			a.Warn("only the latest %d commits are read", history.MaxCommits)
		}
		return a, err
	})
}

// daysAgo takes zero for all time.
func daysAgo(days int) time.Time {
	if days == 0 {
		return time.Time{}
	}
	return time.Now().AddDate(0, 0, -days)
}

// orQuiet explains an empty answer, which is often so because nothing was committed in the period.
func orQuiet(a *answer.Answer, log *history.Log, days int, parameter, otherwise string) *answer.Answer {
	if latest := log.Latest(); latest.Before(daysAgo(days)) {
		return a.OrNote("nothing was committed in the last %s, nor after %s; raise %s, or pass 0 for all time", answer.Count(days, "day"), day(latest), parameter)
	}
	return a.OrNote("%s", otherwise)
}

func day(t time.Time) string { return t.UTC().Format(time.DateOnly) }

func dayOf(c *history.Commit) string { return day(time.Unix(c.Time, 0)) }

func shortID(id string) string { return id[:10] }

// existing returns the test for the files that fit a file_pattern and are still there.
func existing(env *tool.Env, pattern string) (func(path string) bool, error) {
	fits, err := tool.PathTest(env.Snapshot, pattern)
	return func(path string) bool { return env.Snapshot.Checkout().Has(path) && fits(path) }, err
}

// anyFile is Env.File for text files too.
func anyFile(env *tool.Env, name string) (string, error) {
	if path, err := env.Project.Rel(name); err != nil || env.Snapshot.Checkout().Has(path) {
		return path, err
	}
	file, err := env.File(name)
	if err != nil {
		return "", err
	}
	return file.Path(), nil
}
