package core

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/store"
)

const (
	// saveDelay gathers small edits into one write. What a kill loses is found again by the next scan.
	saveDelay = 2 * time.Second
	// factsBatch facts are written while others are still parsed, which also lets an interrupted run resume.
	factsBatch = 128
)

// reset makes the next write replace all that is stored.
func (a *archive) reset() {
	if a != nil {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.discard, a.fresh, a.unsaved = true, nil, false
	}
}

// add queues the facts of a file that was just parsed.
func (a *archive) add(key store.Key, f *facts.File) {
	if a == nil {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.fresh = append(a.fresh, store.Blob{Key: key, Encode: f.Encode, Lasting: true}); len(a.fresh) == factsBatch {
		a.writeAfter(0)
	}
}

// saveSoon has the state of the index written in the background.
func (a *archive) saveSoon(now bool) {
	if a == nil {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.unsaved = true; now {
		a.writeAfter(0)
	} else if a.timer == nil {
		a.writeAfter(saveDelay)
	}
}

// writeAfter needs a.mu.
func (a *archive) writeAfter(delay time.Duration) {
	if a.timer != nil {
		a.timer.Stop()
	}
	a.timer = time.AfterFunc(delay, func() { _ = a.flush() }) // Status tells of a failure.
}

// flush writes all that is pending, in one transaction.
func (a *archive) flush() error {
	if a == nil {
		return nil
	}
	a.writing.Lock()
	defer a.writing.Unlock()
	a.mu.Lock()
	fresh, unsaved, discard := a.fresh, a.unsaved, a.discard
	if a.timer != nil {
		a.timer.Stop()
	}
	if a.loaded != nil {
		a.segments = a.loaded
	}
	a.fresh, a.unsaved, a.discard, a.timer, a.loaded = nil, false, false, nil, nil
	a.mu.Unlock()
	if len(fresh) == 0 && !unsaved {
		a.putBack(false, discard)
		return nil
	}

	var list []store.Entry
	var listed []store.Blob
	var listing sync.WaitGroup
	defer listing.Wait()
	if unsaved {
		listing.Go(func() { list, listed = a.list() })
	}
	err := a.store.Write(discard, func(tx store.Tx) error {
		if err := tx.Put(fresh); err != nil || !unsaved {
			return err
		}
		listing.Wait()
		return a.putList(tx, list, listed)
	})
	if err != nil {
		a.putBack(unsaved, discard)
		err = fmt.Errorf("cannot store the index in %s: %w", a.store.Path, err)
	}
	a.failure.Store(&err)
	return err
}

// awaitWrite returns once the write that is under way, if any, has ended.
func (a *archive) awaitWrite() {
	if a != nil {
		a.writing.Lock()
		defer a.writing.Unlock()
	}
}

// putBack leaves for the next write what this one did not do.
func (a *archive) putBack(unsaved, discard bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.unsaved, a.discard = a.unsaved || unsaved, a.discard || discard
}

// list returns the current state as it is stored, and the blobs that it names.
func (a *archive) list() (list []store.Entry, blobs []store.Blob) {
	x := a.index
	x.mu.Lock()
	entries, program := slices.Collect(maps.Values(x.state.entries)), x.state.program
	x.mu.Unlock()
	entries = slices.DeleteFunc(entries, func(e *entry) bool { return !e.wasRead() })
	slices.SortFunc(entries, func(a, b *entry) int { return strings.Compare(a.Path, b.Path) })

	list, blobs = make([]store.Entry, len(entries)), make([]store.Blob, 0, 2*len(entries))
	segments := make(map[*link.Segment]store.Key, len(entries))
	for i, e := range entries {
		list[i] = e.Entry
		f := program.File(e.Path)
		if f == nil {
			continue
		}
		segment := store.Blob{Key: a.segments[f.Links], Encode: f.Links.Encode}
		if segment.Key == (store.Key{}) {
			data := f.Links.Encode()
			segment = store.Blob{Key: sha256.Sum256(data), Encode: func() []byte { return data }}
		}
		list[i].Segment, segments[f.Links] = segment.Key, segment.Key
		blobs = append(blobs, store.Blob{Key: e.Hash, Encode: f.Facts.Encode, Lasting: true}, segment)
	}
	a.segments = segments
	return list, blobs
}

// putList assumes nothing of the store, which another process may have rebuilt.
func (a *archive) putList(tx store.Tx, list []store.Entry, blobs []store.Blob) error {
	stored, err := tx.Keys()
	if err != nil {
		return err
	}
	if err := tx.Put(slices.DeleteFunc(slices.Clone(blobs), func(b store.Blob) bool { return stored[b.Key] })); err != nil {
		return err
	}
	checkout := a.checkout
	checkout.Saved = time.Now()
	if err := tx.PutList(checkout, list); err != nil {
		return err
	}
	// Collect when a checkout is gone, or the store has grown by half of what this one needs.
	checkouts, err := tx.Checkouts()
	if slices.ContainsFunc(checkouts, isGone) || len(stored) > max(a.collectedAt, len(blobs))+max(len(blobs)/2, 200) {
		if err := tidy(tx, isGone); err != nil {
			return err
		}
		stored, err = tx.Keys()
		a.collectedAt = len(stored)
	}
	return err
}
