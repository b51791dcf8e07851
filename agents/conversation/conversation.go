// Package conversation searches what was said in agents' sessions. It keeps a cleaned copy, which outlives their logs.
package conversation

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/internal/db"
	"github.com/trace/trace/agents/internal/feed"
	"github.com/trace/trace/agents/internal/words"
)

var schema = db.Schema{Application: 0x74724356, FullText: true, Migrations: []string{db.ProjectKeys + feed.Cursors + `
CREATE TABLE passages (
	id INTEGER PRIMARY KEY, project INTEGER NOT NULL, digest BLOB NOT NULL, role TEXT NOT NULL, time INTEGER,
	agent TEXT NOT NULL, session TEXT NOT NULL, log TEXT NOT NULL, position INTEGER NOT NULL, text TEXT NOT NULL,
	UNIQUE (project, digest)
);
CREATE VIRTUAL TABLE words USING fts5(text, content = passages, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2');`,
}} // "trCV"

// A Store holds the conversations of all projects. It is safe for concurrent use, by several processes too.
type Store struct{ db db.DB }

// Open returns the store in a file. It touches nothing yet.
func Open(path string) *Store { return &Store{db.DB{Path: path, Schema: &schema}} }

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// A Report says what indexing did.
type Report struct {
	history.Progress
	// Added counts new passages. Text that is repeated, as in a fork, is kept once.
	Added int `json:"passages_added"`
}

// Index stores what people and models have said about a project since the last time.
func (s *Store) Index(ctx context.Context, project agents.Project, scan history.Scan, redactor agents.Redactor) (report Report, err error) {
	f := feed.Feed{DB: &s.db, Project: project, Consumer: "index", Redactor: redactor}
	f.Prepare = func(_ context.Context, turns []history.Turn) (func(*db.Tx, int64) error, error) {
		return func(tx *db.Tx, project int64) error {
			for _, turn := range turns {
				if err := report.store(tx, project, turn); err != nil {
					return err
				}
			}
			return nil
		}, nil
	}
	report.Progress, err = f.Run(ctx, scan)
	return report, err
}

func (r *Report) store(tx *db.Tx, project int64, t history.Turn) error {
	for text, rest := cut(t.Text); text != ""; text, rest = cut(rest) {
		digest := sha256.Sum256([]byte(t.Role + text))
		err := tx.Exec("INSERT OR IGNORE INTO passages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
			project, digest[:16], t.Role, t.Time, t.Agent, t.Session, t.Log, t.Position, text)
		if err == nil && tx.Changes() > 0 {
			r.Added++
			err = tx.Exec("INSERT INTO words (rowid, text) VALUES (last_insert_rowid(), ?)", text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// cut splits off the first passage of a text, at the widest gap that is near enough.
func cut(text string) (passage, rest string) {
	const longest = 3000
	if len(text) <= longest {
		return text, ""
	}
	for _, gap := range [...]string{"\n\n", "\n", " "} {
		if i := strings.LastIndex(text[:longest], gap); i > longest/2 {
			return text[:i], text[i+len(gap):]
		}
	}
	end := longest
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end], text[end:]
}

// A Hit is a passage that matches.
type Hit struct {
	// Excerpt is the part of it around the words.
	Excerpt string    `json:"excerpt"`
	Role    string    `json:"role"`
	Time    time.Time `json:"timestamp"`
	history.Origin
}

// Search returns the best passages that have all the words of a query, or failing that, loosely, any of them.
func (s *Store) Search(project agents.Project, query string, limit int) (hits []Hit, loose bool, err error) {
	terms := words.Terms(query)
	if len(terms) == 0 {
		return nil, false, fmt.Errorf("%q has no word to search for", query)
	}
	err = s.db.ReadProject(project, func(tx *db.Tx, project int64) error {
		search := func(operator string) {
			hits, err = db.All(tx, `SELECT snippet(words, 0, '', '', '…', 48), role, time, agent, session, log, position
				FROM words CROSS JOIN passages p ON p.id = words.rowid WHERE words MATCH ? AND project = ? ORDER BY rank LIMIT ?`,
				db.Args{strings.Join(terms, operator), project, limit},
				func(h *Hit) []any {
					return []any{&h.Excerpt, &h.Role, &h.Time, &h.Agent, &h.Session, &h.Log, &h.Position}
				})
		}
		if search(" AND "); err == nil && len(hits) == 0 && len(terms) > 1 {
			search(" OR ")
			loose = len(hits) > 0
		}
		return err
	})
	return hits, loose, err
}
