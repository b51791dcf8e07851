// Package schema works out a database's tables by replaying the changes that its migrations make.
package schema

import (
	"cmp"
	"slices"
	"strings"
)

// A Place is a line of a file.
type Place struct {
	Path string `json:"path"`
	Line int    `json:"line"`
}

// A Table is one as it stands after all its changes.
type Table struct {
	Name string `json:"name"`
	// Place is where it was created.
	Place
	Columns []Column `json:"columns"`
	Indexes []Index  `json:"indexes,omitempty"`
	// Changes has the first place in each later file that altered it.
	Changes []Place `json:"changed_at,omitempty"`
	// Partial is set if nothing was seen to create it, so that it may have more columns.
	Partial bool `json:"partial,omitempty"`
	// Unread has the steps that may have altered it in a way that is not known.
	Unread []Place `json:"unread,omitempty"`
}

// A Column is one of a table's.
type Column struct {
	Name string `json:"name"`
	// Type and Default are as they are written.
	Type     string `json:"type,omitempty"`
	Default  string `json:"default,omitempty"`
	Nullable bool   `json:"nullable,omitempty"`
	Primary  bool   `json:"primary,omitempty"`
	Unique   bool   `json:"unique,omitempty"`
	// References is the table that it is a foreign key to.
	References string `json:"references,omitempty"`
	Place      `json:"-"`
	// constraint is the name of the foreign key, by which it may be dropped.
	constraint string
}

// String returns the column on one line: "owner_id int null -> users".
func (c Column) String() string {
	words := []string{c.Name, c.Type}
	for _, mark := range [...]struct {
		holds bool
		text  string
	}{{c.Primary, "pk"}, {c.Unique, "unique"}, {c.Nullable, "null"}, {c.Default != "", "= " + c.Default}, {c.References != "", "-> " + c.References}} {
		if mark.holds {
			words = append(words, mark.text)
		}
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// An Index is one over some columns.
type Index struct {
	Name    string   `json:"name,omitempty"`
	Columns []string `json:"columns"`
	Unique  bool     `json:"unique,omitempty"`
}

// Column returns the column of a name, in any case, or nil.
func (t *Table) Column(name string) *Column {
	if i := slices.IndexFunc(t.Columns, func(c Column) bool { return strings.EqualFold(c.Name, name) }); i >= 0 {
		return &t.Columns[i]
	}
	return nil
}

// An Op is a kind of change. Its comment names the fields of a [Change] that it reads, besides Table.
type Op uint8

// The operations.
const (
	CreateTable Op = iota + 1
	// EnsureTable creates it unless it is there. If it is, the columns that follow from the same statement are left out.
	EnsureTable
	DropTable
	RenameTable   // To
	SetColumn     // Column: added, or put in place of the one of its name
	DropColumn    // Column.Name
	RenameColumn  // Column.Name, To
	SetType       // Column.Name, Column.Type
	SetNullable   // Column.Name, Column.Nullable
	SetDefault    // Column.Name, Column.Default
	AddPrimaryKey // Index.Columns
	AddForeignKey // Index, To
	AddIndex      // Index
	// DropConstraint drops the index or the foreign key of Index.Name, or else the index on Index.Columns. Table may be empty.
	DropConstraint
	DropForeignKey // Index.Columns, or else To
	// Unread is a step whose effect is only known when it runs. Table may be empty.
	Unread
)

// A Change is one step of a migration.
type Change struct {
	Op     Op
	Table  string
	Column Column
	Index  Index
	To     string
	Place
	// Defines is set for the changes that are part of the statement which creates the table.
	Defines bool
}

// Replay returns, by name, the tables that the changes leave.
func Replay(changes []Change) []*Table {
	db, redundant := database{}, false
	for _, c := range changes {
		if !c.Defines {
			redundant = c.Op == EnsureTable && db[fold(c.Table)] != nil && !db[fold(c.Table)].Partial
		}
		if !redundant {
			db.apply(c)
		}
	}
	var tables []*Table
	for _, t := range db {
		if len(t.Columns) > 0 || !t.Partial {
			tables = append(tables, t)
		}
	}
	slices.SortFunc(tables, func(a, b *Table) int { return strings.Compare(a.Name, b.Name) })
	return tables
}

// A database has the tables by their folded names.
type database map[string]*Table

func fold(name string) string { return strings.ToLower(name) }

func (db database) apply(c Change) {
	t := db[fold(c.Table)]
	switch {
	case c.Op == CreateTable || c.Op == EnsureTable:
		db[fold(c.Table)] = &Table{Name: c.Table, Place: c.Place}
		return
	case c.Op == DropTable:
		delete(db, fold(c.Table))
		return
	case c.Op == Unread:
		for _, other := range db {
			if (other == t || c.Table == "") && !slices.Contains(other.Unread, c.Place) {
				other.Unread = append(other.Unread, c.Place)
			}
		}
		return
	case c.Table == "":
		for _, t := range db {
			t.dropConstraint(c.Index)
		}
		return
	case t == nil && c.Op == RenameTable && db[fold(c.To)] != nil:
		return // It has been done already, by the branch for another dialect.
	case t == nil:
		t = &Table{Name: c.Table, Place: c.Place, Partial: true}
		db[fold(c.Table)] = t
	}
	if c.Path != t.Path && (len(t.Changes) == 0 || t.Changes[len(t.Changes)-1].Path != c.Path) {
		t.Changes = append(t.Changes, c.Place)
	}
	if c.Op == RenameTable {
		db.rename(t, c.To)
	} else {
		t.alter(c)
	}
}

func (db database) rename(t *Table, name string) {
	for _, other := range db {
		for i := range other.Columns {
			if c := &other.Columns[i]; strings.EqualFold(c.References, t.Name) {
				c.References = name
			}
		}
	}
	delete(db, fold(t.Name))
	t.Name, db[fold(name)] = name, t
}

func (t *Table) alter(c Change) {
	isIt := func(name string) bool { return strings.EqualFold(name, c.Column.Name) }
	column := cmp.Or(t.Column(c.Column.Name), new(Column)) // A change to one that was not seen is lost.
	switch c.Op {
	case SetColumn:
		if c.Column.Place = c.Place; column.Name == "" {
			t.Columns = append(t.Columns, c.Column)
		} else { // Keys outlast a new definition.
			column.Type, column.Default, column.Nullable = c.Column.Type, c.Column.Default, c.Column.Nullable && !column.Primary
		}
	case DropColumn:
		t.Columns = slices.DeleteFunc(t.Columns, func(c Column) bool { return isIt(c.Name) })
		t.Indexes = slices.DeleteFunc(t.Indexes, func(i Index) bool { return slices.ContainsFunc(i.Columns, isIt) })
	case RenameColumn:
		column.Name = c.To
		for _, index := range t.Indexes {
			if at := slices.IndexFunc(index.Columns, isIt); at >= 0 {
				index.Columns[at] = c.To
			}
		}
	case SetType:
		column.Type = c.Column.Type
	case SetNullable:
		column.Nullable = c.Column.Nullable
	case SetDefault:
		column.Default = c.Column.Default
	case AddIndex:
		c.Index.Columns = slices.Clone(c.Index.Columns)
		t.Indexes = append(slices.DeleteFunc(t.Indexes, func(i Index) bool { return i.Name != "" && strings.EqualFold(i.Name, c.Index.Name) }), c.Index)
	case DropConstraint:
		t.dropConstraint(c.Index)
	default:
		t.alterKeys(c)
	}
}

func (t *Table) alterKeys(c Change) {
	for i := range t.Columns {
		column := &t.Columns[i]
		isListed := slices.ContainsFunc(c.Index.Columns, func(name string) bool { return strings.EqualFold(name, column.Name) })
		switch {
		case c.Op == AddPrimaryKey:
			column.Primary, column.Nullable = isListed, column.Nullable && !isListed
		case c.Op == AddForeignKey && isListed:
			column.References, column.constraint = c.To, c.Index.Name
		case c.Op == DropForeignKey && (isListed || len(c.Index.Columns) == 0 && column.References == c.To):
			column.References = ""
		}
	}
}

func (t *Table) dropConstraint(gone Index) {
	t.Indexes = slices.DeleteFunc(t.Indexes, func(i Index) bool {
		return gone.Name != "" && strings.EqualFold(i.Name, gone.Name) || gone.Name == "" && slices.Equal(i.Columns, gone.Columns)
	})
	for i := range t.Columns {
		c := &t.Columns[i]
		// Laravel and PostgreSQL name a key that was given no name after its table and its column.
		switch strings.TrimPrefix(fold(gone.Name), fold(t.Name+"_"+c.Name)) {
		case "":
		case "_fkey", "_foreign", fold(c.constraint):
			c.References = ""
		case "_key", "_unique":
			c.Unique = false
		}
	}
}
