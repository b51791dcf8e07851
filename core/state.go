package core

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/store"
)

// A state is one version of a checkout: its files, and the graph that they give.
type state struct {
	entries map[string]*entry
	program *link.Program
	// snapshot is nil until the state has been compared with the files.
	snapshot *graph.Snapshot
	// borrowed is set while program is still that of another checkout.
	borrowed bool
}

// An entry is what is known of a path. It is immutable.
type entry struct {
	store.Entry // without Segment, which only the archive follows
	folder      bool
}

// wasRead tells the entries worth storing from those that a scan gives.
func (e *entry) wasRead() bool { return e != nil && e.Hash != store.Key{} }

func (e *entry) selected() bool { return e != nil && e.Skip == "" }

// skipped returns the entry of a path that is left out before it is read.
func skipped(path string, folder bool, reason string) *entry {
	return &entry{store.Entry{Path: path, Skip: reason}, folder}
}

// edits holds the new entries of the paths that changed, and nil for those that are gone.
type edits map[string]*entry

func (s *state) clone() *state {
	return &state{entries: maps.Clone(s.entries), program: s.program, snapshot: s.snapshot}
}

func (s *state) apply(changed edits) {
	for path, e := range changed {
		if s.entries[path] = e; e == nil {
			delete(s.entries, path)
		}
	}
}

// each calls f with the entries that s will have after the edits.
func (s *state) each(changed edits, f func(*entry)) {
	for path, e := range s.entries {
		if _, ok := changed[path]; !ok {
			f(e)
		}
	}
	for _, e := range changed {
		if e != nil {
			f(e)
		}
	}
}

// checkout returns the lists of paths after the edits, and whether a user could
// tell it from that of the last snapshot. It shares the lists while it can.
func (s *state) checkout(changed edits) (c graph.Checkout, differs bool) {
	add := func(e *entry) {
		if e.selected() {
			c.Paths = append(c.Paths, e.Path)
		} else if e != nil {
			c.Skipped = append(c.Skipped, graph.Skip{Path: e.Path, Folder: e.folder, Reason: e.Skip})
		}
	}
	if s.snapshot == nil {
		s.each(changed, add)
	} else {
		moved := edits{}
		for path, e := range changed {
			if old := s.entries[path]; old == nil || e == nil || old.Skip != e.Skip || old.folder != e.folder {
				moved[path] = e
			} else if old.Hash != e.Hash {
				differs = true
			}
		}
		if c = s.snapshot.Checkout(); len(moved) == 0 {
			return c, differs
		}
		hasMoved := func(path string) bool { _, ok := moved[path]; return ok }
		c.Paths = slices.DeleteFunc(slices.Clone(c.Paths), hasMoved)
		c.Skipped = slices.DeleteFunc(slices.Clone(c.Skipped), func(skip graph.Skip) bool { return hasMoved(skip.Path) })
		for _, e := range moved {
			add(e)
		}
	}
	slices.Sort(c.Paths)
	slices.SortFunc(c.Skipped, func(a, b graph.Skip) int { return strings.Compare(a.Path, b.Path) })
	return c, true
}

// readOnly returns a function that reads the given paths and no others.
func readOnly(volume files.Volume, paths []string) func(string, []byte) ([]byte, error) {
	return func(path string, buffer []byte) ([]byte, error) {
		if _, ok := slices.BinarySearch(paths, path); !ok {
			return nil, fmt.Errorf("%s is not among the indexed files: %w", path, fs.ErrNotExist)
		}
		raw, err := volume.Read(path, buffer)
		return files.Decode(raw), err
	}
}
