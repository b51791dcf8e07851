package quality_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/internal/testkit/indexed"
	"github.com/trace/trace/core/quality"
)

// compareMarks checks lines of the form "path:line word" against the words that comments mark with "=".
// Whatever is on a line marked "=any" passes unless it is among the words that must not be there.
func compareMarks(t *testing.T, files []txtar.File, got []string, never ...string) {
	t.Helper()
	var want []string
	mark := regexp.MustCompile(` =([a-z_]+)\b`)
	for _, f := range files {
		for i, line := range strings.Split(string(f.Data), "\n") {
			for _, m := range mark.FindAllStringSubmatch(line, -1) {
				if place := fmt.Sprintf("%s:%d ", f.Name, i+1); m[1] != "any" {
					want = append(want, place+m[1])
				} else {
					got = slices.DeleteFunc(got, func(g string) bool { return strings.HasPrefix(g, place) && !slices.Contains(never, g[len(place):]) })
				}
			}
		}
	}
	slices.Sort(want)
	slices.Sort(got)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestDeadCode(t *testing.T) {
	files := must(txtar.ParseFile("testdata/dead.txtar")).Files
	var got []string
	for _, v := range must(quality.LivenessOf(t.Context(), snapshotOf(t, files...))).Dead(quality.Scope{Tests: true}, quality.Low) {
		got = append(got, fmt.Sprintf("%s:%d %s", v.Symbol.Path(), v.Symbol.Line(), v.Confidence))
		t.Log(got[len(got)-1], v.Reason)
	}
	compareMarks(t, files, got, "high", "medium")
}

func TestATypeInAnExportedSignatureMustStayExported(t *testing.T) {
	p := testkit.New(t, "go.mod", "module m\n", "main.go", "package main\nimport \"m/internal/a\"\nfunc main() { a.New() }\n",
		"internal/a/a.go", "package a\ntype Result int\ntype Step int\nfunc New() Result {\n\tvar s Step\n\treturn Result(s)\n}\n")
	unused, _ := must(quality.LivenessOf(t.Context(), indexed.Snapshot(p))).Exports(quality.Scope{}, quality.Low)
	if len(unused) != 1 || unused[0].Symbol.Name() != "Step" {
		t.Errorf("got %v", unused)
	}
}
