// Package scala teaches the indexer Scala 2 and 3.
package scala

import (
	_ "embed"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/internal/jvm"
	"github.com/trace/trace/core/lang/java"
	grammar "github.com/trace/trace/parsers-wasm/grammars/scala"
)

//go:embed signatures.zip
var signatures string

// Language is Scala.
var Language = &lang.Language{
	Dialects: []lang.Dialect{{Name: "scala", Label: "scala", Extensions: []string{".scala", ".sc"}, Grammar: grammar.Grammar, Mend: mend}},
	Extract:  describe,
	Rules:    rules(),
	Syntax:   bodies,
}

func rules() *link.Rules {
	r := jvm.Rules(&link.Library{Archive: signatures, Platform: java.Language.Rules}, "scala", "java.lang")
	r.Extensions, r.ImportedExtensions, r.CapitalizedClasses = true, true, true
	r.RelativePackages, r.BareCalls, r.Protocol.Call = true, true, "apply"
	return r
}
