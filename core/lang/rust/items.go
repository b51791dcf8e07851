package rust

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/rust/internal/layout"
)

// withAttributes calls visit for each child of a list, with the attributes above it.
func withAttributes(list node, visit func(n node, attributes []node)) {
	var attributes []node
	for n := range list.All() {
		if n.Kind() == "attribute_item" {
			attributes = append(attributes, n)
		} else if n.Named() && !extract.IsComment(n) || n.Kind() == "_" {
			visit(n, attributes)
			attributes = attributes[:0]
		}
	}
}

func (x *extractor) items(list node) {
	withAttributes(list, func(n node, attributes []node) {
		if !x.describeItem(n, attributes) {
			x.expr(n)
		}
	})
}

// describeItem reports whether n is an item, which it then describes.
func (x *extractor) describeItem(n node, attributes []node) bool {
	switch n.Kind() {
	case "function_item", "function_signature_item":
		x.function(n, attributes)
	case "struct_item", "union_item":
		x.typeItem(facts.Class, n, attributes)
	case "enum_item":
		x.typeItem(facts.Enum, n, attributes)
	case "trait_item":
		x.typeItem(facts.Interface, n, attributes)
	case "type_item", "associated_type":
		x.typeItem(facts.Type, n, attributes)
	case "impl_item":
		x.impl(n)
	case "const_item":
		x.global(facts.Constant, n, attributes)
	case "static_item":
		x.global(facts.Variable, n, attributes)
	case "mod_item":
		x.modItem(n, attributes)
	case "use_declaration":
		x.use(n)
	case "extern_crate_declaration":
		x.externCrate(n)
	case "foreign_mod_item":
		x.items(n.Field("body"))
	case "macro_definition":
		x.macroRules(n, attributes)
	case "ERROR":
		x.items(n)
	default:
		return n.Kind() == "inner_attribute_item"
	}
	return true
}

func visibility(n node) facts.Flags {
	if extract.First(n).Kind() == "visibility_modifier" {
		return facts.Exported
	}
	return 0
}

func (x *extractor) spec(kind facts.Kind, n node, attributes []node) extract.Spec {
	s := extract.Spec{Kind: kind, Flags: visibility(n) | x.flags, At: n.Field("name"), Whole: n, Body: n.Field("body")}
	if len(attributes) > 0 {
		s.Lead = attributes[0]
	}
	return s
}

// item declares a member of the open module, impl or trait, or else a local of the open body.
func (x *extractor) item(s extract.Spec) facts.DeclID {
	if x.inBody {
		return x.Declare(s)
	}
	if x.receiver != unknown {
		s.Owner, s.Parent = x.owner, x.Current()
	}
	id := x.Member(s)
	x.Decl(id).Receiver = x.receiver
	return id
}

func (x *extractor) function(n node, attributes []node) {
	id, ok := x.hoisted[n]
	if !ok {
		s := x.spec(facts.Function, n, attributes)
		if x.isMember {
			s.Kind = facts.Method
			if first := extract.First(n.Field("parameters")); first.Kind() != "self_parameter" && first.Field("pattern").Kind() != "self" {
				s.Flags |= facts.Static
			}
		}
		if slices.ContainsFunc(attributes, isRareVariant) {
			s.Flags |= facts.Fallback
		}
		id = x.item(s)
	}
	outer := x.block
	x.Open(id, extract.BlockScope)
	if name := n.Field("name"); x.trait != unknown {
		x.UseMember(x.trait, name, facts.Overrides, facts.Called)
	}
	// Those of the impl are inferred too, where no receiver gives them.
	typeParams := x.List(slices.Concat(x.generics(n), x.typeParams)...)
	x.block = block{self: x.self, inBody: true}
	params := x.Begin()
	x.parameters(n.Field("parameters"), unknown)
	list, result := x.End(params), x.result(n)
	if n.Child("function_modifiers").Child("async").Exists() {
		result = x.future(result)
	}
	d := x.Decl(id)
	d.TypeParams, d.List, d.Type = typeParams, list, result
	x.expr(n.Field("body"))
	x.Close()
	x.block = outer
}

// isRareVariant reports whether an attribute keeps a function for other systems than Unix.
// Its twins are one symbol with it, so this only decides which of them a call is shown to reach.
func isRareVariant(attribute node) bool {
	condition, ok := strings.CutPrefix(attribute.Text(), "#[cfg(")
	names := func(system string) bool { return strings.Contains(condition, system) }
	if strings.HasPrefix(condition, "not(") {
		return ok && names("unix")
	}
	return ok && !names("unix") && !names("not(") && (names("windows") || names("wasm"))
}

func (x *extractor) result(n node) expr {
	if written := n.Field("return_type"); written.Exists() {
		return x.typ(written)
	}
	return extract.None
}

func (x *extractor) future(output expr) expr {
	return x.With(facts.OpInstance, x.std("future", "Future"), x.List(x.Keyword("Output", output)))
}

// parameters pushes and binds those of a function, or of a closure that is expected to have some type.
func (x *extractor) parameters(list node, expected expr) {
	position := 0
	withAttributes(list, func(n node, _ []node) {
		pattern, typ := n, x.At(facts.OpParamOf, 0, expected, position)
		if n.Kind() == "parameter" {
			pattern, typ = n.Field("pattern"), x.typ(n.Field("type"))
		}
		if n.Kind() == "self_parameter" || pattern.Kind() == "self" {
			x.Let("self", unknown, x.self)
			return
		}
		if signature, ok := x.closures[typ]; ok {
			typ = signature
		}
		x.Push(x.Param("", typ, 0))
		x.bind(pattern, typ)
		position++
	})
}

func (x *extractor) global(kind facts.Kind, n node, attributes []node) {
	id := x.item(x.spec(kind, n, attributes))
	outer := x.block
	x.block = block{self: x.self, inBody: true}
	x.Open(id, extract.BlockScope)
	typ := x.typ(n.Field("type"))
	x.expr(n.Field("value"))
	x.Close()
	x.Decl(id).Type, x.block = typ, outer
}

func (x *extractor) typeItem(kind facts.Kind, n node, attributes []node) {
	s := x.spec(kind, n, attributes)
	if n.Kind() == "type_item" {
		s.Flags |= facts.Transparent
	}
	id := x.item(s)
	if !x.isMember {
		x.module.types[s.At.Text()] = id
	}
	outer := x.block
	x.Open(id, extract.BlockScope)
	params := x.generics(n)
	x.Decl(id).TypeParams = x.List(params...)
	if kind != facts.Type {
		x.block = block{self: x.instanceOf(id, params), typeParams: params}
	}
	bases := x.Begin()
	x.derives(attributes)
	switch kind {
	case facts.Type:
		made := x.typ(n.Field("type"))
		if bounds := n.Field("bounds"); bounds.Exists() {
			made = x.typ(bounds)
		}
		x.Decl(id).Type = made
	case facts.Interface:
		x.block = block{self: x.Of(facts.OpSelf, id), isMember: true, flags: s.Flags & facts.Exported}
		x.pushBounds(n.Field("bounds"), facts.Extends)
		x.items(s.Body)
	case facts.Enum:
		withAttributes(s.Body, x.variant)
	default:
		if s.Body.Kind() == "ordered_field_declaration_list" {
			x.Push(x.constructor(extract.Spec{Name: facts.CallMember, Whole: s.Body}).fields)
		}
		x.fields(s.Body)
	}
	x.Decl(id).List = x.End(bases)
	x.Close()
	x.block = outer
}

// instanceOf returns a type with its own parameters as arguments.
func (x *extractor) instanceOf(id facts.DeclID, params []expr) expr {
	args := x.Begin()
	for _, param := range params {
		x.Push(x.With(facts.OpInstance, param, 0))
	}
	return x.With(facts.OpInstance, x.Of(facts.OpDecl, id), x.End(args))
}

// derives pushes the derived traits whose methods return the type itself.
func (x *extractor) derives(attributes []node) {
	for _, attribute := range attributes {
		if strings.HasPrefix(attribute.Text(), "#[derive") {
			for trait := range extract.First(attribute).Field("arguments").Children() {
				if name := trait.Text(); name == "Clone" || name == "Default" {
					x.Push(x.Builtin(name))
				}
			}
		}
	}
}

func (x *extractor) fields(list node) {
	withAttributes(list, func(n node, attributes []node) {
		if n.Kind() == "field_declaration" {
			id := x.Member(x.spec(facts.Property, n, attributes))
			x.Credit(id, func() {
				typ := x.typ(n.Field("type"))
				x.Decl(id).Type = typ
			})
		}
	})
}

type constructor struct{ function, fields expr }

// constructor describes the function that makes a tuple struct or variant from the fields that s spans.
func (x *extractor) constructor(s extract.Spec) constructor {
	var types, params []expr
	for n := range s.Whole.Children() {
		if n.FieldName() == "type" {
			typ := x.typ(n)
			types, params = append(types, typ), append(params, x.Param("", typ, 0))
		}
	}
	s.Kind = facts.Function
	id := x.Member(s)
	d := x.Decl(id)
	d.List, d.TypeParams, d.Type = x.List(params...), x.List(x.typeParams...), x.self
	return constructor{x.Of(facts.OpDecl, id), x.Group(facts.OpTuple, x.List(types...))}
}

func (x *extractor) variant(n node, attributes []node) {
	s := x.spec(facts.EnumCase, n, attributes)
	s.Flags |= facts.Exported | facts.Static
	id, typ := x.Member(s), x.self
	x.Open(id, extract.BlockScope)
	switch s.Body.Kind() {
	case "ordered_field_declaration_list":
		typ = x.constructor(extract.Spec{Whole: s.Body}).function
	case "field_declaration_list":
		x.fields(s.Body)
		typ = x.Of(facts.OpObject, id)
	}
	x.expr(n.Field("value"))
	x.Close()
	x.Decl(id).Type = typ
}

// impl describes its members as extensions of its type, and its trait as an added base.
func (x *extractor) impl(n node) {
	outer, written := x.block, n.Field("type")
	s := extract.Spec{Kind: facts.Namespace, Name: "impl " + lastName(written).Text(), Whole: n, Body: n.Field("body")}
	if trait := n.Field("trait"); trait.Exists() {
		s.Name = "impl " + lastName(trait).Text() + " for " + lastName(written).Text()
	}
	x.Open(x.Member(s), extract.BlockScope)
	x.block = block{isMember: true}
	x.typeParams = x.generics(n)
	switch name := lastName(written); name.Kind() {
	case "array_type":
		x.owner = "slice"
	case "type_identifier", "primitive_type":
		if !x.isTypeParam(name) {
			x.owner = name.Text()
		}
	}
	x.self = x.typ(written)
	if x.receiver = x.self; x.self == unknown || x.owner == "" && written.Kind() == "reference_type" { // that only forwards
		x.receiver = extract.None
	}
	if trait := n.Field("trait"); trait.Exists() && !n.Child("!").Exists() {
		x.implement(trait, n.Field("body"))
	}
	x.items(n.Field("body"))
	x.Close()
	x.block = outer
}

// implement makes a trait, with the associated types that body gives it, a base of the open impl's type.
func (x *extractor) implement(trait, body node) {
	refer := func() { x.trait = x.path(trait, facts.Implements, qualifier) }
	if id, ok := x.module.types[x.owner]; ok {
		x.Credit(id, refer)
	} else {
		refer()
	}
	x.flags = facts.Exported | facts.Fallback
	// An impl for any type is tried at every method that is not found, so it must be able to add one.
	if x.owner == "" && !x.module.providers[lastName(trait).Text()] {
		return
	}
	args := x.Begin()
	x.pushTypeArguments(trait.Field("type_arguments"))
	for n := range body.Children() {
		if n.Kind() == "type_item" {
			var typ expr
			x.Quietly(func() { typ = x.typ(n.Field("type")) })
			x.Push(x.Keyword(n.Field("name").Text(), typ))
			if lastName(trait).Text() == "Deref" {
				x.Decl(x.item(extract.Spec{Kind: facts.Property, Name: facts.ForwardMember, Whole: trait})).Type = typ
			}
		}
	}
	base := x.With(facts.OpInstance, x.trait, x.End(args))
	x.Decl(x.item(extract.Spec{Kind: facts.Property, Name: facts.AddedBase, Whole: trait})).Type = base
}

// macroRules declares a macro in the file, since its scope is not that of the module around it.
func (x *extractor) macroRules(n node, attributes []node) {
	s := extract.Spec{Kind: facts.Function, At: n.Field("name"), Whole: n, Body: n.Child("macro_rule"), InFile: true}
	if slices.ContainsFunc(attributes, func(a node) bool { return strings.HasPrefix(a.Text(), "#[macro_export") }) {
		s.Flags, s.Lead = facts.Exported, attributes[0]
	}
	id := x.Member(s)
	x.macros[s.At.Text()] = id
	if !x.inBody {
		x.TellLayout(layout.Macro+s.At.Text(), n)
	}
	x.Open(id, extract.BlockScope)
	for rule := range n.Children() {
		x.tokenTree(rule.Field("right"))
	}
	x.Close()
}
