package telemetry_test

import (
	"context"
	"fmt"
	"log"

	"github.com/trace/trace/telemetry"
)

func Example() {
	ctx := context.Background()
	store, err := telemetry.Open("") // A path keeps the traces on disk.
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	recorder := telemetry.Recorder{Store: store, Prices: telemetry.PerMillion(3)}
	check := func(r telemetry.Receipt, err error) telemetry.Receipt {
		if err != nil {
			log.Fatal(err)
		}
		return r
	}

	id := check(recorder.Start(ctx, telemetry.Start{AgentID: "coder", Task: "Fix the double charge"})).Trace.ID
	span := check(recorder.Add(ctx, id, "", telemetry.Span{Name: "research"})).Event.ID
	check(recorder.Add(ctx, id, span, telemetry.ToolCall{Tool: "grep", DurationMS: 12, Status: telemetry.Success, Tokens: 2000}))
	check(recorder.Add(ctx, id, "", telemetry.Decision{Action: "add a key", Reasoning: "Keys make retries safe", Confidence: 0.8}))
	check(recorder.End(ctx, id, telemetry.End{Outcome: telemetry.Success}))

	trace, err := store.Trace(ctx, id, telemetry.Page{})
	if err != nil {
		log.Fatal(err)
	}
	for _, event := range trace.Events {
		fmt.Printf("%*s%s\n", 2*event.Depth, "", event.Kind)
	}
	report, err := store.Verify(ctx)
	fmt.Println("about $", trace.Cost, "and", report.ProblemCount, "problems", err)
	// Output:
	// start
	// span
	//   tool_call
	// decision
	// end
	// about $ 0.006 and 0 problems <nil>
}
