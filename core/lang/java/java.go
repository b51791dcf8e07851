// Package java teaches the indexer Java.
package java

import (
	_ "embed"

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
	Rules:    jvm.Rules(&link.Library{Archive: signatures}, "java.lang"),
}
