package core_test

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/testkit"
)

func reportPhases(b *testing.B, last core.Refresh) {
	for unit, d := range map[string]time.Duration{"load-ms": last.Load, "scan-ms": last.Scan, "parse-ms": last.Parse, "link-ms": last.Link} {
		b.ReportMetric(d.Seconds()*1000, unit)
	}
}

func BenchmarkColdIndex(b *testing.B) {
	p, options := corpus(b)
	var status core.Status
	for b.Loop() {
		_, err := core.Forget(options.DataDir, p.Root)
		p.Must(err)
		_, status = run(p, options)
	}
	reportPhases(b, status.Last)
	b.ReportMetric(float64(status.StoreSize)/1e6, "store-MB")
}

func BenchmarkReopen(b *testing.B) {
	p, options := corpus(b)
	var status core.Status
	for b.Loop() {
		_, status = run(p, options)
	}
	reportPhases(b, status.Last)
}

func BenchmarkBarrier(b *testing.B) {
	p, options := corpus(b)
	for _, options.Watch = range []bool{true, false} {
		b.Run(fmt.Sprint("watch=", options.Watch), func(b *testing.B) {
			x := open(testkit.Project{T: b, Root: p.Root}, options)
			for x.snapshot(); b.Loop(); {
				x.snapshot()
			}
		})
	}
}

// BenchmarkEdit times a write and the snapshot after it, for a hundred files of all sizes in turn.
func BenchmarkEdit(b *testing.B) {
	p, options := corpus(b)
	options.Watch = true
	x := open(p, options)
	sources := slices.DeleteFunc(slices.Clone(x.snapshot().Program().Files()), func(f *link.File) bool { return f == nil })
	slices.SortFunc(sources, func(a, b *link.File) int { return cmp.Compare(a.Path, b.Path) })
	var times []time.Duration
	for i := 0; b.Loop(); i++ {
		file := sources[i%100*len(sources)/100]
		text, err := os.ReadFile(p.Path(file.Path))
		p.Must(err)
		function := cmp.Or(map[string]string{"python": "\ndef added%d(): pass\n", "go": "\nfunc added%d() {}\n"}[file.Dialect], "\nfunction added%d() {}\n")
		start := time.Now()
		p.Write(file.Path, string(text)+fmt.Sprintf(function, i))
		x.snapshot()
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
}
