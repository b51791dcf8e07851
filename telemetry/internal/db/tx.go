package db

import (
	"context"
	"fmt"
	"iter"
	"time"

	"github.com/ncruces/go-sqlite3"
)

// A Tx is a transaction. After the first error its methods do nothing, and that error is the transaction's.
//
// Times are stored as microseconds since 1970 with 0 for the zero time, and durations as microseconds.
type Tx struct {
	ctx        context.Context
	conn       *sqlite3.Conn
	statements map[string]*sqlite3.Stmt
	err        error
}

// Exec runs a statement, and returns the number of rows that it changed.
func (tx *Tx) Exec(sql string, args ...any) int64 {
	for range tx.Rows(sql, args...) {
	}
	return tx.conn.Changes()
}

// Insert runs a statement and returns the id of the row that it added.
func (tx *Tx) Insert(sql string, args ...any) int64 {
	tx.Exec(sql, args...)
	return tx.conn.LastInsertRowID()
}

// A Query is one whose first row is wanted.
type Query struct{ rows iter.Seq[Row] }

// Get returns the query of a statement.
func (tx *Tx) Get(sql string, args ...any) Query { return Query{tx.Rows(sql, args...)} }

// Scan is [Row.Scan] for the first row, and reports whether there is one.
func (q Query) Scan(into ...any) bool {
	for row := range q.rows {
		row.Scan(into...)
		return true
	}
	return false
}

// Rows runs a statement. The loop must not run the same one again.
func (tx *Tx) Rows(sql string, args ...any) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		statement := tx.prepare(sql, args)
		if tx.err != nil {
			return
		}
		defer func() { tx.fail(statement.Reset()) }()
		for tx.err == nil && statement.Step() && yield(Row{statement}) {
			tx.fail(tx.ctx.Err())
		}
		tx.fail(statement.Err())
	}
}

func (tx *Tx) fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

func (tx *Tx) prepare(sql string, args []any) *sqlite3.Stmt {
	statement := tx.statements[sql]
	if statement == nil && tx.err == nil {
		if statement, _, tx.err = tx.conn.Prepare(sql); tx.err == nil {
			tx.statements[sql] = statement
		}
	}
	for i := 0; i < len(args) && tx.err == nil; i++ {
		tx.err = bind(statement, i+1, args[i])
	}
	return statement
}

func bind(s *sqlite3.Stmt, at int, value any) error {
	switch v := value.(type) {
	case string:
		return s.BindText(at, v)
	case []byte:
		return s.BindBlob(at, v)
	case bool:
		return s.BindBool(at, v)
	case int:
		return s.BindInt(at, v)
	case int64:
		return s.BindInt64(at, v)
	case float64:
		return s.BindFloat(at, v)
	case time.Duration:
		return s.BindInt64(at, v.Microseconds())
	case time.Time:
		if v.IsZero() {
			return s.BindInt64(at, 0)
		}
		return s.BindInt64(at, v.UnixMicro())
	}
	return fmt.Errorf("cannot store argument %d: unknown type", at)
}

// A Row is valid until its loop goes on.
type Row struct{ statement *sqlite3.Stmt }

// Scan copies the columns, in order, to pointers.
func (r Row) Scan(into ...any) {
	for i, pointer := range into {
		switch p := pointer.(type) {
		case *string:
			*p = r.statement.ColumnText(i)
		case *[]byte:
			*p = r.statement.ColumnBlob(i, nil)
		case *bool:
			*p = r.statement.ColumnBool(i)
		case *int:
			*p = r.statement.ColumnInt(i)
		case *int64:
			*p = r.statement.ColumnInt64(i)
		case *float64:
			*p = r.statement.ColumnFloat(i)
		case *time.Duration:
			*p = time.Duration(r.statement.ColumnInt64(i)) * time.Microsecond
		case *time.Time:
			*p = time.Time{}
			if micros := r.statement.ColumnInt64(i); micros != 0 {
				*p = time.UnixMicro(micros).UTC()
			}
		default:
			panic("db: cannot scan into this type")
		}
	}
}
