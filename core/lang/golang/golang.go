// Package golang teaches the indexer Go.
package golang

import (
	_ "embed"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/golang/internal/layout"
	grammar "github.com/trace/trace/parsers-wasm/grammars/golang"
)

//go:embed signatures.zip
var signatures string

// Language is Go.
var Language = &lang.Language{
	Dialects: []lang.Dialect{{Name: "go", Label: "go", Extensions: []string{".go"}, Grammar: grammar.Grammar}},
	Extract:  describe,
	Syntax:   bodies,
	Rules: &link.Rules{
		IsManifest:  layout.IsManifest,
		NewLayout:   layout.New,
		Library:     &link.Library{Archive: signatures},
		Globals:     []string{"builtin"},
		Order:       link.Shallowest,
		Structural:  true,
		Conversions: true,
		Checked:     func(string) bool { return true },
	},
}
