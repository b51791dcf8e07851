// Package rust teaches the indexer Rust.
package rust

import (
	_ "embed"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/rust/internal/layout"
	grammar "github.com/trace/trace/parsers-wasm/grammars/rust"
)

//go:embed signatures.zip
var signatures string

// Language is Rust.
var Language = &lang.Language{
	Dialects: []lang.Dialect{{Name: "rust", Label: "rust", Extensions: []string{".rs"}, Grammar: grammar.Grammar, Prepare: unwrapItems}},
	Extract:  describe,
	Syntax:   bodies,
	Rules: &link.Rules{
		IsManifest: layout.IsManifest,
		NewLayout:  layout.New,
		Library:    &link.Library{Archive: signatures},
		Globals:    []string{layout.Std},
		Order:      link.Shallowest,
		Nominal:    true,
		Overloads:  true,
		Extensions: true,
		ImplBlocks: true,
		Checked:    func(string) bool { return true },
		Protocol: link.Protocol{
			Call: facts.CallMember, Forward: facts.ForwardMember, Object: "Sized", Awaitables: []string{"Future"},
		},
	},
}
