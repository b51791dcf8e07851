package core_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/lang/all"
)

func Example() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	root, err := os.MkdirTemp("", "shop")
	check(err)
	defer func() { check(os.RemoveAll(root)) }()

	index, err := core.Open(root, core.Options{Languages: all.Languages(), Watch: true})
	check(err)
	defer func() { check(index.Close()) }()

	// Each snapshot reflects the writes before it, and parses only what is new.
	for _, name := range []string{"pay.py", "cart.py"} {
		check(os.WriteFile(filepath.Join(root, name), []byte("# "+name+"\ndef run(): pass\n"), 0o644))
		snapshot, err := index.Snapshot(context.Background())
		check(err)
		fmt.Println(snapshot.Checkout().Paths, "parsed:", index.Status().Last.Parsed)
	}
	// Output:
	// [pay.py] parsed: 1
	// [cart.py pay.py] parsed: 1
}
