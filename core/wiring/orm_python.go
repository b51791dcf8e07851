package wiring

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/schema"
	"github.com/trace/trace/core/wiring/internal/read"
)

var djangoModels = pass{
	framework: "django", dialects: "python", except: "/migrations/",
	packages: "django.db.models django.contrib.gis.db.models django.contrib.auth.base_user django.apps.AppConfig " + djangoUsers,
	endings:  "Model User AppConfig Field ForeignKey",
	read: func(r *reader) {
		for _, class := range r.Classes() {
			r.djangoModel(class)
		}
	},
}

const (
	djangoUsers = "django.contrib.auth.models.AbstractUser django.contrib.auth.models.AbstractBaseUser django.contrib.auth.base_user.AbstractBaseUser"
	djangoBases = "django.db.models.Model django.db.models.base.Model django.contrib.gis.db.models.Model " + djangoUsers
)

func (r *reader) djangoModel(class read.Declaration) {
	symbol := class.Symbol()
	_, foreign := r.Ancestry(symbol)
	if label := r.String(class.Member("label").Value); label != "" && slices.Contains(foreign, "django.apps.AppConfig") {
		r.found.appLabels = append(r.found.appLabels, appLabel{path.Dir(r.Path()), label})
	}
	// A library's base, such as that of a tree, shows itself by the fields.
	isField := func(d read.Declaration) bool {
		c := r.Call(d.Value)
		return c.From("django.db.models") && r.djangoFieldType(c) != ""
	}
	if !r.Derives(symbol, djangoBases) && (len(foreign) == 0 || !slices.ContainsFunc(class.Members(), isField) || r.Derives(symbol, "django")) {
		return
	}
	m, meta := r.model(class), read.Declaration{}
	for _, inner := range r.ClassesIn(class.Node) {
		if inner.Name == "Meta" && inner.Node.Parent.Parent == class.Node {
			meta = inner
			r.keep(inner.Symbol())
		}
	}
	m.Table, m.app = r.String(meta.Member("db_table").Value), r.String(meta.Member("app_label").Value)
	m.LibraryBases = slices.DeleteFunc(foreign, func(base string) bool { return !strings.Contains(base, "models.") || dotted.Within(base, "django") })
	m.usualTable, m.isUser = strings.ToLower(m.Name), r.Derives(symbol, djangoUsers)
	if meta.Member("abstract").Value.Text() == "True" {
		m.tableBy = noTable
	} else if meta.Member("proxy").Value.Text() == "True" {
		m.tableBy = parentTable
	}
	for _, d := range class.Members() {
		r.djangoField(&m, d)
	}
	r.djangoUserFields(&m, class)
	r.found.models = append(r.found.models, m)
}

// djangoUserFields adds those that a class takes directly from Django's abstract users, and does not declare itself.
func (r *reader) djangoUserFields(m *Model, class read.Declaration) {
	columns := []schema.Column{
		{Name: "password", Type: "CharField(128)"}, {Name: "last_login", Type: "DateTimeField", Nullable: true},
		{Name: "is_superuser", Type: "BooleanField"}, {Name: "username", Type: "CharField(150)", Unique: true},
		{Name: "first_name", Type: "CharField(150)"}, {Name: "last_name", Type: "CharField(150)"}, {Name: "email", Type: "EmailField"},
		{Name: "is_staff", Type: "BooleanField"}, {Name: "is_active", Type: "BooleanField"}, {Name: "date_joined", Type: "DateTimeField"},
	}
	for _, base := range class.Symbol().Supertypes() {
		if !dotted.Within(base.ID(), "django.contrib.auth") {
			continue
		}
		for _, c := range map[string][]schema.Column{"AbstractBaseUser": columns[:2], "PermissionsMixin": columns[2:3], "AbstractUser": columns}[base.Name()] {
			if class.Member(c.Name).Node == nil {
				r.addField(m, c.Name, class.NameNode, c)
			}
		}
	}
}

// djangoFieldType returns the library's class of field that a call makes, which the project may have derived from, or "".
func (r *reader) djangoFieldType(c read.Call) string {
	_, names := r.Ancestry(c.To)
	for _, name := range append(names, c.External) {
		if name = read.Last(name); strings.HasSuffix(name, "Field") || strings.HasSuffix(name, "ForeignKey") && name != "GenericForeignKey" {
			return name
		}
	}
	return ""
}

func (r *reader) djangoField(m *Model, d read.Declaration) {
	c := r.Call(d.Value)
	column := schema.Column{Name: c.String("db_column"), Type: r.djangoFieldType(c)}
	if column.Type == "" {
		return
	}
	if kind := strings.TrimSuffix(column.Type, "Field"); strings.HasSuffix(kind, "ForeignKey") || strings.HasSuffix(kind, "OneToOne") || strings.HasSuffix(kind, "ManyToMany") {
		relation := r.relation(d.Name, kind, d.NameNode, r.ref(c.Arg("0 to")))
		relation.Through, relation.column = r.ref(c.Arg("through")).Name, d.Name
		if m.Relations = append(m.Relations, relation); strings.HasSuffix(kind, "ManyToMany") {
			return
		}
		column.Name = cmp.Or(column.Name, d.Name+"_id")
	}
	if length := c.Arg("max_length"); length != nil {
		column.Type += "(" + oneLine(length) + ")"
	}
	column.Nullable, column.Primary, column.Unique = c.Flag("null", false), c.Flag("primary_key", false), c.Flag("unique", false)
	column.Default = oneLine(c.Arg("default"))
	r.addField(m, d.Name, d.NameNode, column)
}

const (
	sqlAlchemyPackages = "sqlalchemy flask_sqlalchemy sqlmodel"
	sqlAlchemyEndings  = "Model Base _base Table Column _column Field Mapped relationship Relationship"
)

var sqlAlchemy = pass{framework: "sqlalchemy", dialects: "python", packages: sqlAlchemyPackages, endings: sqlAlchemyEndings, read: func(r *reader) {
	if r.isAlembicRevision() {
		return
	}
	for _, class := range r.Classes() {
		r.sqlAlchemyModel(class)
	}
	for c := range r.calls("Table") {
		if at := r.Enclosing(c.Node); c.From(sqlAlchemyPackages) && c.String("0") != "" && at.Kind() == "variable" && !at.IsLocal() {
			m := Model{Name: at.Name(), ORM: r.framework, Site: siteOf(at), Table: c.String("0")}
			for column := range r.Calls(c.Node, "Column") {
				r.sqlAlchemyColumn(&m, read.Declaration{Name: column.String("0"), NameNode: column.Node}, column)
			}
			r.found.models = append(r.found.models, m)
		}
	}
}}

// isAlembicRevision reports whether the file is a migration, whose models are stand-ins for those that once were.
func (r *reader) isAlembicRevision() bool {
	return slices.ContainsFunc(r.Members(), func(s graph.Symbol) bool { return s.Name() == "down_revision" })
}

func (r *reader) sqlAlchemyModel(class read.Declaration) {
	symbol := class.Symbol()
	isSQLModel, isFlask := r.Derives(symbol, "sqlmodel.SQLModel"), r.Derives(symbol, "flask_sqlalchemy.SQLAlchemy.Model")
	var own Model
	for _, d := range class.Members() {
		c := r.Call(d.Value)
		if d.IsMethod() { // as with @declared_attr
			c = r.Call(read.Result(d.Node))
		}
		if wordlist.Has("column_property deferred", c.Name) && r.Call(c.Arg("0")).Is(sqlAlchemyPackages, "Column mapped_column") {
			c = r.Call(c.Arg("0"))
		}
		switch isMapped := d.Type != nil && wordlist.Has("Mapped", read.Last(strings.Split(d.Type.Text(), "[")[0])); {
		case c.Is(sqlAlchemyPackages, "relationship Relationship"):
			relation := r.relation(d.Name, "relationship", d.NameNode, r.ref(cmp.Or(c.Arg("0 argument"), r.Element(d.Type))))
			through := c.Arg("secondary link_model")
			if relation.Through = r.ref(through).Name; wordlist.Has("__table__ __tablename__", relation.Through) {
				relation.Through = r.ref(through.Get(syntax.Value)).Name
			}
			own.Relations = append(own.Relations, relation)
		case c.Is(sqlAlchemyPackages, "Column mapped_column"), isMapped && d.Value == nil && !d.IsMethod(),
			isSQLModel && d.Type != nil && !d.IsMethod() && !strings.HasPrefix(d.Name, "_") && !strings.Contains(d.Type.Text(), "ClassVar"):
			r.sqlAlchemyColumn(&own, d, c)
		}
	}
	table := r.String(class.Member("__tablename__").Value)
	if len(own.Fields)+len(own.Relations) == 0 && table == "" && !isSQLModel && !isFlask && !r.Derives(symbol, "sqlalchemy.orm.DeclarativeBase") {
		return
	}
	m := r.model(class)
	m.Table, m.Fields, m.Relations, m.tableBy = table, own.Fields, own.Relations, parentTable
	switch {
	case class.Member("__abstract__").Value.Text() == "True":
		m.tableBy = noTable
	case isSQLModel:
		m.usualTable = strings.ToLower(m.Name)
		if !strings.Contains(strings.ReplaceAll(read.Child(class.Node, "argument_list").Text(), " ", ""), "table=True") {
			m.tableBy = noTable
		}
	case isFlask:
		m.usualTable = snake(m.Name)
	}
	if m.tableBy == parentTable && slices.ContainsFunc(m.Fields, func(f Field) bool { return f.Column.Primary }) {
		m.tableBy = joinedTable
	} else if m.tableBy == parentTable && isFlask { // Without a key of its own it is in its parent's table, whatever it names.
		m.Table, m.usualTable = "", cmp.Or(m.Table, m.usualTable)
	}
	r.found.models = append(r.found.models, m)
}

func (r *reader) sqlAlchemyColumn(m *Model, d read.Declaration, c read.Call) {
	annotation := oneLine(d.Type)
	if outer, inner, ok := strings.Cut(annotation, "["); ok && read.Last(outer) == "Mapped" {
		annotation = strings.TrimSuffix(inner, "]")
	}
	isOptional := annotation == "" || strings.Contains(annotation, "Optional[") || strings.Contains(annotation, "None")
	column := schema.Column{
		Type:    strings.TrimSuffix(annotation, " | None"),
		Primary: c.Flag("primary_key", false), Unique: c.Flag("unique", false), Nullable: c.Flag("nullable", isOptional),
		Default: oneLine(c.Arg("default server_default")),
	}
	if inner, ok := strings.CutPrefix(column.Type, "Optional["); ok {
		column.Type = strings.TrimSuffix(inner, "]")
	}
	key := c.Arg("foreign_key")
	positional, _ := c.Arguments()
	for i, arg := range positional {
		if inner := r.Call(arg); inner.Is(sqlAlchemyPackages, "ForeignKey") {
			key = inner.Arg("0")
		} else if name := r.String(arg); name != "" && c.Name != "Field" {
			column.Name = name
		} else if i < 2 && c.Name != "Field" && arg.Text() != "None" {
			column.Type = oneLine(arg)
			column.Type = column.Type[strings.LastIndexByte(strings.Split(column.Type, "(")[0], '.')+1:]
		}
	}
	if key != nil {
		relation := r.relation(d.Name, "foreign_key", d.NameNode, r.ref(read.ReceiverOf(key)))
		if parts := strings.Split(r.String(key), "."); len(parts) > 1 {
			column.References = parts[len(parts)-2]
			relation.To, relation.toTable = Ref{Name: column.References}, true
		}
		relation.column = d.Name
		m.Relations = append(m.Relations, relation)
	}
	r.addField(m, d.Name, d.NameNode, column)
}
