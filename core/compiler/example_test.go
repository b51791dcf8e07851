package compiler_test

import (
	"context"
	"fmt"
	"log"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/compiler"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/python"
)

func Example() {
	ctx := context.Background()
	index, err := core.Open("../graph/testdata/shop", core.Options{Languages: []*lang.Language{python.Language}})
	if err != nil {
		log.Fatal(err)
	}
	defer index.Close()
	snapshot, err := index.Snapshot(ctx)
	if err != nil {
		log.Fatal(err)
	}

	// With Env: os.Environ(), the server would be found on the PATH.
	pass := compiler.New(index.Root(), compiler.Options{
		Trusted: true,
		LSP:     &compiler.LSPOptions{Servers: map[string]compiler.Program{"python": {}}},
	})
	for _, warning := range pass.Ask(ctx, snapshot, compiler.AskOptions{}) {
		fmt.Println(warning)
	}
	fmt.Println("calls by a language server:", pass.Apply(snapshot).Counts().Calls[graph.ByLSP])
	// Output:
	// the language server for python failed, so those calls may stay unresolved: pyright-langserver is not installed
	// calls by a language server: 0
}
