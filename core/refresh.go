package core

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/store"
)

// refresh brings x.state up to date with the disk. If it fails, the state is as it was.
func (x *Index) refresh(force bool, suspects []string) (*graph.Snapshot, error) {
	start := time.Now()
	u := &update{Index: x, volume: x.disk, base: x.state, board: &x.board, archive: x.archive, consult: !force}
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
	x.unread = u.unread

	isNew, unsaved := u.snapshot != u.base.snapshot, u.unsaved()
	x.mu.Lock()
	u.commit()
	x.state = u.base
	x.mu.Unlock()
	if unsaved {
		x.archive.saveSoon(u.stats.Parsed+u.stats.Relinked >= manyFiles || changes.Whole)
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

// manyFiles is the size of a change from which it pays to use the store at once.
const manyFiles = 16

// An update takes a state to the one that the files of a volume give.
type update struct {
	*Index
	volume  files.Volume
	base    *state // unchanged until commit
	board   *board
	archive *archive // takes new facts, unless it is nil
	consult bool     // whether the archive may have facts that base lacks

	changed  edits
	program  *link.Program
	snapshot *graph.Snapshot
	unread   []string
	stats    Refresh
}

func (u *update) run(ctx context.Context, changes files.Changes) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("indexing failed: %v", r)
		}
	}()
	start := time.Now()
	jobs := u.plan(changes)
	if err := u.read(ctx, jobs); err != nil {
		return err
	}
	u.stats.Parse, start = time.Since(start), time.Now()
	if err := u.link(ctx, jobs); err != nil {
		return err
	}
	checkout, differs := u.base.checkout(u.changed)
	if u.snapshot = u.base.snapshot; differs {
		checkout.Root, checkout.Read = u.disk.Root, readOnly(u.volume, checkout.Paths)
		u.snapshot = graph.New(u.base.snapshot, u.program, checkout)
		u.count()
	}
	u.stats.Link = time.Since(start)
	return nil
}

// plan records the edits that need no reading, and returns the files that do.
func (u *update) plan(changes files.Changes) (jobs []*job) {
	u.changed = edits{}
	if changes.Whole {
		changes.Gone = slices.Collect(maps.Keys(u.base.entries))
	}
	for _, path := range changes.Gone {
		if u.base.entries[path] != nil {
			u.changed[path] = nil
		}
	}
	for _, file := range changes.Found {
		delete(u.changed, file.Path)
		switch old := u.base.entries[file.Path]; {
		case file.Skip != "":
			u.changed[file.Path] = skipped(file.Path, file.Folder, file.Skip)
		case file.Suspect || !old.wasRead() || !old.Stamp.Same(file.Stamp):
			jobs = append(jobs, &job{File: file, dialect: u.reader.dialectOf(file.Path), old: old})
		}
	}
	return jobs
}

// read gives each job its entry, and its facts if it is a source that changed.
func (u *update) read(ctx context.Context, jobs []*job) error {
	if len(jobs) == 0 {
		return nil
	}
	// A moved file brings its facts along.
	known := map[store.Key]*facts.File{}
	remember := func(path string) {
		if f := u.base.program.File(path); f != nil {
			known[u.base.entries[path].Hash] = f.Facts
		}
	}
	for path := range u.changed {
		remember(path)
	}
	for _, j := range jobs {
		remember(j.Path)
	}
	pending := jobs
	if u.consult && u.Index.archive != nil && (len(jobs) >= manyFiles || u.base.snapshot == nil) {
		if err := u.reader.run(ctx, batch{volume: u.volume, jobs: jobs, known: known}); err != nil {
			return err
		}
		pending = slices.DeleteFunc(slices.Clone(jobs), (*job).finished)
		u.Index.archive.lookUp(pending)
	}
	if pending = slices.DeleteFunc(slices.Clone(pending), (*job).finished); len(pending) > 0 {
		u.board.begin(Parsing, len(pending))
		err := u.reader.run(ctx, batch{volume: u.volume, jobs: pending, known: known, parse: true, done: func(j *job) {
			if j.parsed {
				u.archive.add(j.entry.Hash, j.facts)
			}
			u.board.step()
		}})
		if err != nil {
			return err
		}
	}
	for _, j := range jobs {
		if j.entry != nil || j.old != nil {
			u.changed[j.Path] = j.entry
		}
		if j.parsed {
			u.stats.Parsed++
		}
		if j.retry {
			u.unread = append(u.unread, j.Path)
		}
	}
	return nil
}

func (u *update) link(ctx context.Context, jobs []*job) (err error) {
	change := link.Change{Workers: u.options.Workers}
	for _, j := range jobs {
		if j.facts != nil {
			change.Put = append(change.Put, j.dialect.source(j.Path, j.facts))
		}
	}
	relayout := u.base.borrowed
	for path, e := range u.changed {
		if !e.selected() && u.base.program.File(path) != nil {
			change.Remove = append(change.Remove, path)
		}
		if old := u.base.entries[path]; old.selected() != e.selected() || e.selected() && old.Hash != e.Hash {
			relayout = relayout || u.reader.isManifest(path)
		}
	}
	if relayout {
		change.Checkout = new(u.linkCheckout(u.base, u.changed))
	}
	if u.program = u.base.program; len(change.Put) == 0 && len(change.Remove) == 0 && !relayout {
		return nil
	}
	slices.SortFunc(change.Put, func(a, b link.Source) int { return strings.Compare(a.Path, b.Path) })
	slices.Sort(change.Remove)
	u.stats.Removed = len(change.Remove)
	u.board.begin(Linking, 0)
	u.program, err = u.base.program.Update(ctx, change)
	return err
}

func (u *update) count() {
	before := u.base.program.Files()
	u.stats.Reused = -u.stats.Parsed
	for id, f := range u.program.Files() {
		if f == nil {
			continue
		}
		if u.stats.Reused++; f.Links.Failure != "" {
			u.board.notice(f.Path + " has no edges, since linking it failed: " + f.Links.Failure)
		}
		if id >= len(before) || before[id] == nil || before[id].Links != f.Links {
			u.stats.Relinked++
		}
	}
}

// unsaved reports whether the update changes what is stored.
func (u *update) unsaved() bool {
	for path, e := range u.changed {
		if old := u.base.entries[path]; old.wasRead() != e.wasRead() || e.wasRead() && *old != *e {
			return true
		}
	}
	return u.program != u.base.program
}

func (u *update) commit() {
	u.base.apply(u.changed)
	u.base.program, u.base.snapshot, u.base.borrowed = u.program, u.snapshot, false
}
