package decision

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/internal/db"
	"github.com/trace/trace/agents/mining"
)

// readTraceMCP returns the project's decisions in any version of trace-mcp's database, and counts the others.
func (m Memory) readTraceMCP(path string) (decisions []Decision, elsewhere int, err error) {
	file := db.DB{Path: path}
	defer func() { _ = file.Close() }()
	owned := map[string]bool{}
	err = file.Read(func(tx *db.Tx) error {
		query, err := tx.Select("decisions", 5, "project_root", "title", "content", "type", "valid_from", "valid_until", "created_at", "tags",
			"service_name", "symbol_id", "file_path", "git_branch", "session_id", "source", "confidence", "review_status")
		if err != nil || query == "" {
			return cmp.Or(err, error(agents.ErrForeign))
		}
		return tx.Each(query, nil, func(row db.Row) error {
			d, root, err := scanTraceMCP(row)
			if _, known := owned[root]; !known {
				owned[root] = m.Project.Owns(root)
			}
			if !owned[root] {
				elsewhere++
				return nil
			}
			decisions = append(decisions, d)
			return err
		})
	})
	return decisions, elsewhere, err
}

// scanTraceMCP makes a row fit where it can: its user cannot edit the file to get past an error.
func scanTraceMCP(row db.Row) (d Decision, root string, err error) {
	var from, until, created, tags string
	err = row.Scan(&root, &d.Title, &d.Content, &d.Type, &from, &until, &created, &tags,
		&d.Service, &d.Symbol, &d.Path, &d.Branch, &d.Session, &d.Source, &d.Confidence, &d.Review)
	_ = json.Unmarshal([]byte(tags), &d.Tags)
	d.ValidFrom, _ = ParseTime(from)
	d.Created, _ = ParseTime(created)
	if d.ValidUntil, _ = ParseTime(until); until != "" && d.ValidUntil.IsZero() {
		d.ValidUntil = d.ValidFrom
	}
	if !slices.Contains(Types(), d.Type) {
		d.Type = mining.Discovery
	}
	if rel, err := filepath.Rel(root, d.Path); err == nil && filepath.IsAbs(d.Path) {
		d.Path = filepath.ToSlash(rel)
	}
	if file, _, ok := strings.Cut(d.Symbol, "::"); ok && strings.Contains(d.Symbol, "#") {
		d.Path = file
	}
	d.Content = fmt.Sprintf("%.*s", MaxContent, cmp.Or(agents.Clean(d.Content, nil), agents.Clean(d.Title, nil), "(private)"))
	d.Title = fmt.Sprintf("%.*s", MaxTitle, cmp.Or(agents.Clean(d.Title, nil), d.Content))
	d.Tags = d.Tags[:min(len(d.Tags), MaxTags)]
	return d, root, err
}
