package wiring

import (
	"cmp"
	"strings"

	"github.com/trace/trace/core/internal/inflect"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/schema"
	"github.com/trace/trace/core/wiring/internal/read"
)

// A migration turns the calls that build one table into changes.
type migration struct {
	*reader
	table string
	at    node
}

func (m migration) add(c schema.Change) {
	if c.Table, c.Place = m.table, m.place(m.at); m.table != "" {
		m.found.changes = append(m.found.changes, c)
	}
}

func (m migration) column(c schema.Column) {
	if c.Name != "" {
		m.add(schema.Change{Op: schema.SetColumn, Column: c})
	}
}

func (m migration) drop(columns ...string) {
	for _, name := range columns {
		m.add(schema.Change{Op: schema.DropColumn, Column: schema.Column{Name: name}})
	}
}

func (m migration) rename(from, to string) {
	m.add(schema.Change{Op: schema.RenameColumn, Column: schema.Column{Name: from}, To: to})
}

func (m migration) key(op schema.Op, columns []string, to string) {
	m.add(schema.Change{Op: op, Index: schema.Index{Columns: columns}, To: to})
}

func (m migration) timestamps(typ string, nullable bool) {
	m.column(schema.Column{Name: "created_at", Type: typ, Nullable: nullable})
	m.column(schema.Column{Name: "updated_at", Type: typ, Nullable: nullable})
}

// reverts reports whether a call is in the method that undoes its migration.
func (r *reader) reverts(c read.Call) bool {
	for n := c.Node; n != nil; n = n.Parent {
		if n.Is(syntax.Function) && r.Declared(n).Name == "down" || r.Call(n).Name == "down" {
			return true
		}
	}
	return false
}

// statements returns the chains of calls in a function that start at its parameter.
func (r *reader) statements(function node) (chains [][]read.Call) {
	builder := function.Get(syntax.Target).Find(syntax.Name).Text()
	function.Get(syntax.Body).Walk(func(n node) bool {
		if chain := r.Chain(n); n.Is(syntax.Call) && builder != "" && first(chain).Receiver.Text() == builder {
			chains = append(chains, chain)
			return false
		}
		return true
	})
	return chains
}

var laravelMigrations = pass{framework: "laravel", dialects: "php", packages: "Illuminate.Database.Migrations", read: func(r *reader) {
	for c := range r.calls("create table drop dropIfExists rename dropColumns") {
		root := first(r.Chain(c.Node))
		if !root.From("Illuminate.Support.Facades.Schema") && strings.TrimPrefix(root.Receiver.Text(), `\`) != "Schema" || r.reverts(c) {
			continue
		}
		m := migration{r, c.String("0"), c.Node}
		switch c.Name {
		case "create":
			m.add(schema.Change{Op: schema.CreateTable})
		case "drop", "dropIfExists":
			m.add(schema.Change{Op: schema.DropTable})
		case "rename":
			m.add(schema.Change{Op: schema.RenameTable, To: c.String("1")})
		case "dropColumns":
			m.drop(r.Strings(c.Arg("1"))...)
		}
		for _, chain := range r.statements(c.Arg("1")) {
			m.at = chain[0].Node
			m.blueprint(chain)
		}
	}
	for _, s := range r.Within() {
		r.keep(s)
	}
}}

func (m migration) blueprint(chain []read.Call) {
	c := chain[0]
	name, columns := c.String("0"), m.Strings(c.Arg("0"))
	switch c.Name {
	case "timestamps", "timestampsTz", "nullableTimestamps", "datetimes":
		m.timestamps("timestamp", true)
	case "softDeletes", "softDeletesTz", "softDeletesDatetime":
		m.column(schema.Column{Name: cmp.Or(name, "deleted_at"), Type: "timestamp", Nullable: true})
	case "rememberToken":
		m.column(schema.Column{Name: "remember_token", Type: "string", Nullable: true})
	case "morphs", "nullableMorphs", "uuidMorphs", "nullableUuidMorphs", "ulidMorphs", "nullableUlidMorphs":
		m.column(schema.Column{Name: name + "_type", Type: "string", Nullable: strings.HasPrefix(c.Name, "nullable")})
		m.column(schema.Column{Name: name + "_id", Type: "foreignId", Nullable: strings.HasPrefix(c.Name, "nullable")})
	case "primary":
		m.key(schema.AddPrimaryKey, columns, "")
	case "index", "unique", "fullText", "spatialIndex":
		usual := m.table + "_" + strings.Join(columns, "_") + "_" + strings.ToLower(c.Name)
		m.add(schema.Change{Op: schema.AddIndex, Index: schema.Index{Name: cmp.Or(c.String("1"), usual), Columns: columns, Unique: c.Name == "unique"}})
	case "foreign":
		for _, next := range chain {
			if next.Name == "on" {
				m.key(schema.AddForeignKey, columns, next.String("0"))
			}
		}
	case "renameColumn":
		m.rename(name, c.String("1"))
	case "dropColumn", "dropConstrainedForeignId":
		m.drop(append(columns, m.Strings(c.Arg("1"))...)...)
	case "dropTimestamps":
		m.drop("created_at", "updated_at")
	case "dropSoftDeletes":
		m.drop(cmp.Or(name, "deleted_at"))
	case "dropRememberToken":
		m.drop("remember_token")
	case "dropMorphs":
		m.drop(name+"_type", name+"_id")
	case "dropForeign", "dropIndex", "dropUnique":
		usual := m.table + "_" + strings.Join(columns, "_") + "_" + strings.ToLower(strings.TrimPrefix(c.Name, "drop"))
		m.add(schema.Change{Op: schema.DropConstraint, Index: schema.Index{Name: cmp.Or(name, usual)}})
	case "comment", "engine", "charset", "collation", "renameIndex", "dropPrimary", "dropFullText":
	default:
		m.blueprintColumn(chain)
	}
}

func (m migration) blueprintColumn(chain []read.Call) {
	c := chain[0]
	column := schema.Column{Name: c.String("0"), Type: c.Name, Primary: c.Name == "id" || strings.HasSuffix(strings.ToLower(c.Name), "increments")}
	if c.Name == "foreignIdFor" {
		column.Name = cmp.Or(c.String("1"), snake(m.ref(c.Arg("0")).Name)+"_id")
	} else if c.Arg("0") == nil && wordlist.Has("id uuid ulid", c.Name) {
		column.Name = c.Name
	}
	if c.Name == "id" {
		column.Type = "bigIncrements"
	}
	for _, next := range chain[1:] {
		switch next.Name {
		case "nullable":
			column.Nullable = next.Flag("0", true)
		case "unique":
			column.Unique = true
		case "primary":
			column.Primary = true
		case "default":
			column.Default = oneLine(next.Arg("0"))
		case "constrained", "on":
			column.References = cmp.Or(next.String("0 table"), inflect.Plural(strings.TrimSuffix(column.Name, "_id")))
		}
	}
	m.column(column)
}

var railsMigrations = pass{framework: "activerecord", dialects: "ruby", paths: "db/schema.rb _schema.rb db/migrate/", read: func(r *reader) {
	if !strings.Contains(r.Tree.Source, "ActiveRecord::") {
		return
	}
	for c := range r.calls("") {
		verb, noun, _ := strings.Cut(c.Name, "_")
		if c.Receiver != nil || !wordlist.Has("create change add remove rename drop", verb) || c.String("0") == "" || r.reverts(c) {
			continue
		}
		m := migration{r, c.String("0"), c.Node}
		switch c.Name {
		case "create_table":
			m.add(schema.Change{Op: schema.CreateTable})
			if c.Arg("id").Text() != "false" && !read.Is(c.Arg("primary_key"), "array") {
				m.column(schema.Column{Name: cmp.Or(c.String("primary_key"), "id"), Type: cmp.Or(c.String("id"), "bigint"), Primary: true})
			}
		case "drop_table":
			m.add(schema.Change{Op: schema.DropTable})
		case "rename_table":
			m.add(schema.Change{Op: schema.RenameTable, To: c.String("1")})
		case "change_table":
		default:
			positional, _ := c.Arguments()
			m.railsStep(strings.TrimPrefix(verb+"_"+noun, "add_"), c, positional[1:])
		}
		for _, chain := range r.statements(read.Child(c.Node, "do_block block")) {
			positional, _ := chain[0].Arguments()
			m.at = chain[0].Node
			m.railsStep(chain[0].Name, chain[0], positional)
		}
	}
	for _, s := range r.Within() {
		r.keep(s)
	}
}}

// railsStep reads "t.index …" and "add_index table, …" alike. args leaves out the table.
func (m migration) railsStep(step string, c read.Call, args []node) {
	args = append(args, nil, nil)
	name, second := m.String(args[0]), m.String(args[1])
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
			column.References = cmp.Or(m.String(read.Get(m.Entries(key), "to_table")), inflect.Plural(name))
		}
		column.Name, column.Type = name+"_id", cmp.Or(c.String("type"), "bigint")
		m.column(column)
	case "index":
		m.add(schema.Change{Op: schema.AddIndex, Index: schema.Index{Name: c.String("name"), Columns: m.Strings(args[0]), Unique: c.Flag("unique", false)}})
	case "remove_index":
		m.add(schema.Change{Op: schema.DropConstraint, Index: schema.Index{Name: c.String("name"), Columns: m.Strings(cmp.Or(args[0], c.Arg("column")))}})
	case "foreign_key":
		m.key(schema.AddForeignKey, []string{cmp.Or(c.String("column"), inflect.Singular(name)+"_id")}, name)
	case "remove_foreign_key":
		m.key(schema.DropForeignKey, m.Strings(c.Arg("column")), name)
	case "remove_column", "remove":
		m.drop(name)
	case "remove_reference", "remove_references":
		m.drop(name+"_id", name+"_type")
	case "rename_column", "rename":
		m.rename(name, second)
	case "change_column_null":
		m.add(schema.Change{Op: schema.SetNullable, Column: schema.Column{Name: name, Nullable: args[1].Text() == "true"}})
	case "change_column_default":
		m.add(schema.Change{Op: schema.SetDefault, Column: schema.Column{Name: name, Default: oneLine(cmp.Or(args[1], c.Arg("to")))}})
	default:
		if c.Receiver == nil || strings.HasSuffix(step, "_constraint") {
			return
		}
		for _, arg := range args { // t.string :a, :b
			column.Name, column.Type = m.String(arg), step
			m.column(column)
		}
	}
}
