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

var laravelMigrations = pass{framework: "laravel", dialects: "php", packages: "Illuminate.Database.Migrations", read: func(r *reader) {
	for c := range r.calls("create table drop dropIfExists rename dropColumns statement unprepared") {
		facade := "Schema"
		if wordlist.Has("statement unprepared", c.Name) {
			facade = "DB"
		}
		if root := first(r.Chain(c.Node)); root.From("Illuminate.Support.Facades."+facade) || strings.TrimPrefix(root.Receiver.Text(), `\`) == facade {
			for m, c := range r.steps(c) {
				m.laravelStep(c)
			}
		}
	}
	for _, s := range r.Within() {
		r.keep(s)
	}
}}

func (m migration) laravelStep(c read.Call) {
	switch c.Name {
	case "statement", "unprepared":
		m.execute(c.Arg("0"))
	case "drop", "dropIfExists":
		m.add(schema.Change{Op: schema.DropTable})
	case "rename":
		m.add(schema.Change{Op: schema.RenameTable, To: c.String("1")})
	case "dropColumns":
		m.drop(m.names(c.Arg("1"))...)
	case "create":
		m.add(schema.Change{Op: schema.CreateTable})
		fallthrough
	default:
		in, function := m.in.Follow(c.Arg("1"))
		if function.Is(syntax.Function) && in.File == m.in.File && m.table != "" {
			m.build(function, migration.blueprint)
		} else if c.Name == "table" || m.table != "" {
			m.add(schema.Change{Op: schema.Unread})
		}
	}
}

// names returns those in a list, which may be in a variable. One that is not known is empty.
func (m migration) names(list node) (names []string) {
	in, list := m.in.Follow(list)
	for _, element := range read.Elements(list) {
		names = append(names, in.String(element))
	}
	return names
}

func (m migration) blueprint(chain []read.Call) {
	c := chain[0]
	name, columns := c.String("0"), m.names(c.Arg("0"))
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
		positional, _ := c.Arguments()
		for _, arg := range positional {
			m.drop(m.names(arg)...)
		}
	case "dropTimestamps":
		m.drop("created_at", "updated_at")
	case "dropSoftDeletes":
		m.drop(cmp.Or(name, "deleted_at"))
	case "dropRememberToken":
		m.drop("remember_token")
	case "dropMorphs":
		m.drop(name+"_type", name+"_id")
	case "dropForeign", "dropIndex", "dropUnique", "dropFullText", "dropSpatialIndex":
		usual := m.table + "_" + strings.Join(columns, "_") + "_" + strings.ToLower(strings.TrimPrefix(c.Name, "drop"))
		m.add(schema.Change{Op: schema.DropConstraint, Index: schema.Index{Name: cmp.Or(name, usual)}})
	case "comment", "engine", "charset", "collation", "renameIndex", "dropPrimary", "temporary", "getTable":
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
	var index schema.Index
	for _, next := range chain[1:] {
		switch next.Name {
		case "nullable":
			column.Nullable = next.Flag("0", true)
		case "unique":
			column.Unique = true
		case "index":
			index = schema.Index{Name: cmp.Or(next.String("0"), m.table+"_"+column.Name+"_index"), Columns: []string{column.Name}}
		case "primary":
			column.Primary = true
		case "default":
			column.Default = oneLine(next.Arg("0"))
		case "constrained", "on":
			column.References = cmp.Or(next.String("0 table"), inflect.Plural(strings.TrimSuffix(column.Name, "_id")))
		}
	}
	if m.column(column); index.Name != "" && column.Name != "" {
		m.add(schema.Change{Op: schema.AddIndex, Index: index})
	}
}
