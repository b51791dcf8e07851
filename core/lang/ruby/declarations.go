package ruby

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
}

// within is what the innermost class, module or method gives the code inside it.
type within struct {
	class facts.DeclID
	// nesting holds the classes and modules around, innermost first, in which constants are looked up.
	nesting []expr
	self    expr
	flags   facts.Flags // of the methods that are defined here
	method  string
	bases   *bases
}

// bases collects what a class derives from. What it mixes in later comes earlier.
type bases struct{ list []expr }

func describe(b *extract.Builder, tree *extract.Tree) {
	x := &extractor{Builder: b, within: within{flags: facts.Exported}}
	x.sequence(tree.Root())
}

// namespace describes a class or a module. `class A::B` reopens A first.
func (x *extractor) namespace(n, name node, kind facts.Kind, body func(id facts.DeclID)) {
	if outer := name.Field("scope"); outer.Exists() {
		x.namespace(outer, outer, facts.Namespace, func(id facts.DeclID) {
			x.Decl(id).Flags |= facts.Fallback
			x.namespace(n, name.Field("name"), kind, body)
		})
		return
	}
	s := extract.Spec{Kind: kind, Flags: facts.Exported, At: name, Whole: n, Body: n.Field("body")}
	if name.Kind() == "scope_resolution" { // ::Name
		s.At, s.InFile = name.Field("name"), true
	}
	id, outer := x.Member(s), x.within
	x.Open(id, extract.MemberScope)
	class := x.Wrap(facts.OpClassOf, x.Of(facts.OpObject, id))
	x.within = within{
		class: id, nesting: append([]expr{class}, outer.nesting...), flags: facts.Exported, bases: &bases{},
		self: x.Wrap(facts.OpClassOf, x.Of(facts.OpSelf, id)),
	}
	body(id)
	x.Decl(id).List = x.List(x.bases.list...)
	x.Close()
	x.within = outer
}

func (x *extractor) classDefinition(n node) {
	outer := x.within
	x.namespace(n, n.Field("name"), facts.Class, func(facts.DeclID) {
		if parent := extract.First(n.Field("superclass")); parent.Exists() {
			inner := x.within
			x.within = outer
			base := x.With(facts.OpInstance, x.operand(parent, facts.Extends), 0)
			x.within, inner.bases.list = inner, []expr{base}
		}
		x.sequence(n.Field("body"))
	})
}

func (x *extractor) moduleDefinition(n node) {
	var module facts.DeclID
	x.namespace(n, n.Field("name"), facts.Namespace, func(id facts.DeclID) {
		module = id
		x.sequence(n.Field("body"))
	})
	// By convention, the classes that include a module are extended with its ClassMethods.
	if n.Field("name").Text() == "ClassMethods" && x.class != 0 {
		x.extend(n, x.Of(facts.OpObject, module))
	}
}

// extend makes the methods of an instance those of the class itself.
func (x *extractor) extend(at node, instance expr) {
	x.Decl(x.Member(extract.Spec{Kind: facts.Property, Name: facts.Metaclass, Whole: at, Parent: x.class})).Type = instance
}

// singletonClass describes `class << self`.
func (x *extractor) singletonClass(n node) {
	outer := x.flags
	x.flags = facts.Exported | facts.Static
	x.sequence(n.Field("body"))
	x.flags = outer
}

// methodName returns what a method is known by. The name [] is the resolver's own.
func methodName(text string) string {
	if text == "[]" {
		return "self[]"
	}
	return text
}

func (x *extractor) methodSpec(name string, at, whole node, flags facts.Flags) extract.Spec {
	s := extract.Spec{Kind: facts.Method, Flags: x.flags | flags, Name: methodName(name), At: at, Whole: whole, Parent: x.class}
	if x.class == 0 {
		s.Kind, s.InFile = facts.Function, true
	}
	if name == "initialize" {
		s.Flags |= facts.Constructor
	}
	return s
}

// receiver returns `self` within a method that has those flags.
func (x *extractor) receiver(flags facts.Flags) expr {
	if x.class == 0 {
		return unknown
	}
	if flags&facts.Static != 0 {
		return x.Wrap(facts.OpClassOf, x.Of(facts.OpSelf, x.class))
	}
	return x.Of(facts.OpSelf, x.class)
}

func (x *extractor) methodDefinition(n node) {
	var flags facts.Flags
	if n.Kind() == "singleton_method" {
		flags = facts.Static
	}
	s := x.methodSpec(n.Field("name").Text(), n.Field("name"), n, flags)
	s.Body = n.Field("body")
	id, outer := x.Member(s), x.within
	x.self, x.method = x.receiver(s.Flags), s.Name
	x.Open(id, extract.FunctionScope)
	x.parameters(id, n.Field("parameters"), unknown)
	x.Return(x.expr(s.Body))
	result, _, _ := x.Results()
	x.Close()
	x.Decl(id).Value, x.within = result, outer
}

// block describes a block or a lambda. A return within it is taken as its own.
func (x *extractor) block(n, parameters, body node, expected expr) expr {
	id := x.Member(extract.Spec{Kind: facts.Function, Whole: n})
	x.Open(id, extract.FunctionScope)
	if x.parameters(id, parameters, expected); !parameters.Exists() {
		first := x.At(facts.OpParamOf, 0, expected, 0)
		x.Let("_1", unknown, first)
		if !x.Bound("it") && strings.Contains(body.Text(), "it.") {
			x.Let("it", unknown, first)
		}
	}
	result := x.expr(body)
	x.Close()
	x.Decl(id).Value = result
	return x.Of(facts.OpDecl, id)
}

func parameterMode(n node) facts.Mode {
	switch n.Kind() {
	case "identifier":
		return 0
	case "splat_parameter", "forward_parameter":
		return facts.Rest
	}
	return facts.Optional
}

func (x *extractor) parameters(id facts.DeclID, list node, expected expr) {
	position, params := 0, x.Begin()
	for n := range list.Children() {
		name, offered := n, x.At(facts.OpParamOf, 0, expected, position)
		if n.Kind() != "identifier" {
			name = n.Field("name")
		}
		param := x.Param(name.Text(), offered, parameterMode(n))
		switch n.Kind() {
		case "comment":
			continue
		case "destructured_parameter":
			for part := range n.Children() {
				x.Let(part.Text(), unknown, unknown)
			}
		case "splat_parameter":
			x.Let(name.Text(), unknown, x.Builtin("Array"))
		case "hash_splat_parameter":
			x.Let(name.Text(), unknown, x.Builtin("Hash"))
		default:
			x.Let(name.Text(), unknown, x.Union(param, x.expr(n.Field("value"))))
		}
		x.Push(param)
		position++
	}
	x.Decl(id).List = x.End(params)
}

// symbolName returns the name that :name or "name" spells, or "".
func symbolName(n node) string {
	if n.Kind() == "string" && extract.First(n) == extract.Last(n) {
		return n.Child("string_content").Text()
	}
	if n.Kind() != "simple_symbol" {
		return ""
	}
	return strings.TrimPrefix(n.Text(), ":")
}

// macro describes a call in a class body that declares something, and reports whether the call is one.
func (x *extractor) macro(name string, n, arguments node) bool {
	switch name {
	case "include", "prepend", "extend":
		for argument := range arguments.Children() {
			mixin := x.With(facts.OpInstance, x.operand(argument, facts.Extends), 0)
			if name == "extend" || x.flags&facts.Static != 0 {
				x.extend(n, mixin)
			} else {
				x.bases.list = append([]expr{mixin}, x.bases.list...)
			}
		}
	case "attr_reader", "attr_writer", "attr_accessor":
		for argument := range arguments.Children() {
			x.accessors(name, argument)
		}
	case "alias_method":
		x.alias(symbolName(extract.First(arguments)), symbolName(extract.Last(arguments)), n)
	case "module_function":
		x.extend(n, x.Of(facts.OpObject, x.class))
		x.sequence(arguments)
	case "private", "protected", "public":
		outer := x.flags
		if x.flags &^= facts.Exported; name == "public" {
			x.flags |= facts.Exported
		}
		if arguments.Exists() {
			x.sequence(arguments)
			x.flags = outer
		}
	default:
		return false
	}
	return true
}

func (x *extractor) accessors(macro string, at node) {
	name := symbolName(at)
	if name == "" {
		return
	}
	if macro != "attr_writer" {
		x.Decl(x.Member(x.methodSpec(name, at, at, 0))).Value = x.Select(x.receiver(x.flags), "@"+name, 0)
	}
	if macro != "attr_reader" {
		x.Member(x.methodSpec(name+"=", at, at, 0))
	}
}

// alias declares a method that calls another.
func (x *extractor) alias(name, original string, whole node) {
	if name == "" || original == "" {
		return
	}
	id, target := x.Member(x.methodSpec(name, node{}, whole, 0)), x.Select(x.receiver(x.flags), methodName(original), 0)
	x.Credit(id, func() { x.Refer(target, extract.Last(whole), facts.References) })
	x.Decl(id).Value = x.With(facts.OpCall, target, 0)
}
