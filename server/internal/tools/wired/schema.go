package wired

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/schema"
	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetSchema shows the tables of the project's databases.
var GetSchema = &tool.Tool{
	Name:        "get_schema",
	Description: "Which tables are there, after all migrations? With table_name its columns, indexes, foreign keys both ways, models and migrations.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard,
	When:    usesAny(ormNames + " sql laravel"),
	Handler: handle(getSchema),
}

var tables = kind[*wiring.Table]{"table", "SQL, Rails and Laravel migrations, and of " + orms,
	func(t *wiring.Table) []string { return []string{t.Name} }, func(t *wiring.Table) string { return t.Path }}

type schemaInput struct {
	Name string `json:"table_name"`
}

func getSchema(_ context.Context, _ *tool.Env, w *wiring.Wiring, in schemaInput) (*answer.Answer, error) {
	if len(w.Tables) == 0 {
		return nil, tables.none()
	} else if in.Name == "" {
		return answer.New(answer.Table(answer.Section{Key: "tables", Title: "tables"}, []string{"name", "columns", "references", "from"}, w.Tables, summary)), nil
	}
	found, err := tables.all(w.Tables, in.Name)
	if err != nil {
		return nil, err
	}
	t := found[0]
	for _, other := range found { // That which a model is tied to is the likeliest to be meant.
		if len(other.Models) > len(t.Models) {
			t = other
		}
	}
	var referring []string
	for _, other := range w.Tables {
		for _, c := range other.Columns {
			if other.Source == t.Source && strings.EqualFold(c.References, t.Name) {
				referring = append(referring, other.Name+"."+c.Name)
			}
		}
	}
	a := answer.New(
		answer.Subject(answer.Location{Path: t.Path, Line: t.Line, Name: t.Name, Note: "table", ID: t.Symbol.ID()}),
		columnList(t.Columns),
		answer.List(section("indexes", "indexes"), t.Indexes, index),
		words("referenced_by", referring),
		answer.Ranked(answer.Section{Key: "models", Title: "models", Weight: 2}, t.Models, func(m *wiring.Model) answer.Location { return at(w, m.Site, m.ORM) }),
		answer.Ranked(section("changed_at", "altered in"), t.Changes, func(p schema.Place) answer.Location { return answer.Location{Path: p.Path, Line: p.Line} }),
	)
	if t.Partial {
		a.Warn("nothing in %s creates this table, so it may have more columns", t.Source)
	}
	if len(t.Unread) > 0 {
		a.Warn("its columns may differ: %s of the migrations could not be worked out, as at %s:%d", answer.Count(len(t.Unread), "step"), t.Unread[0].Path, t.Unread[0].Line)
	}
	for _, other := range found {
		if other != t {
			a.Warn("%s has such a table too: pass %s::%s", other.Source, other.Path, other.Name)
		}
	}
	return a, nil
}

func summary(t *wiring.Table) []any {
	var references []string
	for _, c := range t.Columns {
		if c.References != "" && !slices.Contains(references, c.References) {
			references = append(references, c.References)
		}
	}
	return []any{t.Name, len(t.Columns), strings.Join(references, " "), t.Source}
}

func index(i schema.Index) (string, any) {
	text := fmt.Sprintf("(%s)", strings.Join(i.Columns, ", "))
	if i.Unique {
		text += " unique"
	}
	return text, i
}
