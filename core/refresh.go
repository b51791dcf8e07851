package core

import (
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
)

// refresh brings x.state up to date with the disk. If it fails, the state is as it was.
func (x *Index) refresh(force bool, suspects []string) (*graph.Snapshot, error) {
	start := time.Now()
	x.settleEdits()
	u := &update{Index: x, volume: x.disk, base: x.state, board: &x.board, sink: x.archive, consult: !force}
	var loading sync.WaitGroup
	if force || u.base == nil {
		x.board.begin(Scanning, 0)
		x.tree.Forget()
		if u.base = x.emptyState(); force {
			x.archive.reset()
		} else {
			loading.Go(func() {
				u.base, u.consult = x.archive.load(u.base)
				u.stats.Load = time.Since(start)
			})
		}
	}
	changes, err := x.tree.Scan(x.options.Workers, append(suspects, x.unread...))
	loading.Wait()
	if err != nil {
		return nil, err
	}
	u.stats.Scan = time.Since(start) - u.stats.Load
	if err := u.run(x.lifetime, changes); err != nil {
		return nil, err
	}

	isNew, unsaved := u.snapshot != u.base.snapshot, u.unsaved()
	x.mu.Lock()
	if err := x.lifetime.Err(); err != nil { // Close may have made the last write.
		x.mu.Unlock()
		return nil, err
	}
	u.commit()
	x.state, x.unread = u.base, u.unread
	x.mu.Unlock()
	if unsaved {
		x.archive.saveSoon(u.stats.Parsed+u.stats.Relinked >= manyFiles || changes.Whole)
	}
	if x.options.Watch && u.stats.Parsed+u.stats.Relinked >= factsBatch {
		time.AfterFunc(saveDelay, x.shrink)
	}
	if isNew {
		u.stats.Finished, u.stats.Total = time.Now(), time.Since(start)
		x.board.edit(func(s *Status) {
			s.Ready, s.Last, s.Files, s.Sources = true, u.stats, len(u.snapshot.Checkout().Paths), u.stats.Parsed+u.stats.Reused
		})
		x.alarm.ring()
	}
	return u.snapshot, nil
}

// shrink gives back the memory that only linking needed, in a process that will stay and mostly be idle.
func (x *Index) shrink() {
	x.archive.awaitWrite()
	runtime.GC() // What is packed then fills the gaps that linking and writing have left.
	x.mu.Lock()
	program := x.state.program
	x.mu.Unlock()
	for _, f := range program.Files() {
		if f != nil && x.lifetime.Err() == nil {
			f.Facts.Pack()
		}
	}
	debug.FreeOSMemory()
}

func (x *Index) emptyState() *state {
	s := &state{entries: map[string]*entry{}}
	s.program = link.Restore(x.linkCheckout(s, nil), nil, nil)
	return s
}

// linkCheckout describes the state after the edits to the linker. Manifests are served
// from memory, so that the links always agree with the hashes that were recorded.
func (x *Index) linkCheckout(s *state, changed edits) link.Checkout {
	texts := map[string]string{}
	s.each(changed, func(e *entry) {
		if e.selected() && x.reader.isManifest(e.Path) {
			texts[e.Path] = e.Manifest
		}
	})
	return link.Checkout{
		Name: filepath.Base(x.disk.Root), Platform: x.options.Platform, Manifests: slices.Sorted(maps.Keys(texts)),
		Read: func(path string) ([]byte, error) {
			text, ok := texts[path]
			if !ok {
				return nil, fmt.Errorf("%s is not a manifest: %w", path, fs.ErrNotExist)
			}
			return []byte(text), nil
		},
	}
}
