package wiring

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/sieve"
	"github.com/trace/trace/core/schema"
)

// A Table is one that migrations make, or else that a model describes.
type Table struct {
	*schema.Table
	// Source is the folder of the migrations, or else the name of the ORM.
	Source string
	// Symbol is the statement that creates it, or else its file or its model.
	Symbol graph.Symbol
	Models []*Model
}

var sqlChanges = &derive.PerText[[]schema.Change]{Make: schema.ReadSQL}

// textFiles has those that are found by their names: SQL, and the templates and components that a string may stand for.
var textFiles = &sieve.Digest[[]*link.File]{Make: func(files []*link.File) []*link.File {
	return slices.DeleteFunc(slices.Clone(files), func(f *link.File) bool {
		return f == nil || f.Dialect != "sql" && f.Dialect != "vue" && !strings.HasSuffix(f.Path, bladeSuffix)
	})
}}

// filesEnding returns, by path, those of textFiles that have a suffix.
func filesEnding(s *graph.Snapshot, suffix string) (files []graph.Symbol) {
	for _, chunk := range s.Chunks() {
		for _, f := range textFiles.Of(chunk) {
			if strings.HasSuffix(f.Path, suffix) {
				files = append(files, s.Symbol(link.Decl{Unit: f.Unit}))
			}
		}
	}
	slices.SortFunc(files, graph.Symbol.Compare)
	return files
}

func (w *Wiring) joinTables(found *findings) {
	changes := slices.Clone(found.changes)
	for _, file := range filesEnding(w.snapshot, ".sql") {
		changes = append(changes, sqlChanges.Of(file)...)
	}
	byFile, histories := map[string][]schema.Change{}, map[string][]string{}
	for _, c := range changes {
		byFile[c.Path] = append(byFile[c.Path], c)
	}
	for _, file := range slices.Sorted(maps.Keys(byFile)) {
		if history := schema.HistoryOf(file); history != "" && !graph.IsTestPath(file) && !strings.Contains("/"+file, "/fixtures/") {
			histories[history] = append(histories[history], file)
		}
	}
	for _, history := range slices.Sorted(maps.Keys(histories)) {
		db := path.Dir(history)
		if path.Base(history) == "migrate" && len(byFile[path.Join(db, "schema.rb")])+len(byFile[path.Join(db, "structure.sql")]) > 0 {
			continue // Rails has written down their result.
		}
		changes = changes[:0]
		for _, file := range slices.SortedStableFunc(slices.Values(histories[history]), schema.CompareFiles) {
			changes = append(changes, byFile[file]...)
		}
		for _, t := range schema.Replay(changes) {
			w.Tables = append(w.Tables, &Table{Table: t, Source: history, Symbol: w.creator(t)})
		}
	}
}

func (w *Wiring) creator(t *schema.Table) graph.Symbol {
	file, _ := w.snapshot.File(t.Path)
	if at := file.At(t.Line); file.Dialect() == "sql" && at.IsType() {
		return at
	}
	return file
}
