// Package typescript teaches the indexer TypeScript and JavaScript, with JSX, also within Vue, Svelte and Astro files.
package typescript

import (
	_ "embed"
	"path"
	"strings"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/typescript/internal/layout"
	"github.com/trace/trace/parsers-wasm/grammars/javascript"
	"github.com/trace/trace/parsers-wasm/grammars/tsx"
	grammar "github.com/trace/trace/parsers-wasm/grammars/typescript"
)

//go:embed signatures.zip
var signatures string

// Language is TypeScript and JavaScript, whose files can import each other.
var Language = &lang.Language{
	Dialects: []lang.Dialect{
		{Name: "typescript", Label: "typescript", Extensions: []string{".ts", ".mts", ".cts"}, Grammar: grammar.Grammar, Mend: mend},
		{Name: "tsx", Label: "typescript", Extensions: []string{".tsx"}, Grammar: tsx.Grammar, Mend: mend},
		{Name: "javascript", Label: "javascript", Extensions: []string{".js", ".jsx", ".mjs", ".cjs"}, Grammar: javascript.Grammar},
		{Name: "vue", Label: "vue", Extensions: []string{".vue"}, Grammar: grammar.Grammar, Mask: maskVue},
		{Name: "svelte", Label: "svelte", Extensions: []string{".svelte"}, Grammar: grammar.Grammar, Mask: maskBraces},
		{Name: "astro", Label: "astro", Extensions: []string{".astro"}, Grammar: tsx.Grammar, Mask: maskBraces},
	},
	Extract: describe,
	Syntax:  bodies,
	Rules: &link.Rules{
		IsManifest:      layout.IsManifest,
		NewLayout:       layout.New,
		Library:         &link.Library{Archive: signatures},
		Globals:         []string{layout.Global},
		ExplicitExports: true,
		Checked:         func(file string) bool { return strings.Contains(path.Ext(file), "ts") },
		Protocol: link.Protocol{
			Call: facts.CallMember, Index: facts.IndexMember,
			Iterate: "[Symbol.iterator]", IterateAsync: "[Symbol.asyncIterator]",
			Awaitables:   []string{"Promise", "PromiseLike"},
			Constructors: []string{"constructor"},
			Tuple:        "Array", Function: "Function", Object: "Object",
		},
	},
}
