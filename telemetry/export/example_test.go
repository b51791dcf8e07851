package export_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/trace/trace/telemetry/export"
)

func Example() {
	collector := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer collector.Close()

	exporter, err := export.New(export.Options{
		ServiceName:  "my-agent",
		Destinations: []export.Destination{{URL: collector.URL + "/v1/traces"}},
	})
	if err != nil {
		log.Fatal(err)
	}
	_, end := exporter.Serve(context.Background(), export.Request{Tool: "search", MCP: true})
	end(export.Result{Bytes: 412})

	exporter.Shutdown(context.Background())
	stats := exporter.Stats()[0]
	fmt.Println(stats.Sent, "sent,", stats.Dropped, "dropped")
	// Output: 1 sent, 0 dropped
}
