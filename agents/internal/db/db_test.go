package db

import (
	"errors"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/trace/trace/agents"
)

var (
	first  = Schema{Application: 7, Migrations: []string{ProjectKeys + "CREATE TABLE notes (project INTEGER, text TEXT)"}}
	second = Schema{Application: 7, Migrations: append(first.Migrations, "ALTER TABLE notes ADD COLUMN more TEXT")}
)

func open(t *testing.T, path string, schema Schema) *DB {
	d := &DB{Path: path, Schema: &schema, Wait: 10 * time.Millisecond}
	t.Cleanup(func() { d.Close() })
	return d
}

func note(d *DB, text string, keys ...string) error {
	return d.WriteProject(agents.Project{Keys: keys}, func(tx *Tx, project int64) error {
		return tx.Exec("INSERT INTO notes (project, text) VALUES (?, ?)", project, text)
	})
}

func expectNotes(t *testing.T, d *DB, want string, keys ...string) {
	t.Helper()
	var notes []string
	err := d.ReadProject(agents.Project{Keys: keys}, func(tx *Tx, project int64) (err error) {
		notes, err = Column[string](tx, "SELECT text FROM notes WHERE project = ? ORDER BY text", project)
		return err
	})
	if got := strings.Join(notes, " "); got != want || err != nil {
		t.Errorf("%v has %q, want %q: %v", keys, got, want, err)
	}
}

func TestMigrationKeepsRowsAndShutsOutTheOlderRelease(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a b?#é", "store.db")
	if runtime.GOOS == "windows" {
		path = strings.ReplaceAll(path, "?", "")
	}
	older := open(t, path, first)
	if expectNotes(t, older, "", "p"); older.Exists() {
		t.Error("a read made the file")
	}
	if err := note(older, "kept", "p"); err != nil {
		t.Fatal(err)
	}
	expectNotes(t, open(t, path, second), "kept", "p")
	if err := note(older, "late", "p"); !errors.Is(err, agents.ErrNewer) {
		t.Error(err)
	}
}

func TestALockGivesAClearErrorAndReadsGoOn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "store.db")
	holder, other := open(t, path, first), open(t, path, first)
	err := errors.Join(note(holder, "a", "p"), holder.Write(func(*Tx) error {
		expectNotes(t, other, "a", "p")
		return note(other, "b", "p")
	}))
	if !errors.Is(err, agents.ErrLocked) {
		t.Error(err)
	}
	expectNotes(t, other, "a", "p")
}

func TestCheckoutsThatShareAKeyShareTheirRows(t *testing.T) {
	d := open(t, filepath.Join(t.TempDir(), "store.db"), first)
	if err := errors.Join(note(d, "a", "folder"), note(d, "b", "origin"), note(d, "c", "other")); err != nil {
		t.Fatal(err)
	}
	expectNotes(t, d, "b", "origin")
	expectNotes(t, d, "a b", "origin", "folder")
	expectNotes(t, d, "a b", "origin")
	expectNotes(t, d, "c", "other")
}
