package wiring

import (
	"iter"
	"regexp"
	"strings"

	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/schema"
	"github.com/trace/trace/core/wiring/internal/read"
)

// A migration turns the calls that build one table into changes.
type migration struct {
	*reader
	// in is the file as it is in one round of the loops around a call.
	in    read.File
	table string
	at    node
}

func (m migration) add(c schema.Change) {
	switch {
	case m.table == "" && (c.Op == schema.CreateTable || c.Op == schema.AddIndex || c.Op == schema.DropConstraint):
		return // It changes no column that is known.
	case m.table == "", c.Op == schema.RenameTable && c.To == "", c.Op == schema.RenameColumn && (c.To == "" || c.Column.Name == ""),
		(c.Op == schema.SetColumn || c.Op == schema.DropColumn) && c.Column.Name == "":
		c = schema.Change{Op: schema.Unread}
	}
	c.Table, c.Place = m.table, m.place(m.at)
	m.found.changes = append(m.found.changes, c)
}

func (m migration) column(c schema.Column) { m.add(schema.Change{Op: schema.SetColumn, Column: c}) }

// drop takes columns away. None at all stands for some that are not known.
func (m migration) drop(columns ...string) {
	if len(columns) == 0 {
		columns = []string{""}
	}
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

var (
	namesServer = regexp.MustCompile(`(?i)mysql|maria|pgsql|postg|sqlsrv|sqlserver`)
	namesSQLite = regexp.MustCompile(`(?i)sqlite`)
	negates     = regexp.MustCompile(`!=|^\(?\s*(!|not\b)`)
)

// isForOtherDatabase reports whether a node is in an arm that is not replayed, of a test for the kind of database.
// Both arms do the same in two ways, so one is taken: that which is not SQLite's, or else the first.
func isForOtherDatabase(n node) bool {
	for ; n.Parent != nil; n = n.Parent {
		if !n.Parent.Is(syntax.If) || n.Part != syntax.Body && n.Part != syntax.Else {
			continue
		}
		test := n.Parent.Get(syntax.Test).Text()
		if namesServer.MatchString(test) || namesSQLite.MatchString(test) {
			if takesFirst := namesServer.MatchString(test) || negates.MatchString(test); takesFirst != (n.Part == syntax.Body) {
				return true
			}
		}
	}
	return false
}

// steps yields a call that is replayed, once for each round of the loops around it. Its first argument names the table.
func (r *reader) steps(c read.Call) iter.Seq2[migration, read.Call] {
	return func(yield func(migration, read.Call) bool) {
		if r.reverts(c) || isForOtherDatabase(c.Node) {
			return
		}
		for _, in := range r.Rounds(c.Node) {
			if c := in.Call(c.Node); !yield(migration{r, in, c.String("0"), c.Node}, c) {
				return
			}
		}
	}
}

// build gives step each chain of calls in a function that starts at its parameter, once for each round of the loops around it.
func (m migration) build(function node, step func(migration, []read.Call)) {
	if m.table == "" {
		return
	}
	builder := function.Get(syntax.Target).Find(syntax.Name).Text()
	function.Get(syntax.Body).Walk(func(n node) bool {
		if !n.Is(syntax.Call) || builder == "" || first(m.Chain(n)).Receiver.Text() != builder {
			return true
		} else if isForOtherDatabase(n) {
			return false
		}
		for _, in := range m.in.Rounds(n) {
			chain := in.Chain(n)
			step(migration{m.reader, in, m.table, chain[0].Node}, chain)
		}
		return false
	})
}

var changesTable = regexp.MustCompile(`(?is)\b(alter\s+table\b.*\b(add|drop|modify|change|rename|alter)|(drop|rename)\s+table)\b`)

// execute replays the SQL that a call is given.
func (m migration) execute(sql node) {
	text := m.in.String(sql)
	if m.Dialect() == "ruby" && strings.HasPrefix(sql.Text(), "<<") {
		sql = heredocAfter(sql)
		if text = read.Text(sql); strings.Contains(text, "#{") {
			text = ""
		}
	}
	if _, written := m.in.Follow(sql); text == "" && changesTable.MatchString(written.Text()) {
		m.table = ""
		m.add(schema.Change{Op: schema.Unread})
	}
	for _, c := range schema.ReadSQL(m.Path(), text) {
		c.Place = m.place(m.at)
		m.found.changes = append(m.found.changes, c)
	}
}

// heredocAfter returns the body of the one that a node opens, which Ruby writes after the line.
func heredocAfter(opening node) (body node) {
	opening.Tree.Root.Walk(func(n node) bool {
		if body == nil && n.Kind == "heredoc_body" && n.Start >= opening.End {
			body = read.Child(n, "heredoc_content")
			if len(n.Children) > 2 { // It has interpolations.
				body = n
			}
		}
		return body == nil && n.End >= opening.End
	})
	return body
}
