package derive_test

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/internal/testkit/indexed"
)

func TestAResultIsMadeAgainOnlyWhenWhatItReadChanges(t *testing.T) {
	p := testkit.New(t,
		"a.py", "import os\nfrom b import load\ndef f():\n    os.path.join(load())\n",
		"b.py", "def load(): return 1\n",
		"c.java", "class C { void f() { new java.util.ArrayList<String>(); this.g(); } void g() {} }\n",
		"d.rs", "mod m { pub fn g<T>() {} }\nfn f() { m::g::<u8>(); }\n")
	index := indexed.Open(p)

	var made atomic.Int32
	callees := &derive.PerFile[[]string]{Make: func(ctx context.Context, f *source.File) (found []string) {
		made.Add(1)
		f.Tree.Root.Walk(func(n *syntax.Node) bool {
			to := f.Target(n)
			if !n.Is(syntax.Call) || to.IsZero() {
				return true
			}
			if f.CallOf(f.Edges(n)[0]) != n {
				t.Errorf("the edge of %s does not lead back to it", n.Text())
			}
			found = append(found, f.Enclosing(n).Name()+">"+to.Name())
			if other, err := f.Other(ctx, to); err == nil && other != f {
				found = append(found, other.Declaration(to).Text())
			}
			return true
		})
		return found
	}}
	check := func(wantMade int32, load string) {
		t.Helper()
		snapshot, err := index.Snapshot(t.Context())
		p.Must(err)
		got, err := callees.Each(t.Context(), slices.Collect(snapshot.Files()))
		p.Must(err)
		if diff := cmp.Diff([][]string{{"f>join", "f>load", load}, nil, {"f>ArrayList", "f>g"}, {"f>g"}}, got); diff != "" {
			t.Error(diff)
		}
		if n := made.Swap(0); n != wantMade {
			t.Errorf("made %d results, want %d", n, wantMade)
		}
	}
	check(4, "def load(): return 1")
	check(0, "def load(): return 1")
	p.Write("b.py", "def load(): return 22\n")
	check(2, "def load(): return 22")
}

func TestAFileThatDoesNotParseCostsOnlyItsOwnResult(t *testing.T) {
	p := testkit.New(t, "a.py", "def f(:\n", "b.py", "def g(): pass\n")
	snapshot := indexed.Snapshot(p)
	naive := &derive.PerFile[string]{Make: func(_ context.Context, f *source.File) string {
		return f.Tree.Root.Find(syntax.Function).Get(syntax.Body).Children[0].Text()
	}}
	if got, err := naive.Each(t.Context(), slices.Collect(snapshot.Files())); err != nil || !slices.Equal(got, []string{"", "pass"}) {
		t.Errorf("got %q, %v", got, err)
	}
}
