// Package usage counts the tokens and tool calls in agents' logs, and says what they cost and where they were wasted.
// It keeps numbers, names of tools and paths: no text of a conversation, and no command.
package usage

import (
	"time"

	"github.com/trace/trace/agents/internal/db"
)

// What a log held is one blob, since a row for each response would cost more to write than the log costs
// to read. It stays when the log is deleted, as Claude Code's are after 30 days.
var schema = db.Schema{Application: 0x74725553, Migrations: []string{`
CREATE TABLE logs (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL, agent TEXT NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL);
CREATE TABLE ledgers (log INTEGER PRIMARY KEY REFERENCES logs, cursor TEXT NOT NULL, data BLOB NOT NULL);`,
}} // "trUS"

// A Store holds what has been read from logs. It is safe for concurrent use, by several processes too.
type Store struct{ db db.DB }

// Open returns the store in a file. It touches nothing yet.
func Open(path string) *Store { return &Store{db.DB{Path: path, Schema: &schema}} }

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// A Filter selects activity. The zero value selects all.
type Filter struct {
	Since time.Time
	// Session is an id, or the start of one.
	Session string
	// Dir, if set, says whether work in a folder counts.
	Dir func(string) bool
}

// Load returns what agents did, each response and call once, however many logs tell of it.
func (s *Store) Load(f Filter) (*Activity, error) {
	l := newLedger(0)
	err := s.db.Read(func(tx *db.Tx) error {
		const bytesEach = 56 // of a response and a call, about
		var size int
		if err := tx.Get("SELECT sum(length(data)) FROM logs JOIN ledgers ON log = id WHERE last >= ?", db.Args{f.Since.Unix()}, &size); err != nil {
			return err
		}
		l = newLedger(size / bytesEach)
		// A fork ends after the log that it copies, as a rule, and so gets only what it added.
		ids, err := db.Column[int64](tx, "SELECT id FROM logs WHERE last >= ? ORDER BY first, last, key", f.Since.Unix())
		for i := 0; i < len(ids) && err == nil; i++ {
			var agent string
			var data []byte
			if err = tx.Get("SELECT agent, data FROM logs JOIN ledgers ON log = id WHERE id = ?", db.Args{ids[i]}, &agent, &data); err == nil {
				err = l.addStored(data, agent)
			}
		}
		return err
	})
	return l.activity(f), err
}
