package brief_test

import (
	"context"
	"fmt"
	"log"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/brief"
	"github.com/trace/trace/core/flow"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/golang"
)

func ExampleFor() {
	ctx := context.Background()
	index, err := core.Open(".", core.Options{Languages: []*lang.Language{golang.Language}})
	if err != nil {
		log.Fatal(err)
	}
	defer index.Close()
	snapshot, _ := index.Snapshot(ctx)

	b, _ := brief.For(ctx, snapshot, brief.Request{Task: "when does Mentioned() call Likeliest()", Budget: 4000})
	step := b.Steps[0]
	conditions, _ := flow.Conditions(ctx, step.Edge)
	fmt.Println(step.From.Name(), "calls", step.Next.Name(), conditions[len(conditions)-1])
	// Output: Mentioned calls Likeliest if len(matches) > 0
}
