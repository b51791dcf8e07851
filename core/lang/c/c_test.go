package c_test

import (
	"strings"
	"testing"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/lang/c"
	parsers "github.com/trace/trace/parsers-wasm"
	"github.com/trace/trace/parsers-wasm/grammars/cpp"
)

func TestFactsGrowNoFasterThanUsingDirectives(t *testing.T) {
	const directives = 2000
	runtime := parsers.NewRuntime(parsers.Options{})
	defer runtime.Close()
	tree, err := runtime.NewParser().Parse(t.Context(), cpp.Grammar, []byte(strings.Repeat("using namespace a;\n", directives)))
	if err != nil {
		t.Fatal(err)
	}
	if items := len(new(extract.Builder).Build(tree, c.Language.Extract).Code().Lists); items > 100*directives {
		t.Errorf("%d directives gave lists of %d items", directives, items)
	}
}
