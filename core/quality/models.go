package quality

import (
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/schema"
	"github.com/trace/trace/core/wiring"
)

var missingIndex = &finding.Rule{ID: "missing_index", Summary: "A foreign key has no index.", Fix: "Add one, so that joins and deletions do not scan the table."}

// lazyLoads returns the reads that are of a relation.
func lazyLoads(w *wiring.Wiring, reads []rowRead) (found []finding.Finding) {
	for _, read := range reads {
		if slices.ContainsFunc(w.Models, func(m *wiring.Model) bool {
			return m.Name == read.model && slices.ContainsFunc(m.Relations, func(r wiring.Relation) bool { return r.Name == read.member })
		}) {
			found = append(found, read.Finding)
		}
	}
	return found
}

// missingIndexes looks only at tables whose every index is written out: in SQL, or in the dump of Rails.
func missingIndexes(w *wiring.Wiring, scope Scope) (found []finding.Finding) {
	for _, t := range w.Tables {
		if t.Partial || t.Symbol.IsZero() || path.Ext(t.Path) != ".sql" && path.Base(t.Path) != "schema.rb" || !scope.hasPath(t.Path) || indexesItsKeys(t) {
			continue
		}
		for _, c := range t.Columns {
			leads := func(i schema.Index) bool { return len(i.Columns) > 0 && strings.EqualFold(i.Columns[0], c.Name) }
			if c.References != "" && !c.Primary && !c.Unique && !slices.ContainsFunc(t.Indexes, leads) {
				found = append(found, finding.Finding{
					Rule: missingIndex, Severity: finding.Low, Place: finding.Place{Path: c.Path, Line: c.Line, Symbol: t.Name + "." + c.Name},
					Message: "it refers to " + c.References + ", and no index starts with it",
				})
			}
		}
	}
	return found
}

// indexesItsKeys reports whether a table is written for a database that gives each foreign key an index, as MySQL and H2 do.
func indexesItsKeys(t *wiring.Table) bool {
	text, _ := t.Symbol.Snapshot().Text(t.Path) // A file that is gone has none.
	return isUnder(t.Path, "mysql", "mariadb", "h2", "hsqldb") || slices.ContainsFunc([]string{"`", "AUTO_INCREMENT", "auto_increment", "ENGINE="}, func(sign string) bool {
		return strings.Contains(text.String(), sign)
	})
}
