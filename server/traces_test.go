package server_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/telemetry"
)

// A pipeClient makes one MCP request at a time.
type pipeClient struct {
	testing.TB
	*server.Session
	server   *server.Server
	dataDir  string
	requests io.Writer
	answers  *bufio.Reader
}

func connectTracing(t testing.TB, env map[string]string) *pipeClient {
	c := &pipeClient{TB: t, server: server.New("1.0"), dataDir: t.TempDir()}
	env["TRACE_MCP_DATA_DIR"], env["TRACE_MCP_PRESET"] = c.dataDir, "tracing"
	var err error
	c.Session, err = c.server.Session(server.SessionOptions{Root: "testdata/shop", Settings: config.Defaults(func(name string) string { return env[name] })})
	if err != nil {
		t.Fatal(err)
	}
	in, requests, _ := os.Pipe()
	answers, out, _ := os.Pipe()
	c.requests, c.answers = requests, bufio.NewReader(answers)
	var serving sync.WaitGroup
	serving.Go(func() { _ = c.ServeMCP(t.Context(), in, out) })
	t.Cleanup(func() {
		for _, end := range []*os.File{requests, in, out, answers} {
			end.Close()
		}
		serving.Wait()
		c.server.Close()
	})
	c.ask("initialize", `{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}`)
	return c
}

func (c *pipeClient) ask(method, params string) string {
	fmt.Fprintf(c.requests, `{"jsonrpc":"2.0","id":12345678,"method":%q,"params":%s}`+"\n", method, params)
	line, err := c.answers.ReadString('\n')
	if err != nil || strings.Contains(line, `"isError":true`) || !strings.Contains(line, `"result"`) {
		c.Fatal(line, err)
	}
	return line
}

func (c *pipeClient) tool(name, args string) string {
	return c.ask("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, name, args))
}

func (c *pipeClient) startTrace() string {
	return regexp.MustCompile(`[0-9a-f-]{36}`).FindString(c.tool("trace_start", `{"agent_id":"coder","task_description":"Fix the double charge"}`))
}

func toolCallArgs(trace string) string {
	return `{"trace_id":"` + trace + `","tool_name":"grep","args":{"pattern":"retry"},"result_preview":"charge.go:41","duration_ms":12,"status":"success","tokens_used":900}`
}

func TestTheTracingPresetOpensNoIndex(t *testing.T) {
	c := connectTracing(t, map[string]string{})
	if list := c.ask("tools/list", "{}"); strings.Count(list, `"name":"trace_`) != 5 || strings.Contains(list, "find_usages") {
		t.Error(list)
	}
	c.tool("trace_tool_call", toolCallArgs(c.startTrace()))
	c.server.Close()
	if _, err := os.Stat(filepath.Join(c.dataDir, "index")); err == nil {
		t.Error("an index was made")
	}
}

func TestResourcesOfTraces(t *testing.T) {
	c := connectTracing(t, map[string]string{})
	first := c.startTrace()
	c.tool("trace_end", `{"trace_id":"`+first+`","outcome":"success"}`)
	for range 20 {
		c.startTrace()
	}
	if recent := c.ask("resources/read", `{"uri":"traces://recent"}`); strings.Count(recent, "trace_id") != 20 || strings.Contains(recent, first) {
		t.Error(recent)
	}
	if stats := c.ask("resources/read", `{"uri":"traces://stats"}`); !regexp.MustCompile(`total_traces\W+21,.*avg_duration_ms\W+\d.*success_rate\W+1}`).MatchString(stats) {
		t.Error(stats)
	}
}

func TestSpansAreSentOnlyWhenAskedFor(t *testing.T) {
	const parent = "0af7651916cd43dd8448eb211c80319c"
	for _, enabled := range []string{"", "1"} {
		var mu sync.Mutex
		var received []byte
		collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			mu.Lock()
			defer mu.Unlock()
			received = append(received, body...)
		}))
		t.Cleanup(collector.Close)
		c := connectTracing(t, map[string]string{
			"TRACE_MCP_OTEL": enabled, "OTEL_EXPORTER_OTLP_ENDPOINT": collector.URL, "OTEL_EXPORTER_OTLP_PROTOCOL": "http/json",
			"OTEL_SERVICE_NAME": "fleet", "OTEL_BSP_SCHEDULE_DELAY": "1",
		})
		c.ask("tools/call", `{"name":"search_traces","arguments":{"agent_id":"private"},"_meta":{"traceparent":"00-`+parent+`-b7ad6b7169203331-01"}}`)
		trace := c.startTrace()
		c.tool("trace_tool_call", toolCallArgs(trace))
		c.tool("trace_end", `{"trace_id":"`+trace+`","outcome":"success"}`)
		sent := func() string {
			mu.Lock()
			defer mu.Unlock()
			return string(received)
		}
		if enabled == "" {
			if c.server.Close(); sent() != "" {
				t.Error("the variables alone turned sending on")
			}
			continue
		}
		for start := time.Now(); !strings.Contains(sent(), "tools/call trace_end") && time.Since(start) < time.Minute; {
			time.Sleep(time.Millisecond)
		}
		for _, want := range []string{
			`"traceId":"` + parent + `","spanId":"\w+","parentSpanId":"b7ad6b7169203331","name":"tools/call search_traces","kind":2`,
			`jsonrpc.request.id\W+value\W+stringValue":"12345678"`, `mcp.protocol.version\W+value\W+stringValue":"2025-06-18"`, `"pipe"`, `"fleet"`,
			`"traceId":"` + strings.ReplaceAll(trace, "-", "") + `","spanId":"\w+","name":"invoke_agent coder"`, `"execute_tool grep"`,
		} {
			if !regexp.MustCompile(want).MatchString(sent()) {
				t.Errorf("no %s in %s", want, sent())
			}
		}
		if stats := c.tool("get_session_stats", "{}"); strings.Contains(sent(), "private") || !strings.Contains(stats, `\"dropped\":0`) {
			t.Error(stats, sent())
		}
	}
}

// Every event is reached by following the offsets, however long its fields are.
func TestPagesOfATrace(t *testing.T) {
	c := connectTracing(t, map[string]string{})
	trace, long := c.startTrace(), strings.Repeat(`é\"\u0001`, 6000)
	for i := range 60 {
		c.tool("trace_tool_call", toolCallArgs(trace))
		if i%20 == 0 {
			c.tool("trace_decision", fmt.Sprintf(`{"trace_id":%q,"reasoning":"%s","chosen_action":"%[2]s","confidence":1,"alternatives_considered":["%[2]s"%s]}`, trace, long, strings.Repeat(`,"`+long[:1000]+`"`, 99)))
		}
	}
	seen := map[string]bool{}
	for len(seen) < 64 {
		result := c.Call(t.Context(), "get_trace", map[string]any{"trace_id": trace, "offset": float64(len(seen))})
		var page struct{ Events []struct{ ID string } }
		before := len(seen)
		err := json.Unmarshal([]byte(result.Text), &page)
		for _, e := range page.Events {
			seen[e.ID] = true
		}
		if err != nil || len(result.Text) > 16_000 || len(page.Events) == 0 || len(seen) != before+len(page.Events) {
			t.Fatal(before, err, result.Text)
		}
	}
}

// reportMedian times f, since the mean of a short call is mostly its rare slow runs.
func reportMedian(b *testing.B, f func()) {
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		f()
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
}

func BenchmarkTracingOverMCP(b *testing.B) {
	c := connectTracing(b, map[string]string{})
	args := toolCallArgs(c.startTrace())
	b.Run("trace_tool_call", func(b *testing.B) { reportMedian(b, func() { c.tool("trace_tool_call", args) }) })

	store, _ := c.Traces()
	recorder, trace := telemetry.Recorder{Store: store}, c.startTrace()
	fill := func(n int, f func(i int) (telemetry.Receipt, error)) {
		var writers sync.WaitGroup
		for range 50 {
			writers.Go(func() {
				for i := range n / 50 {
					if _, err := f(i); err != nil {
						b.Error(err)
					}
				}
			})
		}
		writers.Wait()
	}
	fill(10_000, func(int) (telemetry.Receipt, error) {
		return recorder.Add(b.Context(), trace, "", telemetry.ToolCall{Tool: "grep", Args: []byte(`{"pattern":"retry"}`), Preview: strings.Repeat("line ", 40), Status: telemetry.Success})
	})
	b.Run("get_trace of 10,000 events", func(b *testing.B) {
		reportMedian(b, func() { c.tool("get_trace", `{"trace_id":"`+trace+`","offset":9000}`) })
	})
	fill(100_000, func(i int) (telemetry.Receipt, error) {
		return recorder.Start(b.Context(), telemetry.Start{AgentID: fmt.Sprint("agent", i%100), Task: "Fix the double charge"})
	})
	b.Run("search_traces of 100,000", func(b *testing.B) {
		reportMedian(b, func() { c.tool("search_traces", `{"agent_id":"agent7","status":"active"}`) })
	})
}
