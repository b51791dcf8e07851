package intake_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"github.com/trace/trace/telemetry/intake"
)

// shop is a code base whose functions are those of the package shop.
type shop struct{}

func (shop) Resolve(code intake.Code) (intake.Symbol, bool) {
	name, ok := strings.CutPrefix(code.Function, "shop.")
	return intake.Symbol{ID: name, Path: "shop.py"}, ok
}

func Example() {
	store, err := intake.Open(intake.Options{}) // A Path keeps the spans on disk.
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	receiver := httptest.NewServer(store)
	defer receiver.Close()

	// An application's OpenTelemetry SDK would send this.
	now := time.Now().UnixNano()
	response, err := http.Post(receiver.URL+"/v1/traces", "application/json", strings.NewReader(fmt.Sprintf(`{"resourceSpans": [{"scopeSpans": [{"spans": [{
		"traceId": "5b8efff798038103d269b633813fc60c", "spanId": "eee19b7ec3c1b174", "startTimeUnixNano": "%d", "endTimeUnixNano": %d,
		"attributes": [{"key": "code.function.name", "value": {"stringValue": "shop.checkout"}}]}]}]}]}`, now, now+25e6)))
	if err != nil {
		log.Fatal(err)
	}
	response.Body.Close()

	profiles, err := store.Profiles(context.Background(), intake.Query{Graph: shop{}})
	for _, p := range profiles.List {
		fmt.Println(p.Symbol, p.Calls, p.P50, err)
	}
	// Output: checkout 1 25 <nil>
}
