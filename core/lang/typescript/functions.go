package typescript

import (
	"unicode"
	"unicode/utf8"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func isCapitalized(name string) bool {
	initial, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(initial)
}

func (x *extractor) functionDeclaration(n node, h header) {
	s := extract.Spec{Kind: facts.Function, Flags: h.flags, At: n.Field("name"), Whole: n, Lead: h.lead, Body: n.Field("body")}
	if !s.Body.Exists() {
		s.Flags |= facts.Overload
	}
	x.function(x.Declare(s), n, unknown, false)
}

// lambda describes a function that nothing gives a name to, or a function type.
func (x *extractor) lambda(n node, expected expr) expr {
	id := x.Member(extract.Spec{Kind: facts.Function, Flags: facts.Local, At: n.Field("name"), Whole: n, Body: n.Field("body")})
	x.function(id, n, expected, false)
	return x.Of(facts.OpDecl, id)
}

// function describes the signature and the body of anything that has
// parameters. A method keeps the `this` that its caller has set up.
func (x *extractor) function(id facts.DeclID, n node, expected expr, isMethod bool) {
	outer := x.within
	if !isMethod && n.Kind() != "arrow_function" && n.Kind() != "function_type" {
		if x.this = unknown; !x.typed && isCapitalized(x.Text(x.Decl(id).Name)) {
			x.this = x.Of(facts.OpSelf, id) // a constructor function
		}
	}
	x.Open(id, extract.FunctionScope)
	if name := n.Field("name"); name.Exists() && isFunction(n) {
		x.Alias(extract.Spec{At: name, Whole: name}, x.Of(facts.OpDecl, id))
	}
	x.typeParams(id, n.Field("type_parameters"))
	first := x.parameters(id, n, expected)

	declared := n.Field("return_type")
	if !declared.Exists() {
		declared = n.Field("type")
	}
	result := x.resultType(declared, first)
	if x.result = result; result == unknown {
		x.result = x.Wrap(facts.OpResultOf, expected)
	}
	isAsync := n.Child("async").Exists()
	if isAsync {
		x.result = x.Wrap(facts.OpAwait, x.result)
	}
	switch body := n.Field("body"); body.Kind() {
	case "statement_block":
		x.statements(body)
	case "":
		x.Return(unknown)
	default:
		x.Return(x.expecting(body, x.result))
	}
	inferred, yielded, generates := x.Results()
	switch {
	case generates && isAsync:
		inferred = x.Builtin("AsyncGenerator", yielded)
	case generates:
		inferred = x.Builtin("Generator", yielded)
	case isAsync:
		inferred = x.Builtin("Promise", x.Wrap(facts.OpAwait, inferred))
	}
	x.Close()
	x.within = outer
	x.Decl(id).Type, x.Decl(id).Value = result, inferred
}

// resultType describes a return type. Only a predicate on the first parameter narrows.
func (x *extractor) resultType(n node, firstParam string) expr {
	if n.Kind() == "type_predicate_annotation" {
		n = extract.First(n)
	}
	if n.Kind() != "type_predicate" {
		return x.typ(n)
	}
	if narrowed := x.typ(n.Field("type")); n.Field("name").Text() == firstParam {
		return x.Wrap(facts.OpPredicate, narrowed)
	}
	return x.Builtin("Boolean")
}

// parameters describes and binds those of a function, and returns the name of the first.
func (x *extractor) parameters(id facts.DeclID, n node, expected expr) (first string) {
	position, params := 0, x.Begin()
	describe := func(param node) {
		name, value := x.parameter(id, param, x.At(facts.OpParamOf, 0, expected, position))
		if value != unknown {
			if x.Push(value); position == 0 {
				first = name
			}
			position++
		}
	}
	if only := n.Field("parameter"); only.Exists() {
		describe(only)
	}
	for param := range n.Field("parameters").Children() {
		if !extract.IsComment(param) {
			describe(param)
		}
	}
	x.Decl(id).List = x.End(params)
	return first
}

// parameter describes one, which takes the offered type unless it states its own. The `this` parameter is none.
func (x *extractor) parameter(function facts.DeclID, n node, offered expr) (string, expr) {
	pattern, fallback, annotation := n, node{}, n.Field("type")
	var mode facts.Mode
	switch n.Kind() {
	case "required_parameter", "optional_parameter":
		pattern, fallback = n.Field("pattern"), n.Field("value")
		x.decorators(n)
	case "assignment_pattern":
		pattern, fallback = n.Field("left"), n.Field("right")
	}
	declared := x.typ(annotation)
	if pattern.Kind() == "this" {
		x.this = declared
		return "", unknown
	}
	if n.Kind() == "optional_parameter" || fallback.Exists() {
		mode = facts.Optional
	}
	typ := declared
	if !annotation.Exists() {
		typ = offered
	}
	if value := x.expecting(fallback, typ); typ == unknown && value != extract.None && x.typed {
		typ = value
	} else if typ == unknown && value != extract.None {
		typ = x.Union(unknown, value)
	}
	if pattern.Kind() == "rest_pattern" {
		pattern = extract.First(pattern)
		x.bind(pattern, unknown, declared, binder{})
		return pattern.Text(), x.Param(pattern.Text(), x.Wrap(facts.OpElement, declared), facts.Rest)
	}
	name := ""
	if pattern.Kind() == "identifier" {
		name = pattern.Text()
	}
	param := x.Param(name, typ, mode)
	if x.Let(name, declared, param); name == "" {
		x.bind(pattern, unknown, param, binder{})
	}
	if x.Decl(function).Is(facts.Constructor) && (n.Child("accessibility_modifier").Exists() || n.Child("readonly").Exists()) {
		field := x.Member(extract.Spec{Kind: facts.Property, Flags: visibility(n), At: pattern, Whole: n, Parent: x.Decl(function).Parent})
		x.Decl(field).Type = typ
	}
	return name, param
}

func (x *extractor) decorators(n node) {
	for child := range n.Children() {
		if child.Kind() == "decorator" {
			x.expr(extract.First(child))
		}
	}
}

func (x *extractor) typeParams(owner facts.DeclID, list node) {
	if !list.Exists() {
		return
	}
	params := x.Begin()
	for n := range list.Children() {
		if n.Kind() != "type_parameter" {
			continue
		}
		id := x.Declare(extract.Spec{Kind: facts.TypeParam, At: n.Field("name"), Whole: n})
		constraint, fallback := x.typ(n.Field("constraint")), x.typ(n.Field("value"))
		x.Decl(id).Type, x.Decl(id).Value = constraint, fallback
		x.Push(x.Of(facts.OpDecl, id))
	}
	x.Decl(owner).TypeParams = x.End(params)
}
