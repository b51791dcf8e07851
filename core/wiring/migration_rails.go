package wiring

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/inflect"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/schema"
	"github.com/trace/trace/core/wiring/internal/read"
)

var railsMigrations = pass{framework: "activerecord", dialects: "ruby", paths: "db/schema.rb _schema.rb db/migrate/", read: func(r *reader) {
	if !strings.Contains(r.Tree.Source, "ActiveRecord::") {
		return
	}
	for c := range r.calls("") {
		verb, noun, _ := strings.Cut(c.Name, "_")
		isStep := wordlist.Has("create change add remove rename drop", verb) &&
			wordlist.Has("table column columns column_null column_default timestamps reference belongs_to index foreign_key", noun)
		if c.Receiver == nil && c.Arg("0") != nil && (isStep || c.Name == "execute") {
			for m, c := range r.steps(c) {
				m.railsCall(c)
			}
		}
	}
	for _, s := range r.Within() {
		r.keep(s)
	}
}}

func (m migration) railsCall(c read.Call) {
	switch c.Name {
	case "execute":
		m.execute(c.Arg("0"))
	case "create_table":
		m.add(schema.Change{Op: schema.CreateTable})
		if m.table != "" && c.Arg("id").Text() != "false" && !read.Is(c.Arg("primary_key"), "array") {
			m.column(schema.Column{Name: cmp.Or(c.String("primary_key"), "id"), Type: cmp.Or(c.String("id"), "bigint"), Primary: true})
		}
	case "drop_table":
		m.add(schema.Change{Op: schema.DropTable})
		return // Its block only says how to revert it.
	case "rename_table":
		m.add(schema.Change{Op: schema.RenameTable, To: c.String("1")})
	case "change_table":
		if m.table == "" {
			m.add(schema.Change{Op: schema.Unread})
		}
	default:
		positional, _ := c.Arguments()
		m.railsStep(strings.TrimPrefix(c.Name, "add_"), c, positional[1:])
	}
	m.build(read.Child(c.Node, "do_block block"), func(m migration, chain []read.Call) {
		positional, _ := chain[0].Arguments()
		m.railsStep(chain[0].Name, chain[0], positional)
	})
}

// railsStep reads "t.index …" and "add_index table, …" alike. args leaves out the table.
func (m migration) railsStep(step string, c read.Call, args []node) {
	given := args
	args = append(slices.Clip(args), nil, nil)
	name, second := m.in.String(args[0]), m.in.String(args[1])
	column := schema.Column{Name: name, Type: second, Nullable: c.Flag("null", true), Default: oneLine(c.Arg("default"))}
	switch step {
	case "column", "change_column", "change":
		m.column(column)
	case "timestamps":
		m.timestamps("datetime", c.Flag("null", false))
	case "references", "reference", "belongs_to":
		if c.Flag("polymorphic", false) {
			m.column(schema.Column{Name: name + "_type", Type: "string", Nullable: column.Nullable})
		} else if key := c.Arg("foreign_key"); key != nil && key.Text() != "false" {
			column.References = cmp.Or(m.in.String(read.Get(m.Entries(key), "to_table")), inflect.Plural(name))
		}
		column.Name, column.Type = name+"_id", cmp.Or(c.String("type"), "bigint")
		m.column(column)
	case "index":
		m.add(schema.Change{Op: schema.AddIndex, Index: schema.Index{Name: c.String("name"), Columns: m.in.Strings(args[0]), Unique: c.Flag("unique", false)}})
	case "remove_index":
		m.add(schema.Change{Op: schema.DropConstraint, Index: schema.Index{Name: c.String("name"), Columns: m.in.Strings(cmp.Or(args[0], c.Arg("column")))}})
	case "foreign_key":
		m.key(schema.AddForeignKey, []string{cmp.Or(c.String("column"), inflect.Singular(name)+"_id")}, name)
	case "remove_foreign_key":
		m.key(schema.DropForeignKey, m.in.Strings(c.Arg("column")), name)
	case "remove_column":
		m.drop(name)
	case "remove_columns", "remove":
		for _, arg := range given {
			m.drop(m.in.String(arg))
		}
	case "remove_timestamps":
		m.drop("created_at", "updated_at")
	case "remove_reference", "remove_references", "remove_belongs_to":
		m.drop(name+"_id", name+"_type")
	case "rename_column", "rename":
		m.rename(name, second)
	case "change_column_null":
		m.add(schema.Change{Op: schema.SetNullable, Column: schema.Column{Name: name, Nullable: args[1].Text() == "true"}})
	case "change_column_default":
		m.add(schema.Change{Op: schema.SetDefault, Column: schema.Column{Name: name, Default: oneLine(cmp.Or(args[1], c.Arg("to")))}})
	default:
		if c.Receiver == nil || strings.HasSuffix(step, "_constraint") || strings.HasSuffix(step, "?") || wordlist.Has("rename_index change_default change_null", step) {
			return
		}
		for _, arg := range given { // t.string :a, :b
			column.Name, column.Type = m.in.String(arg), step
			m.column(column)
		}
	}
}
