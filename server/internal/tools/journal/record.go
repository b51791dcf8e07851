// Package journal records the calls of each session, and holds the tools that tell a session what it has done.
package journal

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/journal"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

type unrecorded struct{}

// Unrecorded returns a context for calls whose answers no agent gets.
func Unrecorded(ctx context.Context) context.Context {
	return context.WithValue(ctx, unrecorded{}, true)
}

// Record is the middleware that keeps the journal. It notes only the calls about a project's code.
func Record(next tool.Runner) tool.Runner {
	return func(ctx context.Context, call *tool.Call) (*answer.Answer, error) {
		a, err := next(ctx, call)
		aboutCode := call.Tool.Scope == tool.Graph || kindOf(call.Tool.Name) != ""
		switch settings := call.Env.Settings; {
		case !aboutCode || !settings.Analytics.Journal || settings.DataDir == "" || ctx.Value(unrecorded{}) != nil:
		case err != nil:
			record(call, nil, len(err.Error()))
		default:
			call.Rendered = func(result tool.Result) { record(call, a, len(result.Text)) }
		}
		return a, err
	}
}

// record takes a nil answer for a call that failed.
func record(call *tool.Call, a *answer.Answer, size int) {
	env, kind := call.Env, kindOf(call.Tool.Name)
	arg := func(name string) string {
		text, _ := call.Args[name].(string)
		return text
	}
	target := tool.Target{Symbol: arg("symbol_id"), File: cmp.Or(arg("file_path"), arg("path"))}
	subject := agents.Clean(cmp.Or(arg("query"), arg("task"), target.Symbol, target.File), env.Session.Redactor())
	e := journal.Entry{
		Time: time.Now().UTC().Truncate(time.Millisecond), Root: env.Project.Root, Session: env.Session.ID, Tool: call.Tool.Name, Kind: kind,
		Subject: fmt.Sprintf("%.200s", subject), Bytes: size, Failed: a == nil,
	}
	switch {
	case e.Failed:
	case kind == journal.Search:
		e.Empty = a.Empty()
	case kind == journal.Edit:
		e.Path, _ = env.Project.Rel(target.File)
	case kind == journal.Read && env.Snapshot != nil:
		if s, err := env.Target(target); err == nil {
			text, _ := env.Snapshot.Text(s.Path()) // The call has just read it.
			e.Path, e.FileBytes = s.Path(), len(text.String())
		}
	}
	stores := agentdata.Of(env.Session)
	if bare := stores.Recent.Add(e); !env.Settings.Telemetry.StoreContent {
		e = bare
	}
	if err := stores.Journal.Add(e); err != nil {
		slog.Debug("the journal cannot be written", "error", err)
	}
}

func kindOf(name string) journal.Kind {
	switch name {
	case "get_outline", "get_symbol":
		return journal.Read
	case "search", "search_text":
		return journal.Search
	case "register_edit":
		return journal.Edit
	}
	return ""
}
