// Package java teaches the indexer Java.
package java

import (
	_ "embed"
	"strings"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/internal/jvm"
	grammar "github.com/trace/trace/parsers-wasm/grammars/java"
)

//go:embed signatures.zip
var signatures string

// Language is Java.
var Language = &lang.Language{
	Dialects: []lang.Dialect{{Name: "java", Label: "java", Extensions: []string{".java"}, Grammar: grammar.Grammar}},
	Extract:  describe,
	Rules:    rules(),
	Syntax:   bodies,
}

func rules() *link.Rules {
	r := jvm.Rules(&link.Library{Archive: signatures}, "java.lang")
	r.Accessor, r.Facade = property, "Kt"
	return r
}

// property returns the field behind a getter or a setter that Lombok or Kotlin makes.
func property(name string, called bool) string {
	for _, prefix := range [...]string{"get", "set", "is"} {
		if rest, ok := strings.CutPrefix(name, prefix); ok && called && jvm.IsCapitalized(rest) {
			return strings.ToLower(rest[:1]) + rest[1:]
		}
	}
	return ""
}
