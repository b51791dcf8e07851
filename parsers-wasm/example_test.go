package parsers_test

import (
	"context"
	"fmt"
	"log"

	parsers "github.com/trace/trace/parsers-wasm"
	"github.com/trace/trace/parsers-wasm/grammars/python"
)

func Example() {
	runtime := parsers.NewRuntime(parsers.Options{})
	defer func() { _ = runtime.Close() }()

	src := []byte("def charge(card, amount): ...\ndef refund(payment): ...\n")
	tree, err := runtime.NewParser().Parse(context.Background(), python.Grammar, src)
	if err != nil {
		log.Print(err)
		return
	}
	for node := range tree.Root().Children() {
		if node.Kind() == "function_definition" {
			fmt.Println(node.Field("name").Text(), node.Field("parameters").Text())
		}
	}
	// Output:
	// charge (card, amount)
	// refund (payment)
}
