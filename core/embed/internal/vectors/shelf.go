package vectors

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"slices"
	"time"

	"github.com/trace/trace/core/internal/blob"
	"github.com/trace/trace/core/internal/store"
)

// A Shelf is a Table that follows a file, which other processes may add to or empty.
// The file is a cache: a damaged one counts as empty. A Shelf is not safe for concurrent use.
type Shelf struct {
	// Table is replaced when rows leave it.
	*Table
	file store.Store
	// known has the batches of the file that are in the table.
	known map[store.Key]bool
}

// NewShelf returns that of a file, which it does not read yet. Without a path, nothing is kept on disk.
func NewShelf(path string) *Shelf {
	s := &Shelf{file: store.Store{Path: path, Version: "vectors 1", Notice: func(string) {}}}
	s.forget()
	return s
}

func (s *Shelf) forget() { s.Table, s.known = new(Table), map[store.Key]bool{} }

// Size returns that of the file, in bytes.
func (s *Shelf) Size() int64 { return s.file.Size() }

// Load reads what the file has gained. If it has lost any, the table is read anew.
func (s *Shelf) Load() error {
	if s.file.Path == "" {
		return nil
	}
	err := s.file.Read(5*time.Second, func(tx store.Tx) error {
		stored, err := tx.Keys()
		if err != nil {
			return err
		}
		for key := range s.known {
			if !stored[key] {
				s.forget()
				break
			}
		}
		var fresh []store.Key
		for key := range stored {
			if !s.known[key] {
				fresh = append(fresh, key)
			}
		}
		slices.SortFunc(fresh, func(a, b store.Key) int { return bytes.Compare(a[:], b[:]) })
		if len(s.known) == 0 {
			s.Numbers = slices.Grow(s.Numbers, int(s.Size()))
		}
		return tx.Get(fresh, func(i int, data []byte) {
			s.known[fresh[i]] = true
			if rows, ok := decode(data); ok && (s.Dimensions == 0 || s.Dimensions == rows.Dimensions) {
				s.Add(rows)
			}
		})
	})
	if errors.Is(err, store.ErrEmpty) {
		if len(s.known) > 0 {
			s.forget()
		}
		return nil
	}
	return err
}

// Put adds rows to the table and the file.
func (s *Shelf) Put(rows Rows) error { return s.write(false, rows) }

// Keep drops the rows for which keep, which is called in the order in which they came, returns false.
func (s *Shelf) Keep(keep func(Key) bool) error {
	kept := new(Table)
	for i, key := range s.Keys {
		if keep(key) {
			kept.Add(s.Slice(i, i+1))
		}
	}
	s.forget()
	return s.write(true, kept.Rows)
}

// batchRows is the most that one blob holds.
const batchRows = 4096

func (s *Shelf) write(reset bool, rows Rows) error {
	var batches []store.Blob
	for first := 0; first < len(rows.Keys); first += batchRows {
		batch := rows.Slice(first, min(first+batchRows, len(rows.Keys)))
		s.Add(batch)
		data := encode(batch)
		batches = append(batches, store.Blob{Key: sha256.Sum256(data), Encode: func() []byte { return data }})
	}
	if s.file.Path == "" {
		return nil
	}
	if err := s.file.Write(reset, func(tx store.Tx) error { return tx.Put(batches) }); err != nil {
		return err
	}
	for _, b := range batches {
		s.known[b.Key] = true
	}
	return nil
}

func encode(r Rows) []byte {
	w := new(blob.Writer)
	w.Uint(uint64(r.Dimensions))
	blob.Put(w, r.Keys)
	blob.Put(w, r.Numbers)
	blob.Put(w, r.Scales)
	return blob.Seal(w.Section())
}

func decode(data []byte) (Rows, bool) {
	sections, err := blob.Unseal(data, 1)
	if err != nil {
		return Rows{}, false
	}
	r := sections[0].Open()
	return Rows{int(r.Uint()), blob.Get[Key](r), blob.Get[int8](r), blob.Get[float32](r)}, true
}
