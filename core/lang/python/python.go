// Package python teaches the indexer Python.
package python

import (
	_ "embed"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/python/internal/layout"
	grammar "github.com/trace/trace/parsers-wasm/grammars/python"
)

//go:embed signatures.zip
var signatures string

// Language is Python.
var Language = &lang.Language{
	Dialects: []lang.Dialect{
		{Name: "python", Label: "python", Extensions: []string{".py", ".pyi", ".pyw"}, Grammar: grammar.Grammar},
		{Name: "jupyter", Label: "jupyter", Extensions: []string{".ipynb"}, Grammar: grammar.Grammar, Mask: maskNotebook},
	},
	Extract: describe,
	Syntax:  bodies,
	Rules: &link.Rules{
		IsManifest:         layout.IsManifest,
		NewLayout:          layout.New,
		Submodule:          layout.Submodule,
		Library:            &link.Library{Archive: signatures},
		Globals:            []string{"builtins"},
		ImplicitTypeParams: true,
		CapitalizedClasses: true,
		Checked:            func(string) bool { return false },
		StandIns: map[string]string{
			"django.db.models.Model": "DjangoModel", "django.contrib.auth.models.AbstractUser": "DjangoModel",
			"django.contrib.auth.models.AbstractBaseUser": "DjangoModel",
		},
		Protocol: link.Protocol{
			Call: "__call__", Index: "__getitem__", Get: "__get__",
			Iterate: "__iter__", IterateAsync: "__aiter__", Next: "__next__",
			Awaitables:   []string{"Awaitable"},
			Constructors: []string{"__init__", "__new__"},
			Tuple:        "tuple", Function: "function", Object: "object",
		},
	},
}
