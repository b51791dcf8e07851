package wiring

import (
	"cmp"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/inflect"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/wiring/internal/read"
)

// The models of Eloquent and ActiveRecord declare no columns. Migrations do.

const (
	eloquentBases = "Illuminate.Database.Eloquent.Model Illuminate.Foundation.Auth.User " +
		"Illuminate.Database.Eloquent.Relations.Pivot Illuminate.Database.Eloquent.Relations.MorphPivot"
	eloquentRelations = "hasOne hasMany belongsTo belongsToMany hasOneThrough hasManyThrough morphTo morphOne morphMany morphToMany morphedByMany"
)

var eloquent = pass{framework: "eloquent", dialects: "php", packages: eloquentBases, endings: "Model User Pivot", names: eloquentRelations, read: func(r *reader) {
	for _, class := range r.Classes() {
		isTrait := read.Is(class.Node, "trait_declaration")
		if !isTrait && !r.Derives(class.Symbol(), eloquentBases) {
			continue
		}
		var relations []Relation
		for _, d := range class.Members() {
			if c := first(r.Chain(read.Result(d.Node))); c.Receiver.Text() == "$this" && wordlist.Has(eloquentRelations, c.Name) {
				relation := r.relation(d.Name, c.Name, d.NameNode, r.ref(c.Arg("0 related")))
				if c.Name == "morphTo" {
					relation.To = Ref{}
				} else if c.Name == "belongsToMany" || strings.HasSuffix(c.Name, "Through") {
					relation.Through = r.ref(c.Arg("1")).Name
				} else if relation.To.Name == "static" {
					relation.To.Name = "self"
				}
				relations = append(relations, relation)
			}
		}
		if !isTrait {
			r.keepEloquentHooks(class.Symbol())
		}
		if isTrait && len(relations) == 0 {
			continue
		}
		m := r.model(class)
		m.Table, m.usualTable, m.tableBy, m.Relations = r.String(class.Member("table").Value), inflect.Plural(snake(m.Name)), statedTable, relations
		if isTrait || class.Has("abstract") {
			m.tableBy = noTable
		} else if r.Derives(class.Symbol(), "Illuminate.Database.Eloquent.Relations") {
			m.usualTable = snake(m.Name)
		}
		r.found.models = append(r.found.models, m)
	}
}}

// keepEloquentHooks keeps the members, those of traits too, that Eloquent finds by their names: settings, scopes, accessors and what boots a model.
func (r *reader) keepEloquentHooks(model graph.Symbol) {
	bases, _ := r.Ancestry(model)
	for _, owner := range append(bases, model) {
		for _, m := range owner.Members() {
			name := m.Name()
			if !m.IsCallable() || strings.HasPrefix(name, "scope") || strings.HasSuffix(name, "Attribute") || strings.HasSuffix(m.Signature(), ": Attribute") ||
				wordlist.Has("boot booted initialize casts", strings.TrimSuffix(name, owner.Name())) {
				r.keep(m)
			}
		}
	}
}

const (
	activeRecordRelations = "has_many has_one belongs_to has_and_belongs_to_many"
	activeRecordCallbacks = "validate before_validation after_validation before_save around_save after_save before_create after_create " +
		"before_update after_update before_destroy after_destroy after_commit after_create_commit after_update_commit " +
		"after_destroy_commit after_save_commit after_initialize after_find after_touch after_rollback"
)

// The migrations under db declare stand-ins for models as they once were.
var activeRecord = pass{framework: "activerecord", dialects: "ruby", except: "/db/", names: "ActiveRecord " + activeRecordRelations, read: func(r *reader) {
	for _, class := range r.Classes() {
		isConcern := read.Is(class.Node, "module") && strings.Contains(class.Node.Text(), "ActiveSupport::Concern")
		if !isConcern && !r.Derives(class.Symbol(), "ActiveRecord.Base") {
			continue
		}
		m := r.model(class)
		m.usualTable, m.tableBy = inflect.Plural(snake(m.Name)), parentTable
		for _, d := range class.Members() {
			if target := d.Node.Get(syntax.Target).Text(); target == "self.table_name" {
				m.Table = r.String(d.Value)
			} else if target == "self.abstract_class" && d.Value.Text() == "true" {
				m.tableBy = noTable
			}
		}
		if isConcern || wordlist.Has(class.Node.Text(), "primary_abstract_class") {
			m.tableBy = noTable
		}
		for c := range r.Calls(class.Node, activeRecordRelations+" "+activeRecordCallbacks) {
			if c.Receiver == nil && r.Enclosing(c.Node) == class.Symbol() {
				r.activeRecordMacro(&m, c)
			}
		}
		if !isConcern || len(m.Relations) > 0 {
			r.found.models = append(r.found.models, m)
		}
	}
}}

func (r *reader) activeRecordMacro(m *Model, c read.Call) {
	if wordlist.Has(activeRecordCallbacks, c.Name) {
		positional, _ := c.Arguments()
		for _, arg := range append(positional, c.Arg("if"), c.Arg("unless")) {
			if name := r.String(arg); name != "" {
				r.found.memberUses = append(r.found.memberUses, use{r.site(arg), refTo(r.Enclosing(c.Node)), name})
			}
		}
		return
	}
	name := c.String("0")
	to := cmp.Or(c.String("source"), name)
	if c.Name == "has_many" || c.Name == "has_and_belongs_to_many" {
		to = inflect.Singular(to)
	}
	relation := r.relation(name, c.Name, c.Node, Ref{Name: cmp.Or(c.String("class_name source_type"), to)})
	if relation.Through = c.String("through join_table"); c.Flag("polymorphic", false) {
		relation.To = Ref{}
	}
	if name != "" {
		m.Relations = append(m.Relations, relation)
	}
}
