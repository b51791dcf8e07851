package quality_test

import (
	"fmt"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core/quality"
)

func TestUntested(t *testing.T) {
	files := must(txtar.ParseFile("testdata/untested.txtar")).Files
	var got []string
	for _, gap := range must(quality.TestedOf(t.Context(), snapshotOf(t, files...))).Gaps(quality.Scope{}, false).List {
		got = append(got, fmt.Sprintf("%s:%d %s", gap.Symbol.Path(), gap.Symbol.Line(), map[bool]string{true: "imported", false: "unreached"}[gap.Imported]))
	}
	compareMarks(t, files, got)
}
