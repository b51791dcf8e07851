// Package ruby teaches the indexer Ruby.
package ruby

import (
	_ "embed"
	"path"
	"strings"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	grammar "github.com/trace/trace/parsers-wasm/grammars/ruby"
)

//go:embed signatures.zip
var signatures string

// Language is Ruby.
var Language = &lang.Language{
	Dialects: []lang.Dialect{{Name: "ruby", Label: "ruby", Extensions: []string{".rb", ".rake", ".gemspec", ".ru"}, Grammar: grammar.Grammar}},
	Extract:  describe,
	Syntax:   bodies,
	Rules: &link.Rules{
		IsManifest:   func(string) bool { return false },
		NewLayout:    func(link.Workspace) link.Layout { return layout{} },
		Library:      &link.Library{Archive: signatures},
		Globals:      []string{module},
		Nominal:      true,
		StaticsApart: true,
		Checked:      func(string) bool { return false },
		Protocol: link.Protocol{
			Call: "call", Iterate: "each", Constructors: []string{"initialize"},
			Tuple: "Array", Function: "Module", Object: "Object",
		},
	},
}

const module = "ruby:"

// A layout puts all files in one module: a constant is visible everywhere once
// anything has loaded it, and any file may reopen a class.
type layout struct{}

func (layout) ModuleOf(string) string { return module }

func (layout) Resolve(_, specifier string) string {
	if specifier == module {
		return module
	}
	return ""
}

func (layout) Name(string) (short, full string) { return "", "" }

// Fit keeps what tests patch into a class away from the code that they test.
func (layout) Fit(from, file string) int {
	if isTest(file) && !isTest(from) {
		return 0
	}
	return 1
}

func isTest(file string) bool {
	folder := "/" + path.Dir(file) + "/"
	return strings.Contains(folder, "/test/") || strings.Contains(folder, "/spec/")
}
