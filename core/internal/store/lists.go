package store

import (
	"time"

	"github.com/ncruces/go-sqlite3"

	"github.com/trace/trace/core/internal/blob"
	"github.com/trace/trace/core/internal/files"
)

// A Checkout names one list of files.
type Checkout struct {
	ID   string
	Root string
	// Recipe stands for the options that the links depend on.
	Recipe string
	Saved  time.Time
}

// An Entry is a file that was read.
type Entry struct {
	Path  string
	Stamp files.Stamp
	// Hash covers the decoded text. For a source it is also the key of the facts.
	Hash Key
	// Segment is the key of a source's links, and zero for any other file.
	Segment Key
	// Skip is the reason that the content gave to leave the file out.
	Skip string
	// Manifest is the text of a file that decides how sources form modules.
	Manifest string
}

// IsSource reports whether the store holds facts and links for e.
func (e *Entry) IsSource() bool { return e.Segment != Key{} }

// Checkouts returns those that have a list, the latest first.
func (tx Tx) Checkouts() (all []Checkout, err error) {
	err = tx.query("SELECT checkout, root, recipe, saved FROM lists ORDER BY saved DESC", func(row *sqlite3.Stmt) error {
		all = append(all, Checkout{row.ColumnText(0), row.ColumnText(1), row.ColumnText(2), time.Unix(0, row.ColumnInt64(3))})
		return nil
	})
	return all, err
}

type fixedPart struct {
	stamp         files.Stamp
	hash, segment Key
}

// List returns the files of a checkout that Checkouts has named.
func (tx Tx) List(id string) (entries []Entry, err error) {
	err = tx.query("SELECT data FROM lists WHERE checkout = ?", func(row *sqlite3.Stmt) error {
		sections, err := blob.Unseal(row.ColumnRawBlob(0), 1)
		if err != nil {
			return err
		}
		r := sections[0].Open()
		fixed := blob.Get[fixedPart](r)
		entries = make([]Entry, len(fixed))
		for i, f := range fixed {
			entries[i] = Entry{Path: r.String(), Stamp: f.stamp, Hash: f.hash, Segment: f.segment, Skip: r.String(), Manifest: r.String()}
		}
		return nil
	}, id)
	if err == nil && entries == nil {
		err = blob.ErrDamaged
	}
	return entries, err
}

// PutList replaces the list of a checkout. The blobs that it names must be in the store by the end of the transaction.
func (tx Tx) PutList(c Checkout, entries []Entry) error {
	fixed := make([]fixedPart, len(entries))
	for i, e := range entries {
		fixed[i] = fixedPart{e.Stamp, e.Hash, e.Segment}
	}
	var w blob.Writer
	blob.Put(&w, fixed)
	for _, e := range entries {
		w.String(e.Path)
		w.String(e.Skip)
		w.String(e.Manifest)
	}
	return tx.query("INSERT OR REPLACE INTO lists VALUES (?, ?, ?, ?, ?)", nil, c.ID, c.Root, c.Recipe, c.Saved.UnixNano(), blob.Seal(w.Section()))
}

// DropList forgets a checkout.
func (tx Tx) DropList(id string) error {
	return tx.query("DELETE FROM lists WHERE checkout = ?", nil, id)
}
