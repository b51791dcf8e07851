package quality_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/internal/testkit/indexed"
	"github.com/trace/trace/core/quality"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func snapshotOf(t *testing.T, files ...txtar.File) *graph.Snapshot {
	p := testkit.New(t)
	for _, f := range files {
		p.Write(f.Name, string(f.Data))
	}
	return indexed.Snapshot(p)
}

func TestEveryLinkedLanguage(t *testing.T) {
	for _, file := range must(txtar.ParseFile("testdata/languages.txtar")).Files {
		t.Run(file.Name, func(t *testing.T) {
			s := snapshotOf(t, file)
			run, ok := quality.ComplexityOf(t.Context(), s.Matches("run")[0])
			if !ok {
				t.Fatal("run was not measured")
			}
			if diff := cmp.Diff(quality.Metrics{Cyclomatic: 7, Nesting: 2, Params: 2, Lines: run.Lines}, run.Metrics); diff != "" {
				t.Error(diff)
			}
			var dead []string
			for _, v := range must(quality.LivenessOf(t.Context(), s)).Dead(quality.Scope{}, quality.Low) {
				dead = append(dead, strings.TrimPrefix(v.Symbol.Name(), "_")+" "+v.Confidence.String())
			}
			if slices.Sort(dead); !slices.Equal(dead, []string{"idle high", "lone medium"}) {
				t.Errorf("the dead are %q", dead)
			}
		})
	}
}
