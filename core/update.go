package core

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/store"
)

// manyFiles is the size of a change from which it pays to use the store at once.
const manyFiles = 16

// An update takes a state to the one that the files of a volume give.
type update struct {
	*Index
	volume  files.Volume
	base    *state // unchanged until commit
	board   *board
	sink    *archive // takes new facts, unless it is nil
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
		checkout.Root, checkout.ReadInto, checkout.Parse = u.disk.Root, readOnly(u.volume, checkout.Paths), u.reader.syntaxOf
		u.snapshot = graph.New(u.base.snapshot, u.program, checkout)
		u.snapshot.KeepTemplates(u.base.snapshot, maps.Keys(u.changed))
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
	if u.consult && u.archive != nil && (len(jobs) >= manyFiles || u.base.snapshot == nil) {
		if err := u.reader.run(ctx, batch{volume: u.volume, jobs: jobs, known: known}); err != nil {
			return err
		}
		pending = slices.DeleteFunc(slices.Clone(jobs), (*job).finished)
		u.archive.lookUp(pending)
	}
	if pending = slices.DeleteFunc(slices.Clone(pending), (*job).finished); len(pending) > 0 {
		u.board.begin(Parsing, len(pending))
		err := u.reader.run(ctx, batch{volume: u.volume, jobs: pending, known: known, parse: true, done: func(j *job) {
			if j.parsed {
				u.sink.add(j.entry.Hash, j.facts)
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

// runWhole takes a state that is not the index's own to what a scan of its volume gives.
func (u *update) runWhole(ctx context.Context) error {
	changes, err := files.NewTree(u.volume, u.rules, u.board.notice).Scan(u.options.Workers, nil)
	if err == nil {
		err = u.run(ctx, changes)
	}
	if err == nil {
		u.commit()
	}
	return err
}
