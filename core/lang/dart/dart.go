// Package dart teaches the indexer Dart.
package dart

import (
	_ "embed"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	grammar "github.com/trace/trace/parsers-wasm/grammars/dart"
)

//go:embed signatures.zip
var signatures string

// Language is Dart.
var Language = &lang.Language{
	Dialects: []lang.Dialect{{Name: "dart", Label: "dart", Extensions: []string{".dart"}, Grammar: grammar.Grammar}},
	Extract:  describe,
	Syntax:   bodies,
	Rules: &link.Rules{
		IsManifest:         isManifest,
		NewLayout:          newLayout,
		Library:            &link.Library{Archive: signatures},
		Globals:            []string{coreLibrary},
		Nominal:            true,
		Extensions:         true,
		ImportedExtensions: true,
		ForeignNames:       true,
		ExplicitExports:    true,
		CapitalizedClasses: true,
		Checked:            func(string) bool { return true },
		Protocol: link.Protocol{
			Call: "call", Position: "$", Index: "operator []", Iterate: iterate, Awaitables: []string{"Future"},
			Constructors: []string{constructor}, Object: "Object", Function: "Function",
		},
	},
}

const (
	coreLibrary = "dart:core"
	constructor = "constructor"
	// iterate is a method that the prelude gives to whatever a loop can run over.
	iterate = "_iterate"
)
