package python

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// call describes a call, with what a true result proves of its first argument.
func (x *extractor) call(n node) extract.Test {
	function, arguments := unstarred(n.Field("function")), n.Field("arguments")
	name := lastName(function)
	if name == "super" && x.class != 0 && function.Kind() == "identifier" {
		after := unknown
		if class := extract.First(arguments); class.Exists() {
			after = x.With(facts.OpInstance, x.expr(class), 0)
		}
		return extract.Test{Value: x.Pair(facts.OpSuper, 0, x.Of(facts.OpSelf, x.class), after)}
	}
	if function.Field("object").Text() == "__all__" {
		x.listExports(extract.First(arguments))
	}
	callee := x.operand(function, facts.Calls)
	isBuiltin := function.Kind() == "identifier" && x.origins[name] == undeclared && !x.Bound(name)
	first, last := extract.First(arguments), extract.Last(arguments)
	switch {
	case name == "cast" && x.isTypingName(function) && first != last:
		typ := x.annotation(first)
		x.expr(last)
		return extract.Test{Value: typ}
	case isBuiltin && name == "type" && first == last:
		return extract.Test{Value: x.Wrap(facts.OpClassOf, x.expr(first))}
	case isBuiltin && (name == "isinstance" || name == "issubclass") && first != last:
		subject := x.PlaceOf(x.expr(first))
		tested := x.classes(last)
		if name == "issubclass" {
			tested = x.Wrap(facts.OpClassOf, tested)
		}
		return x.Test(facts.OpNarrow, subject, tested)
	}

	call := x.StartPlainCall(facts.OpCall, callee)
	if arguments.Kind() == "generator_expression" {
		call.Push(x.expr(arguments))
	} else {
		for argument := range arguments.Children() {
			if !extract.IsComment(argument) {
				call.Push(x.argument(argument, &call))
			}
		}
	}
	result := x.ofModel(name, call.Subject.Value, call.End())
	if name == "__new__" && call.Subject.Value != unknown {
		return extract.Test{Value: x.With(facts.OpInstance, call.Subject.Value, 0)}
	}
	var test extract.Test
	if strings.HasPrefix(strings.TrimLeft(name, "_"), "is") { // as type guards are named
		test = x.Test(facts.OpGuard, call.Subject, result)
	}
	test.Value = result
	return test
}

// ofModel returns the result of a call, or what Django makes of it given the model that is its first argument.
func (x *extractor) ofModel(callee string, model, result expr) expr {
	switch isField := x.class != 0 && x.Current() == x.class; {
	case callee == "get_object_or_404":
		return x.OrElse(result, x.With(facts.OpInstance, model, 0))
	case isField && (callee == "ForeignKey" || callee == "OneToOneField"):
		return x.With(facts.OpInstance, model, 0)
	case isField && callee == "ManyToManyField":
		return x.Builtin("DjangoQuerySet", x.With(facts.OpInstance, model, 0))
	}
	return result
}

// argument describes one argument. A lambda takes the types of its parameters from the call.
func (x *extractor) argument(n node, call *extract.Call) expr {
	switch {
	case n.Kind() == "lambda":
		return x.lambda(n, call.Expected())
	case n.Kind() == "keyword_argument":
		return x.Keyword(n.Field("name").Text(), x.argument(n.Field("value"), call))
	}
	return x.expr(n)
}

// classes returns the instances of what isinstance is given: A, (A, B) or A | B.
func (x *extractor) classes(n node) expr {
	if kind := n.Kind(); kind != "tuple" && kind != "binary_operator" {
		return x.With(facts.OpInstance, x.expr(n), 0)
	}
	alternatives := x.Begin()
	for class := range n.Children() {
		x.Push(x.classes(class))
	}
	return x.EndUnion(alternatives)
}

// isTypingName reports whether a name or an attribute comes from the typing module.
func (x *extractor) isTypingName(n node) bool {
	if n.Kind() == "attribute" {
		return x.origins[n.Field("object").Text()] == typingModule
	}
	return x.origins[n.Text()] == fromTyping
}
