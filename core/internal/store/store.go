// Package store keeps the facts and links of all checkouts of one repository in one SQLite file.
//
// The file is a cache: one that is damaged or of another version counts as empty.
// It is open only during a call, so an idle process holds no lock. Writers take
// turns by SQLite's file lock, and each leaves whole lists, so any process may write.
package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/ncruces/go-sqlite3"

	"github.com/trace/trace/core/internal/blob"
)

// Extension ends the name of every store, and of no other program's database.
const Extension = ".trace-index"

const (
	applicationID = 0x74726978 // "trix"
	format        = "1"

	// Blobs are facts and segments, each under a hash of what it was made from.
	schema = `
		DROP TABLE IF EXISTS blobs;
		DROP TABLE IF EXISTS lists;
		CREATE TABLE blobs (id INTEGER PRIMARY KEY, key BLOB NOT NULL UNIQUE, keep_until INTEGER NOT NULL, data BLOB NOT NULL);
		CREATE TABLE lists (checkout TEXT PRIMARY KEY, root TEXT NOT NULL, recipe TEXT NOT NULL, saved INTEGER NOT NULL, data BLOB NOT NULL);`

	// The journal protects against a killed process. What a power cut can do is
	// caught by checksums, which is cheaper than waiting for the disk at each write.
	settings = `PRAGMA synchronous = OFF; PRAGMA cache_size = -512; PRAGMA trusted_schema = OFF;`

	writeWait = 30 * time.Second
)

// A Key is a SHA-256 sum.
type Key [32]byte

// A Store is safe for concurrent use, by any number of processes.
type Store struct {
	Path string
	// Version stands for the program that makes the blobs. If it is empty, any version will do.
	Version string
	// Notice is told when the file had to be thrown away.
	Notice func(string)
}

// A Tx is a transaction. It serves one goroutine.
type Tx struct{ conn *sqlite3.Conn }

// ErrEmpty reports a store that is missing, damaged or of another version.
var ErrEmpty = errors.New("no stored index")

// Size returns the size of the file in bytes.
func (s Store) Size() int64 {
	info, err := os.Stat(s.Path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// Read calls f with one state of the store, waiting for a writer no longer than given.
func (s Store) Read(wait time.Duration, f func(Tx) error) error {
	if s.Size() == 0 {
		return ErrEmpty
	}
	return s.transact(sqlite3.OPEN_READWRITE, wait, "BEGIN", func(tx Tx, current bool) error {
		if !current {
			return ErrEmpty
		}
		return f(tx)
	})
}

// Write makes all the changes of f or none. With reset, they replace all that the store held.
func (s Store) Write(reset bool, f func(Tx) error) error {
	if err := os.MkdirAll(filepath.Dir(s.Path), 0o700); err != nil {
		return err
	}
	write := func() error {
		begin := "BEGIN IMMEDIATE"
		if s.Size() == 0 {
			begin = "PRAGMA page_size = 32768; PRAGMA auto_vacuum = FULL; " + begin
		}
		return s.transact(sqlite3.OPEN_READWRITE|sqlite3.OPEN_CREATE, writeWait, begin, func(tx Tx, current bool) error {
			if reset || !current {
				if err := tx.conn.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d; %s", applicationID, s.userVersion(), schema)); err != nil {
					return err
				}
			}
			return f(tx)
		})
	}
	if err := write(); !errors.Is(err, ErrEmpty) {
		return err
	}
	return write()
}

// Remove deletes the file.
func (s Store) Remove() error {
	for _, path := range []string{s.Path + "-journal", s.Path} {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (s Store) userVersion() int64 {
	return int64(crc32.ChecksumIEEE([]byte(format+" "+s.Version))>>2) + 1
}

func (s Store) transact(flags sqlite3.OpenFlag, wait time.Duration, begin string, f func(tx Tx, current bool) error) (err error) {
	defer func() {
		if isDamage(err) {
			if err = s.Remove(); err == nil {
				err = ErrEmpty
				s.Notice("the stored index was damaged and has been rebuilt")
			}
		}
	}()
	conn, err := sqlite3.OpenFlags(s.Path, flags)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }() // rolls back what was not committed
	tx := Tx{conn}
	if err := errors.Join(conn.BusyTimeout(wait), conn.Exec(settings+begin)); err != nil {
		return err
	}
	var id, version int64
	err = tx.query("SELECT * FROM pragma_application_id, pragma_user_version", func(row *sqlite3.Stmt) error {
		id, version = row.ColumnInt64(0), row.ColumnInt64(1)
		return nil
	})
	if err == nil {
		err = f(tx, id == applicationID && (s.Version == "" || version == s.userVersion()))
	}
	if err != nil {
		return err
	}
	return conn.Exec("COMMIT")
}

// isDamage counts plain errors too: our statements are fixed, so they mean that the schema is not ours.
// A file that opens for writing is plainly read-only, or has pages with checksums, only if its header says so.
func isDamage(err error) bool {
	return errors.Is(err, sqlite3.ExtendedErrorCode(sqlite3.READONLY)) || errors.Is(err, blob.ErrDamaged) || errors.Is(err, sqlite3.CORRUPT) || errors.Is(err, sqlite3.NOTADB) ||
		errors.Is(err, sqlite3.ERROR) || errors.Is(err, sqlite3.CONSTRAINT) || errors.Is(err, sqlite3.TOOBIG) || errors.Is(err, sqlite3.IOERR_DATA)
}

// Check reads every page, and fails if the store is damaged.
func (tx Tx) Check() error {
	return tx.query("PRAGMA integrity_check(1)", func(row *sqlite3.Stmt) error {
		if row.ColumnText(0) != "ok" {
			return blob.ErrDamaged
		}
		return nil
	})
}

// query runs a statement once, and calls each, which may be nil, for its rows.
func (tx Tx) query(sql string, each func(row *sqlite3.Stmt) error, args ...any) error {
	return tx.prepare(sql, func(stmt *sqlite3.Stmt) error { return run(stmt, each, args...) })
}

func (tx Tx) prepare(sql string, use func(*sqlite3.Stmt) error) error {
	stmt, _, err := tx.conn.Prepare(sql)
	if err != nil {
		return err
	}
	defer func() { _ = stmt.Close() }()
	return use(stmt)
}

func run(stmt *sqlite3.Stmt, each func(row *sqlite3.Stmt) error, args ...any) (err error) {
	for i, arg := range args {
		switch arg := arg.(type) {
		case string:
			err = stmt.BindText(i+1, arg)
		case []byte:
			err = stmt.BindBlob(i+1, arg)
		case int64:
			err = stmt.BindInt64(i+1, arg)
		}
		if err != nil {
			return err
		}
	}
	for err == nil && stmt.Step() {
		if each != nil {
			err = each(stmt)
		}
	}
	return errors.Join(err, stmt.Reset())
}
