// Package db runs transactions on the SQLite files of this module, and reads those of other programs.
package db

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/ncruces/go-sqlite3"

	"github.com/trace/trace/agents"
)

// A DB is one file, which need not exist. It is safe for concurrent use.
type DB struct {
	Path string
	// Schema is nil for another program's file, which can only be read.
	Schema *Schema
	// Wait is how long to wait for a lock. Zero means 10 seconds.
	Wait time.Duration

	immutable bool
	mu        sync.Mutex
	idle      []*Tx
}

// Exists reports whether anything was ever written.
func (d *DB) Exists() bool {
	info, err := os.Stat(d.Path)
	return !errors.Is(err, fs.ErrNotExist) && (err != nil || info.Size() > 0)
}

// Read calls f with one state of the file, or not at all if nothing was ever written.
func (d *DB) Read(f func(*Tx) error) error {
	if !d.Exists() {
		return nil
	}
	began := false
	err := d.transact("BEGIN", d.wait(), func(tx *Tx) error {
		began = true
		return f(tx)
	})
	if began || !isAtRest(d.Path, err) {
		return err
	}
	still := DB{Path: d.Path, Schema: d.Schema, immutable: true}
	return errors.Join(still.transact("BEGIN", 0, f), still.Close())
}

// isAtRest reports whether a read failed because the disk is full or read-only, as even a reader
// makes files beside a database, and whether the file can be read alone, having no log.
func isAtRest(path string, err error) bool {
	if !errors.Is(err, sqlite3.CANTOPEN) && !errors.Is(err, sqlite3.READONLY) && !errors.Is(err, sqlite3.FULL) && !errors.Is(err, sqlite3.IOERR) {
		return false
	}
	log, err := os.Stat(path + "-wal")
	return errors.Is(err, fs.ErrNotExist) || err == nil && log.Size() == 0
}

// Write makes all the changes of f or none. When it returns nil, they are on the disk.
func (d *DB) Write(f func(*Tx) error) error {
	if d.Path == "" {
		return errors.New("there is no folder to keep data in")
	}
	if err := os.MkdirAll(filepath.Dir(d.Path), 0o700); err != nil {
		return err
	}
	// SQLite would let other users read it.
	if file, err := os.OpenFile(d.Path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close()
	}
	return d.transact("BEGIN IMMEDIATE", d.wait(), f)
}

// Try is Write for bookkeeping that a read would like to do: it neither waits, nor fails, nor creates the file.
func (d *DB) Try(f func(*Tx) error) {
	if d.Exists() {
		_ = d.transact("BEGIN IMMEDIATE", 20*time.Millisecond, f)
	}
}

func (d *DB) wait() time.Duration { return cmp.Or(d.Wait, 10*time.Second) }

// Close closes the connections. A later transaction opens another.
func (d *DB) Close() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	var errs []error
	for _, tx := range d.idle {
		errs = append(errs, tx.close())
	}
	d.idle = nil
	return errors.Join(errs...)
}

func (d *DB) transact(begin string, wait time.Duration, f func(*Tx) error) error {
	tx, err := d.take()
	if err != nil {
		return d.explain(err)
	}
	// SQLite does not wait for every lock: not while another process switches to WAL, or recovers the log of one that died.
	for deadline := time.Now().Add(wait); ; time.Sleep(2 * time.Millisecond) {
		err = errors.Join(tx.conn.BusyTimeout(wait), d.begin(tx, begin))
		if !errors.Is(err, sqlite3.BUSY) || time.Now().After(deadline) {
			break
		}
		_ = tx.Exec("ROLLBACK") // There may be no transaction.
	}
	if err != nil {
		// Closing must not fold a log into a file that is not ours to change.
		_, _ = tx.conn.Config(sqlite3.DBCONFIG_NO_CKPT_ON_CLOSE, true)
		_ = tx.close()
		return d.explain(err)
	}
	if err = f(tx); err == nil {
		err = tx.Exec("COMMIT")
	}
	if err != nil && tx.Exec("ROLLBACK") != nil {
		_ = tx.close()
		return d.explain(err)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.idle = append(d.idle, tx)
	return d.explain(err)
}

// take returns a connection to the file that has the path now: the user may have removed or replaced it.
func (d *DB) take() (*Tx, error) {
	info, err := os.Stat(d.Path)
	if err != nil {
		return nil, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	for len(d.idle) > 0 {
		tx := d.idle[len(d.idle)-1]
		if d.idle = d.idle[:len(d.idle)-1]; os.SameFile(tx.file, info) {
			return tx, nil
		}
		_ = tx.close()
	}
	name, flags := d.Path, sqlite3.OPEN_READWRITE
	if d.immutable {
		name, flags = "file:"+url.PathEscape(d.Path)+"?immutable=1", sqlite3.OPEN_READONLY|sqlite3.OPEN_URI
	} else if d.Schema == nil {
		flags = sqlite3.OPEN_READONLY
	}
	conn, err := sqlite3.OpenFlags(name, flags)
	if err != nil {
		return nil, err
	}
	return &Tx{conn: conn, file: info, prepared: map[string]*sqlite3.Stmt{}}, nil
}

// explain names the file in the errors that are about it.
func (d *DB) explain(err error) error {
	var ours agents.Error
	var code sqlite3.ErrorCode
	switch {
	case errors.Is(err, sqlite3.BUSY):
		ours = agents.ErrLocked
	case errors.Is(err, sqlite3.NOTADB), errors.Is(err, sqlite3.CORRUPT):
		ours = agents.ErrForeign
	case errors.As(err, &ours):
	case errors.As(err, &code):
		return fmt.Errorf("%s: %w", d.Path, err)
	default:
		return err
	}
	return fmt.Errorf("%s %w", d.Path, ours)
}
