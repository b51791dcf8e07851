package kotlin

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/lang/internal/jvm"
)

type (
	node = extract.Node
	expr = extract.Expr
)

const unknown = extract.Unknown

// An extractor describes one file.
type extractor struct {
	jvm.Names
	regrouping
	class      facts.DeclID // the innermost
	superclass expr         // the reference to its base
	result     expr         // what the innermost function should return
}

func describe(b *extract.Builder, tree *extract.Tree) {
	x := &extractor{Names: jvm.Names{Builder: b}}
	x.Within(func() { x.statements(tree.Root()) })
}

func has(n node, modifier string) bool {
	for child := range n.Child("modifiers").Children() {
		if child.Text() == modifier {
			return true
		}
	}
	return false
}

// declare adds the declaration n, and describes its annotations.
func (x *extractor) declare(s extract.Spec, n node) facts.DeclID {
	if s.Whole = n; s.Name == "" {
		s.Name = jvm.Name(s.At)
	}
	switch private := has(n, "private"); {
	case private && x.Current() == 0:
		s.Flags |= facts.FileScoped
	case !private && !has(n, "internal"):
		s.Flags |= facts.Exported
	}
	if has(n, "actual") {
		s.Flags |= facts.Fallback // callers mean the declaration that expects it
	}
	id := x.Introduce(s)
	x.Credit(id, func() { x.statements(n.Child("modifiers")) })
	x.HeadAfter(id, n, "modifiers", "annotation")
	return id
}

// withThis runs describe where `this`, and `this@label`, is a receiver.
func (x *extractor) withThis(label string, receiver expr, describe func()) {
	if receiver == unknown {
		describe()
		return
	}
	x.Let("this", unknown, receiver)
	x.Let("this@"+label, unknown, receiver)
	x.Within(describe, receiver)
}

func bodyOf(class node) node {
	if body := class.Child("class_body"); body.Exists() {
		return body
	}
	return class.Child("enum_class_body")
}

// classDeclaration describes a class, an interface or an object of any sort.
func (x *extractor) classDeclaration(n node) facts.DeclID {
	s := extract.Spec{Kind: facts.Class, At: n.Field("name"), Body: bodyOf(n)}
	switch {
	case n.Kind() == "companion_object" && !s.At.Exists():
		s.Name, s.At, s.Flags = "Companion", n.Child("companion"), facts.Singleton
	case n.Kind() != "class_declaration":
		s.Flags = facts.Singleton
	case n.Child("interface").Exists():
		s.Kind = facts.Interface
	case has(n, "enum"):
		s.Kind = facts.Enum
	}
	id := x.declare(s, n)
	if n.Kind() == "companion_object" {
		x.Decl(x.Member(extract.Spec{Kind: facts.Property, Name: facts.Metaclass, Whole: s.At})).Type = x.Of(facts.OpObject, id)
	}
	x.Open(id, extract.MemberScope)
	if n.Kind() == "object_declaration" { // as Java reaches it
		x.Decl(x.Member(extract.Spec{Kind: facts.Alias, Name: "INSTANCE", Whole: s.At})).Value = x.Of(facts.OpDecl, id)
	}
	x.typeParams(n)
	x.classBody(id, n, unknown)
	if n.Child("fun").Exists() {
		x.Functional(id)
	}
	x.Close()
	return id
}

// classBody describes the bases, the constructor and the members of the open class. It may have one more base.
func (x *extractor) classBody(id facts.DeclID, n node, base expr) {
	class, superclass := x.class, x.superclass
	x.class, x.superclass = id, unknown
	self := x.Of(facts.OpSelf, id)
	bases := x.Begin()
	var calls []func()
	for specifier := range n.Child("delegation_specifiers").Children() {
		if call := x.base(specifier); call != nil {
			calls = append(calls, call)
		}
	}
	if x.Decl(id).Kind == facts.Enum {
		base = x.Builtin("Enum", x.Of(facts.OpObject, id))
	}
	x.Push(base)
	x.Within(func() {
		x.withThis(x.Text(x.Decl(id).Name), self, func() {
			x.primaryConstructor(n, calls)
			x.Decl(id).List = x.End(bases)
			x.statements(bodyOf(n))
		})
	}, x.Select(self, facts.Metaclass, 0))
	x.class, x.superclass = class, superclass
}

// base pushes a base, and returns what describes the code that goes with it, if any.
func (x *extractor) base(specifier node) func() {
	holder := extract.Last(specifier)
	if isType(holder) {
		holder = specifier
	}
	_, written := typesAround(holder, node{})
	if written.Kind() != "user_type" {
		x.Push(x.typ(written))
		return nil
	}
	// Only a call of its constructor shows that a base is a class.
	kind, arguments := facts.Implements, holder.Child("value_arguments")
	if arguments.Exists() || x.Decl(x.class).Kind == facts.Interface {
		kind = facts.Extends
	}
	class, typeArguments := x.typeName(written, kind)
	if x.Push(x.With(facts.OpInstance, class, x.typeList(typeArguments))); arguments.Exists() || x.superclass == unknown {
		x.superclass = class
	}
	switch {
	case arguments.Exists():
		return func() { x.delegate(class, written, arguments) }
	case holder.Kind() == "explicit_delegation":
		return func() { x.expr(extract.Last(holder)) }
	}
	return nil
}

// primaryConstructor describes that of a class, and then calls. It pushes the parts of a data class as a base.
func (x *extractor) primaryConstructor(class node, calls []func()) {
	n, from := class.Child("primary_constructor"), x.class
	if n.Exists() {
		from = x.declare(extract.Spec{Kind: facts.Method, Flags: facts.Constructor, Name: jvm.Constructor}, n)
	}
	var parts []expr
	params := x.Begin()
	for param := range n.Child("class_parameters").Children() {
		name, typ, mode := param.Child("identifier"), unknown, facts.Mode(0)
		if !name.Exists() {
			continue
		}
		x.Credit(from, func() {
			if typ = x.typeIn(param); param.Child("=").Exists() {
				mode = facts.Optional
				x.expecting(extract.Last(param), typ)
			}
		})
		held := x.parameter(name, typ, mode, has(param, "vararg"))
		if param.Child("val").Exists() || param.Child("var").Exists() {
			x.Decl(x.declare(extract.Spec{Kind: facts.Property, At: name}, param)).Type = held
		} else {
			x.Let(name.Text(), unknown, held)
		}
		parts = append(parts, held)
	}
	if list := x.End(params); n.Exists() {
		x.Decl(from).List = list
	}
	if has(class, "data") {
		x.Push(x.Group(facts.OpTuple, x.List(parts...)))
	}
	for _, call := range calls {
		if x.Decl(from).Name == 0 {
			call()
		} else {
			x.Credit(from, call)
		}
	}
}

// parameter pushes one, and returns the type that it has within its function.
func (x *extractor) parameter(name node, typ expr, mode facts.Mode, variadic bool) expr {
	if !variadic {
		x.Push(x.Param(jvm.Name(name), typ, mode))
		return typ
	}
	x.Push(x.Param(jvm.Name(name), typ, facts.Rest))
	return x.Builtin("Array", typ)
}

func (x *extractor) parameters(list node) {
	var modifiers, name node
	for child := range list.All() {
		switch child.Kind() {
		case "parameter_modifiers":
			modifiers = child
			x.statements(child)
		case "parameter":
			name = child.Child("identifier")
			variadic := extract.Last(modifiers).Text() == "vararg" || extract.First(modifiers).Text() == "vararg"
			x.Let(name.Text(), unknown, x.parameter(name, x.typeIn(child), 0, variadic))
			modifiers = node{}
		case "=":
			x.MakeOptional()
		default:
			if child.Named() {
				declared, _ := x.Lookup(name.Text(), 0)
				x.expecting(child, declared)
			}
		}
	}
}

func (x *extractor) enumEntry(n node) {
	s := extract.Spec{Kind: facts.EnumCase, Flags: facts.Static, At: n.Child("identifier"), Body: bodyOf(n)}
	id, enum := x.declare(s, n), x.Of(facts.OpObject, x.class)
	x.Decl(id).Type = enum
	x.Open(id, extract.BlockScope)
	if arguments := n.Child("value_arguments"); arguments.Exists() {
		x.delegate(x.Of(facts.OpDecl, x.class), s.At, arguments)
	}
	if s.Body.Exists() {
		x.object(n, enum)
	}
	x.Close()
}

// object describes one that has no name.
func (x *extractor) object(n node, base expr) expr {
	id := x.Member(extract.Spec{Kind: facts.Class, Whole: n})
	x.Open(id, extract.MemberScope)
	x.classBody(id, n, base)
	x.Close()
	return x.Of(facts.OpObject, id)
}

// function describes a function, with a name or not, or a secondary constructor.
func (x *extractor) function(n node) facts.DeclID {
	s := extract.Spec{Kind: facts.Function, At: n.Field("name"), Body: n.Child("function_body")}
	if n.Kind() == "secondary_constructor" {
		s.Name, s.At, s.Flags, s.Body = jvm.Constructor, n.Child("constructor"), facts.Constructor, n.Child("block")
	}
	if x.InClass() {
		s.Kind = facts.Method
	}
	id, outer, list := x.declare(s, n), x.result, n.Child("function_value_parameters")
	if !s.Body.Exists() {
		x.Decl(id).HeadEnd = x.Decl(id).End
	}
	x.Open(id, extract.FunctionScope)
	x.typeParams(n)
	receiver, result := typesAround(n, list)
	x.withThis(s.At.Text(), x.receiver(id, receiver), func() {
		params := x.Begin()
		x.parameters(list)
		x.Decl(id).List = x.End(params)
		x.result = x.typ(result)
		x.Decl(id).Type = x.result
		if call := n.Child("constructor_delegation_call"); call.Child("this").Exists() {
			x.delegate(x.Of(facts.OpDecl, x.class), call, call.Child("value_arguments"))
		} else if call.Exists() {
			x.delegate(x.superclass, call, call.Child("value_arguments"))
		}
		value := x.body(s.Body)
		x.Decl(id).Value = value
	})
	x.Close()
	x.result = outer
	return id
}

// receiver describes the type that a declaration extends, if it has one.
func (x *extractor) receiver(id facts.DeclID, written node) expr {
	typ := x.typ(written)
	if x.Decl(id).Name != 0 {
		x.Decl(id).Receiver = typ
	}
	return typ
}

// body describes that of a function, and returns its value if it is an expression.
func (x *extractor) body(n node) expr {
	if n.Child("=").Exists() {
		return x.expecting(extract.Last(n), x.result)
	}
	x.statements(n)
	return extract.None
}

func (x *extractor) property(n node) {
	variable := n.Child("variable_declaration")
	if x.InBody() || !variable.Exists() {
		x.statements(n.Child("modifiers"))
		x.local(n)
		return
	}
	s := extract.Spec{Kind: facts.Variable, At: variable.Child("identifier")}
	getter := n.Child("getter").Child("function_body")
	switch {
	case has(n, "const"):
		s.Kind = facts.Constant
	case getter.Exists():
		s.Kind, s.Flags, s.Body = facts.Property, facts.Getter, n.Child("getter")
	case x.InClass():
		s.Kind = facts.Property
	}
	id, outer := x.declare(s, n), x.result
	x.Open(id, extract.FunctionScope)
	x.typeParams(n)
	receiver, _ := typesAround(n, variable)
	x.withThis(s.At.Text(), x.receiver(id, receiver), func() {
		x.result = x.typeIn(variable)
		value := x.initialiser(n, x.result)
		field := x.result
		if field == unknown {
			field = value
		}
		x.Let("field", unknown, field)
		if got := x.body(getter); value == unknown {
			value = got
		}
		x.Decl(id).Type, x.Decl(id).Value = x.result, value
		x.Let(n.Child("setter").Child("identifier").Text(), unknown, field)
		x.body(n.Child("setter").Child("function_body"))
	})
	x.Close()
	x.result = outer
}

// initialiser describes what follows the `=` or the `by` of a property.
func (x *extractor) initialiser(n node, expected expr) expr {
	follows := false
	for child := range n.All() {
		switch {
		case child.Kind() == "property_delegate":
			return x.delegated(extract.First(child))
		case follows && !extract.IsComment(child):
			return x.expecting(child, expected)
		}
		follows = follows || child.Kind() == "="
	}
	return unknown
}

// delegated returns what a property gets from its delegate. Those of Koin and Android give the type that they are asked for.
func (x *extractor) delegated(n node) expr {
	value := x.Invoke(x.expr(n), "getValue", unknown, unknown)
	if asked := extract.First(n.Child("type_arguments")); asked.Exists() && wordlist.Has("inject viewModel viewModels activityViewModels navArgs", extract.First(n).Text()) {
		x.Quietly(func() { value = x.OrElse(value, x.typeIn(asked)) })
	}
	return value
}

func (x *extractor) typeAlias(n node) {
	id := x.declare(extract.Spec{Kind: facts.Type, Flags: facts.Transparent, At: n.Field("type")}, n)
	x.Open(id, extract.MemberScope)
	x.typeParams(n)
	target := x.typeIn(n)
	x.Decl(id).Type = target
	x.Close()
}
