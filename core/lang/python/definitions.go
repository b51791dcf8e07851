package python

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// lastName returns the c of a.b.c, also when that is called or subscripted.
func lastName(n node) string {
	switch n.Kind() {
	case "attribute":
		return n.Field("attribute").Text()
	case "call", "subscript", "decorator":
		return lastName(extract.First(n))
	case "identifier":
		return n.Text()
	}
	return ""
}

// decorations is what the decorators of a function make of it. They are known
// by name, since projects define their own `cached_property` and the like.
// Any other decorator is taken to leave the function as it is.
type decorations struct {
	getter, setter, static, onClass, overload bool
	manager                                   string // the class of contextlib that wraps its result
}

func decorationsOf(decorated node) (d decorations) {
	for decorator := range decorated.Children() {
		switch name := lastName(decorator); {
		case name == "setter" || name == "deleter":
			d.getter, d.setter = true, true
		case name == "getter" || strings.HasSuffix(strings.ToLower(name), "property"):
			d.getter, d.onClass = true, d.onClass || name == "classproperty"
		case name == "staticmethod":
			d.static = true
		case name == "classmethod" || name == "classonlymethod":
			d.onClass = true
		case name == "overload":
			d.overload = true
		case name == "contextmanager":
			d.manager = "_GeneratorContextManager"
		case name == "asynccontextmanager":
			d.manager = "_AsyncGeneratorContextManager"
		}
	}
	return d
}

func (x *extractor) definitionSpec(kind facts.Kind, n, decorated node) extract.Spec {
	s := extract.Spec{Kind: kind, At: n.Field("name"), Whole: n, Lead: decorated, Body: n.Child(":")}
	if name := s.At.Text(); x.inClassBody && (isPublic(name) || strings.HasSuffix(name, "__")) {
		s.Flags = facts.Exported
	}
	return s
}

// declare adds a function or a class, after its decorators, which cannot see it yet.
func (x *extractor) declare(s extract.Spec, decorated node) facts.DeclID {
	if x.InBody() {
		s.Flags |= facts.Local
	}
	if earlier, _ := x.TopLevelNamed(s.At.Text()); earlier.Kind == facts.Alias && x.Unconditional() && x.Current() == 0 {
		earlier.Flags |= facts.Fallback
	}
	id := x.Member(s)
	x.Credit(id, func() {
		for decorator := range decorated.Children() {
			if decorator.Kind() == "decorator" {
				x.expr(extract.First(decorator))
			}
		}
	})
	return id
}

func (x *extractor) function(n, decorated node) {
	s, d := x.definitionSpec(facts.Function, n, decorated), decorationsOf(decorated)
	receiver := unknown
	if x.inClassBody {
		s.Kind, receiver = facts.Method, x.Of(facts.OpSelf, x.class)
		switch name := s.At.Text(); name {
		case "__init__", "__new__":
			s.Flags, d.onClass = s.Flags|facts.Constructor, name == "__new__"
		case "__init_subclass__", "__class_getitem__":
			d.onClass = true
		}
		switch {
		case d.onClass:
			receiver = x.Wrap(facts.OpClassOf, receiver)
		case d.static:
			receiver = unknown
		}
		if d.getter {
			s.Kind, s.Flags = facts.Property, s.Flags|facts.Getter
		}
	}
	if d.overload {
		s.Flags |= facts.Overload
	}
	id := x.declare(s, decorated)

	outer := x.within
	x.Open(id, extract.SignatureScope)
	x.typeParams(id, n.Field("type_parameters"))
	params := x.parameters(id, n.Field("parameters"), receiver, unknown)
	declared := x.annotation(n.Field("return_type"))
	x.within = within{class: outer.class}
	x.StartBody()
	for _, param := range params {
		x.Let(param.name, param.declared, param.value)
	}
	x.statements(n.Field("body"))
	declared, inferred := x.result(n, declared, d)
	x.Close()
	x.within = outer
	x.Bind(id)
	x.Decl(id).Type, x.Decl(id).Value = declared, inferred
}

// result returns what calling the open function gives, as declared and as inferred.
func (x *extractor) result(n node, declared expr, d decorations) (expr, expr) {
	inferred, yielded, generates := x.Results()
	isAsync := n.Child("async").Exists()
	// A stub has no body to show that it yields.
	generates = generates || d.manager != ""
	wrap := func(value expr) expr {
		switch {
		case value == unknown:
			return unknown
		case d.setter:
			return extract.None
		case d.manager != "" && isAsync:
			return x.library("contextlib", d.manager, x.At(facts.OpElement, facts.Async, value, 0))
		case d.manager != "":
			return x.library("contextlib", d.manager, x.Wrap(facts.OpElement, value))
		case isAsync && !generates:
			return x.library("typing", "Coroutine", unknown, unknown, value)
		}
		return value
	}
	switch {
	case generates && isAsync:
		inferred = x.library("typing", "AsyncGenerator", yielded)
	case generates:
		inferred = x.library("typing", "Generator", yielded)
	}
	return wrap(declared), wrap(inferred)
}

// library returns an instance of a class of the standard library.
func (x *extractor) library(module, class string, args ...expr) expr {
	return x.With(facts.OpInstance, x.Import(module, class, 0), x.List(args...))
}

// A variable is a parameter as the body of its function sees it.
type variable struct {
	name            string
	declared, value expr
}

// parameters describes those of a function. A receiver takes the first, which callers do not pass.
func (x *extractor) parameters(id facts.DeclID, list node, receiver, expected expr) []variable {
	var variables []variable
	var keywordOnly facts.Mode
	params := x.Begin()
	for n := range list.Children() {
		name, mode := n, keywordOnly
		switch n.Kind() {
		case "default_parameter", "typed_default_parameter":
			name, mode = n.Field("name"), mode|facts.Optional
		case "typed_parameter":
			name = extract.First(n)
		case "keyword_separator":
			keywordOnly = facts.KeywordOnly
			continue
		case "positional_separator", "comment":
			continue
		}
		switch name.Kind() {
		case "list_splat_pattern":
			name, mode, keywordOnly = extract.First(name), facts.Rest, facts.KeywordOnly
		case "dictionary_splat_pattern":
			name, mode = extract.First(name), facts.KeywordRest
		}
		v := variable{name: name.Text(), declared: x.annotation(n.Field("type"))}
		typ, fallback := v.declared, x.expr(n.Field("value"))
		if receiver != unknown && mode&(facts.Rest|facts.KeywordRest) == 0 {
			variables, receiver = append(variables, variable{name: v.name, value: receiver}), unknown
			continue
		}
		if typ == unknown {
			typ = x.At(facts.OpParamOf, 0, expected, len(variables))
		}
		v.value = x.Param(v.name, typ, mode)
		x.Push(v.value)
		switch {
		case mode&facts.Rest != 0:
			v.declared, v.value = unknown, x.Builtin("tuple", typ)
		case mode&facts.KeywordRest != 0:
			v.declared, v.value = unknown, x.Builtin("dict", x.Builtin("str"), typ)
		case typ == unknown && mode&facts.Optional != 0:
			v.value = x.Union(v.value, fallback)
		}
		variables = append(variables, v)
	}
	x.Decl(id).List = x.End(params)
	return variables
}

func (x *extractor) lambda(n node, expected expr) expr {
	id := x.Member(extract.Spec{Kind: facts.Function, Whole: n})
	outer := x.within
	x.Open(id, extract.SignatureScope)
	params := x.parameters(id, n.Field("parameters"), unknown, expected)
	x.within = within{class: outer.class}
	x.StartBody()
	for _, param := range params {
		x.Let(param.name, unknown, param.value)
	}
	result := x.expr(n.Field("body"))
	x.Close()
	x.within, x.Decl(id).Value = outer, result
	return x.Of(facts.OpDecl, id)
}

// typeParams describes the [T: Bound, U] of a definition.
func (x *extractor) typeParams(owner facts.DeclID, list node) {
	if !list.Exists() {
		return
	}
	params := x.Begin()
	for item := range list.Children() {
		name, bound := extract.First(item), node{}
		if name.Kind() == "constrained_type" {
			name, bound = extract.First(name), extract.Last(name)
		}
		id := x.Declare(extract.Spec{Kind: facts.TypeParam, At: name, Whole: item})
		constraint := x.annotation(bound)
		x.Decl(id).Type = constraint
		x.Push(x.Of(facts.OpDecl, id))
	}
	x.Decl(owner).TypeParams = x.End(params)
}

func (x *extractor) classDefinition(n, decorated node) {
	s, bases := x.definitionSpec(facts.Class, n, decorated), n.Field("superclasses")
	for base := range bases.Children() {
		switch name := lastName(base); {
		case name == "Protocol":
			s.Kind = facts.Interface
		case strings.HasSuffix(name, "Enum") || name == "Flag" || name == "IntFlag":
			s.Kind = facts.Enum
		}
	}
	id := x.declare(s, decorated)
	x.origins[s.At.Text()] = elsewhere
	outer := x.within
	x.Open(id, extract.MemberScope)
	x.typeParams(id, n.Field("type_parameters"))
	x.bases(id, bases)
	x.within = within{class: id, inClassBody: true}
	x.OpenScope(extract.ClassBodyScope)
	x.statements(n.Field("body"))
	x.CloseScope()
	x.Close()
	x.within = outer
	x.Bind(id)
}

// bases describes what a class derives from. Its type parameters are those of
// Generic[...] or Protocol[...], and otherwise all that its bases mention.
func (x *extractor) bases(id facts.DeclID, list node) {
	var stated, mentioned []expr
	bases := x.Begin()
	for n := range list.Children() {
		switch name := lastName(n); {
		case n.Field("name").Text() == "metaclass":
			meta := x.With(facts.OpInstance, x.expr(n.Field("value")), 0)
			x.Decl(x.Member(extract.Spec{Kind: facts.Property, Name: facts.Metaclass, Whole: n})).Type = meta
		case n.Kind() == "keyword_argument" || extract.IsComment(n):
			x.expr(n)
		case name == "Generic" || name == "Protocol":
			for param := range n.Children() {
				if param.FieldName() == "subscript" {
					stated = append(stated, x.annotation(param))
				}
			}
		case n.Kind() == "subscript":
			base := x.typeText(n, facts.Extends)
			mentioned = append(mentioned, base)
			x.Push(base)
		default:
			x.Push(x.With(facts.OpInstance, x.operand(n, facts.Extends), 0))
		}
	}
	x.Decl(id).List = x.End(bases)
	if stated == nil {
		stated = mentioned
	}
	if x.Decl(id).TypeParams == 0 {
		x.Decl(id).TypeParams = x.List(stated...)
	}
}

// typeAlias describes `type Name[T] = ...`.
func (x *extractor) typeAlias(n node) {
	name, params := extract.First(n.Field("left")), node{}
	if name.Kind() == "generic_type" {
		name, params = extract.First(name), name.Child("type_parameter")
	}
	id := x.Declare(extract.Spec{Kind: facts.Type, Flags: facts.Transparent, At: name, Whole: n})
	x.Open(id, extract.MemberScope)
	x.typeParams(id, params)
	made := x.annotation(n.Field("right"))
	x.Close()
	x.Decl(id).Type = made
}
