package intake_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/telemetry/export"
	"github.com/trace/trace/telemetry/intake"
	"github.com/trace/trace/telemetry/internal/otlp"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, o intake.Options) *intake.Store {
	store := must(intake.Open(o))
	t.Cleanup(func() { store.Close() })
	return store
}

func post(store *intake.Store, media string, body []byte, header ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodPost, otlp.HTTPPath, bytes.NewReader(body)), httptest.NewRecorder()
	if request.Header.Set("Content-Type", media); len(header) > 0 {
		request.Header.Set(header[0], header[1])
	}
	store.ServeHTTP(response, request)
	return response
}

// order returns the spans of one request to a shop.
func order(trace int, at time.Time) otlp.Batch {
	batch := otlp.Batch{Resource: []otlp.Attribute{{Key: "service.name", Value: "web"}}}
	add := func(parent int, kind otlp.Kind, ms int, name string, pairs ...string) {
		s := otlp.Span{TraceID: fmt.Appendf(nil, "%016d", trace), SpanID: fmt.Appendf(nil, "%08d", len(batch.Spans)+1), Name: name, Kind: kind}
		if s.Start, s.End = uint64(at.UnixNano()), uint64(at.UnixNano())+uint64(ms)*1e6; parent > 0 {
			s.ParentID = fmt.Appendf(nil, "%08d", parent)
		}
		for i := 0; i < len(pairs); i += 2 {
			s.Attributes = append(s.Attributes, otlp.Attribute{Key: pairs[i], Value: pairs[i+1]})
		}
		batch.Spans = append(batch.Spans, s)
	}
	add(0, 2, 127, "POST /orders/{id}", "http.route", "/orders/{id}", "http.request.method", "POST")
	add(1, 1, 90, "checkout", "code.function", "checkout", "code.namespace", "shop")
	add(2, 1, 80, "middleware", "code.function.name", "library.wrap")
	add(3, 1, 70, "charge", "code.function.name", "shop.charge")
	add(4, otlp.Client, 60, "POST", "http.method", "POST", "http.url", "https://me:private@pay.test/cards/private")
	add(2, otlp.Client, 5, "SELECT private", "db.system.name", "postgresql", "db.namespace", "orders", "db.query.text", "private")
	add(1, otlp.Producer, 1, "send", "messaging.system", "kafka", "messaging.destination.name", "mail")
	batch.Spans[3].Failed = trace == 1
	return batch
}

func TestQuestions(t *testing.T) {
	path := filepath.Join(t.TempDir(), "spans.sqlite")
	store, ctx := open(t, intake.Options{Path: path}), t.Context()
	post(store, otlp.Protobuf, order(1, time.Now()).Protobuf())
	post(store, otlp.Protobuf, order(1, time.Now()).Protobuf())
	post(store, otlp.JSON+"; charset=utf-8", must(order(2, time.Now().Add(-time.Hour)).JSON()))

	var got []string
	say := func(format string, args ...any) { got = append(got, fmt.Sprintf(format, args...)) }
	for _, q := range []intake.Query{{}, {Symbol: "charge", Since: time.Now().Add(-30 * time.Minute)}, {Route: "/orders/:order", Method: "post"}, {Service: "other"}} {
		q.Graph = shop{}
		profiles := must(store.Profiles(ctx, q))
		for _, p := range profiles.List {
			say("%s%s %d/%d %vms", p.Symbol, p.Route, p.Errors, p.Calls, p.P50)
		}
		say("unmatched %v", profiles.Unmatched)
	}
	graph := must(store.CallGraph(ctx, intake.Query{Graph: shop{}, Symbol: "checkout"}, 2))
	for _, c := range append(graph.Callers, graph.Callees...) {
		say("%d %s %d", c.Depth, c.Name, c.Calls)
	}
	for _, q := range []intake.Query{{Graph: shop{}, Path: "shop.py"}, {}} {
		for _, u := range must(store.Dependencies(ctx, q)).Uses {
			say("%s %d %v", u.Label(), u.Calls, u.Via)
		}
	}
	want := []string{
		"POST /orders/{id} 0/2 127ms", "checkout 0/2 90ms", "charge 1/2 70ms", "unmatched map[library.wrap:2]",
		"charge 1/1 70ms", "unmatched map[]",
		"POST /orders/{id} 0/2 127ms", "unmatched map[]",
		"unmatched map[]",
		"1 POST /orders/{id} 2", "1 charge 2", "2 http pay.test 2", "1 database postgresql orders 2",
		"http pay.test 2 [charge]", "database postgresql orders 2 [checkout]",
		"http pay.test 2 []", "database postgresql orders 2 []", "messaging kafka mail 2 []",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if store.Close(); bytes.Contains(must(os.ReadFile(path)), []byte("private")) {
		t.Error("a query or a URL was stored")
	}
}

func TestOldSpansAreFoldedAndThenForgotten(t *testing.T) {
	store := open(t, intake.Options{PruneInterval: 1, MaxSpans: 7})
	for trace, days := range []int{100, 30, 2, 1} {
		post(store, otlp.Protobuf, order(trace, time.Now().AddDate(0, 0, -days)).Protobuf())
	}
	q := intake.Query{Route: "/orders/{id}"}
	if p := must(store.Profiles(t.Context(), q)).List[0]; p.Calls != 3 || p.Total != 127+130+130 {
		t.Errorf("%+v", p)
	}
	if graph := must(store.CallGraph(t.Context(), q, 1)); graph.Traces != 1 {
		t.Errorf("%+v", graph)
	}
}

func TestBadRequests(t *testing.T) {
	store, good := open(t, intake.Options{MaxBodyBytes: 4096}), order(1, time.Now())
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	must(packer.Write(make([]byte, 5000)))
	packer.Close()
	for i, c := range []struct {
		got  *httptest.ResponseRecorder
		want int
	}{
		{post(store, "text/plain", nil), 415},
		{post(store, otlp.Protobuf, good.Protobuf()[:300]), 400},
		{post(store, otlp.JSON, []byte(`{"resourceSpans": 1}`)), 400},
		{post(store, otlp.Protobuf, make([]byte, 5000)), 413},
		{post(store, otlp.Protobuf, packed.Bytes(), "Content-Encoding", "gzip"), 413},
	} {
		if c.got.Code != c.want {
			t.Errorf("%d: got %d %s, want %d", i, c.got.Code, c.got.Body, c.want)
		}
	}
	if n := must(store.Count(t.Context(), intake.Query{})); n != 0 {
		t.Errorf("%d spans were stored", n)
	}
	good.Spans[0].TraceID, good.Spans[1].ParentID = nil, good.Spans[3].SpanID // The second makes a ring.
	if body := post(store, otlp.JSON, must(good.JSON())).Body.String(); !strings.Contains(body, `"rejectedSpans":"1"`) {
		t.Error(body)
	}
	if graph := must(store.CallGraph(t.Context(), intake.Query{Graph: shop{}, Symbol: "charge"}, 20)); len(graph.Callers) > 0 {
		t.Errorf("%+v", graph)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		body := good.Protobuf()
		body[random.IntN(len(body))] = byte(random.Uint32())
		if code := post(store, otlp.Protobuf, body).Code; code != 200 && code != 400 {
			t.Fatalf("%d for %x", code, body)
		}
	}
}

func TestGRPC(t *testing.T) {
	store := open(t, intake.Options{})
	server := httptest.NewUnstartedServer(store)
	server.Config.Protocols = new(http.Protocols)
	server.Config.Protocols.SetUnencryptedHTTP2(true)
	server.Start()
	defer server.Close()
	e := must(export.New(export.Options{Destinations: []export.Destination{{URL: server.URL, Protocol: export.GRPC, Gzip: true}}}))
	_, end := e.Serve(t.Context(), export.Request{Tool: "search"})
	end(export.Result{})
	e.Shutdown(t.Context())
	if n := must(store.Count(t.Context(), intake.Query{})); n != 1 || e.Stats()[0].Sent != 1 {
		t.Error(n, e.Stats())
	}
}

func BenchmarkIntake(b *testing.B) {
	store := open(b, intake.Options{Path: filepath.Join(b.TempDir(), "spans.sqlite")})
	send := func() {
		batch := order(rand.IntN(1e15), time.Now())
		for range 72 {
			batch.Spans = append(batch.Spans, order(rand.IntN(1e15), time.Now()).Spans...)
		}
		post(store, otlp.Protobuf, batch.Protobuf())
	}
	for range 200 {
		send()
	}
	q := intake.Query{Graph: shop{}, Symbol: "checkout"}
	for _, c := range []struct {
		name string
		run  func()
	}{
		{"profile of 100,000 spans", func() { must(store.Profiles(b.Context(), intake.Query{Graph: shop{}})) }},
		{"call graph", func() { must(store.CallGraph(b.Context(), q, 3)) }},
		{"request of 511 spans", send},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.run()
			}
		})
	}
}
