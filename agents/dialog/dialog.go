// Package dialog keeps the conversations in which a person asks about a project, so that a later question can build on them.
package dialog

import (
	"cmp"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/internal/db"
)

var schema = db.Schema{Application: 0x74724451, Migrations: []string{db.ProjectKeys + `
CREATE TABLE dialogs (id TEXT PRIMARY KEY, project INTEGER NOT NULL, updated INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE turns (
	key INTEGER PRIMARY KEY, dialog TEXT NOT NULL, time INTEGER NOT NULL, kind TEXT NOT NULL, question TEXT NOT NULL, reply TEXT NOT NULL
);
CREATE INDEX turns_by_dialog ON turns (dialog);`}} // "trDQ"

// DefaultLifetime is how long a dialog lasts after its last turn.
const DefaultLifetime = 7 * 24 * time.Hour

// A Store holds the dialogs of all projects. It is safe for concurrent use, by several processes too.
type Store struct{ db db.DB }

// Open returns the store in a file. It touches nothing yet.
func Open(path string) *Store { return &Store{db.DB{Path: path, Schema: &schema}} }

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// Dialogs are those of one project, at one time.
type Dialogs struct {
	Store   *Store
	Project agents.Project
	// Redactor sees all text before it is stored.
	Redactor agents.Redactor
	Now      time.Time
	// Lifetime is zero for DefaultLifetime.
	Lifetime time.Duration
}

// endedBy returns the time of the last turn at or before which a dialog has ended.
func (d Dialogs) endedBy() time.Time { return d.Now.Add(-cmp.Or(d.Lifetime, DefaultLifetime)) }

// The kinds of turn.
const (
	Answered = "answered"
	// AskedBack turns have a clarifying question for their reply.
	AskedBack = "asked_back"
	// Declined turns are the refusal to answer one.
	Declined = "declined"
)

// A Turn is a question and what came of it.
type Turn struct{ Kind, Question, Reply string }

// ErrNotFound reports a dialog that the project does not have.
var ErrNotFound = errors.New("this project has no such session; one that is left idle ends")

// Turns returns those of a dialog, in order.
func (d Dialogs) Turns(id string) (turns []Turn, err error) {
	err = d.Store.db.ReadProject(d.Project, func(tx *db.Tx, project int64) (err error) {
		turns, err = db.All(tx, `SELECT kind, question, reply FROM turns JOIN dialogs ON dialog = id WHERE id = ? AND project = ? AND updated > ? ORDER BY key`,
			db.Args{id, project, d.endedBy()}, func(t *Turn) []any { return []any{&t.Kind, &t.Question, &t.Reply} })
		return err
	})
	if err == nil && len(turns) == 0 {
		err = ErrNotFound
	}
	return turns, err
}

// Add appends a turn to a dialog whose Turns were just read, or with an empty id to a new one, and returns its id.
// It deletes the dialogs that have ended.
func (d Dialogs) Add(id string, t Turn) (string, error) {
	if id == "" {
		id = strings.ToLower(rand.Text()[:12])
	}
	return id, d.Store.db.WriteProject(d.Project, func(tx *db.Tx, project int64) error {
		return errors.Join(
			tx.Exec("INSERT INTO dialogs VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET updated = ?3", id, project, d.Now),
			tx.Exec("INSERT INTO turns VALUES (NULL, ?, ?, ?, ?, ?)", id, d.Now, t.Kind, agents.Clean(t.Question, d.Redactor), agents.Clean(t.Reply, d.Redactor)),
			remove(tx, "updated <= ?", d.endedBy()),
		)
	})
}

func remove(tx *db.Tx, where string, args ...any) error {
	return errors.Join(
		tx.Exec("DELETE FROM turns WHERE dialog IN (SELECT id FROM dialogs WHERE "+where+")", args...),
		tx.Exec("DELETE FROM dialogs WHERE "+where, args...),
	)
}

// Clear deletes a dialog.
func (d Dialogs) Clear(id string) error {
	if _, err := d.Turns(id); err != nil {
		return err
	}
	return d.Store.db.Write(func(tx *db.Tx) error { return remove(tx, "id = ?", id) })
}

// A Summary describes one dialog.
type Summary struct {
	ID string `json:"session_id"`
	// Question is its first.
	Question string    `json:"query"`
	Turns    int       `json:"turn_count"`
	Updated  time.Time `json:"last_active_at"`
}

// List returns up to limit of the dialogs, the most recently used first.
func (d Dialogs) List(limit int) (all []Summary, err error) {
	err = d.Store.db.ReadProject(d.Project, func(tx *db.Tx, project int64) (err error) {
		// Beside min, SQLite takes a bare column from that row.
		all, err = db.All(tx, `SELECT id, question, count(*), updated, min(key) FROM dialogs JOIN turns ON dialog = id
			WHERE project = ? AND updated > ? GROUP BY id ORDER BY updated DESC, 5 DESC LIMIT ?`,
			db.Args{project, d.endedBy(), limit}, func(s *Summary) []any { return []any{&s.ID, &s.Question, &s.Turns, &s.Updated} })
		return err
	})
	return all, err
}
