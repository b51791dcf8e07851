// Package swift teaches the indexer Swift.
package swift

import (
	_ "embed"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	grammar "github.com/trace/trace/parsers-wasm/grammars/swift"
)

//go:embed signatures.zip
var signatures string

// Language is Swift.
var Language = &lang.Language{
	Dialects: []lang.Dialect{{Name: "swift", Label: "swift", Extensions: []string{".swift"}, Grammar: grammar.Grammar, Mend: mend}},
	Extract:  describe,
	Syntax:   bodies,
	Rules: &link.Rules{
		IsManifest:         isManifest,
		NewLayout:          newLayout,
		Library:            &link.Library{Archive: signatures},
		Globals:            []string{standardLibrary},
		Nominal:            true,
		Overloads:          true,
		Extensions:         true,
		AssociatedTypes:    true,
		ForeignNames:       true,
		Labels:             true,
		CallableValues:     true,
		CapitalizedClasses: true,
		Checked:            func(string) bool { return true },
		ForeignBase:        frameworkBase,
		Protocol: link.Protocol{
			Call: "callAsFunction", Index: "subscript", Iterate: "makeIterator", Next: "next",
			Constructors: []string{facts.Memberwise, "init"},
			// Only literals convert, but code that builds passes nothing else.
			Converts: map[string][]string{"Int": {"Double"}, "String": {"Character", "Substring"}, "Array": {"Set"}},
		},
	},
}

const standardLibrary = "Swift"
