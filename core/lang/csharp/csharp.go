// Package csharp teaches the indexer C#.
package csharp

import (
	_ "embed"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	grammar "github.com/trace/trace/parsers-wasm/grammars/csharp"
)

//go:embed signatures.zip
var signatures string

// Language is C#.
var Language = &lang.Language{
	Dialects: []lang.Dialect{{Name: "csharp", Label: "csharp", Extensions: []string{".cs", ".csx"}, Grammar: grammar.Grammar, Mend: mend}},
	Extract:  describe,
	Syntax:   bodies,
	Rules: &link.Rules{
		IsManifest:         isManifest,
		NewLayout:          newLayout,
		Library:            &link.Library{Archive: signatures},
		Globals:            []string{globalNamespace},
		Nominal:            true,
		Overloads:          true,
		Extensions:         true,
		Arity:              true,
		CallableValues:     true,
		ImportedExtensions: true,
		ForeignNames:       true,
		Separators:         ".",
		Checked:            func(string) bool { return true },
		Protocol: link.Protocol{
			Call: facts.CallMember, Invoke: "Invoke", Position: "Item", Index: indexer, Iterate: "GetEnumerator", IterateAsync: "GetAsyncEnumerator",
			Awaitables: []string{"Task", "ValueTask"}, Constructors: []string{constructor}, Object: "Object", Array: "Array",
			Converts: map[string][]string{
				"Byte":   {"Int16", "UInt16", "Int32", "UInt32", "Int64", "UInt64", "Single", "Double", "Decimal"},
				"Int16":  {"Int32", "Int64", "Single", "Double", "Decimal"},
				"UInt16": {"Int32", "UInt32", "Int64", "UInt64", "Single", "Double", "Decimal"},
				"Char":   {"Int32", "Int64", "Single", "Double", "Decimal"},
				"Int32":  {"Int64", "Single", "Double", "Decimal"},
				"UInt32": {"Int64", "UInt64", "Single", "Double", "Decimal"},
				"Int64":  {"Single", "Double", "Decimal"},
				"Single": {"Double"},
				"String": {"ReadOnlySpan"},
				"Span":   {"ReadOnlySpan"},
				"Array":  {"Span", "ReadOnlySpan", "Memory", "ReadOnlyMemory"},
			},
		},
	},
}

const (
	constructor     = "constructor"
	indexer         = "this[]"
	globalNamespace = "global"

	fetchers = "GetService GetRequiredService GetKeyedService GetRequiredKeyedService Resolve CreateInstance Deserialize DeserializeObject " +
		"For Of Fake GetComponent AddComponent GetComponentInChildren GetComponentInParent FindObjectOfType GetNode"
)
