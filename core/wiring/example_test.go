package wiring_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/wiring"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func ExampleOf() {
	root := must(os.MkdirTemp("", "shop"))
	defer func() { must(0, os.RemoveAll(root)) }()
	must(0, os.WriteFile(filepath.Join(root, "shop.rb"), []byte(`
class Order < ActiveRecord::Base
  has_many :line_items
end
class LineItem < ActiveRecord::Base
end`), 0o644))
	index := must(core.Open(root, core.Options{Languages: all.Languages()}))
	defer func() { must(0, index.Close()) }()

	w := must(wiring.Of(context.Background(), must(index.Snapshot(context.Background()))))
	for _, e := range must(w.Graph().Lookup("LineItem")).Incoming() {
		fmt.Println(e.From.Name(), "uses the table", w.Models[1].Table, "at line", e.Line)
	}
	// Output: Order uses the table line_items at line 3
}
