package wiring

import (
	"cmp"
	"strings"

	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/schema"
	"github.com/trace/trace/core/wiring/internal/read"
)

// Prisma's client is generated, often outside the index, so its calls are known by their shape: client.model.method().
// Those of prismaOwnMethods are Prisma's alone. The others count only on what is known to be a client.
const (
	prismaOwnMethods = "findMany findUnique findUniqueOrThrow findFirst findFirstOrThrow createMany createManyAndReturn updateMany updateManyAndReturn deleteMany"
	prismaMethods    = prismaOwnMethods + " create update upsert delete count aggregate groupBy"
)

var prisma = pass{framework: "prisma", dialects: "prisma " + script, marker: ".prisma", names: prismaMethods, needs: "@prisma/client", read: func(r *reader) {
	if r.Dialect() == "prisma" {
		for _, class := range r.Classes() {
			r.prismaModel(class)
		}
		return
	}
	for c := range r.calls(prismaMethods) {
		client := read.ReceiverOf(c.Receiver)
		if client == nil || !c.Receiver.Is(syntax.Member) || c.To.InProject() {
			continue
		}
		origin := strings.ToLower(r.Origin(client).External + " " + client.Text())
		if wordlist.Has(prismaOwnMethods, c.Name) && !strings.Contains(origin, "drizzle") || strings.Contains(origin, "prisma") || wordlist.Has("tx trx", client.Text()) {
			if name := source.NameOf(c.Receiver); name != nil {
				r.found.modelUses = append(r.found.modelUses, use{r.site(name), Ref{Name: r.framework}, read.Text(name)})
			}
		}
	}
}}

func (r *reader) prismaModel(class read.Declaration) {
	attribute := func(of node, name string) (c read.Call, ok bool) {
		for child := range of.Code() {
			if inner := read.Child(child, ""); read.Is(child, "attribute block_attribute_declaration") && strings.Split(inner.Text(), "(")[0] == name {
				return r.Call(inner), true
			}
		}
		return c, false
	}
	block := read.Child(class.Node, "statement_block")
	renamed, _ := attribute(block, "map")
	keys, _ := attribute(block, "id")
	m := Model{Name: class.Name, ORM: r.framework, Site: r.declared(class), Table: cmp.Or(renamed.String("0 name"), class.Name)}
	for _, d := range class.Members() {
		typ := read.Text(read.Child(d.Type, ""))
		if link, hasLink := attribute(d.Node, "relation"); hasLink || r.isPrismaModel(typ) {
			relation := r.relation(d.Name, "has_one", d.NameNode, Ref{Name: typ})
			if relation.column = read.Text(first(read.Elements(link.Arg("fields")))); relation.column != "" {
				relation.Kind = "belongs_to"
			} else if strings.HasSuffix(d.Type.Text(), "]") {
				relation.Kind = "has_many"
			}
			m.Relations = append(m.Relations, relation)
			continue
		}
		column := schema.Column{Type: strings.TrimSuffix(read.Text(d.Type), "?"), Nullable: strings.HasSuffix(d.Type.Text(), "?")}
		renamed, _ := attribute(d.Node, "map")
		preset, _ := attribute(d.Node, "default")
		column.Name, column.Default = renamed.String("0 name"), oneLine(preset.Arg("0"))
		_, column.Primary = attribute(d.Node, "id")
		_, column.Unique = attribute(d.Node, "unique")
		for _, key := range read.Elements(keys.Arg("0 fields")) {
			column.Primary = column.Primary || key.Text() == d.Name
		}
		r.addField(&m, d.Name, d.NameNode, column)
	}
	r.found.models = append(r.found.models, m)
}

// isPrismaModel takes a type for a model unless it is built in or this file declares it otherwise.
func (r *reader) isPrismaModel(typ string) bool {
	for declaration := range r.Tree.Root.Code() {
		if read.Child(declaration, "identifier").Text() == typ {
			return read.Is(declaration, "model_declaration view_declaration")
		}
	}
	return !wordlist.Has("String Boolean Int BigInt Float Decimal DateTime Json Bytes", typ) && !strings.HasPrefix(typ, "Unsupported")
}

const (
	typeORMColumns = "Column PrimaryColumn PrimaryGeneratedColumn CreateDateColumn UpdateDateColumn DeleteDateColumn VersionColumn ObjectIdColumn ViewColumn"
	relationKinds  = "OneToOne OneToMany ManyToOne ManyToMany"
)

var typeORM = pass{framework: "typeorm", dialects: script, packages: "typeorm", endings: "Entity Column ToOne ToMany", read: func(r *reader) {
	for _, class := range r.Classes() {
		var own Model
		for _, d := range class.Members() {
			r.typeORMMember(&own, class, d)
		}
		entity := read.Find(class.Decorators(), "typeorm", "Entity ViewEntity ChildEntity")
		if entity.Node == nil && len(own.Fields)+len(own.Relations) == 0 {
			continue
		}
		m := r.model(class)
		if m.Fields, m.Relations, m.usualTable = own.Fields, own.Relations, snake(m.Name); entity.Node == nil {
			m.tableBy = noTable
		} else if entity.Name == "ChildEntity" {
			m.tableBy = parentTable
		} else {
			m.Table = entity.String("0 name")
		}
		r.found.models = append(r.found.models, m)
	}
}}

func (r *reader) typeORMMember(m *Model, class, d read.Declaration) {
	decorators := d.Decorators()
	if c := read.Find(decorators, "typeorm", typeORMColumns); c.Node != nil {
		r.addField(m, d.Name, d.NameNode, schema.Column{
			Name: c.String("name"), Type: cmp.Or(c.String("type 0"), oneLine(d.Type)), Default: oneLine(c.Arg("default")),
			Primary:  strings.HasPrefix(c.Name, "Primary") || c.Flag("primary", false),
			Nullable: c.Flag("nullable", c.Name == "DeleteDateColumn"), Unique: c.Flag("unique", false),
		})
	} else if c := read.Find(decorators, "typeorm", relationKinds); c.Node != nil {
		relation := r.relation(d.Name, c.Name, d.NameNode, r.ref(c.Arg("0")))
		relation.Through = read.Find(decorators, "typeorm", "JoinTable").String("name")
		if join := read.Find(decorators, "typeorm", "JoinColumn"); join.Node != nil && c.Name == "OneToOne" || c.Name == "ManyToOne" {
			relation.column = cmp.Or(join.String("name"), d.Name+"Id")
			if class.Member(relation.column).Node == nil {
				r.addField(m, d.Name, d.NameNode, schema.Column{Name: relation.column, Nullable: c.Flag("nullable", true)})
			}
		}
		m.Relations = append(m.Relations, relation)
	} else if len(decorators) > 0 && decorators[0].From("typeorm") {
		r.keep(d.Symbol()) // a hook, such as @BeforeInsert
	}
}

var drizzle = pass{framework: "drizzle", dialects: script, packages: "drizzle-orm", names: "createTable table", read: func(r *reader) {
	for c := range r.calls("") {
		if c.Is("drizzle-orm", "relations") {
			r.drizzleRelations(c)
			continue
		}
		// A table is also made by a schema, and by a function that pgTableCreator has returned.
		isTable := c.Is("drizzle-orm", "pgTable mysqlTable sqliteTable singlestoreTable table")
		if !isTable && c.Arg("1") != nil && c.To.InProject() {
			origin := r.Origin(c.Callee).External
			isTable = dotted.Within(origin, "drizzle-orm") && strings.HasSuffix(origin, "TableCreator")
		}
		if !isTable || c.String("0") == "" {
			continue
		}
		at := r.Enclosing(c.Node)
		m := Model{Name: at.Name(), ORM: r.framework, Site: siteOf(at), Table: c.String("0")}
		columns := c.Arg("1")
		if columns.Is(syntax.Function) {
			columns = read.Result(columns)
		}
		for _, e := range r.Entries(columns) {
			r.drizzleColumn(&m, e)
		}
		for key := range r.Calls(c.Arg("2"), "primaryKey foreignKey") {
			r.drizzleKey(&m, key)
		}
		r.keep(at)
		r.found.models = append(r.found.models, m)
	}
}}

func (r *reader) drizzleColumn(m *Model, e read.Entry) {
	chain := r.Chain(e.Value)
	column := schema.Column{Name: first(chain).String("0"), Type: first(chain).Name, Nullable: true}
	for _, c := range chain {
		switch c.Name {
		case "notNull":
			column.Nullable = false
		case "primaryKey":
			column.Primary = true
		case "unique":
			column.Unique = true
		case "default", "defaultNow", "defaultRandom":
			column.Default = cmp.Or(oneLine(c.Arg("0")), strings.ToLower(strings.TrimPrefix(c.Name, "default"))+"()")
		case "references":
			relation := r.relation(e.Key, "foreign_key", e.Name, r.ref(read.ReceiverOf(read.Designated(c.Arg("0")))))
			relation.column = e.Key
			m.Relations = append(m.Relations, relation)
		}
	}
	r.addField(m, e.Key, e.Name, column)
}

func (r *reader) drizzleKey(m *Model, key read.Call) {
	for _, column := range read.Elements(key.Arg("columns")) {
		name := read.Text(source.NameOf(column))
		if key.Name == "foreignKey" {
			relation := r.relation(name, "foreign_key", column, r.ref(read.ReceiverOf(first(read.Elements(key.Arg("foreignColumns"))))))
			relation.column = name
			m.Relations = append(m.Relations, relation)
			continue
		}
		for i := range m.Fields {
			m.Fields[i].Column.Primary = m.Fields[i].Column.Primary || m.Fields[i].Name == name
		}
	}
}

func (r *reader) drizzleRelations(c read.Call) {
	for _, e := range r.Entries(read.Result(c.Arg("1"))) {
		if inner := r.Call(e.Value); wordlist.Has("one many", inner.Name) {
			r.found.relations = append(r.found.relations, ownedRelation{r.ref(c.Arg("0")), r.relation(e.Key, inner.Name, e.Name, r.ref(inner.Arg("0")))})
		}
	}
}
