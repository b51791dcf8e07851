package intake_test

import (
	"encoding/json"
	"net/http"
	"testing"
	"time"

	"github.com/trace/trace/telemetry/intake"
	"github.com/trace/trace/telemetry/internal/otlp"
)

// FuzzRequests sends a body twice. It is refused and leaves nothing, or else is stored once, and every question still has an answer.
func FuzzRequests(f *testing.F) {
	batch := order(1, time.Now())
	f.Add(batch.Protobuf(), false)
	f.Add(must(batch.JSON()), true)
	const forever = 200 * 365 * 24 * time.Hour
	f.Fuzz(func(t *testing.T, body []byte, isJSON bool) {
		store, ctx, media := open(t, intake.Options{MaxSpanAge: forever}), t.Context(), map[bool]string{false: otlp.Protobuf, true: otlp.JSON}[isJSON]
		response := post(store, media, body)
		count := must(store.Count(ctx, intake.Query{}))
		if response.Code != http.StatusOK {
			if response.Code != http.StatusBadRequest || count != 0 {
				t.Errorf("%d %s, with %d spans stored", response.Code, response.Body, count)
			}
			return
		}
		if post(store, media, body); must(store.Count(ctx, intake.Query{})) != count {
			t.Error("a span was stored twice")
		}
		profiles := must(store.Profiles(ctx, intake.Query{Graph: shop{}}))
		for _, p := range profiles.List {
			if p.Errors > p.Calls || p.P50 < 0 || p.Total < 0 {
				t.Errorf("%+v", p)
			}
		}
		q := intake.Query{Graph: shop{}, Symbol: "checkout"}
		must(json.Marshal([]any{profiles, must(store.CallGraph(ctx, q, 3)), must(store.Dependencies(ctx, q))}))
	})
}
