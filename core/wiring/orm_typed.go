package wiring

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/inflect"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/schema"
	"github.com/trace/trace/core/wiring/internal/read"
)

// In JPA and GORM every field of a model is a column, unless it is said not to be.

const jpaPackages = "jakarta.persistence javax.persistence"

var jpa = pass{framework: "jpa", dialects: "java kotlin", packages: jpaPackages, read: func(r *reader) {
	for _, class := range r.Classes() {
		annotations := class.Decorators()
		entity := read.Find(annotations, jpaPackages, "Entity MappedSuperclass")
		if entity.Node == nil {
			continue
		}
		m := r.model(class)
		// Names follow Spring Boot's strategy.
		m.Table, m.usualTable, m.tableBy = read.Find(annotations, jpaPackages, "Table").String("name"), snake(cmp.Or(entity.String("name"), m.Name)), parentTable
		if entity.Name == "MappedSuperclass" {
			m.tableBy = noTable
		}
		r.jpaFields(&m, class, nil)
		r.found.models = append(r.found.models, m)
	}
}}

// jpaFields adds those of a class. within has the classes that it is embedded in.
func (r *reader) jpaFields(m *Model, class read.Declaration, within []graph.Key) {
	for _, d := range class.Members() {
		if !d.IsMethod() && !d.Has("static") && !d.Has("transient") {
			getter := class.Member("get" + strings.ToUpper(d.Name[:min(1, len(d.Name))]) + d.Name[min(1, len(d.Name)):])
			r.jpaField(m, d, append(d.Decorators(), getter.Decorators()...), append(slices.Clip(within), class.Symbol().Key()))
		} else if slices.ContainsFunc(d.Decorators(), func(c read.Call) bool { return c.From(jpaPackages) }) {
			r.keep(d.Symbol())
		}
	}
}

// jpaEmbed adds the columns of a field's class, if that is embedded, and reports whether it is.
func (r *reader) jpaEmbed(m *Model, d read.Declaration, annotations []read.Call, within []graph.Key) bool {
	const maxNesting = 4
	in, class := r.Open(r.Target(d.Type))
	if class.Node == nil || read.Find(annotations, jpaPackages, "Embedded EmbeddedId").Node == nil && read.Find(class.Decorators(), jpaPackages, "Embeddable").Node == nil {
		return false
	} else if len(within) > maxNesting || slices.Contains(within, class.Symbol().Key()) {
		return true
	}
	overrides := map[string]string{}
	for _, annotation := range annotations {
		annotation.Node.Walk(func(n node) bool {
			if read.Is(n, "annotation") && r.Call(n).Name == "AttributeOverride" && r.Call(n).Arg("column") != nil {
				overrides[d.Name+"."+r.Call(n).String("name")] = r.Call(r.Call(n).Arg("column")).String("name")
			}
			return true
		})
	}
	other, first := &reader{File: in, framework: r.framework}, len(m.Fields)
	other.jpaFields(m, class, within)
	r.found.add(&other.found)
	r.keep(r.Enclosing(d.NameNode))
	for i := first; i < len(m.Fields); i++ {
		f := &m.Fields[i]
		f.Name = d.Name + "." + f.Name
		f.Column.Name = cmp.Or(overrides[f.Name], f.Column.Name)
		if read.Find(annotations, jpaPackages, "EmbeddedId").Node != nil {
			f.Column.Primary, f.Column.Nullable = true, false
		}
	}
	return true
}

func (r *reader) jpaField(m *Model, d read.Declaration, annotations []read.Call, within []graph.Key) {
	find := func(names string) read.Call { return read.Find(annotations, jpaPackages, names) }
	if d.NameNode == nil || find("Transient ElementCollection").Node != nil || find(relationKinds).Node == nil && r.jpaEmbed(m, d, annotations, within) {
		return
	}
	c := find("Column JoinColumn")
	isPrimitive := read.Is(d.Type, "integral_type boolean_type floating_point_type")
	column := schema.Column{
		Name: cmp.Or(c.String("name"), snake(d.Name)), Type: oneLine(d.Type),
		Primary: find("Id EmbeddedId").Node != nil, Nullable: c.Flag("nullable", !isPrimitive), Unique: c.Flag("unique", false),
	}
	if link := find(relationKinds); link.Node != nil {
		relation := r.relation(d.Name, link.Name, d.NameNode, r.ref(cmp.Or(link.Arg("targetEntity"), r.Element(d.Type))))
		relation.Through, relation.column = find("JoinTable").String("name"), d.Name
		if m.Relations = append(m.Relations, relation); strings.HasSuffix(link.Name, "Many") || link.Arg("mappedBy") != nil {
			return
		}
		column.Name, column.Type = cmp.Or(c.String("name"), snake(d.Name)+"_id"), ""
	}
	r.addField(m, d.Name, d.NameNode, column)
}

const gormPackages = "gorm.io/gorm github.com/jinzhu/gorm"

// A GORM model need import nothing, so the pass also reads the files whose paths suggest models.
var gorm = pass{framework: "gorm", dialects: "go", packages: gormPackages, paths: "model entit domain schema", read: func(r *reader) {
	for _, class := range r.Classes() {
		if slices.ContainsFunc(class.Members(), func(d read.Declaration) bool { return len(gormTag(d)) > 0 || d.NameNode == nil && r.isGormBase(d.Type) }) {
			r.found.models = append(r.found.models, r.gormModel(class))
		}
	}
	for c := range r.calls("AutoMigrate") {
		positional, _ := c.Arguments()
		for _, arg := range positional {
			if in, class := r.Open(r.Named(arg)); read.Child(class.Node, "struct_type") != nil {
				other := &reader{File: in, framework: r.framework}
				r.found.models = append(r.found.models, other.gormModel(class))
				r.found.add(&other.found)
			}
		}
	}
}}

func (r *reader) gormModel(class read.Declaration) Model {
	m := r.model(class)
	if m.usualTable = inflect.Plural(snake(m.Name)); isGormBaseName(m.Name) {
		m.tableBy = noTable
	}
	if namer := member(class.Symbol(), "TableName"); !namer.IsZero() {
		in, d := r.Open(namer)
		m.Table, m.tableBy = in.String(read.Result(d.Node)), ownTable
		r.keep(namer)
	}
	for _, d := range class.Members() {
		r.gormField(&m, d)
	}
	return m
}

// isGormBaseName tells a struct that models embed from a model, which views and forms embed too. Nothing but the name does.
func isGormBaseName(name string) bool {
	return wordlist.Has("Model Base BaseModel BaseEntity CommonModel", name)
}

func (r *reader) isGormBase(typ node) bool {
	to := r.Target(typ)
	if to.IsExternal() {
		return to.Name() == "Model" && dotted.Within(to.ID(), gormPackages)
	}
	_, base := r.Open(to)
	return base.Node != nil && isGormBaseName(base.Name) &&
		(strings.Contains(base.Node.Text(), `gorm:"`) || r.Derives(to, "gorm.io/gorm.Model github.com/jinzhu/gorm.Model"))
}

// gormTag returns the settings of a field by their plain names.
func gormTag(d read.Declaration) map[string]string {
	tag, _ := strconv.Unquote(read.Text(read.Child(d.Node, "raw_string_literal interpreted_string_literal")))
	settings := map[string]string{}
	for setting := range strings.SplitSeq(reflect.StructTag(tag).Get("gorm"), ";") {
		if key, value, _ := strings.Cut(setting, ":"); key != "" {
			settings[plain(strings.TrimSpace(key))] = value
		}
	}
	return settings
}

func (r *reader) gormField(m *Model, d read.Declaration) {
	tag := gormTag(d)
	has := func(key string) bool {
		_, ok := tag[key]
		return ok
	}
	if d.NameNode == nil && r.isGormBase(d.Type) && r.Target(d.Type).IsExternal() {
		r.addField(m, "ID", d.Node, schema.Column{Name: "id", Type: "uint", Primary: true})
		for _, name := range [...]string{"CreatedAt", "UpdatedAt", "DeletedAt"} {
			r.addField(m, name, d.Node, schema.Column{Name: snake(name), Type: "time.Time", Nullable: true})
		}
	}
	for name := range d.Node.Code() {
		if !read.Is(name, "field_identifier") || !r.Enclosing(name).IsExported() || has("") || has("embedded") {
			continue
		}
		field := read.Text(name)
		if element := r.Element(d.Type); r.isGormRow(element) && !has("serializer") && !has("type") {
			relation := r.relation(field, "has_one", name, r.ref(element))
			switch relation.Through = tag["many2many"]; {
			case relation.Through != "":
				relation.Kind = "many_to_many"
			case strings.Contains(d.Type.Text(), "[]"):
				relation.Kind = "has_many"
			case strings.Contains(d.Node.Parent.Text(), "\t"+cmp.Or(tag["foreignkey"], field+"ID")+" "):
				relation.Kind, relation.column = "belongs_to", cmp.Or(tag["foreignkey"], field+"ID")
			}
			m.Relations = append(m.Relations, relation)
			continue
		}
		r.addField(m, field, name, schema.Column{
			Name: cmp.Or(tag["column"], snake(field)), Type: cmp.Or(tag["type"], oneLine(d.Type)), Default: tag["default"],
			Primary: has("primarykey") || field == "ID", Nullable: !has("not null"), Unique: has("unique") || has("uniqueindex"),
		})
	}
}

// isGormRow reports whether a name is that of a struct of the project which is not kept in one column, as one that can scan itself is.
func (r *reader) isGormRow(name node) bool {
	to := r.Target(name)
	_, d := r.Open(to)
	return d.Node != nil && d.Node.Role == syntax.Plain && to.Kind() == "class" && member(to, "Scan").IsZero()
}
