package typescript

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

// An extractor describes one file. The grammars of the dialects name their nodes alike.
type extractor struct {
	*extract.Builder
	within
	// typed files declare their fields. Others add them by assignment.
	typed    bool
	isModule bool
	exported map[string]bool // the names that are exported apart from their declarations
	extended map[string]bool // the top-level names that assignments add members to
	// offered is what the object literal around the next holder expects of it.
	offered expr
	// loose is the kind of the operator that was found at the start of the chain being described.
	loose string
	// assigned has what the methods of the class being described give to its fields.
	assigned map[string]expr
}

// within is what the innermost function or class gives the code inside it.
type within struct {
	this   expr
	class  facts.DeclID // what `super` and the type `this` refer to
	result expr         // what a return statement is expected to give
}

// A header is what the statement around a declaration adds to it.
type header struct {
	flags facts.Flags
	lead  node // the export statement, if any
}

func describe(b *extract.Builder, tree *extract.Tree) {
	b.Hoists, b.TypesApart = true, true
	x := &extractor{Builder: b, typed: tree.Knows("type_annotation"), exported: map[string]bool{}, extended: map[string]bool{}}
	x.statements(tree.Root())
	if !x.isModule {
		b.File.Traits |= facts.Script
	}
	b.TopLevel(func(id facts.DeclID, d *facts.Decl) {
		name := b.Text(d.Name)
		if x.exported[name] {
			d.Flags |= facts.Exported
		}
		if x.extended[name] && (d.Kind == facts.Variable || d.Kind == facts.Constant) && d.Type == unknown && b.Op(d.Value) != facts.OpObject {
			d.Value = b.Group(facts.OpAll, b.List(b.Of(facts.OpObject, id), d.Value))
		}
	})
}

// keyText returns the name that an identifier, a string or a computed key spells.
func keyText(n node) string {
	if n.Kind() == "string" {
		return strings.Trim(n.Text(), `"'`)
	}
	return n.Text()
}

// importModule records that the file imports the module that a string names.
func (x *extractor) importModule(source node, mode facts.Mode) expr {
	x.isModule = true
	x.Refer(x.Import(keyText(source), "", 0), source, facts.Imports)
	return x.Import(keyText(source), "", mode)
}

func (x *extractor) importMember(source node, member string, at node) expr {
	imported := x.Import(keyText(source), member, 0)
	x.Refer(imported, at, facts.Imports)
	return imported
}

func (x *extractor) importStatement(n node) {
	if require := n.Child("import_require_clause"); require.Exists() {
		x.Alias(extract.Spec{At: extract.First(require), Whole: n}, x.importModule(require.Field("source"), facts.Whole))
		return
	}
	source := n.Field("source")
	module := x.importModule(source, facts.Whole)
	for clause := range n.Child("import_clause").Children() {
		switch clause.Kind() {
		case "identifier":
			x.Alias(extract.Spec{At: clause, Whole: clause}, x.importMember(source, facts.DefaultAlias, clause))
		case "namespace_import":
			x.Alias(extract.Spec{At: extract.First(clause), Whole: clause}, module)
		case "named_imports":
			for item := range clause.Children() {
				if name := item.Field("name"); name.Exists() {
					x.Alias(extract.Spec{At: aliasOf(item), Whole: item}, x.importMember(source, keyText(name), name))
				}
			}
		}
	}
}

// aliasOf returns the b of `a as b`, or else the a.
func aliasOf(specifier node) node {
	if alias := specifier.Field("alias"); alias.Exists() {
		return alias
	}
	return specifier.Field("name")
}

const exportOnly = facts.Exported | facts.ExportOnly

func (x *extractor) export(name string, at node, target expr) {
	x.Alias(extract.Spec{Flags: exportOnly, Name: name, At: at, Whole: at}, target)
}

func (x *extractor) exportStatement(n node) {
	x.isModule = x.isModule || x.Current() == 0
	source, declaration := n.Field("source"), n.Field("declaration")
	switch {
	case declaration.Exists():
		x.declaration(declaration, header{facts.Exported, n})
		if name := declaration.Field("name"); n.Child("default").Exists() {
			target, _ := x.Lookup(name.Text(), 0)
			x.export(facts.DefaultAlias, name, target)
		}
	case n.Field("value").Exists():
		x.exportValue(facts.DefaultAlias, node{}, n, n.Field("value"))
	case n.Child("=").Exists():
		x.exportValue(facts.WholeExport, node{}, n, extract.First(n))
	case source.Exists():
		x.reexport(n, source)
	default:
		for item := range n.Child("export_clause").Children() {
			if name := item.Field("name"); name.Exists() {
				x.exportValue(keyText(aliasOf(item)), aliasOf(item), item, name)
			}
		}
	}
}

func (x *extractor) reexport(n, source node) {
	module := x.importModule(source, 0)
	switch clause := n.Child("export_clause"); {
	case clause.Exists():
		for item := range clause.Children() {
			if name := item.Field("name"); name.Exists() {
				x.export(keyText(aliasOf(item)), item, x.importMember(source, keyText(name), name))
			}
		}
	case n.Child("namespace_export").Exists():
		name := extract.First(n.Child("namespace_export"))
		x.export(keyText(name), name, module)
	default:
		x.export(facts.Star, n, module)
	}
}

// exportValue exports the value of an expression under a name, and returns that value.
func (x *extractor) exportValue(name string, at, whole, value node) expr {
	switch value = unwrap(value); {
	case isReference(value):
		target := x.reference(value)
		if value.Text() == name && x.Current() == 0 && !x.Bound(name) {
			x.exported[name] = true
		} else {
			x.export(name, whole, target)
		}
		return target
	case name == facts.WholeExport || name == facts.DefaultAlias && value.Field("name").Exists():
		// The value needs a name that people can ask for: its own, or else "default".
		s := extract.Spec{At: value.Field("name"), Whole: whole, Flags: facts.Exported, InFile: true}
		if !s.At.Exists() {
			s.Name = facts.DefaultAlias
		}
		target := x.Of(facts.OpDecl, x.holder(s, facts.Constant, node{}, value))
		x.export(name, whole, target)
		return target
	}
	s := extract.Spec{Name: name, At: at, Whole: whole, Flags: exportOnly, InFile: true}
	return x.Of(facts.OpDecl, x.holder(s, facts.Constant, node{}, value))
}

// isReference reports whether an expression only names something: a, a.b or require("a").b.
func isReference(n node) bool {
	switch n.Kind() {
	case "identifier", "shorthand_property_identifier":
		return true
	case "member_expression":
		return isReference(n.Field("object"))
	}
	return required(n).Exists()
}

// reference describes what isReference accepts, ignoring what control flow knows of it.
func (x *extractor) reference(n node) expr {
	if source := required(n.Field("object")); source.Exists() {
		x.importModule(source, 0)
		return x.importMember(source, n.Field("property").Text(), n.Field("property"))
	}
	return x.PlaceOf(x.expr(n)).Origin()
}
