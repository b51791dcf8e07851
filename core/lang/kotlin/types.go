package kotlin

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/internal/jvm"
)

func isType(n node) bool {
	switch n.Kind() {
	case "user_type", "nullable_type", "function_type", "non_nullable_type", "parenthesized_type":
		return true
	}
	return false
}

// typesAround returns the last type among the children of n before mark, and the first after it.
func typesAround(n, mark node) (before, after node) {
	passed := !mark.Exists()
	for child := range n.Children() {
		switch {
		case child == mark:
			passed = true
		case isType(child) && passed:
			return before, child
		case isType(child):
			before = child
		}
	}
	return before, node{}
}

// typeIn describes the first type among the children of n.
func (x *extractor) typeIn(n node) expr {
	_, first := typesAround(n, node{})
	return x.typ(first)
}

func (x *extractor) typ(n node) expr {
	switch n.Kind() {
	case "":
		return unknown
	case "user_type":
		class, arguments := x.typeName(n, facts.References)
		return x.With(facts.OpInstance, class, x.typeList(arguments))
	case "function_type":
		return x.functionType(n)
	}
	return x.typeIn(n)
}

func (x *extractor) typeList(arguments node) facts.ListID { return x.ListOf(arguments, x.typeIn) }

// typeName describes the class that a user_type names, and returns its type arguments too.
func (x *extractor) typeName(n node, kind facts.EdgeKind) (class expr, arguments node) {
	var buffer [8]node
	path := jvm.Path(buffer[:0])
	for child := range n.Children() {
		if child.Kind() == "identifier" {
			path = append(path, child)
		}
	}
	if last := extract.Last(n); last.Kind() == "type_arguments" {
		arguments = last
	}
	return x.Qualified(path, kind, facts.AsType, facts.AsType), arguments
}

func (x *extractor) functionType(n node) expr {
	params := n.Child("function_type_parameters")
	receiver, result := typesAround(n, params)
	return x.Lambda(n, func() {
		for param := range params.Children() {
			if !extract.IsComment(param) {
				x.Parameter("", x.typ(param), 0)
			}
		}
		if receiver.Exists() {
			x.Parameter("", x.typ(receiver), facts.AsReceiver|facts.Optional)
		}
	}, func() expr { return x.typ(result) })
}

func (x *extractor) typeParams(declaration node) {
	x.TypeParams(declaration.Child("type_parameters"), func(param node) node { return param.Child("identifier") }, func(param node) expr {
		for constraint := range declaration.Child("type_constraints").Children() {
			if extract.First(constraint).Text() == param.Child("identifier").Text() {
				return x.typeIn(constraint)
			}
		}
		return x.typeIn(param)
	})
}

func (x *extractor) annotation(n node) {
	for child := range n.Children() {
		if child.Kind() == "constructor_invocation" {
			x.typeIn(child)
			for argument := range child.Child("value_arguments").Children() {
				x.expr(extract.Last(argument))
			}
		} else {
			x.typ(child)
		}
	}
}
