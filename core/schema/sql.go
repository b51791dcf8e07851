package schema

import (
	"slices"
	"strings"
)

// ReadSQL returns the changes that the statements of a file make to tables. It passes over all other
// statements, and over the part that goose, sql-migrate or dbmate would run to revert the rest.
func ReadSQL(path, text string) []Change {
	r := sqlReader{path: path}
	r.script(text, 1)
	return r.changes
}

type sqlReader struct {
	path    string
	changes []Change
	// table and line are those of the statement or the clause being read.
	table    string
	line     int
	creating bool
	inBlock  bool
}

func (r *sqlReader) add(c Change) {
	c.Table, c.Place, c.Defines = r.table, Place{r.path, r.line}, r.creating
	r.changes = append(r.changes, c)
}

func (r *sqlReader) script(text string, line int) {
	for _, statement := range (&scanner{text: text, line: line}).list(0).split(";") {
		for _, batch := range statement.split("go") { // as SQL Server's scripts end one
			r.statement(batch)
		}
	}
}

func (r *sqlReader) statement(s tokens) {
	if r.inBlock || s.startsAny("if", "begin") {
		s.until("create", "alter", "drop")
	}
	if len(s) == 0 {
		return
	}
	r.table, r.line, r.creating = "", s[0].line, false
	switch {
	case s.take("create"):
		r.create(s)
	case s.take("alter table"):
		s.take("if exists")
		s.take("only")
		r.table = s.name()
		s.takeAny("with check", "with nocheck")
		for _, clause := range s.split(",") {
			r.line = clause[0].line
			r.alter(clause)
		}
	case s.take("drop table"):
		s.take("if exists")
		for _, part := range s.split(",") {
			r.table = part.name()
			r.add(Change{Op: DropTable})
		}
	case s.take("rename table"):
		for _, part := range s.split(",") {
			r.table = part.name()
			r.alterName(part)
		}
	case s.take("drop index"):
		s.take("concurrently")
		s.take("if exists")
		name := s.name()
		if s.take("on") {
			r.table = s.name()
		}
		r.add(Change{Op: DropConstraint, Index: Index{Name: name}})
	case !r.inBlock && s.take("do") && len(s) > 0 && s[0].text[0] == '$':
		if parts := strings.SplitN(s[0].text, "$", 3); len(parts) == 3 {
			r.inBlock = true
			r.script(strings.TrimSuffix(parts[2], "$"+parts[1]+"$"), s[0].line)
			r.inBlock = false
		}
	}
}

func (r *sqlReader) create(s tokens) {
	s.take("or replace")
	unique := s.take("unique")
	s.takeAny("unlogged", "clustered", "nonclustered", "fulltext", "spatial")
	if s.take("index") {
		s.take("concurrently")
		s.take("if not exists")
		name := s.until("on")
		s.take("on")
		s.take("only")
		r.table = s.name()
		r.add(Change{Op: AddIndex, Index: Index{name.name(), columnNames(s.bracket()), unique}})
	} else if s.take("table") {
		op := CreateTable
		if s.take("if not exists") {
			op = EnsureTable
		}
		r.table = s.name()
		r.add(Change{Op: op})
		if r.creating = true; s.atBracket() {
			r.definitions(s.bracket())
		}
	}
}

// definitions reads the columns before the constraints, which may be written ahead of them.
func (r *sqlReader) definitions(parts []tokens) {
	for _, constraints := range [...]bool{false, true} {
		for _, part := range parts {
			if r.line = part[0].line; isConstraint(part) == constraints {
				r.definition(part)
			}
		}
	}
}

func isConstraint(s tokens) bool {
	if s.takeAny("key", "index") { // These are also the names of columns, whose type has no names in its brackets.
		isNumber := func(part tokens) bool { return part[0].text[0] <= '9' && part[0].text[0] != '"' }
		head := s.until(columnKeywords...)
		columns := head.bracket()
		return len(columns) > 0 && !slices.ContainsFunc(columns, isNumber)
	}
	return s.startsAny("constraint", "primary key", "foreign key", "unique", "check", "exclude", "fulltext", "spatial", "like", "projection")
}

func (r *sqlReader) definition(s tokens) {
	if !isConstraint(s) {
		r.column(s)
		return
	}
	var index Index
	if s.take("constraint") && !s.startsAny("primary key", "foreign key", "unique") {
		index.Name = s.name()
	}
	op := AddIndex
	switch {
	case s.take("primary key"):
		op = AddPrimaryKey
	case s.take("foreign key"):
		op = AddForeignKey
	case s.startsAny("unique", "key", "index", "fulltext", "spatial"):
		index.Unique = s.take("unique")
		s.takeAny("fulltext", "spatial")
		if s.takeAny("key", "index"); index.Name == "" {
			index.Name = s.name()
		}
	default:
		return
	}
	index.Columns = columnNames(s.bracket())
	s.take("references")
	r.add(Change{Op: op, Index: index, To: s.name()})
}

// columnNames returns the column or the expression of each part of an index.
func columnNames(parts []tokens) []string {
	names := make([]string, len(parts))
	for i, part := range parts {
		if isCall := len(part) > 1 && part[1:].atBracket(); part.atBracket() || isCall && isWordPart(part[0].text[0]) {
			names[i] = part.String()
		} else {
			names[i] = part.name()
		}
	}
	return names
}

// columnKeywords end the type of a column, and its default.
var columnKeywords = []string{
	"not null", "null", "default", "primary key", "unique", "references", "constraint", "check", "collate", "character set", "comment",
	"auto_increment", "autoincrement", "generated", "identity", "on update", "after", "first", "using", "codec",
}

func (r *sqlReader) column(s tokens) {
	c := Column{Name: s.name(), Nullable: true}
	c.Type = s.until(columnKeywords...).String()
	for len(s) > 0 {
		switch {
		case s.take("not null"):
			c.Nullable = false
		case s.take("primary key"):
			c.Primary, c.Nullable = true, false
		case s.take("unique"):
			c.Unique = true
		case s.take("references"):
			c.References = s.name()
		case s.takeAny("by default", "set default"):
		case s.take("default"):
			c.Default = s.until(columnKeywords...).String()
		default:
			s = s[1:]
		}
	}
	if c.Name != "" {
		r.add(Change{Op: SetColumn, Column: c})
	}
}

func (r *sqlReader) alter(s tokens) {
	skipColumn := func() {
		s.take("column")
		s.takeAny("if exists", "if not exists")
	}
	switch {
	case s.takeAny("add", "modify"):
		if skipColumn(); s.atBracket() {
			r.definitions(s.bracket())
		} else {
			r.definition(s)
		}
	case s.takeAny("drop constraint", "drop foreign key", "drop index", "drop key"):
		s.take("if exists")
		r.add(Change{Op: DropConstraint, Index: Index{Name: s.name()}})
	case s.take("drop primary key"):
		r.add(Change{Op: AddPrimaryKey})
	case s.take("drop"):
		skipColumn()
		r.add(Change{Op: DropColumn, Column: Column{Name: s.name()}})
	case s.take("change"):
		skipColumn()
		old, definition := s.name(), s
		r.add(Change{Op: RenameColumn, Column: Column{Name: old}, To: s.name()})
		r.column(definition)
	case s.take("rename"):
		r.alterName(s)
	case s.take("alter"):
		skipColumn()
		r.alterColumn(s)
	}
}

func (r *sqlReader) alterName(s tokens) {
	if s.takeAny("to", "as") || len(s) == 1 {
		r.add(Change{Op: RenameTable, To: s.name()})
	} else if !s.startsAny("constraint", "index", "key") {
		s.take("column")
		old := s.name()
		s.take("to")
		r.add(Change{Op: RenameColumn, Column: Column{Name: old}, To: s.name()})
	}
}

func (r *sqlReader) alterColumn(s tokens) {
	definition := s
	c := Column{Name: s.name(), Nullable: s.starts("drop not null")}
	switch {
	case s.takeAny("set not null", "drop not null"):
		r.add(Change{Op: SetNullable, Column: c})
	case s.takeAny("set default", "drop default"):
		c.Default = s.String()
		r.add(Change{Op: SetDefault, Column: c})
	case s.takeAny("type", "set data type"):
		c.Type = s.until(columnKeywords...).String()
		r.add(Change{Op: SetType, Column: c})
	case !s.startsAny("set", "drop", "add", "restart", "reset"):
		r.column(definition)
	}
}
