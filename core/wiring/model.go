package wiring

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/schema"
	"github.com/trace/trace/core/wiring/internal/read"
)

// A Model is a class or a value that stands for the rows of a table.
type Model struct {
	Name, ORM string
	Site
	// Table is empty for an abstract model or a mixin, which only gives its members to others.
	Table string
	// Fields and Relations include those that are inherited. An ORM that learns its columns from the database has no fields.
	Fields    []Field
	Relations []Relation
	// Stored has the tables of that name that migrations make.
	Stored []*Table
	// LibraryBases are those that may give it more fields, which are not known.
	LibraryBases []string

	bases []Ref
	// tableBy says how Table is found where the model states none, and usualTable is what convention would name it.
	tableBy    tableRule
	usualTable string
	// tableIn is the file of the base whose table it shares, if it does.
	tableIn string
	// app is a Django model's label, and isUser says that it may be the project's AUTH_USER_MODEL.
	app    string
	isUser bool
}

type tableRule uint8

const (
	ownTable    tableRule = iota // usualTable
	noTable                      // it is abstract
	parentTable                  // that of the nearest base that has one, or else usualTable
	joinedTable                  // usualTable, without the columns of a base that has a table
	statedTable                  // that of the nearest base that states one, or else usualTable
)

// A Field is a member of a model that is kept in a column.
type Field struct {
	Name   string
	Column schema.Column
}

// A Relation leads from one model to another.
type Relation struct {
	// Kind is the ORM's own word, in snake case: "has_many", "foreign_key", "many_to_one".
	Name, Kind string
	Site
	// To is as it is written. Target is nil if it is no model of the project.
	To     Ref
	Target *Model
	// Through is the relation, the model or the table in between.
	Through string

	// column is the foreign key on this side, and toTable is set if To names a table.
	column  string
	toTable bool
}

// An ownedRelation is declared apart from its model.
type ownedRelation struct {
	owner Ref
	Relation
}

// An appLabel is the name that a Django application gives itself in place of its folder's.
type appLabel struct{ folder, label string }

// model starts that of a class, and has the pass read its subclasses.
func (r *reader) model(class read.Declaration) Model {
	symbol := class.Symbol()
	r.follow(symbol, graph.Extends, graph.Implements)
	r.keep(symbol)
	m := Model{Name: read.Last(class.Name), ORM: r.framework, Site: r.declared(class)}
	bases, _ := r.Ancestry(symbol)
	for _, base := range bases {
		m.bases = append(m.bases, refTo(base))
	}
	return m
}

func (r *reader) addField(m *Model, name string, at node, c schema.Column) {
	c.Name, c.Place, c.Nullable = cmp.Or(c.Name, name), r.place(at), c.Nullable && !c.Primary
	m.Fields = append(m.Fields, Field{name, c})
	r.keep(r.Enclosing(at)) // The ORM reads it.
}

func (r *reader) relation(name, kind string, at node, to Ref) Relation {
	r.keep(r.Enclosing(at))
	return Relation{Name: name, Kind: snake(kind), Site: r.site(at), To: to}
}

// IsData reports whether a symbol is a model or one of its fields, or is in a migration, or is a file that has either.
func (w *Wiring) IsData(s graph.Symbol) bool {
	return slices.ContainsFunc(w.Models, func(m *Model) bool {
		if m.Path != s.Path() {
			return slices.ContainsFunc(m.Stored, func(t *Table) bool { return t.Path == s.Path() })
		}
		model := w.At(m.Site)
		return s.IsFile() || !model.IsZero() && (model.Key() == s.Key() || !s.IsCallable() && !s.Owner().IsZero() && s.Owner().Key() == model.Key())
	})
}

// modelIndex finds the models of a project.
type modelIndex struct {
	byKey map[graph.Key]*Model
	// byName has each under its ORM and its plain name, and byTable under its ORM and its table.
	byName, byTable map[[2]string][]*Model
	users           []*Model
}

func (w *Wiring) joinModels(found *findings) {
	index := modelIndex{byKey: map[graph.Key]*Model{}, byName: map[[2]string][]*Model{}, byTable: map[[2]string][]*Model{}}
	for _, m := range copies(found.models) {
		if at := w.At(m.Site); at.IsFile() || index.byKey[at.Key()] == nil || index.byKey[at.Key()].Name != m.Name {
			w.Models, index.byKey[at.Key()] = append(w.Models, m), m
		} else if known := index.byKey[at.Key()]; known.Site != m.Site { // The class is opened again.
			known.Relations, known.Table = slices.Concat(known.Relations, m.Relations), cmp.Or(known.Table, m.Table)
		}
	}
	for _, owned := range found.relations {
		if m := index.byKey[owned.owner.key]; m != nil {
			m.Relations = append(slices.Clip(m.Relations), owned.Relation)
		}
	}
	declared := make(map[*Model]Model, len(w.Models))
	for _, m := range w.Models {
		m.label(found.appLabels)
		declared[m] = *m
	}
	for _, m := range w.Models {
		var bases []Model
		for _, base := range m.bases {
			if known := index.byKey[base.key]; known != nil {
				bases = append(bases, declared[known])
			}
		}
		m.inherit(bases)
		index.add(m)
	}
	stored := map[string][]*Table{}
	for _, t := range w.Tables {
		stored[strings.ToLower(t.Name)] = append(stored[strings.ToLower(t.Name)], t)
	}
	for _, m := range w.Models {
		w.relate(m, &index)
		w.store(m, stored)
	}
	for _, u := range found.modelUses {
		if m := folders.FirstNearest(u.Path, index.byName[[2]string{u.of.Name, plain(u.name)}], (*Model).path); m != nil {
			w.link(u.Site, graph.References, w.At(m.Site))
		}
	}
}

// label puts the name of a Django model's application before that of its table.
func (m *Model) label(labels []appLabel) {
	if m.ORM != djangoModels.framework {
		return
	}
	folder := path.Dir(m.Path)
	if before, _, ok := strings.Cut(m.Path, "/models/"); ok {
		folder = before
	}
	for _, l := range labels {
		if l.folder == folder {
			m.app = cmp.Or(m.app, l.label)
		}
	}
	m.app = cmp.Or(m.app, path.Base(folder))
	m.usualTable = m.app + "_" + m.usualTable
}

// inherit settles the table of a model and takes the members of its bases, which come nearest first and as they are declared.
func (m *Model) inherit(bases []Model) {
	fields, relations := slices.Clone(m.Fields), slices.Clone(m.Relations)
	usual, isSplit := m.usualTable, false
	isJoined, isApart := m.tableBy == joinedTable, false // From the next base with a table on, the columns are in that.
	for _, base := range bases {
		hasTable := base.tableBy != noTable && cmp.Or(base.Table, base.usualTable) != ""
		if hasTable && m.tableBy == parentTable && m.Table == "" {
			if m.tableIn = base.Path; base.tableBy == joinedTable {
				m.Table = cmp.Or(base.Table, base.usualTable)
			}
		}
		if m.tableBy == statedTable || m.tableBy == parentTable && base.tableBy != noTable {
			m.Table = cmp.Or(m.Table, base.Table)
		}
		if base.tableBy != noTable && m.tableBy == parentTable {
			usual = cmp.Or(base.usualTable, usual)
		} else if base.tableBy != noTable && m.ORM == djangoModels.framework && !isSplit {
			// The parent keeps its columns, and the child's table points to that.
			name := strings.ToLower(base.Name) + "_ptr"
			fields = append(fields, Field{name, schema.Column{Name: name + "_id", Type: "OneToOneField", Primary: true, Place: m.Place}})
			relations = append(relations, Relation{Name: name, Kind: "one_to_one", Site: m.Site, To: Ref{Name: base.Name, key: graph.Key(base.around.Key())}, column: name + "_id"})
			isSplit = true
		}
		if isSplit {
			continue
		}
		isApart = isApart || isJoined && hasTable
		isJoined = isJoined || hasTable && base.tableBy == joinedTable
		fields = slices.Concat(slices.DeleteFunc(slices.Clone(base.Fields), func(f Field) bool {
			return isApart || slices.ContainsFunc(fields, func(own Field) bool { return own.Name == f.Name })
		}), fields)
		relations = append(relations, slices.DeleteFunc(slices.Clone(base.Relations), func(r Relation) bool {
			return slices.ContainsFunc(relations, func(own Relation) bool { return own.Name == r.Name })
		})...)
	}
	if m.Table = cmp.Or(m.Table, usual); m.tableBy == noTable {
		m.Table = ""
	} else if m.ORM == djangoModels.framework && !slices.ContainsFunc(fields, func(f Field) bool { return f.Column.Primary }) {
		fields = slices.Insert(fields, 0, Field{"id", schema.Column{Name: "id", Type: "AutoField", Primary: true, Place: m.Place}})
	}
	m.Fields, m.Relations = fields, relations
}

func (x *modelIndex) add(m *Model) {
	name, table := [2]string{m.ORM, plain(m.Name)}, [2]string{m.ORM, m.Table}
	x.byName[name], x.byTable[table] = append(x.byName[name], m), append(x.byTable[table], m)
	if m.isUser && m.Table != "" {
		x.users = append(x.users, m)
	}
}

func (x *modelIndex) target(m *Model, r Relation) *Model {
	candidates := x.byName[[2]string{m.ORM, plain(read.Last(r.To.Name))}]
	switch app, _, hasApp := strings.Cut(r.To.Name, "."); {
	case r.To.key != 0:
		return x.byKey[r.To.key]
	case r.toTable:
		candidates = x.byTable[[2]string{m.ORM, r.To.Name}]
	case r.To.Name == "self":
		return m
	case r.To.Name == "AUTH_USER_MODEL" || r.To.Name == "get_user_model":
		candidates = x.users
	case r.To.isForeign:
		return nil
	case hasApp && m.app != "":
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(c *Model) bool { return c.app != app })
	}
	return folders.FirstNearest(m.Path, candidates, (*Model).path)
}

func (w *Wiring) relate(m *Model, index *modelIndex) {
	for i := range m.Relations {
		r := &m.Relations[i]
		if r.Target = index.target(m, *r); r.Target == nil {
			continue
		}
		if r.To.Name != "self" {
			w.link(r.Site, graph.References, w.At(r.Target.Site))
		}
		for j := range m.Fields {
			if c := &m.Fields[j].Column; r.column != "" && (c.Name == r.column || m.Fields[j].Name == r.column) {
				c.References = r.Target.Table
			}
		}
	}
}

// store ties a model to the tables that migrations make for it, or else adds the table that it describes.
func (w *Wiring) store(m *Model, stored map[string][]*Table) {
	if m.Table == "" {
		return
	}
	m.Stored = folders.AllNearest(m.Path, stored[strings.ToLower(m.Table)], func(t *Table) string { return t.Path })
	for _, t := range m.Stored {
		t.Models = append(t.Models, m)
		w.link(m.Site, graph.References, t.Symbol)
		for _, change := range t.Changes {
			file, _ := w.snapshot.File(change.Path)
			w.link(m.Site, graph.References, file)
		}
	}
	if len(m.Stored) > 0 || len(m.Fields) == 0 || graph.IsTestPath(m.Path) {
		return
	}
	key := path.Dir(cmp.Or(m.tableIn, m.Path)) + "/" + m.Table // The models that share a table lie side by side, or derive from one.
	if stored[key] == nil {
		stored[key] = []*Table{{Table: &schema.Table{Name: m.Table, Place: m.Place}, Source: m.ORM, Symbol: w.At(m.Site)}}
		w.Tables = append(w.Tables, stored[key]...)
	}
	t := stored[key][0]
	t.Models = append(t.Models, m)
	for _, f := range m.Fields {
		if t.Column(f.Column.Name) == nil {
			t.Columns = append(t.Columns, f.Column)
		}
	}
}
