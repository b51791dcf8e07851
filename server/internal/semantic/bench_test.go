//go:build real

package semantic_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/trace/trace/core/embed/local"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/tool"
)

// BenchmarkFirstUse takes the project at BENCH_ROOT from no index to all its vectors, with the default model
// already downloaded. It times other calls while the vectors are made, and again after that.
func BenchmarkFirstUse(b *testing.B) {
	cache, err := os.UserCacheDir()
	must(b, err)
	models := filepath.Join(cache, "trace-real", "embed", "models")
	model := local.New(local.Options{Hub: local.Hub{Folder: models}})
	_, err = model.Query(b.Context(), "download")
	must(b, cmp.Or(err, model.Close()))

	for b.Loop() {
		session := newSession(b, cmp.Or(os.Getenv("BENCH_ROOT"), "../../../core"), func(s *config.Settings) {
			must(b, os.Symlink(models, filepath.Join(s.DataDir, "models")))
		})
		start := time.Now()
		follow(b, session)
		for strings.Contains(session.Call(b.Context(), "search", tool.Args{"query": "check a password", "semantic": "on"}).Text, "lexical only") {
			if strings.Contains(health(b, session), `"status":"error"`) {
				b.Fatal(health(b, session))
			}
		}
		b.ReportMetric(time.Since(start).Seconds(), "usable-s")

		// timeCalls returns the median and the 95th percentile, in milliseconds.
		timeCalls := func(name string, args tool.Args) (p50, p95 float64) {
			times := make([]float64, 100)
			for i := range times {
				time.Sleep(15 * time.Millisecond)
				if name == "search" { // A question that is asked again needs no model.
					args["query"] = "where is a file read " + strconv.Itoa(i)
				}
				start := time.Now()
				if result := session.Call(b.Context(), name, args); result.IsError {
					b.Fatal(result.Text)
				}
				times[i] = time.Since(start).Seconds() * 1e3
			}
			slices.Sort(times)
			return times[50], times[95]
		}
		others := func(when string) {
			for name, args := range map[string]tool.Args{"search": {}, "get_task_context": {"task": "fix the reading of files"}} {
				p50, p95 := timeCalls(name, args)
				b.ReportMetric(p50, name+"-p50-ms-"+when)
				b.ReportMetric(p95, name+"-p95-ms-"+when)
			}
		}
		others("during")
		if strings.Contains(health(b, session), `"status":"completed"`) {
			b.Log("the vectors were all made before the calls ended; take a larger project")
		}
		for strings.Contains(health(b, session), `"status":"in_progress"`) {
			time.Sleep(time.Second)
		}
		b.ReportMetric(time.Since(start).Seconds(), "complete-s")
		others("after")
		p50, _ := timeCalls("search", tool.Args{"semantic": "on"})
		b.ReportMetric(p50, "hybrid-p50-ms")
	}
}
