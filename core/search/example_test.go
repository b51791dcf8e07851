package search_test

import (
	"context"
	"fmt"
	"log"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/python"
	"github.com/trace/trace/core/search"
)

func Example() {
	index, err := core.Open("testdata/shop", core.Options{Languages: []*lang.Language{python.Language}})
	if err != nil {
		log.Panic(err)
	}
	defer func() { _ = index.Close() }()
	ctx := context.Background()
	snapshot, err := index.Snapshot(ctx)
	if err != nil {
		log.Panic(err)
	}

	for hit := range search.Symbols(snapshot, search.Query{Text: "where are payments refunded?"}) {
		fmt.Println(hit.Symbol.ID())
		break
	}

	result, err := search.Text(ctx, snapshot, search.TextQuery{Pattern: "gateway.", Limit: 10})
	if err != nil {
		log.Panic(err)
	}
	for _, line := range result.Lines {
		fmt.Printf("%s:%d\n", line.Path, line.Number)
	}
	// Output:
	// billing.py::Payment::refund#method
	// billing.py:3
	// billing.py:6
}
