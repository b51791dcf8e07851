// Package change compares two snapshots of a project: which symbols differ, and what that broke.
package change

import (
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
)

// A Diff is how a later snapshot differs from an earlier one.
type Diff struct {
	// Files lists, sorted, the source files that were added, removed or edited.
	Files []string
	// Symbols are in the order of their files and lines. A member that came or went with its type is not listed.
	Symbols []Symbol
	// Breaks are in the order of their places.
	Breaks []Break
}

// A Symbol is one that differs. A file stands for its code outside any symbol.
type Symbol struct {
	Kind Kind
	// Before is zero for one that was added, and After for one that was removed.
	Before, After graph.Symbol
}

// Kind says how a symbol differs.
type Kind string

// The kinds of difference.
const (
	Added     Kind = "added"
	Removed   Kind = "removed"
	Modified  Kind = "modified"
	Signature Kind = "signature changed"
	// Renamed and Moved symbols have the same text as before, but for their name. The members of a type may differ.
	Renamed Kind = "renamed"
	Moved   Kind = "moved"
)

// Latest returns the symbol as it is, or as it last was.
func (s Symbol) Latest() graph.Symbol {
	if s.After.IsZero() {
		return s.Before
	}
	return s.After
}

// Symbols returns those of [Between], without looking for what they broke.
func Symbols(ctx context.Context, before, after *graph.Snapshot) ([]Symbol, error) {
	d := newDiff(ctx, before, after)
	d.fold()
	return d.Symbols, ctx.Err()
}

func newDiff(ctx context.Context, before, after *graph.Snapshot) *Diff {
	d := &Diff{Files: editedFiles(before, after)}
	for i := 0; i < len(d.Files) && ctx.Err() == nil; i++ {
		d.Symbols = append(d.Symbols, compare(declared(before, d.Files[i]), declared(after, d.Files[i]))...)
	}
	d.pair()
	d.pairTypes()
	return d
}

// Between returns the differences of two snapshots.
func Between(ctx context.Context, before, after *graph.Snapshot) (*Diff, error) {
	d := newDiff(ctx, before, after)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	d.Breaks = lostReferences(before, after, d.Files)
	for _, s := range d.Symbols {
		if s.Kind == Signature && s.After.IsCallable() && s.Before.IsCallable() {
			d.Breaks = append(d.Breaks, misfits(ctx, s)...)
		}
	}
	slices.SortStableFunc(d.Breaks, func(a, b Break) int { return a.Compare(b.Edge) })
	// A prototype and its definition both change, and have the same calls.
	d.Breaks = slices.CompactFunc(d.Breaks, func(a, b Break) bool { return a.Compare(b.Edge) == 0 && a.Reason == b.Reason })
	d.fold()
	return d, ctx.Err()
}

func editedFiles(before, after *graph.Snapshot) (paths []string) {
	for _, f := range after.Program().Files() {
		if f == nil {
			continue
		}
		if old := before.Program().File(f.Path); old == nil || old.Facts != f.Facts && old.Facts.Sum != f.Facts.Sum {
			paths = append(paths, f.Path)
		}
	}
	for _, f := range before.Program().Files() {
		if f != nil && after.Program().File(f.Path) == nil {
			paths = append(paths, f.Path)
		}
	}
	slices.Sort(paths)
	return paths
}

// A declaration is a symbol of one file, with all its overloads.
type declaration struct {
	graph.Symbol
	// text is its lines but for those of its members, without blank lines or line ends.
	text, signatures string
}

func declared(s *graph.Snapshot, path string) (all []declaration) {
	file, ok := s.File(path)
	if !ok {
		return nil
	}
	text, _ := s.Text(path)
	owners, at := make([]int, text.Len()+1), map[string]int{}
	for _, symbol := range append([]graph.Symbol{file}, file.Within()...) {
		// What a method assigns is part of that method.
		if first, _ := symbol.Lines(); symbol.IsLocal() || first < len(owners) && symbol.IsAssignment() && all[owners[first]].IsRunnable() {
			continue
		}
		i, known := at[symbol.ID()]
		if !known {
			i, at[symbol.ID()], all = len(all), len(all), append(all, declaration{})
		}
		if all[i].Symbol = symbol; symbol.IsCallable() || symbol.IsType() {
			all[i].signatures += signatureOf(symbol)
		}
		first, lines, _ := symbol.Source()
		for line := first; line < first+len(lines); line++ {
			owners[line] = i
		}
	}
	texts := make([]strings.Builder, len(all))
	for line := 1; line <= text.Len(); line++ {
		if content := strings.TrimRight(text.Line(line), " \t"); content != "" {
			texts[owners[line]].WriteString(content + "\n")
		}
	}
	for i := range all {
		if all[i].text = texts[i].String(); all[i].text == "" && i > 0 { // It shares its only line with a later one.
			all[i].text = text.Line(all[i].Line())
		}
	}
	return all
}

func compare(before, after []declaration) (changed []Symbol) {
	old := map[string]declaration{}
	for _, d := range before {
		old[d.ID()] = d
	}
	for _, d := range after {
		was, existed := old[d.ID()]
		switch delete(old, d.ID()); {
		case !existed:
			changed = append(changed, Symbol{Kind: Added, After: d.Symbol})
		case was.signatures != d.signatures:
			changed = append(changed, Symbol{Signature, was.Symbol, d.Symbol})
		case was.text != d.text:
			changed = append(changed, Symbol{Modified, was.Symbol, d.Symbol})
		}
	}
	for _, d := range before {
		if _, isGone := old[d.ID()]; isGone {
			changed = append(changed, Symbol{Kind: Removed, Before: d.Symbol})
		}
	}
	return changed
}

// fold drops what only came, went or moved with the type or the file around it. What a new file declares stays.
func (d *Diff) fold() {
	kinds := map[graph.Symbol]Kind{}
	for _, s := range d.Symbols {
		kinds[s.Latest()] = s.Kind
	}
	d.Symbols = slices.DeleteFunc(d.Symbols, func(s Symbol) bool {
		parent := s.Latest().Parent()
		if s.Kind == Moved {
			return kinds[parent] == Moved || kinds[parent] == Renamed
		}
		return (s.Kind == Added || s.Kind == Removed) && kinds[parent] == s.Kind && !parent.IsFile()
	})
}
