package python

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

type (
	node = extract.Node
	expr = extract.Expr
)

const unknown = extract.Unknown

// An extractor describes one file.
type extractor struct {
	*extract.Builder
	within
	// origins says of each imported or defined name whether it comes from the typing module.
	origins map[string]origin
	// listed holds the names in __all__. It is partial if code adds to it in ways not followed here.
	listed  map[string]bool
	partial bool
}

// within is what the innermost function or class body adds to its scope.
type within struct {
	class facts.DeclID // the innermost class
	// inClassBody is false again within the methods of the class.
	inClassBody bool
	outer       map[string]bool // the names declared global (true) or nonlocal (false)
}

type origin uint8

const (
	undeclared origin = iota
	fromTyping
	typingModule
	elsewhere
)

func describe(b *extract.Builder, tree *extract.Tree) {
	b.Hoists = true
	x := &extractor{Builder: b, origins: map[string]origin{}}
	x.statements(tree.Root())
	b.TopLevel(func(_ facts.DeclID, d *facts.Decl) {
		name := b.Text(d.Name)
		if x.listed[name] || name == facts.Star || (x.listed == nil || x.partial) && isPublic(name) {
			d.Flags |= facts.Exported
		}
	})
}

func isPublic(name string) bool { return !strings.HasPrefix(name, "_") }

// listExports notes the names that a value gives to __all__.
func (x *extractor) listExports(value node) {
	if x.listed == nil {
		x.listed = map[string]bool{}
	}
	if kind := value.Kind(); kind != "list" && kind != "tuple" && kind != "expression_list" {
		x.partial = true
		return
	}
	for item := range value.Children() {
		if item.Kind() == "string" {
			x.listed[item.Child("string_content").Text()] = true
		} else if !extract.IsComment(item) {
			x.partial = true
		}
	}
}

func isTyping(module string) bool {
	return strings.Contains(module, "typing") || strings.Contains(module, "compat") || module == "collections.abc"
}

// importModules describes `import a.b, c as d`.
func (x *extractor) importModules(n node) {
	for item := range n.Children() {
		if item.FieldName() != "name" {
			continue
		}
		path, alias := item, extract.Spec{At: extract.First(item), Whole: n}
		if item.Kind() == "aliased_import" {
			path, alias.At = item.Field("name"), item.Field("alias")
		}
		bound := x.Import(path.Text(), "", 0)
		x.Refer(bound, path, facts.Imports)
		if path == item { // `import a.b` binds a
			bound = x.Import(alias.At.Text(), "", 0)
		}
		if x.origins[alias.At.Text()] = elsewhere; isTyping(path.Text()) {
			x.origins[alias.At.Text()] = typingModule
		}
		x.Alias(alias, bound)
	}
}

// importNames describes `from a import b, c as d` and `from a import *`.
func (x *extractor) importNames(n node) {
	source := n.Field("module_name")
	specifier := strings.Join(strings.Fields(source.Text()), "")
	module := x.Import(specifier, "", 0)
	x.Refer(module, source, facts.Imports)
	for item := range n.Children() {
		switch {
		case item.Kind() == "wildcard_import":
			x.Alias(extract.Spec{Name: facts.Star, Whole: n}, module)
		case item.FieldName() == "name":
			name, alias := item, extract.Spec{At: item, Whole: item}
			if item.Kind() == "aliased_import" {
				name, alias.At = item.Field("name"), item.Field("alias")
			}
			member := x.Import(specifier, name.Text(), 0)
			x.Refer(member, name, facts.Imports)
			if x.origins[alias.At.Text()] = elsewhere; isTyping(specifier) {
				x.origins[alias.At.Text()] = fromTyping
			}
			x.Alias(alias, member)
		}
	}
}
