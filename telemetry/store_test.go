package telemetry_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/ncruces/go-sqlite3"

	"github.com/trace/trace/telemetry"
)

var grep = telemetry.ToolCall{
	Tool: "grep", Args: json.RawMessage(`{"pattern":"retry","path":"src/billing"}`), Preview: "src/billing/charge.go:41: func retry(",
	DurationMS: 12.5, Status: telemetry.Success, Tokens: 1000,
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, path string) telemetry.Recorder {
	store := must(telemetry.Open(path))
	t.Cleanup(func() { store.Close() })
	return telemetry.Recorder{Store: store, Prices: telemetry.PerMillion(3)}
}

func newRecorder(t testing.TB) (telemetry.Recorder, string) {
	path := filepath.Join(t.TempDir(), "dossier privé ?#", "traces.sqlite")
	if runtime.GOOS == "windows" {
		path = strings.ReplaceAll(path, "?", "")
	}
	return open(t, path), path
}

func start(t testing.TB, r telemetry.Recorder, agent string) string {
	return must(r.Start(t.Context(), telemetry.Start{AgentID: agent, Task: "Fix the double charge"})).Trace.ID
}

func add(t testing.TB, r telemetry.Recorder, trace, span string, step telemetry.Step) string {
	return must(r.Add(t.Context(), trace, span, step)).Event.ID
}

// story records seven events, out of the order of their tree.
func story(t testing.TB, r telemetry.Recorder) string {
	trace := start(t, r, "coder")
	research := add(t, r, trace, "", telemetry.Span{Name: "research", Metadata: json.RawMessage(`{"n":12345678901234567890}`)})
	add(t, r, trace, "", telemetry.Decision{Reasoning: "Keys make retries safe", Alternatives: []string{"lock"}, Action: "add a key", Confidence: 0.8})
	reading := add(t, r, trace, research, telemetry.Span{Name: "reading"})
	add(t, r, trace, research, telemetry.ToolCall{Tool: "test", Status: telemetry.Timeout, DurationMS: 60_000})
	add(t, r, trace, reading, grep)
	must(r.End(t.Context(), trace, telemetry.End{Outcome: telemetry.Partial, Summary: "Réglé <mostly>"}))
	return trace
}

func execSQL(t *testing.T, path, sql string) {
	conn := must(sqlite3.OpenFlags(path, sqlite3.OPEN_READWRITE|sqlite3.OPEN_CREATE))
	defer conn.Close()
	if err := conn.Exec(sql); err != nil {
		t.Fatal(err)
	}
}

func TestTreeAndTotals(t *testing.T) {
	r, _ := newRecorder(t)
	id := story(t, r)
	trace := must(r.Store.Trace(t.Context(), id, telemetry.Page{}))
	var got []string
	for _, e := range trace.Events {
		got = append(got, strings.Repeat(">", e.Depth)+string(e.Kind))
	}
	if diff := cmp.Diff([]string{"start", "span", ">span", ">>tool_call", ">tool_call", "decision", "end"}, got); diff != "" {
		t.Fatal(diff)
	}
	want := telemetry.Totals{Events: 3, Spans: 2, ToolCalls: 2, FailedCalls: 1, Decisions: 1, Tokens: 1000, Cost: 0.003}
	if trace.Totals != want || trace.Status != telemetry.Partial || trace.Ended.IsZero() {
		t.Errorf("summary = %+v", trace.Summary)
	}
	if e := trace.Events; e[1].From != e[4].From || e[1].To != e[3].To || e[3].SpanID != e[2].ID {
		t.Errorf("a span must cover what is in it: %+v", e[1:5])
	}
	var paged []telemetry.Event
	for offset := 0; offset < 10; offset += 3 {
		paged = append(paged, must(r.Store.Trace(t.Context(), id, telemetry.Page{Offset: offset, Limit: 3})).Events...)
	}
	if diff := cmp.Diff(trace.Events, paged); diff != "" {
		t.Error(diff)
	}
}

func TestSearchAndStats(t *testing.T) {
	r, _ := newRecorder(t)
	if stats := must(r.Store.Stats(t.Context(), telemetry.Filter{})); stats.SuccessRate != nil {
		t.Error("no trace has ended, yet there is a success rate")
	}
	partial, active, success := story(t, r), start(t, r, "coder"), start(t, r, "tester")
	must(r.End(t.Context(), success, telemetry.End{Outcome: telemetry.Success}))
	for filter, want := range map[telemetry.Filter][]string{
		{}:                         {success, active, partial},
		{AgentID: "coder"}:         {active, partial},
		{Status: telemetry.Active}: {active},
		{AgentID: "coder", Status: telemetry.Success}: nil,
	} {
		found, total, err := r.Store.Search(t.Context(), filter, telemetry.Page{Limit: 2})
		var got []string
		for _, s := range found {
			got = append(got, s.ID)
		}
		if err != nil || total != len(want) || !cmp.Equal(want[:min(2, len(want))], got) {
			t.Errorf("%+v: got %v of %d, %v; want %v", filter, got, total, err, want)
		}
	}
	if stats := must(r.Store.Stats(t.Context(), telemetry.Filter{})); stats.Traces != 3 || *stats.SuccessRate != 0.5 || stats.Cost != 0.003 {
		t.Errorf("stats = %+v", stats)
	}
}

func TestRefusedEventsStoreNothing(t *testing.T) {
	r, _ := newRecorder(t)
	ctx, ended, active, other := t.Context(), story(t, r), start(t, r, "a"), start(t, r, "b")
	foreign, deepest := add(t, r, other, "", telemetry.Span{Name: "theirs"}), ""
	for range telemetry.MaxDepth {
		deepest = add(t, r, active, deepest, telemetry.Span{Name: "deeper"})
	}
	call := func(change func(*telemetry.ToolCall)) telemetry.Step {
		c := grep
		change(&c)
		return c
	}
	add(t, r, active, deepest, call(func(c *telemetry.ToolCall) { c.Preview = strings.Repeat("é", 500) }))
	before := must(r.Store.Verify(ctx))
	for _, c := range []struct {
		trace, span string
		step        telemetry.Step
		want        string
	}{
		{"nope", "", grep, `unknown trace "nope"`},
		{"", "", grep, `unknown trace ""`},
		{active, "nope", grep, `unknown span "nope"`},
		{active, foreign, telemetry.Span{Name: "x"}, "belongs to another trace"},
		{active, deepest, telemetry.Span{Name: "x"}, "at most 200 deep"},
		{ended, "", grep, "has already ended with the outcome partial"},
		{active, "", telemetry.Span{Name: " "}, "span_name is empty"},
		{active, "", telemetry.Decision{Reasoning: "r", Action: "a", Confidence: 1.01}, "confidence must be from 0 to 1"},
		{active, "", telemetry.Decision{Reasoning: "r", Action: "a", Confidence: math.NaN()}, "confidence must be from 0 to 1"},
		{active, "", call(func(c *telemetry.ToolCall) { c.Preview = strings.Repeat("é", 501) }), "501 characters"},
		{active, "", call(func(c *telemetry.ToolCall) { c.DurationMS = -1 }), "duration_ms"},
		{active, "", call(func(c *telemetry.ToolCall) { c.Status = telemetry.Partial }), "status must be"},
		{active, "", call(func(c *telemetry.ToolCall) { c.Args = json.RawMessage("{") }), "args is not JSON"},
	} {
		if _, err := r.Add(ctx, c.trace, c.span, c.step); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	if _, err := r.End(ctx, ended, telemetry.End{Outcome: telemetry.Success}); !errors.Is(err, telemetry.ErrEnded) {
		t.Errorf("a second end: %v", err)
	}
	if diff := cmp.Diff(before, must(r.Store.Verify(ctx))); diff != "" || before.ProblemCount > 0 {
		t.Error(before, diff)
	}
}

type hideHunter struct{}

func (hideHunter) Text(s string) string {
	return strings.NewReplacer("hunter2", "***", `"pin": "1234"`, `"pin": "***"`).Replace(s)
}

func TestSecretsNeverReachTheFile(t *testing.T) {
	r, path := newRecorder(t)
	r.Redactor = hideHunter{}
	nested := json.RawMessage(`{"a":["h\u0075nter2",{"pin":"1234"}],"hunter2":1}`)
	trace := must(r.Start(t.Context(), telemetry.Start{AgentID: "a", Task: "use hunter2", Metadata: nested})).Trace.ID
	add(t, r, trace, "", telemetry.ToolCall{Tool: "t", Args: nested, Preview: "hunter2", Status: telemetry.Error})
	add(t, r, trace, "", telemetry.Decision{Reasoning: "hunter2", Action: "hunter2", Alternatives: []string{"hunter2"}})
	must(r.End(t.Context(), trace, telemetry.End{Outcome: telemetry.Failure, Summary: "hunter2"}))
	r.Store.Close()
	if file := string(must(os.ReadFile(path))); strings.Contains(file, "nter2") || !strings.Contains(file, `{"***":1,"a":["***",{"pin":"***"}]}`) {
		t.Error("the file holds a secret, or lacks the rest")
	}
}

func TestVerifyFindsTampering(t *testing.T) {
	for sql, want := range map[string]string{
		`UPDATE events SET body = replace(body, '0.8', '0.9') WHERE seq = 3`: `event 3 was altered: "decision"`,
		`UPDATE events SET at = at + 1 WHERE seq = 5`:                        "event 5 was altered",
		`UPDATE events SET span = 0 WHERE seq = 6`:                           "event 6 was altered",
		`DELETE FROM events WHERE seq = 4`:                                   "event 4 was removed",
		`DELETE FROM events WHERE seq > 12`:                                  "events 13 to 14 were removed",
		`UPDATE traces SET status = 'success' WHERE seq = 1`:                 "does not match its events",
		`DELETE FROM traces WHERE seq = 1`:                                   "1 of the 2 traces were removed",
		`UPDATE tallies SET traces = 9`:                                      "counts of traces were altered",

		`DELETE FROM events WHERE trace = 1; DELETE FROM traces WHERE seq = 1`: "events 1 to 7 were removed",
	} {
		r, path := newRecorder(t)
		story(t, r)
		story(t, r)
		execSQL(t, path, "DROP TRIGGER no_update; DROP TRIGGER no_delete;"+sql)
		if got := must(r.Store.Verify(t.Context())).Problems; len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%s: got %q, want %s", sql, got, want)
		}
	}
}

func TestVerifyFindsASummaryThatWasSetBack(t *testing.T) {
	r, path := newRecorder(t)
	trace := start(t, r, "a")
	together(254, func(int, int) { add(t, r, trace, "", grep) })
	execSQL(t, path, "CREATE TABLE earlier AS SELECT * FROM traces")
	add(t, r, trace, "", grep)
	execSQL(t, path, "DELETE FROM traces; DELETE FROM tallies; INSERT INTO traces SELECT * FROM earlier")
	if diff := cmp.Diff([]string{"the summaries of the traces cover 255 of the 256 events"}, must(r.Store.Verify(t.Context())).Problems); diff != "" {
		t.Error(diff)
	}
}

func TestAnEarlierHeadExposesARewrittenChain(t *testing.T) {
	r, _ := newRecorder(t)
	story(t, r)
	head := must(telemetry.ParseHead(must(r.Store.Verify(t.Context())).Head.String()))
	story(t, r)
	if report := must(r.Store.Verify(t.Context(), head)); report.ProblemCount != 0 {
		t.Error(report.Problems)
	}
	forged, _ := newRecorder(t)
	for _, want := range []string{"events 1 to 7 were removed", "the events up to 7 are not those of the given head"} {
		if diff := cmp.Diff([]string{want}, must(forged.Store.Verify(t.Context(), head)).Problems); diff != "" {
			t.Error(diff)
		}
		story(t, forged)
	}
}

func TestStoresShareAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "traces.sqlite")
	var recorders [4]telemetry.Recorder
	together(len(recorders), func(_, i int) { recorders[i-1] = open(t, path) })
	trace := start(t, recorders[0], "a")
	together(400, func(writer, _ int) { add(t, recorders[writer%4], trace, "", grep) })
	if report := must(recorders[1].Store.Verify(t.Context())); report.Events != 401 || report.ProblemCount != 0 {
		t.Error(report)
	}
}

func TestAFileThatALaterReleaseMigratesMeanwhileTakesNoEvent(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	store := must(telemetry.Open(path))
	defer store.Close()
	execSQL(t, path, "PRAGMA user_version = 99")
	_, err := telemetry.Recorder{Store: store}.Start(t.Context(), telemetry.Start{AgentID: "a", Task: "t"})
	if err == nil || !strings.Contains(err.Error(), "schema version 99") {
		t.Error(err)
	}
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	for sql, want := range map[string]string{
		"CREATE TABLE theirs (x)":                                      "another kind of database",
		"PRAGMA application_id = 1953657970; PRAGMA user_version = 99": "schema version 99",
	} {
		path := filepath.Join(t.TempDir(), "db")
		execSQL(t, path, sql)
		before := must(os.ReadFile(path))
		if _, err := telemetry.Open(path); err == nil || !strings.Contains(err.Error(), want) || !cmp.Equal(before, must(os.ReadFile(path))) {
			t.Errorf("%s: %v", sql, err)
		}
	}
}

var newFixture = flag.Int("new-fixture", 0, "write the fixture of this schema version, which must not have one")

// Each released schema version has a file in testdata, beside what it holds. Neither ever changes.
func TestReleasedStoresOpen(t *testing.T) {
	read := func(r telemetry.Recorder) (all []telemetry.Trace) {
		traces, _, _ := r.Store.Search(t.Context(), telemetry.Filter{}, telemetry.Page{})
		for _, s := range traces {
			all = append(all, must(r.Store.Trace(t.Context(), s.ID, telemetry.Page{})))
		}
		return all
	}
	if *newFixture > 0 {
		name := fmt.Sprintf("testdata/traces-v%d", *newFixture)
		must(os.OpenFile(name+".sqlite", os.O_CREATE|os.O_EXCL, 0o644)).Close()
		r := open(t, name+".sqlite")
		story(t, r)
		add(t, r, start(t, r, "tester"), "", grep)
		if err := errors.Join(os.WriteFile(name+".json", must(json.MarshalIndent(read(r), "", " ")), 0o644), r.Store.Close()); err != nil {
			t.Fatal(err)
		}
	}
	fixtures := must(filepath.Glob("testdata/traces-v*.sqlite"))
	if len(fixtures) == 0 {
		t.Fatal("no fixture")
	}
	for _, fixture := range fixtures {
		path := filepath.Join(t.TempDir(), "traces.sqlite")
		if err := os.WriteFile(path, must(os.ReadFile(fixture)), 0o600); err != nil {
			t.Fatal(err)
		}
		r := open(t, path)
		traces := read(r)
		var want, got any
		if err := errors.Join(json.Unmarshal(must(os.ReadFile(strings.TrimSuffix(fixture, "sqlite")+"json")), &want), json.Unmarshal(must(json.Marshal(traces)), &got)); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(fixture, diff)
		}
		must(r.End(t.Context(), traces[0].ID, telemetry.End{Outcome: telemetry.Success}))
		if report := must(r.Store.Verify(t.Context())); report.ProblemCount != 0 {
			t.Error(fixture, report.Problems)
		}
	}
}
