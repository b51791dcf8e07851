package store

import (
	"bytes"
	"time"

	"github.com/ncruces/go-sqlite3"

	"github.com/trace/trace/core/internal/blob"
)

// A Blob is something to store, which is encoded only when it is written.
type Blob struct {
	Key    Key
	Encode func() []byte
	// Lasting blobs are kept for a while although no list names them, for when a branch comes back.
	Lasting bool
}

const (
	lastingTime = 14 * 24 * time.Hour
	// minSpare is the number of unlisted blobs that even a small project may keep.
	minSpare = 1000
)

// Get calls found with the index and the data of each key that the store has.
func (tx Tx) Get(keys []Key, found func(i int, data []byte)) error {
	// The key comes from the row, not from the index, which might be damaged.
	stmt, _, err := tx.conn.Prepare("SELECT key, data FROM blobs WHERE id = (SELECT id FROM blobs WHERE key = ?)")
	if err != nil {
		return err
	}
	defer func() { _ = stmt.Close() }()
	for i := range keys {
		err := run(stmt, func(row *sqlite3.Stmt) error {
			if keyOf(row) != keys[i] {
				return blob.ErrDamaged
			}
			found(i, bytes.Clone(row.ColumnRawBlob(1)))
			return nil
		}, keys[i][:])
		if err != nil {
			return err
		}
	}
	return nil
}

// Put stores those of the blobs that the store lacks.
func (tx Tx) Put(blobs []Blob) error {
	stmt, _, err := tx.conn.Prepare("INSERT OR IGNORE INTO blobs (key, keep_until, data) VALUES (?, ?, ?)")
	if err != nil {
		return err
	}
	defer func() { _ = stmt.Close() }()
	for _, b := range blobs {
		var until int64
		if b.Lasting {
			until = time.Now().Add(lastingTime).Unix()
		}
		if err := run(stmt, nil, b.Key[:], until, b.Encode()); err != nil {
			return err
		}
	}
	return nil
}

// Keys returns the set of all keys.
func (tx Tx) Keys() (map[Key]bool, error) {
	keys := map[Key]bool{}
	return keys, tx.query("SELECT key FROM blobs", func(row *sqlite3.Stmt) error {
		keys[keyOf(row)] = true
		return nil
	})
}

func keyOf(row *sqlite3.Stmt) (key Key) {
	copy(key[:], row.ColumnRawBlob(0))
	return key
}

// Collect deletes the blobs that no list names, but for the newest of those whose time is not up at now.
func (tx Tx) Collect(now time.Time) error {
	checkouts, err := tx.Checkouts()
	if err != nil {
		return err
	}
	listed := map[Key]bool{}
	for _, c := range checkouts {
		entries, err := tx.List(c.ID)
		if err != nil {
			return err
		}
		for _, e := range entries {
			if e.IsSource() {
				listed[e.Hash], listed[e.Segment] = true, true
			}
		}
	}
	var doomed []int64
	spare := max(minSpare, len(listed)/4)
	err = tx.query("SELECT key, id, keep_until FROM blobs ORDER BY id DESC", func(row *sqlite3.Stmt) error {
		switch {
		case listed[keyOf(row)]:
		case spare > 0 && row.ColumnInt64(2) > now.Unix():
			spare--
		default:
			doomed = append(doomed, row.ColumnInt64(1))
		}
		return nil
	})
	for i := 0; i < len(doomed) && err == nil; i++ {
		err = tx.query("DELETE FROM blobs WHERE id = ?", nil, doomed[i])
	}
	return err
}
