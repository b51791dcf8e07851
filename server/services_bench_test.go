package server_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/trace/trace/server"
)

// benchSessions returns how to open a session on a folder, all with one server and one scratch home.
func benchSessions(b *testing.B, env ...string) func(root string) func(tool string, args map[string]any) string {
	env = append(env, "HOME="+b.TempDir())
	srv := server.New("bench")
	b.Cleanup(func() { _ = srv.Close() })
	return func(root string) func(string, map[string]any) string {
		session, err := srv.Open(server.Client{Dir: root, Root: root, Env: env})
		if err != nil {
			b.Fatal(err)
		}
		return func(tool string, args map[string]any) string {
			result := session.Call(b.Context(), tool, args)
			if result.IsError {
				b.Fatal(result.Text)
			}
			return result.Text
		}
	}
}

// BenchmarkFederatedSearch takes 50 folders of Go's own source, all of it but a few small ones, for 50 repositories.
func BenchmarkFederatedSearch(b *testing.B) {
	goroot, err := exec.CommandContext(b.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		b.Fatal(err)
	}
	const folders = "archive bufio bytes cmd/asm cmd/cgo cmd/compile cmd/cover cmd/dist cmd/go cmd/internal cmd/link cmd/vendor compress container context " +
		"crypto database debug encoding errors expvar flag fmt go hash html image index internal io log math mime net os path reflect regexp " +
		"runtime slices sort strconv strings sync syscall testing text time unicode vendor"
	open := benchSessions(b)
	call := open(b.TempDir())
	for folder := range strings.FieldsSeq(folders) {
		root := filepath.Join(strings.TrimSpace(string(goroot)), "src", folder)
		open(root)("get_project_map", nil)
		call("federation_add_repo", map[string]any{"alias": folder, "path": root})
	}
	queries := []string{"NewReader", "Marshal", "parse a url", "where are timeouts handled", "tls handshake", "Buffer.WriteString", "how is the heap swept", "Unmarshall"}
	i := 0
	search := func() {
		i++
		if text := call("federation_search_all", map[string]any{"query": queries[i%len(queries)]}); !strings.Contains(text, `"repos_searched":50`) {
			b.Fatal(text)
		}
	}
	for range queries {
		search()
	}
	reportMedian(b, search)
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc>>20), "heap-MB")
}

// BenchmarkServiceMap asks for the map of the checkout that TRACE_BENCH_SERVICES names: first, again,
// and after an edit of the file TRACE_BENCH_EDIT in it, which it then restores.
func BenchmarkServiceMap(b *testing.B) {
	root := os.Getenv("TRACE_BENCH_SERVICES")
	file := filepath.Join(root, os.Getenv("TRACE_BENCH_EDIT"))
	text, err := os.ReadFile(file)
	if err != nil {
		b.Skip("set TRACE_BENCH_SERVICES and TRACE_BENCH_EDIT")
	}
	write := func(more string) {
		if err := os.WriteFile(file, append(slices.Clone(text), more...), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	defer write("")
	call := benchSessions(b)(root)
	call("get_project_map", nil)
	start := time.Now()
	call("get_service_map", nil)
	first := time.Since(start)
	b.Run("again", func(b *testing.B) {
		reportMedian(b, func() { call("get_service_map", nil) })
		b.ReportMetric(first.Seconds()*1000, "first-ms")
	})
	b.Run("edited", func(b *testing.B) {
		i := 0
		reportMedian(b, func() {
			i++
			write(strings.Repeat("\n", i%5+1))
			call("get_service_map", nil)
		})
	})
}
