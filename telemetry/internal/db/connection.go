package db

import (
	"context"
	"errors"
	"sync"

	"github.com/ncruces/go-sqlite3"
)

// A connection is opened on first use, and serves one transaction at a time.
type connection struct {
	mu     sync.Mutex
	open   func() (*sqlite3.Conn, error)
	tx     Tx
	closed bool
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
