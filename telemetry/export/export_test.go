package export_test

import (
	"compress/gzip"
	"context"
	"encoding/hex"
	"encoding/json"
	"encoding/pem"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/telemetry"
	"github.com/trace/trace/telemetry/export"
	"github.com/trace/trace/telemetry/internal/otlp"
)

const (
	outerTrace, outerSpan = "0af7651916cd43dd8448eb211c80319c", "b7ad6b7169203331"
	sampled               = "00-" + outerTrace + "-" + outerSpan + "-01"
	unsampled             = "00-" + outerTrace + "-" + outerSpan + "-00"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A collector keeps the spans that it is sent.
type collector struct {
	mu    sync.Mutex
	spans []otlp.Span
	last  *http.Request
}

func (c *collector) ServeHTTP(_ http.ResponseWriter, r *http.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	body, read := io.Reader(r.Body), otlp.ReadProtobuf
	if r.Header.Get("Content-Encoding") == "gzip" {
		body = must(gzip.NewReader(body))
	}
	if c.last = r; r.Header.Get("Content-Type") == otlp.JSON {
		read = otlp.ReadJSON
	}
	must(0, read(must(io.ReadAll(body)), func(_ []otlp.Attribute, s otlp.Span) { c.spans = append(c.spans, s) }))
}

// tree returns "parent > name" for each span.
func (c *collector) tree() map[string]otlp.Span {
	names, tree := map[string]string{outerSpan: "outer"}, map[string]otlp.Span{}
	for _, s := range c.spans {
		names[hex.EncodeToString(s.SpanID)] = s.Name
	}
	for _, s := range c.spans {
		tree[names[hex.EncodeToString(s.ParentID)]+" > "+s.Name] = s
	}
	return tree
}

func attributesOf(s otlp.Span) map[string]any {
	all := map[string]any{}
	for _, a := range s.Attributes {
		all[a.Key] = a.Value
	}
	return all
}

func serve(t *testing.T, h http.Handler) string {
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	return server.URL
}

func runAgent(t *testing.T, store *telemetry.Store, e *export.Exporter, traceParent string) string {
	r, ctx := telemetry.Recorder{Store: store}, t.Context()
	id := must(r.Start(ctx, telemetry.Start{AgentID: "coder", Task: "fix", TraceParent: traceParent})).Trace.ID
	span := must(r.Add(ctx, id, "", telemetry.Span{Name: "research"}))
	e.Step(span)
	e.Step(must(r.Add(ctx, id, span.Event.ID, telemetry.ToolCall{Tool: "grep", Args: json.RawMessage(`{"q":1}`), DurationMS: 5, Status: telemetry.Timeout})))
	e.Step(must(r.Add(ctx, id, "", telemetry.Decision{Reasoning: "why", Action: "what", Alternatives: []string{"else"}, Confidence: 0.5})))
	must(r.End(ctx, id, telemetry.End{Outcome: telemetry.Success}))
	e.Trace(must(store.Outline(ctx, id)))
	return id
}

func TestAgentTraces(t *testing.T) {
	store := must(telemetry.Open(""))
	defer store.Close()
	for _, c := range []struct {
		export.Destination
		traceParent, top string
		content          bool
	}{{}, {export.Destination{Protocol: export.HTTPJSON, Gzip: true}, sampled, "outer", true}, {traceParent: "nonsense"}} {
		var got collector
		c.URL = serve(t, &got)
		e := must(export.New(export.Options{Destinations: []export.Destination{c.Destination}, Content: c.content}))
		traceID := strings.ReplaceAll(runAgent(t, store, e, c.traceParent), "-", "")
		runAgent(t, store, e, unsampled)
		if e.Shutdown(t.Context()); c.top != "" {
			traceID = outerTrace
		}
		tree := got.tree()
		for _, edge := range []string{c.top + " > invoke_agent coder", "invoke_agent coder > research", "research > execute_tool grep", "invoke_agent coder > decision"} {
			if hex.EncodeToString(tree[edge].TraceID) != traceID || len(got.spans) != 4 {
				t.Errorf("%q is not among the four spans of trace %s: %v", edge, traceID, tree)
			}
		}
		call := tree["research > execute_tool grep"]
		if a := attributesOf(call); !call.Failed || call.End-call.Start != 5e6 || a["error.type"] != "timeout" || (a["gen_ai.tool.call.arguments"] != nil) != c.content {
			t.Errorf("the call is %+v", call)
		}
	}
}

func TestTracesAreSampledWholeAndAtTheRate(t *testing.T) {
	store, got := must(telemetry.Open("")), &collector{}
	defer store.Close()
	e := must(export.New(export.Options{Destinations: []export.Destination{{URL: serve(t, got)}}, SampleRate: new(0.3)}))
	for range 400 {
		runAgent(t, store, e, "")
	}
	e.Shutdown(t.Context())
	sizes := map[string]int{}
	for _, s := range got.spans {
		sizes[string(s.TraceID)]++
	}
	if len(sizes) < 60 || len(sizes) > 180 || len(got.spans) != 4*len(sizes) { // Over six deviations from 120.
		t.Errorf("%d spans of %d traces", len(got.spans), len(sizes))
	}
}

func TestServedCallsReachLangfuseOverTLS(t *testing.T) {
	var got collector
	server := httptest.NewTLSServer(&got)
	defer server.Close()
	d := export.Langfuse(server.URL+"/", "pk", "sk")
	d.CAFile = filepath.Join(t.TempDir(), "ca.pem")
	must(0, os.WriteFile(d.CAFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	e := must(export.New(export.Options{Destinations: []export.Destination{d}}))
	ctx, end := e.Serve(t.Context(), export.Request{Tool: "batch", MCP: true, RequestID: "7", Transport: "pipe", TraceParent: sampled, TraceState: "a=b"})
	_, endInner := e.Serve(ctx, export.Request{Tool: "search"})
	endInner(export.Result{})
	end(export.Result{Failed: true, Bytes: 9, Args: "private", Text: "private"})
	e.Shutdown(t.Context())

	tree := got.tree()
	outer := tree["outer > tools/call batch"]
	want := map[string]any{
		"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "batch", "mcp.method.name": "tools/call", "jsonrpc.request.id": "7",
		"network.transport": "pipe", "error.type": "tool_error", "trace.answer_bytes": int64(9),
	}
	if diff := cmp.Diff(want, attributesOf(outer)); diff != "" || outer.Kind != 2 || outer.TraceState != "a=b" || tree["tools/call batch > execute_tool search"].Kind != 1 {
		t.Fatal(diff, tree, e.Stats())
	}
	if user, password, _ := got.last.BasicAuth(); user+password != "pksk" || got.last.URL.Path != "/api/public/otel/v1/traces" {
		t.Error(got.last)
	}
}

func emit(e *export.Exporter, n int) {
	for range n {
		_, end := e.Serve(context.Background(), export.Request{Tool: "search"})
		end(export.Result{})
	}
}

func TestAHangingCollectorHoldsNothingUp(t *testing.T) {
	release := make(chan struct{})
	hanging := serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-release }))
	defer close(release)
	e := must(export.New(export.Options{Destinations: []export.Destination{
		{URL: hanging, MaxQueued: 100, Timeout: time.Hour}, {URL: serve(t, &collector{}), MaxQueued: 10_000},
	}}))
	emit(e, 10_000)
	if stats := e.Stats()[0]; stats.Queued != 100 || stats.Dropped != 9900 {
		t.Errorf("%+v", stats)
	}
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for e.Stats()[1].Sent < 10_000 {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	e.Shutdown(ctx)
	if stats := e.Stats(); stats[0].Dropped != 10_000 || stats[0].Queued != 0 || stats[1].Dropped != 0 {
		t.Errorf("%+v", stats)
	}
}

func TestAnswersOfCollectors(t *testing.T) {
	for name, c := range map[string]struct {
		statuses      []int
		response      otlp.Response
		sent, dropped int
	}{
		"busy, then ready": {statuses: []int{503, 200}, sent: 3},
		"refusing":         {statuses: []int{401, 200}, dropped: 3},
		"redirecting":      {statuses: []int{307, 200}, dropped: 3},
		"taking some":      {statuses: []int{200}, response: otlp.Response{Rejected: 1}, sent: 2, dropped: 1},
	} {
		url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(c.statuses[0])
			c.statuses = c.statuses[1:]
			must(w.Write(c.response.Protobuf()))
		}))
		e := must(export.New(export.Options{Destinations: []export.Destination{{URL: url, BatchSize: 3, Delay: time.Hour}}}))
		for emit(e, 3); e.Stats()[0].Queued > 0; {
			time.Sleep(time.Millisecond)
		}
		e.Shutdown(t.Context())
		if stats := e.Stats()[0]; stats.Sent != c.sent || stats.Dropped != c.dropped || stats.LastError == "" {
			t.Errorf("%s: %+v", name, stats)
		}
	}
}

func environment(pairs ...string) export.Environment {
	return func(name string) string {
		for _, pair := range pairs {
			if value, ok := strings.CutPrefix(pair, "OTEL_"+strings.TrimPrefix(name, "OTEL_")+"="); ok {
				return value
			}
		}
		return ""
	}
}

func TestEnvironment(t *testing.T) {
	const x = "OTEL_EXPORTER_OTLP_"
	configured := export.Destination{URL: "https://mine.test/in", Headers: map[string]string{"key": "mine"}}
	for _, c := range []struct {
		env  export.Environment
		want export.Destination
	}{
		{environment(x+"HEADERS=a=b%20c=, KEY = theirs", x+"TIMEOUT=5", "OTEL_BSP_MAX_QUEUE_SIZE=-1"),
			export.Destination{URL: configured.URL, Headers: map[string]string{"A": "b c=", "Key": "theirs"}, Timeout: 5 * time.Millisecond}},
		{environment(x+"ENDPOINT=http://other.test/base/", x+"COMPRESSION=gzip"),
			export.Destination{URL: "http://other.test/base/v1/traces", Headers: map[string]string{}, Gzip: true}},
		{environment(x+"ENDPOINT=http://other.test", x+"TRACES_ENDPOINT=http://exact.test/t"),
			export.Destination{URL: "http://exact.test/t", Headers: map[string]string{}}},
		{environment(x+"ENDPOINT=other.test:4317", x+"PROTOCOL=grpc", x+"INSECURE=true"),
			export.Destination{URL: "http://other.test:4317", Headers: map[string]string{}, Protocol: export.GRPC}},
	} {
		if diff := cmp.Diff(c.want, must(c.env.Destination(configured))); diff != "" {
			t.Error(diff)
		}
	}
	if _, err := environment(x + "HEADERS=Bearer private").Destination(configured); err == nil || strings.Contains(err.Error(), "private") {
		t.Error(err)
	}
	got := must(environment("OTEL_RESOURCE_ATTRIBUTES=service.name=fleet,team=a", "OTEL_TRACES_SAMPLER=traceidratio", "OTEL_TRACES_SAMPLER_ARG=0.1").Options(export.Options{ServiceName: "trace"}))
	want := export.Options{ServiceName: "fleet", Resource: map[string]string{"service.name": "fleet", "team": "a"}, SampleRate: new(0.1), IgnoreParent: true}
	if diff := cmp.Diff(want, got); diff != "" || !environment("OTEL_SDK_DISABLED=TRUE").Disabled() {
		t.Error(diff)
	}
}
