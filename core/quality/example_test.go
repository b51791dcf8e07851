package quality_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/python"
	"github.com/trace/trace/core/quality"
)

func ExampleLiveness_Of() {
	ctx, root := context.Background(), must(os.MkdirTemp("", "shop"))
	defer os.RemoveAll(root)
	_ = os.WriteFile(filepath.Join(root, "shop.py"), []byte("def _tax(): return 1\ndef _tip(): return 2\nprint(_tax())\n"), 0o644)
	index := must(core.Open(root, core.Options{Languages: []*lang.Language{python.Language}}))
	defer index.Close()
	snapshot := must(index.Snapshot(ctx))

	liveness := must(quality.LivenessOf(ctx, snapshot))
	for _, name := range []string{"_tax", "_tip"} {
		verdict := liveness.Of(must(snapshot.Lookup(name)))
		fmt.Println(name, verdict.IsDead(), verdict.Reason)
	}
	// Output:
	// _tax false shop.py uses it
	// _tip true nothing uses it
}
