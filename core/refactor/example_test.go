package refactor_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/refactor"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func ExampleEditor_Rename() {
	ctx, root := context.Background(), must(os.MkdirTemp("", "shop"))
	defer os.RemoveAll(root)
	file := filepath.Join(root, "shop.py")
	must(0, os.WriteFile(file, []byte("def pay(): pass\npay()\n"), 0o644))
	index := must(core.Open(root, core.Options{Languages: all.Languages(), DataDir: dataDir}))
	defer index.Close()

	editor := must(refactor.Open(ctx, index))
	plan := must(editor.Rename(ctx, must(editor.Snapshot().Lookup("pay")), "charge"))
	if len(plan.Doubtful) == 0 {
		must(0, plan.Apply(ctx))
	}
	fmt.Printf("%s", must(os.ReadFile(file)))
	// Output:
	// def charge(): pass
	// charge()
}
