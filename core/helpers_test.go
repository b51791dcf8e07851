package core_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/lang/all"
)

// An index ends the test at any error.
type index struct {
	*core.Index
	t testing.TB
}

// open returns an index that is closed when the test ends.
func open(p testkit.Project, opts core.Options) index {
	p.T.Helper()
	x := start(p, opts)
	p.T.Cleanup(func() { p.Must(x.Close()) })
	return x
}

func start(p testkit.Project, opts core.Options) index {
	p.T.Helper()
	if opts.Languages == nil {
		opts.Languages = all.Languages()
	}
	x, err := core.Open(p.Root, opts)
	p.Must(err)
	return index{x, p.T}
}

func (x index) snapshot() *graph.Snapshot {
	x.t.Helper()
	s, err := x.Snapshot(x.t.Context())
	if err != nil {
		x.t.Fatal(err)
	}
	return s
}

// run does what a command does: it opens an index, refreshes it and closes it.
func run(p testkit.Project, opts core.Options) (*graph.Snapshot, core.Status) {
	p.T.Helper()
	x := start(p, opts)
	s := x.snapshot()
	p.Must(x.Close())
	return s, x.Status()
}

// describe returns all that a snapshot says, as sorted lines.
func describe(s *graph.Snapshot) []string {
	names := map[link.Key]string{}
	for _, f := range s.Program().Files() {
		for id := 0; f != nil && id < len(f.Facts.Decls); id++ {
			d := link.Decl{Unit: f.Unit, ID: facts.DeclID(id)}
			if name := f.Module + " " + d.Name(); names[d.Key()] == "" || name < names[d.Key()] {
				names[d.Key()] = name
			}
		}
	}
	lines := map[string]bool{}
	for _, skip := range s.Checkout().Skipped {
		lines[fmt.Sprint(skip)] = true
	}
	for _, path := range s.Checkout().Paths {
		f := s.Program().File(path)
		if lines[path] = true; f == nil {
			continue
		}
		lines[fmt.Sprint(path, " is ", f.Module, " with ", len(f.Facts.Decls), " declarations, and uses ", f.Links.Externals)] = true
		for i, target := range f.Links.Targets {
			lines[fmt.Sprintf("%s %+v -> %x/%x %s", path, f.Links.SitesOf(i), target.Key, target.Variant, names[target.Key])] = true
		}
	}
	return slices.Sorted(maps.Keys(lines))
}

// differenceFromFresh compares a snapshot with one built from nothing.
func differenceFromFresh(p testkit.Project, s *graph.Snapshot) string {
	p.T.Helper()
	fresh, _ := run(p, core.Options{})
	return cmp.Diff(describe(fresh), describe(s))
}

func expectFresh(p testkit.Project, s *graph.Snapshot) {
	p.T.Helper()
	if diff := differenceFromFresh(p, s); diff != "" {
		p.T.Fatalf("(-fresh +got):\n%s", diff)
	}
}

func expectEqual(t testing.TB, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// callers counts the files that refer to the declaration of a name in a file.
func callers(s *graph.Snapshot, path, name string) (count int) {
	home := s.Program().File(path)
	for id := 0; home != nil && id < len(home.Facts.Decls); id++ {
		if d := (link.Decl{Unit: home.Unit, ID: facts.DeclID(id)}); d.Name() == name {
			for _, f := range s.Program().Files() {
				if f == nil {
					continue
				}
				if first, end := f.Links.Find(d.Key()); first < end {
					count++
				}
			}
		}
	}
	return count
}

// shop returns a project in which each of a number of modules calls pay.charge.
func shop(t testing.TB, modules int) testkit.Project {
	p := testkit.New(t, "pay.py", "def charge(): pass\n", "README.txt", "A shop.\n")
	for i := range modules {
		p.Write(fmt.Sprintf("cart%d.py", i), fmt.Sprintf("from pay import charge\ndef buy%d(): charge()\n", i))
	}
	return p
}
