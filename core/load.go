package core

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/trace/trace/core/internal/blob"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/store"
)

// How long to wait for a writer before doing without the store.
const (
	loadWait   = 5 * time.Second
	lookUpWait = 200 * time.Millisecond
)

// load returns the stored state of the checkout, else that of a sibling, else empty.
// It also reports whether there is a store to find facts in.
func (a *archive) load(empty *state) (s *state, exists bool) {
	if a == nil {
		return empty, false
	}
	s = empty
	err := a.store.Read(loadWait, func(tx store.Tx) error {
		restored, segments, err := a.restore(tx)
		if restored != nil {
			s = restored
			a.mu.Lock()
			a.loaded = segments
			a.mu.Unlock()
		}
		return err
	})
	if err != nil && !errors.Is(err, store.ErrEmpty) {
		a.store.Notice("the stored index could not be read: " + err.Error())
	}
	return s, err == nil
}

// restore returns nil if no list suits this checkout.
func (a *archive) restore(tx store.Tx) (*state, map[*link.Segment]store.Key, error) {
	checkouts, err := tx.Checkouts()
	checkouts = slices.DeleteFunc(checkouts, func(c store.Checkout) bool { return c.Recipe != a.checkout.Recipe })
	if err != nil || len(checkouts) == 0 {
		return nil, nil, err
	}
	own := slices.IndexFunc(checkouts, func(c store.Checkout) bool { return c.ID == a.checkout.ID })
	list, err := tx.List(checkouts[max(own, 0)].ID)
	if err != nil {
		return nil, nil, err
	}

	s := &state{entries: make(map[string]*entry, len(list)), borrowed: own < 0}
	entries, sources, keys := make([]entry, len(list)), make([]link.Source, 0, len(list)), make([]store.Key, 0, 2*len(list))
	for i, stored := range list {
		if stored.IsSource() {
			sources, keys = append(sources, a.index.reader.dialectOf(stored.Path).source(stored.Path, nil)), append(keys, stored.Hash, stored.Segment)
		}
		if stored.Segment = (store.Key{}); s.borrowed {
			stored.Stamp = files.Stamp{Size: -1}
		}
		entries[i].Entry, s.entries[stored.Path] = stored, &entries[i]
	}
	links := make([]*link.Segment, len(sources))
	found, err := a.fetch(tx, keys, func(i int, data []byte) (err error) {
		if i%2 == 0 {
			sources[i/2].Facts, err = facts.Decode(data)
		} else {
			links[i/2], err = link.DecodeSegment(data)
		}
		return err
	})
	if err == nil && found < len(keys) {
		err = fmt.Errorf("a listed blob is missing: %w", blob.ErrDamaged)
	}
	if err != nil {
		return nil, nil, err
	}
	segments := make(map[*link.Segment]store.Key, len(links))
	for i, segment := range links {
		segments[segment] = keys[2*i+1]
	}
	s.program = link.Restore(a.index.linkCheckout(s, nil), sources, links)
	return s, segments, nil
}

// lookUp finishes the jobs, already hashed, whose facts are stored.
func (a *archive) lookUp(jobs []*job) {
	if len(jobs) == 0 {
		return
	}
	keys := make([]store.Key, len(jobs))
	for i, j := range jobs {
		keys[i] = j.entry.Hash
	}
	_ = a.store.Read(lookUpWait, func(tx store.Tx) error { // what is not found is parsed
		_, err := a.fetch(tx, keys, func(i int, data []byte) (err error) {
			jobs[i].facts, err = facts.Decode(data)
			jobs[i].done = err == nil
			return err
		})
		return err
	})
}

// fetch reads blobs on this goroutine while others decode them, which must not keep the data. It returns how many it found.
func (a *archive) fetch(tx store.Tx, keys []store.Key, decode func(i int, data []byte) error) (found int, err error) {
	type batch struct {
		indexes, ends []int
		data          []byte
	}
	const batchSize = 256 << 10
	var damaged atomic.Bool
	spare := sync.Pool{New: func() any { return new(batch) }}
	work := func(b *batch) {
		start := 0
		for i, end := range b.ends {
			if decode(b.indexes[i], b.data[start:end]) != nil {
				damaged.Store(true)
			}
			start = end
		}
		*b = batch{b.indexes[:0], b.ends[:0], b.data[:0]}
		spare.Put(b)
	}
	helpers := a.index.options.Workers - 1
	queue := make(chan *batch, 2*helpers)
	var decoding sync.WaitGroup
	for range helpers {
		decoding.Go(func() {
			for b := range queue {
				work(b)
			}
		})
	}
	b := new(batch)
	err = tx.Get(keys, func(i int, data []byte) {
		found++
		b.data = append(b.data, data...)
		if b.indexes, b.ends = append(b.indexes, i), append(b.ends, len(b.data)); len(b.data) >= batchSize {
			select {
			case queue <- b:
			default:
				work(b)
			}
			b = spare.Get().(*batch)
		}
	})
	close(queue)
	work(b)
	if decoding.Wait(); damaged.Load() {
		return 0, blob.ErrDamaged
	}
	return found, err
}
