package wired

import (
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/schema"
	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetModelContext shows one model of an ORM.
var GetModelContext = &tool.Tool{
	Name:        "get_model_context",
	Description: "What is this ORM model? Its table, columns, relations both ways, listeners and users.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Minimal | tool.Standard | tool.Design,
	When:    usesAny(ormNames),
	Handler: handle(getModelContext),
}

const (
	orms     = "Django, SQLAlchemy, Prisma, TypeORM, Drizzle, Eloquent, ActiveRecord, JPA and GORM"
	ormNames = "django sqlalchemy prisma typeorm drizzle eloquent activerecord jpa gorm"
)

var models = kind[*wiring.Model]{"model", orms,
	func(m *wiring.Model) []string { return []string{m.Name} }, func(m *wiring.Model) string { return m.Path }}

type modelInput struct {
	Name string `json:"model_name" arg:"required" doc:"or its table"`
}

func getModelContext(_ context.Context, _ *tool.Env, w *wiring.Wiring, in modelInput) (*answer.Answer, error) {
	if !slices.ContainsFunc(w.Models, func(m *wiring.Model) bool { return m.Name == in.Name }) {
		if i := slices.IndexFunc(w.Tables, func(t *wiring.Table) bool { return t.Name == in.Name && len(t.Models) > 0 }); i >= 0 {
			in.Name = w.Tables[i].Models[0].Path + "::" + w.Tables[i].Models[0].Name
		}
	}
	m, err := models.one(w.Models, in.Name)
	if err != nil {
		return nil, err
	}
	symbol, columns := w.At(m.Site), []schema.Column{}
	subject := declared(m.Site, m.Name, m.ORM+", table "+m.Table)
	if subject.ID = symbol.ID(); m.Table == "" {
		subject.Note = m.ORM + ", no table of its own"
	}
	a := answer.New(answer.Subject(subject), answer.Field("table", "", m.Table))
	for _, f := range m.Fields {
		columns = append(columns, f.Column)
	}
	if len(columns) == 0 && len(m.Stored) > 0 {
		columns = m.Stored[0].Columns
	} else if len(columns) == 0 && m.Table != "" {
		a.Warn("no migration was found that makes the table %s, so its columns are unknown", m.Table)
	}
	for _, base := range m.LibraryBases {
		a.Warn("the fields that it inherits from %s are outside the project, and not shown", base)
	}
	a.Add(columnList(columns), answer.List(answer.Section{Key: "relations", Title: "relations", Weight: 3}, m.Relations, relation))

	var related, listeners []answer.Location
	isRelated := map[graph.Key]bool{}
	for _, other := range w.Models {
		for _, r := range other.Relations {
			if r.Target == m && other != m && other.Table != "" {
				related = append(related, declared(r.Site, other.Name+"."+r.Name, r.Kind))
				isRelated[w.At(r.Site).Key()] = true
			}
		}
	}
	for _, e := range w.Events {
		for _, l := range e.Listeners {
			if w.Symbol(l.Only) == symbol {
				listeners = append(listeners, listener(w, l, e.Name))
			}
		}
	}
	a.Add(
		answer.Locations(answer.Section{Key: "related_from", Title: "related from", Weight: 2}, related, same),
		answer.Locations(section("listeners", "listeners"), listeners, same),
		answer.Locations(section("migrations", "created in"), m.Stored, func(t *wiring.Table) answer.Location { return answer.Location{Path: t.Path, Line: t.Line} }),
		answer.Locations(answer.Section{Key: "used_by", Title: "used by", More: func(int) string { return "get_change_impact follows them to routes and tests" }},
			slices.DeleteFunc(users(w, symbol), func(e graph.Edge) bool { return isRelated[e.From.Key()] }), answer.Site),
	)
	return a, nil
}

func same(l answer.Location) answer.Location { return l }

func columnList(columns []schema.Column) answer.Part {
	return answer.List(answer.Section{Key: "columns", Title: "columns", Weight: 4}, columns, func(c schema.Column) (string, any) { return c.String(), c })
}

func relation(r wiring.Relation) (string, any) {
	value := struct {
		Name    string `json:"name"`
		Kind    string `json:"kind"`
		To      string `json:"to,omitempty"`
		Through string `json:"through,omitempty"`
		Known   bool   `json:"resolved"`
	}{r.Name, r.Kind, r.To.Name, r.Through, r.Target != nil}
	note := ""
	if r.Target != nil {
		value.To = r.Target.Name
	} else if value.To == "" {
		note = " (polymorphic)"
	} else {
		note = " (not among the project's models)"
	}
	return r.Name + " " + r.Kind + prefixed(" ", value.To) + prefixed(" through ", r.Through) + note, value
}
