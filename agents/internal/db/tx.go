package db

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/ncruces/go-sqlite3"
)

// A Tx is a transaction. It serves one goroutine.
//
// Arguments and destinations may be strings, bytes, integers, floats and booleans; times,
// which are kept as Unix milliseconds with NULL for the zero time; and [JSON].
type Tx struct {
	conn     *sqlite3.Conn
	file     fs.FileInfo
	prepared map[string]*sqlite3.Stmt
	// searches is set once it has full-text search, and the larger cache that this needs.
	searches bool
}

// Args are the arguments of a statement.
type Args = []any

// JSON wraps a value, or as a destination a pointer to one, that is kept as JSON text.
type JSON struct{ Value any }

// A Row is the current one of a query.
type Row struct{ stmt *sqlite3.Stmt }

// Exec runs one statement.
func (tx *Tx) Exec(sql string, args ...any) error { return tx.Each(sql, args, nil) }

// Get reads the row of a query that has at most one. With none, the destinations stay as they are.
func (tx *Tx) Get(sql string, args Args, into ...any) error {
	return tx.Each(sql, args, func(row Row) error { return row.Scan(into...) })
}

// Each calls f for the rows of a query.
func (tx *Tx) Each(sql string, args Args, f func(Row) error) (err error) {
	stmt := tx.prepared[sql]
	if stmt == nil {
		if stmt, _, err = tx.conn.Prepare(sql); err != nil {
			return err
		}
		tx.prepared[sql] = stmt
	}
	for i := 0; i < len(args) && err == nil; i++ {
		err = bind(stmt, i+1, args[i])
	}
	for err == nil && stmt.Step() {
		if f != nil {
			err = f(Row{stmt})
		}
	}
	return errors.Join(err, stmt.Reset())
}

// All returns the rows of a query. fields gives the destinations within one.
func All[T any](tx *Tx, sql string, args Args, fields func(*T) []any) (all []T, err error) {
	err = tx.Each(sql, args, func(row Row) error {
		all = append(all, *new(T))
		return row.Scan(fields(&all[len(all)-1])...)
	})
	return all, err
}

// Column returns the values of a query that has one column.
func Column[T any](tx *Tx, sql string, args ...any) ([]T, error) {
	return All(tx, sql, args, func(value *T) []any { return []any{value} })
}

// Changes returns how many rows the last statement changed.
func (tx *Tx) Changes() int { return int(tx.conn.Changes()) }

// Select returns a query for columns of another program's table, with NULL for those
// that its version lacks. It returns "" if the table lacks any of the first required ones.
func (tx *Tx) Select(table string, required int, columns ...string) (string, error) {
	chosen := make([]string, len(columns))
	for i, column := range columns {
		chosen[i] = "NULL AS " + column
		if err := tx.Get("SELECT name FROM pragma_table_info(?) WHERE name = ?", Args{table, column}, &chosen[i]); err != nil {
			return "", err
		}
		if i < required && chosen[i] != column {
			return "", nil
		}
	}
	return "SELECT " + strings.Join(chosen, ", ") + " FROM " + table, nil
}

func (tx *Tx) close() error {
	for _, stmt := range tx.prepared {
		_ = stmt.Close() // It only repeats the statement's last error.
	}
	return tx.conn.Close()
}

func bind(stmt *sqlite3.Stmt, i int, arg any) error {
	switch arg := arg.(type) {
	case string:
		return stmt.BindText(i, arg)
	case []byte:
		return stmt.BindBlob(i, arg)
	case int:
		return stmt.BindInt(i, arg)
	case int64:
		return stmt.BindInt64(i, arg)
	case float64:
		return stmt.BindFloat(i, arg)
	case bool:
		return stmt.BindBool(i, arg)
	case time.Time:
		if arg.IsZero() {
			return stmt.BindNull(i)
		}
		return stmt.BindInt64(i, arg.UnixMilli())
	case JSON:
		return stmt.BindJSON(i, arg.Value)
	}
	return fmt.Errorf("cannot store a %T", arg)
}

// Scan reads the first columns. NULL gives the zero value.
func (r Row) Scan(into ...any) error {
	for i, to := range into {
		switch to := to.(type) {
		case *string:
			*to = r.stmt.ColumnText(i)
		case *[]byte:
			*to = r.stmt.ColumnBlob(i, nil)
		case *int:
			*to = r.stmt.ColumnInt(i)
		case *int64:
			*to = r.stmt.ColumnInt64(i)
		case *float64:
			*to = r.stmt.ColumnFloat(i)
		case *bool:
			*to = r.stmt.ColumnBool(i)
		case *time.Time:
			if *to = (time.Time{}); r.stmt.ColumnType(i) != sqlite3.NULL {
				*to = time.UnixMilli(r.stmt.ColumnInt64(i)).UTC()
			}
		case JSON:
			if text := r.stmt.ColumnRawText(i); len(text) > 0 {
				if err := decode(text, to.Value); err != nil {
					return err
				}
			}
		default:
			return fmt.Errorf("cannot read into a %T", to)
		}
	}
	return nil
}

// decode keeps every digit of the numbers in a free-form object.
func decode(text []byte, into any) error {
	if _, isFree := into.(*map[string]any); !isFree {
		return json.Unmarshal(text, into)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return decoder.Decode(into)
}
