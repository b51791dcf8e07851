package framework_test

import (
	"errors"
	"flag"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/internal/testkit/indexed"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/wiring"
)

var project = flag.String("project", "", "the folder of an application to measure, which is copied")

// BenchmarkFrameworks sets the first finding of routes, and then of the wiring, against a cold index. It times
// both again after an edit to a file that registers routes, and after one to a file that has no part in them.
func BenchmarkFrameworks(b *testing.B) {
	if *project == "" {
		b.Skip("pass -project")
	}
	p := testkit.New(b)
	p.Must(os.CopyFS(p.Root, os.DirFS(*project)))
	p.Write("unrelated.py", "")
	indexed.Snapshot(p) // It compiles the grammars.
	times := map[string][]time.Duration{}
	timed := func(name string, do func() error) {
		start := time.Now()
		p.Must(do())
		times[name] = append(times[name], time.Since(start))
	}
	for b.Loop() {
		index, err := core.Open(p.Root, core.Options{Languages: all.Languages()})
		p.Must(err)
		var s *graph.Snapshot
		var routing *framework.Routing
		snapshot := func() (err error) { s, err = index.Snapshot(b.Context()); return err }
		routes := func() (err error) { routing, err = framework.Routes(b.Context(), s); return err }
		wires := func() error {
			w, err := wiring.Of(b.Context(), s)
			if err == nil {
				w.Graph()
			}
			return err
		}
		timed("index", snapshot)
		timed("routes", routes)
		timed("wiring", wires)
		b.ReportMetric(float64(len(routing.Routes)), "routes")
		edits := [][2]string{{"other-edit", "unrelated.py"}}
		if len(routing.Routes) > 0 {
			edits = append(edits, [2]string{"route-edit", routing.Routes[len(routing.Routes)/2].In.Path()})
		}
		for _, edit := range edits {
			text, err := os.ReadFile(p.Path(edit[1]))
			p.Must(err)
			p.Write(edit[1], string(text)+"\n")
			p.Must(snapshot())
			timed(edit[0], func() error { return errors.Join(routes(), wires()) })
		}
		p.Must(index.Close())
	}
	median := func(name string) float64 {
		slices.Sort(times[name])
		return times[name][len(times[name])/2].Seconds() * 1000
	}
	for name := range times {
		b.ReportMetric(median(name), name+"-ms")
	}
	for _, name := range []string{"routes", "wiring"} {
		b.ReportMetric(100*median(name)/median("index"), name+"-%")
	}
	b.ReportMetric(0, "ns/op")
}
