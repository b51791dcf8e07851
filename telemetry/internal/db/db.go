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
	"sync"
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

// A DB is safe for concurrent use, by any number of processes. Reads do not hold up writes.
type DB struct {
	path           string
	schema         Schema
	writer, reader *connection
}

// A connection is opened on first use, and serves one transaction at a time.
type connection struct {
	mu     sync.Mutex
	open   func() (*sqlite3.Conn, error)
	tx     Tx
	closed bool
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

func connect(path string, schema Schema) (*sqlite3.Conn, error) {
	if path == "" {
		path = ":memory:"
	}
	conn, err := sqlite3.OpenFlags(path, sqlite3.OPEN_READWRITE)
	if err != nil {
		return nil, err
	}
	// With a write-ahead log, NORMAL loses nothing to a killed process and never damages the file.
	synchronous := "NORMAL"
	if schema.Disposable {
		synchronous = "OFF"
	}
	settings := "PRAGMA trusted_schema = OFF; PRAGMA journal_size_limit = 33554432; PRAGMA wal_autocheckpoint = 4000; PRAGMA synchronous = " + synchronous
	if err := errors.Join(conn.BusyTimeout(lockWait), conn.Exec(settings)); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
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

func (c *connection) transact(ctx context.Context, begin string, f func(*Tx) error) (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return errors.New("the store is closed")
	}
	tx := &c.tx
	if tx.conn == nil {
		if tx.conn, err = c.open(); err != nil {
			return err
		}
		tx.statements = map[string]*sqlite3.Stmt{}
	}
	defer func() {
		if !tx.conn.GetAutocommit() {
			err = errors.Join(err, tx.conn.Exec("ROLLBACK"))
		}
	}()
	tx.ctx, tx.err = ctx, nil
	if tx.Exec(begin); tx.err == nil {
		err = f(tx)
	}
	if err == nil {
		tx.Exec("COMMIT")
	}
	if tx.err != nil { // What f made of missing rows is beside the point.
		return tx.err
	}
	return err
}

func (c *connection) close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return nil
	}
	c.closed = true
	for _, statement := range c.tx.statements {
		_ = statement.Close() // It would repeat the error of its last run.
	}
	return c.tx.conn.Close()
}
