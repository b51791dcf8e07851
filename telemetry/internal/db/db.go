// Package db opens the SQLite files of this module and keeps their schemas current.
package db

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/ncruces/go-sqlite3"
)

// A DB is safe for concurrent use, by any number of processes. Reads do not hold up writes.
type DB struct {
	path           string
	schema         Schema
	writer, reader *connection
}

// lockWait is how long a write waits for other processes.
const lockWait = 30 * time.Second

// Open opens or creates the file, which only its owner may read. With no path, the data is kept in memory.
func Open(path string, schema Schema) (*DB, error) {
	d, err := open(path, schema)
	if schema.Disposable && isDamage(err) && os.Rename(path, path+".damaged") == nil {
		_, _ = os.Remove(path+"-wal"), os.Remove(path+"-shm")
		return open(path, schema)
	}
	return d, err
}

func isDamage(err error) bool {
	return errors.Is(err, sqlite3.CORRUPT) || errors.Is(err, sqlite3.NOTADB)
}

func open(path string, schema Schema) (*DB, error) {
	if path != "" {
		if err := create(path); err != nil {
			return nil, err
		}
	}
	open := func() (*sqlite3.Conn, error) { return connect(path, schema) }
	d := &DB{path: path, schema: schema, writer: &connection{open: open}}
	if d.reader = d.writer; path != "" {
		d.reader = &connection{open: open}
	}
	if err := d.migrate(); isDamage(err) {
		return nil, errors.Join(d.explain(err), d.Close())
	} else if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, err), d.Close())
	}
	return d, nil
}

func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// Read calls f with one state of the data.
func (d *DB) Read(ctx context.Context, f func(*Tx) error) error {
	return d.explain(d.read(ctx, d.reader, f))
}

// read works on a full or read-only disk too, where SQLite cannot make the files that it wants beside a database, unless a log holds part of the data.
func (d *DB) read(ctx context.Context, c *connection, f func(*Tx) error) error {
	began := false
	err := c.transact(ctx, "BEGIN", func(tx *Tx) error {
		if tx.Exec("PRAGMA schema_version"); tx.err != nil { // This takes the lock.
			return tx.err
		}
		began = true
		return f(tx)
	})
	if began || !slices.ContainsFunc([]error{sqlite3.CANTOPEN, sqlite3.READONLY, sqlite3.FULL, sqlite3.IOERR}, func(code error) bool { return errors.Is(err, code) }) {
		return err
	}
	if log, statErr := os.Stat(d.path + "-wal"); statErr == nil && log.Size() > 0 {
		return err
	}
	still := connection{open: func() (*sqlite3.Conn, error) {
		return sqlite3.OpenFlags("file:"+url.PathEscape(d.path)+"?immutable=1", sqlite3.OPEN_READONLY|sqlite3.OPEN_URI)
	}}
	return errors.Join(still.transact(ctx, "BEGIN", f), still.close())
}

// Write makes all the changes of f or none. Once it returns they outlive the process.
func (d *DB) Write(ctx context.Context, f func(*Tx) error) error {
	return d.explain(d.writer.transact(ctx, "BEGIN IMMEDIATE", func(tx *Tx) error {
		if _, err := d.knownVersion(tx); err != nil { // A later release may have migrated it since it was opened.
			return fmt.Errorf("cannot write %s: %w", d.path, err)
		}
		return f(tx)
	}))
}

func (d *DB) explain(err error) error {
	if isDamage(err) {
		return fmt.Errorf("%s is damaged; restore it, or move it away to start afresh: %w", d.path, err)
	} else if errors.Is(err, sqlite3.IOERR) { // SQLite often gives no cause.
		return fmt.Errorf("%s: %w; is the disk full?", d.path, err)
	} else if code := sqlite3.ErrorCode(0); errors.As(err, &code) {
		return fmt.Errorf("%s: %w", d.path, err)
	}
	return err
}

// Close waits for the transactions under way.
func (d *DB) Close() error { return errors.Join(d.reader.close(), d.writer.close()) }
