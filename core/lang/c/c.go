// Package c teaches the indexer C and C++, whose files include each other.
package c

import (
	_ "embed"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/c/internal/layout"
	"github.com/trace/trace/core/lang/c/internal/mask"
	plain "github.com/trace/trace/parsers-wasm/grammars/c"
	"github.com/trace/trace/parsers-wasm/grammars/cpp"
)

//go:embed signatures.zip
var signatures string

// Language is C and C++.
var Language = &lang.Language{
	Dialects: []lang.Dialect{
		{Name: "c", Label: "c", Extensions: []string{".c"}, Grammar: plain.Grammar, Prepare: mask.Preprocessor},
		// A header may be in either language, and the larger grammar reads both.
		{Name: "h", Label: "c", Extensions: []string{".h"}, Grammar: cpp.Grammar, Prepare: mask.Preprocessor},
		{
			Name: "cpp", Label: "cpp", Grammar: cpp.Grammar, Prepare: mask.Preprocessor,
			Extensions: []string{".cc", ".cpp", ".cxx", ".c++", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp", ".tpp"},
		},
	},
	Extract: describe,
	Syntax:  bodies,
	Rules: &link.Rules{
		IsManifest: layout.IsManifest,
		NewLayout:  layout.New,
		Library:    &link.Library{Archive: signatures},
		Globals:    []string{layout.Std},
		Order:      link.Shallowest,
		Nominal:    true,
		Overloads:  true,
		Includes:   true,
		Checked:    func(string) bool { return true },
		Protocol:   link.Protocol{Call: "operator()", Iterate: "begin", Next: "operator*", Constructors: []string{constructor}},
	},
}

const constructor = "constructor"
