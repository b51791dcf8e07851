package security_test

import (
	"context"
	"fmt"
	"log"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/security"
)

func ExampleFindings() {
	index, err := core.Open("testdata/shop", core.Options{Languages: all.Languages()})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = index.Close() }()
	snapshot, _ := index.Snapshot(context.Background())
	findings, _ := security.Findings(context.Background(), snapshot)
	for _, f := range findings {
		fmt.Println(f.Severity, f.Rule.ID, f.Message)
		for _, step := range f.Steps {
			fmt.Printf("%s:%d %s\n", step.Path, step.Line, step.Note)
		}
	}
	// Output:
	// critical command_injection request.args.host (http_param) reaches os.system
	// app.py:6 source, passed to ping
	// net.py:5 sink
}
