package link

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/trace/trace/core/internal/facts"
)

// Update returns the program after a change. It links the changed files, and
// then those that read something that now stands for something else. Linking
// reads only facts, never other links, so no file is linked twice.
func (p *Program) Update(ctx context.Context, change Change) (*Program, error) {
	u := update{
		Program: &Program{checkout: p.checkout, files: slices.Clone(p.files), ids: p.ids, modules: p.modules, layouts: p.layouts},
		before:  p,
		changed: map[readKey]struct{}{},
	}
	u.apply(change)
	linkers := make([]*linker, cmp.Or(change.Workers, runtime.GOMAXPROCS(0)))
	for len(u.stale) > 0 || len(u.changed) > 0 {
		if err := u.linkStale(ctx, linkers); err != nil {
			return nil, err
		}
		u.spread()
	}
	return u.Program, nil
}

// An update is a program that is not published yet.
type update struct {
	*Program
	before  *Program
	stale   []int                // the files to link next; each is a new File without links
	changed map[readKey]struct{} // the keys whose readers have not been looked for yet
}

// previous returns the file that had an id before the update, or nil.
func (u *update) previous(id int) *File {
	if id < len(u.before.files) {
		return u.before.files[id]
	}
	return nil
}

func (u *update) apply(change Change) {
	relayout := change.Checkout != nil || len(change.Remove) > 0 || slices.ContainsFunc(change.Put, u.movesLayout)
	if relayout {
		u.ids, u.layouts = maps.Clone(u.ids), new(sync.Map)
	}
	if change.Checkout != nil {
		u.checkout, u.changed[twinsRead] = *change.Checkout, struct{}{}
	}
	var gone, added []*File
	for _, path := range change.Remove {
		if id, ok := u.ids[path]; ok {
			addChanges(u.changed, u.files[id].Links.offers, nil)
			gone, u.files[id] = append(gone, u.files[id]), nil
			delete(u.ids, path)
		}
	}
	free := 0
	for _, source := range change.Put {
		id, ok := u.ids[source.Path]
		if !ok {
			for ; free < len(u.files) && (u.files[free] != nil || u.previous(free) != nil); free++ {
			}
			if id = free; id == len(u.files) {
				u.files = append(u.files, nil)
			}
			u.ids[source.Path] = id
		}
		u.files[id] = &File{Unit: &Unit{Source: source}}
	}
	for id, f := range u.files {
		switch {
		case f == nil || f.Links != nil && !relayout:
			continue
		case f.Links == nil && !relayout:
			f.Module = u.previous(id).Module
		case f.Links == nil:
			f.Module = u.layout(f.Rules).ModuleOf(f.Path)
		default:
			if f = u.underNewLayout(f); f.Links != nil {
				continue
			}
		}
		u.files[id], u.stale = f, append(u.stale, id)
		if old := u.previous(id); old == nil {
			added = append(added, f)
		} else if old.Unit != f.Unit {
			gone, added = append(gone, old), append(added, f)
		}
	}
	u.regroup(gone, added)
	for _, f := range slices.Concat(gone, added) {
		if (u.modules[f.Module] == nil) != (u.before.modules[f.Module] == nil) {
			u.changed[ModuleKey(f.Module).read()] = struct{}{}
		}
	}
}

// movesLayout reports whether a source may change which module anything is in.
func (u *update) movesLayout(source Source) bool {
	old := u.File(source.Path)
	if old == nil {
		return true
	}
	was, is := old.Facts, source.Facts
	return was.Package != is.Package || was.Constraint != is.Constraint || (was.Traits^is.Traits)&facts.Script != 0 ||
		!slices.Equal(was.Told(), is.Told())
}

// underNewLayout returns f itself if the layout answers it as it did, and otherwise f to be linked again.
func (u *update) underNewLayout(f *File) *File {
	layout := u.layout(f.Rules)
	if module := layout.ModuleOf(f.Path); module != f.Module {
		return &File{Unit: &Unit{Source: f.Source, Module: module}}
	}
	if u.checkout.Platform != u.before.checkout.Platform ||
		slices.ContainsFunc(f.Links.Imports, func(i Import) bool { return layout.Resolve(f.Path, i.Specifier) != i.Module }) {
		return &File{Unit: f.Unit}
	}
	return f
}

// linkStale links the stale files, and notes which of their offers changed.
func (u *update) linkStale(ctx context.Context, linkers []*linker) error {
	// Neighbours use the same types, so each worker takes a run of them.
	slices.SortFunc(u.stale, func(a, b int) int { return cmp.Compare(u.files[a].Path, u.files[b].Path) })
	run := max(1, min(16, len(u.stale)/(8*len(linkers))))
	var next atomic.Int64
	work := func(worker int) {
		for ctx.Err() == nil {
			first := int(next.Add(int64(run))) - run
			if first >= len(u.stale) {
				return
			}
			for _, id := range u.stale[first:min(first+run, len(u.stale))] {
				if linkers[worker] == nil || linkers[worker].slots > maxSlots {
					linkers[worker] = &linker{resolver: newResolver(u.Program)}
				}
				f := u.files[id]
				if f.Links = linkSafely(linkers[worker], f.Unit); f.Links.Failure != "" {
					linkers[worker] = nil
				}
			}
		}
	}
	var workers sync.WaitGroup
	for worker := 1; worker < min(len(linkers), len(u.stale)); worker++ {
		workers.Go(func() { work(worker) })
	}
	work(0)
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return err
	}
	if len(u.stale) < len(u.ids) { // or else nobody is left to tell
		for _, id := range u.stale {
			var before []offer
			if old := u.previous(id); old != nil {
				before = old.Links.offers
			}
			addChanges(u.changed, before, u.files[id].Links.offers)
		}
	}
	u.stale = u.stale[:0]
	return nil
}

// linkSafely lets a fault in the resolver cost one file rather than the index.
func linkSafely(l *linker, u *Unit) (segment *Segment) {
	defer func() {
		if fault := recover(); fault != nil {
			segment = &Segment{Module: u.Module, Failure: fmt.Sprint(fault)}
		}
	}()
	return l.link(u)
}

// spread marks as stale the files, not yet linked in this update, that read a changed key.
func (u *update) spread() {
	if len(u.changed) == 0 {
		return
	}
	keys := slices.Collect(maps.Keys(u.changed))
	for id, f := range u.files {
		if f != nil && f == u.previous(id) && f.Links.readsAny(u.changed, keys) {
			u.files[id], u.stale = &File{Unit: f.Unit}, append(u.stale, id)
		}
	}
	clear(u.changed)
}
