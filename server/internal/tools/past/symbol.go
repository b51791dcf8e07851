package past

import (
	"context"
	"fmt"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/trace/trace/core/change"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/history"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetSymbolHistory lists the changes to one symbol.
var GetSymbolHistory = &tool.Tool{
	Name:        "get_symbol_history",
	Description: "When, why and by whom was this symbol changed? Each commit that touched it, the latest first, through renames and moves.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Review | tool.Dev,
	Handler: withLog(getSymbolHistory),
}

type symbolInput struct {
	tool.Target
	Limit int  `json:"limit" default:"20" min:"1" max:"1000"`
	Diff  bool `json:"include_diff"`
}

// maxEdits bounds the changes that owners and trends are taken from.
const maxEdits = 1000

func editsOf(ctx context.Context, env *tool.Env, log *history.Log, t tool.Target, limit int) (graph.Symbol, []history.Edit, error) {
	s, err := env.Target(t)
	if err != nil {
		return s, nil, err
	} else if s.IsExternal() || s.IsFile() {
		return s, nil, fmt.Errorf("%s is not a symbol declared in the project; get_file_health_timeline and get_code_owners take a file", s.ID())
	}
	edits, err := log.Edits(ctx, s, limit)
	return s, edits, err
}

func getSymbolHistory(ctx context.Context, env *tool.Env, log *history.Log, in symbolInput) (*answer.Answer, error) {
	s, edits, err := editsOf(ctx, env, log, in.Target, in.Limit)
	if err != nil {
		return nil, err
	}
	a := answer.New(answer.Subject(answer.Place(s)), answer.List(answer.Section{Key: "changes", Title: "changes"}, edits, func(e history.Edit) (string, any) {
		return showEdit(e, in.Diff, env.Output.Redact)
	}))
	switch complete := len(edits) > 0 && edits[len(edits)-1].Kind == change.Added; {
	case complete:
		a.Add(answer.Field("complete", "", true))
	case len(edits) == in.Limit:
		a.Add(answer.Field("complete", "… there are earlier ones: raise limit", false))
	default:
		a.Add(answer.Field("complete", "its origin is before the commits that are known, or in a merge", false))
	}
	return a, nil
}

func showEdit(e history.Edit, withDiff bool, redact func(string) string) (string, any) {
	v := struct {
		Commit  string `json:"commit,omitempty"`
		Date    string `json:"date,omitempty"`
		Author  string `json:"author,omitempty"`
		Subject string `json:"subject,omitempty"`
		Change  string `json:"change"`
		Path    string `json:"path"`
		From    string `json:"from,omitempty"`
		Added   int    `json:"added"`
		Deleted int    `json:"deleted"`
		Diff    string `json:"diff,omitempty"`
	}{Change: string(e.Kind), Path: e.After.Path}
	v.Added, v.Deleted = e.Lines()
	what := v.Change
	if e.Kind == change.Renamed || e.Kind == change.Moved {
		if e.Before.Path != e.After.Path {
			v.From = e.Before.Path
		}
		if e.Before.Name != e.After.Name {
			v.From = strings.TrimSpace(v.From + " " + e.Before.Name)
		}
		what += " from " + v.From
	}
	text := fmt.Sprintf("not committed (%s, +%d -%d)", what, v.Added, v.Deleted)
	if c := e.Commit; c != nil {
		v.Commit, v.Date, v.Author, v.Subject = c.ID, dayOf(c), c.Author, c.Subject
		text = fmt.Sprintf("%s %s %s (%s, +%d -%d): %s", shortID(c.ID), v.Date, c.Author, what, v.Added, v.Deleted, c.Subject)
	}
	if withDiff { // A secret is recognised in whole source, and may not be in a diff of it.
		before := redact(e.Before.Text)
		diff, _ := udiff.ToUnified("", "", before, udiff.Lines(before, redact(e.After.Text)), 1) // The edits are of this text.
		_, v.Diff, _ = strings.Cut(diff, "@@\n")
		text = strings.TrimSpace(text + "\n" + v.Diff)
	}
	return text, v
}
