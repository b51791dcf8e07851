package parsers_test

import (
	"testing"

	parsers "github.com/trace/trace/parsers-wasm"
	"github.com/trace/trace/parsers-wasm/grammars/golang"
	"github.com/trace/trace/parsers-wasm/grammars/javascript"
	"github.com/trace/trace/parsers-wasm/grammars/python"
	"github.com/trace/trace/parsers-wasm/grammars/tsx"
	"github.com/trace/trace/parsers-wasm/grammars/typescript"
)

func TestEachGrammarFindsAFunction(t *testing.T) {
	p := parsers.NewRuntime(parsers.Options{}).NewParser()
	for g, src := range map[*parsers.Grammar]string{golang.Grammar: "func f() {}\n", python.Grammar: "def f(): pass", javascript.Grammar: "function f(){}", typescript.Grammar: "function f(a: b){}", tsx.Grammar: "function f(){ <a/> }"} {
		tree, err := p.Parse(t.Context(), g, []byte(src))
		if err != nil {
			t.Fatal(err)
		}
		for n := range tree.Root().Children() {
			if name := n.Field("name"); name.Text() != "f" || name.Kind() != "identifier" || tree.HasErrors() {
				t.Errorf("%s: got %s %q", g.Name(), name.Kind(), name.Text())
			}
		}
	}
}
