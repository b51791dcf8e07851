package store

import (
	"cmp"
	"slices"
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

// Get calls found with the index and the data of each key that the store has, in the order of the file.
// The data is valid only during that call.
func (tx Tx) Get(keys []Key, found func(i int, data []byte)) error {
	type location struct {
		id    int64
		index int
	}
	locations := make([]location, 0, len(keys))
	err := tx.prepare("SELECT id FROM blobs WHERE key = ?", func(stmt *sqlite3.Stmt) (err error) {
		for i := 0; i < len(keys) && err == nil; i++ {
			err = run(stmt, func(row *sqlite3.Stmt) error {
				locations = append(locations, location{row.ColumnInt64(0), i})
				return nil
			}, keys[i][:])
		}
		return err
	})
	if err != nil {
		return err
	}
	slices.SortFunc(locations, func(a, b location) int { return cmp.Compare(a.id, b.id) })
	return tx.prepare("SELECT key, data FROM blobs WHERE id = ?", func(stmt *sqlite3.Stmt) (err error) {
		for ; len(locations) > 0 && err == nil; locations = locations[1:] {
			at := locations[0]
			err = run(stmt, func(row *sqlite3.Stmt) error {
				if keyOf(row) != keys[at.index] {
					return blob.ErrDamaged
				}
				found(at.index, row.ColumnRawBlob(1))
				return nil
			}, at.id)
		}
		return err
	})
}

// Put stores those of the blobs that the store lacks.
func (tx Tx) Put(blobs []Blob) error {
	return tx.prepare("INSERT OR IGNORE INTO blobs (key, keep_until, data) VALUES (?, ?, ?)", func(stmt *sqlite3.Stmt) error {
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
	})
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
