package quality_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core/quality"
)

func TestSmellsAndAntipatterns(t *testing.T) {
	branches, method := strings.Repeat("\tif a > 0 { a-- }\n", 4), "func (Big) m%d(a int) {\n%s}\n"
	big := "package big\ntype Big int // =god_class\nfunc long(a int) { // =long_method\n" + strings.Repeat(branches, 25) + "}\n"
	for i := range 30 {
		big += fmt.Sprintf(method, i, branches)
	}
	files := append(must(txtar.ParseFile("testdata/findings.txtar")).Files, txtar.File{Name: "big/big.go", Data: []byte(big)})
	s := snapshotOf(t, files...)
	var got []string
	for _, f := range append(must(quality.Smells(t.Context(), quality.Scope{}.Files(s))), must(quality.Antipatterns(t.Context(), s, quality.Scope{}))...) {
		got = append(got, fmt.Sprintf("%s:%d %s", f.Path, f.Line, f.Rule.ID))
	}
	compareMarks(t, files, got)
}
