package telemetry_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/telemetry/calls"
	"github.com/trace/trace/telemetry/intake"
)

// The files were written by version 1 of each store, and never change.
func TestCallsAndSpansOfVersion1(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	log := calls.New(calls.Options{Path: filepath.Join(dir, "calls-v1.sqlite"), MaxAge: 200 * 365 * 24 * time.Hour})
	defer log.Close()
	var got []calls.Call
	err := log.Each(t.Context(), calls.Filter{}, func(c calls.Call) error { got = append(got, c); return nil })
	want := []calls.Call{{
		Session: "s", Tool: "search", Start: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC), Duration: 3 * time.Millisecond,
		Failed: true, Bytes: 7, Nested: true, Args: `{"query":"café"}`, Result: "none",
	}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}

	spans := must(intake.Open(intake.Options{Path: filepath.Join(dir, "spans-v1.sqlite")}))
	defer spans.Close()
	profiles := must(spans.Profiles(t.Context(), intake.Query{})).List // One span is whole, and one is folded into its day.
	if len(profiles) != 1 || profiles[0].Route != "POST /orders" || profiles[0].Service != "web" || profiles[0].Calls != 2 || profiles[0].Total != 40 {
		t.Errorf("%+v", profiles)
	}
}
