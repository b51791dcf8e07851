package db

import (
	"errors"
	"fmt"

	"github.com/ncruces/go-sqlite3/ext/fts5"

	"github.com/trace/trace/agents"
)

// A Schema describes one kind of store.
type Schema struct {
	// Application tells the file from any other program's, and from our other stores.
	Application int32
	// Migrations[n] turns version n into n+1. Never change one that has been released.
	Migrations []string
	FullText   bool
}

// begin starts a transaction on the current version of the schema. It looks
// each time, since a newer release may have migrated the file meanwhile.
func (d *DB) begin(tx *Tx, begin string) error {
	if err := tx.Exec(begin); err != nil {
		return err
	}
	if d.Schema == nil {
		return tx.Exec("PRAGMA schema_version") // takes the lock
	}
	version, err := d.version(tx)
	switch {
	case err != nil:
		return err
	case d.Schema.FullText && !tx.searches:
		// Both read the file, and so must be within the wait for its lock.
		if err := errors.Join(tx.conn.Exec("PRAGMA cache_size = -16000"), fts5.Register(tx.conn), tx.Exec("ROLLBACK")); err != nil {
			return err
		}
		tx.searches = true
		return d.begin(tx, begin)
	case version < len(d.Schema.Migrations):
		if err := d.migrate(tx); err != nil {
			return err
		}
		return d.begin(tx, begin)
	}
	return nil
}

func (d *DB) version(tx *Tx) (version int, err error) {
	var application, tables int
	if err := errors.Join(tx.Get("PRAGMA application_id", nil, &application), tx.Get("PRAGMA user_version", nil, &version)); err != nil {
		return 0, err
	}
	switch {
	case application == int(d.Schema.Application) && version > len(d.Schema.Migrations):
		return 0, agents.ErrNewer
	case application == int(d.Schema.Application):
		return version, nil
	}
	if err := tx.Get("SELECT count(*) FROM sqlite_schema", nil, &tables); err != nil {
		return 0, err
	}
	if application != 0 || tables > 0 {
		return 0, agents.ErrForeign
	}
	return 0, nil
}

func (d *DB) migrate(tx *Tx) error {
	if err := tx.conn.Exec("ROLLBACK; PRAGMA journal_mode = WAL; BEGIN IMMEDIATE"); err != nil {
		return err
	}
	version, err := d.version(tx)
	for ; err == nil && version < len(d.Schema.Migrations); version++ {
		err = tx.conn.Exec(d.Schema.Migrations[version])
	}
	if err != nil {
		return err
	}
	return tx.conn.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT", d.Schema.Application, version))
}
