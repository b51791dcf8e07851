package c

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/c/internal/mask"
)

// function describes a definition, or the prototype that one declarator of n is.
func (x *extractor) function(n, declarator node) {
	name, signature := unwrap(declarator, node{})
	body, untyped := firstOf(n.Field("body"), n.Child("try_statement")), !n.Field("type").Exists()
	if !signature.Exists() || x.inBody { // a macro leads a block
		x.macroCall(firstOf(signature, n.Field("type")))
		x.statement(body)
		return
	}
	outer, receivers := x.context, x.Receivers
	s := extract.Spec{Kind: facts.Function, At: lastPart(name), Whole: n, Body: body}
	s.Name = functionName(s.At)
	s.Flags = x.linkage(n, s.Name)
	parent, scope := x.enter(name)
	if d := x.Decl(parent); parent != 0 && (d.Kind != facts.Namespace || d.Is(facts.StandIn)) {
		s.Kind = facts.Method
	}
	switch s.Parent = parent; {
	case untyped && parent != 0 && s.Name == x.Text(x.Decl(parent).Name):
		s.Name, s.Flags = constructor, s.Flags|facts.Constructor
	case untyped && name.Kind() != "qualified_identifier" && mask.IsMacroLike(s.Name):
		x.macroCall(signature)
		if !body.Exists() {
			return
		}
		x.generated(&s, signature)
	}
	if !body.Exists() && !n.Child("default_method_clause").Exists() {
		s.Flags |= facts.Overload
	}
	if x.calls = 0; hasSpecifier(signature, "const") {
		s.Flags, x.calls = s.Flags|facts.ReadOnly, facts.OnReadOnly
	}
	if scope != unknown {
		x.this, x.flags = scope, facts.Exported
	}
	id := x.declare(s)
	x.open(id)
	if scope != unknown {
		x.name(name.Field("scope"), facts.References, facts.AsType)
	}
	x.class, x.inBody = 0, true
	result, params := x.derived(declarator, x.typ(n.Field("type")), signature), x.Begin()
	if s.At.Text() == s.Name || !mask.IsMacroLike(s.At.Text()) || s.Name == constructor {
		x.parameters(signature.Field("parameters"), true)
	}
	if trailing := signature.Child("trailing_return_type"); trailing.Exists() {
		result = x.typ(extract.First(trailing))
	}
	list := x.End(params)
	for child := range n.Children() {
		if kind := child.Kind(); kind == "field_initializer_list" || kind == "declaration" || child == body {
			x.statement(child)
		}
	}
	d := x.Decl(id)
	if d.List, d.Type = list, result; n.Field("type").Text() == "auto" && result == unknown {
		d.Value, _, _ = x.Results()
	}
	if x.Decl(parent).Is(facts.StandIn) {
		d.Receiver = scope // a using-directive may mean another class than its key says
	}
	x.Close()
	x.context, x.Receivers = outer, receivers
}

func functionName(n node) string {
	switch n.Kind() {
	case "operator_name", "destructor_name":
		return strings.ReplaceAll(n.Text(), " ", "")
	case "operator_cast":
		return "operator " + n.Field("type").Text()
	}
	return n.Text()
}

// generated names a function that a macro heads, such as TEST(Suite, Case), by the macro's arguments.
func (x *extractor) generated(s *extract.Spec, signature node) {
	var words []string
	for argument := range signature.Field("parameters").Children() {
		words = append(words, argument.Text())
	}
	if strings.HasSuffix(s.Name, "_F") || strings.HasSuffix(s.Name, "_P") || strings.HasPrefix(s.Name, "TYPED_") {
		x.this = x.With(facts.OpInstance, x.Free(extract.First(signature.Field("parameters")).Text(), facts.AsType), 0) // a fixture
		x.Receive(x.this)
	}
	if len(words) > 0 {
		s.Name = strings.Join(words[:min(len(words), 2)], "_")
	}
	s.Flags |= facts.FileScoped
}

// macroCall describes the use of a macro that the grammar took for a declarator or a type.
func (x *extractor) macroCall(n node) {
	if name := firstOf(n.Field("declarator"), n.Field("name")); strings.HasSuffix(name.Kind(), "identifier") {
		x.name(name, facts.Calls, 0)
	}
}

// parameters pushes those of a list, and may bind their names.
func (x *extractor) parameters(list node, bind bool) {
	for n := range list.All() {
		var mode facts.Mode
		switch n.Kind() {
		case "...", "variadic_parameter", "variadic_parameter_declaration":
			mode = facts.Rest
		case "optional_parameter_declaration":
			mode = facts.Optional
			x.expr(n.Field("default_value"))
		case "parameter_declaration", "identifier":
		default:
			continue
		}
		if n.Text() == "void" {
			continue
		}
		typ := x.derived(n.Field("declarator"), x.typ(n.Field("type")), node{})
		if x.Push(x.Param("", typ, mode)); bind {
			name, _ := unwrap(n.Field("declarator"), node{})
			x.Let(name.Text(), unknown, typ)
		}
	}
}

func (x *extractor) lambda(n node) expr {
	signature := n.Field("declarator")
	return x.Lambda(n, func() {
		for capture := range n.Field("captures").Children() {
			if capture.Kind() == "lambda_capture_initializer" {
				x.Let(capture.Field("left").Text(), unknown, x.expr(capture.Field("right")))
			}
		}
		x.parameters(signature.Field("parameters"), true)
	}, func() expr {
		outer := x.context
		x.class, x.inBody = 0, true
		x.statement(n.Field("body"))
		if x.context = outer; signature.Child("trailing_return_type").Exists() {
			return x.typ(extract.First(signature.Child("trailing_return_type")))
		}
		return extract.None
	})
}
