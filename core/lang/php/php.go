// Package php teaches the indexer PHP, with the types that its doc comments state.
package php

import (
	_ "embed"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	grammar "github.com/trace/trace/parsers-wasm/grammars/php"
)

//go:embed signatures.zip
var signatures string

// Language is PHP.
var Language = &lang.Language{
	Dialects: []lang.Dialect{{Name: "php", Label: "php", Extensions: []string{".php", ".phtml"}, Grammar: grammar.Grammar}},
	Extract:  describe,
	Syntax:   bodies,
	Rules: &link.Rules{
		IsManifest: isManifest,
		NewLayout:  newLayout,
		Library:    &link.Library{Archive: signatures},
		Globals:    []string{separator},
		Nominal:    true,
		Checked:    func(string) bool { return false },
		StandIns:   map[string]string{`Illuminate\Database\Eloquent.Model`: "EloquentBuilder", `Illuminate\Foundation\Auth.User`: "EloquentBuilder"},
		Protocol: link.Protocol{
			Call: "__invoke", Index: "offsetGet", Iterate: "getIterator", Next: "current",
			Constructors: []string{"__construct"},
		},
	},
}
