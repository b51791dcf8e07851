package db

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ncruces/go-sqlite3"
)

// A Schema describes one kind of file.
type Schema struct {
	// ID is the file's application_id.
	ID int64
	// Migrations holds at i the statements that turn version i into version i+1. Released ones never change.
	Migrations []string
	// Disposable files never wait for the disk, so a power cut may damage them. One that cannot be opened for that is started afresh.
	Disposable bool
}

// version returns that of the file, unless it is another program's or a later release's.
func (d *DB) version(tx *Tx) (version int, err error) {
	var id, tables int64
	tx.Get("PRAGMA application_id").Scan(&id)
	if id != d.schema.ID && tx.Get("SELECT count(*) FROM sqlite_schema").Scan(&tables) && (id != 0 || tables > 0) {
		return 0, errors.New("it is another kind of database")
	}
	return d.knownVersion(tx)
}

func (d *DB) knownVersion(tx *Tx) (version int, err error) {
	if tx.Get("PRAGMA user_version").Scan(&version); version > len(d.schema.Migrations) {
		return 0, fmt.Errorf("it has schema version %d and this release knows %d: upgrade", version, len(d.schema.Migrations))
	}
	return version, nil
}

// migrate changes nothing in a file of another program or of a later release.
func (d *DB) migrate() error {
	var version int
	check := func(tx *Tx) (err error) {
		version, err = d.version(tx)
		return err
	}
	ctx, schema := context.Background(), d.schema
	if err := d.read(ctx, d.writer, check); err != nil || version == len(schema.Migrations) {
		return err
	}
	// SQLite does not wait for the lock that this change needs, and another process may be making the same file.
	for start := time.Now(); ; time.Sleep(time.Millisecond) {
		err := d.writer.tx.conn.Exec("PRAGMA journal_mode = WAL")
		if err == nil {
			break
		} else if !errors.Is(err, sqlite3.BUSY) || time.Since(start) > lockWait {
			return err
		}
	}
	return d.Write(ctx, func(tx *Tx) error {
		if err := check(tx); err != nil {
			return err
		}
		for _, statements := range schema.Migrations[version:] {
			if err := tx.conn.Exec(statements); err != nil {
				return err
			}
		}
		return tx.conn.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", schema.ID, len(schema.Migrations)))
	})
}
