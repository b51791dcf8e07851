// Package kotlin teaches the indexer Kotlin.
package kotlin

import (
	_ "embed"
	"strings"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/internal/jvm"
	"github.com/trace/trace/core/lang/java"
	grammar "github.com/trace/trace/parsers-wasm/grammars/kotlin"
)

//go:embed signatures.zip
var signatures string

// Language is Kotlin.
var Language = &lang.Language{
	Dialects: []lang.Dialect{{Name: "kotlin", Label: "kotlin", Extensions: []string{".kt", ".kts"}, Grammar: grammar.Grammar, Mend: mend, Prepare: prepare}},
	Extract:  describe,
	Rules:    rules(),
	Syntax:   bodies,
}

func rules() *link.Rules {
	// Kotlin's collections are those of java.util.
	r := jvm.Rules(&link.Library{Archive: signatures, Platform: java.Language.Rules}, "kotlin", "java.lang", "java.util")
	r.Extensions, r.ImportedExtensions, r.CapitalizedClasses, r.Accessor = true, true, true, getter
	r.Protocol.Call, r.Protocol.Index = "invoke", "get"
	return r
}

// getter returns the Java method that reads as a property.
func getter(name string, called bool) string {
	switch {
	case called || name == "":
		return ""
	case strings.HasPrefix(name, "is") && jvm.IsCapitalized(name[2:]):
		return name
	}
	return "get" + strings.ToUpper(name[:1]) + name[1:]
}
