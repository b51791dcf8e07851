// Package read gives what frameworks are made of one shape in all languages: calls and
// decorators with their options, classes with their members, and what each name stands for.
package read

import (
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

// A Node is a part of a file's tree.
type Node = *syntax.Node

// A File is a source file that is being read. It notes the others that it consults.
type File struct {
	*source.File
	ctx    context.Context
	values map[*source.File]*value.Reader
	// elements has what the variables of loops stand for in one of the [File.Rounds].
	elements map[Node]Node
}

// New returns the reading of a file.
func New(ctx context.Context, f *source.File) File {
	return File{File: f, ctx: ctx, values: map[*source.File]*value.Reader{}}
}

// Last returns the last part of a dotted name.
func Last(name string) string { return name[strings.LastIndexAny(name, `.:\`)+1:] }

// Text returns a copy of the source of a node.
func Text(n Node) string { return strings.Clone(n.Text()) }

// Is reports whether a node is of one of some kinds.
func Is(n Node, kinds string) bool { return n != nil && wordlist.Has(kinds, n.Kind) }

// Child returns the first child of one of some kinds, or with none given of any.
func Child(n Node, kinds string) Node {
	for child := range n.Code() {
		if kinds == "" || Is(child, kinds) {
			return child
		}
	}
	return nil
}

// Unwrap returns the expression within brackets, casts and the like.
func Unwrap(n Node) Node {
	const wrappers = "as_expression satisfies_expression non_null_expression await_expression jsx_expression type type_annotation array_element_initializer"
	for n = n.Bare(); Is(n, wrappers) || Is(n, "expression_list") && len(n.Children) == 1; {
		n = Child(n, "").Bare()
	}
	return n
}

// Result returns what a function returns in the end.
func Result(function Node) (result Node) {
	body := function.Get(syntax.Body)
	if !body.Is(syntax.Block) {
		return Unwrap(body)
	}
	body.Walk(func(n Node) bool {
		if n.Is(syntax.Return) {
			result = Child(n, "")
		}
		return !n.Is(syntax.Function)
	})
	return Unwrap(result)
}

// Enclosing returns the innermost symbol around a node. The keys of a literal do not count, though they are symbols.
func (f File) Enclosing(n Node) graph.Symbol {
	s := f.File.Enclosing(n)
	for s.Kind() == "property" && s.Owner().IsZero() && n.Parent != nil {
		n = n.Parent
		s = f.File.Enclosing(n)
	}
	return s
}

// Ancestry returns the supertypes of a class, nearest first: those of the project, and the dotted names of the others.
func (f File) Ancestry(class graph.Symbol) (own []graph.Symbol, foreign []string) {
	if !class.InProject() {
		return nil, nil
	}
	for i, s := range append([]graph.Symbol{class}, class.AllSupertypes()...) {
		if s.IsExternal() {
			foreign = append(foreign, dotted.Of(s.ID()))
			continue
		} else if i > 0 {
			own = append(own, s)
		}
		for _, twin := range s.Twins() {
			f.Note(twin)
			// Ruby imports no names, so a library's class is known only by how it is written.
			if twin.Dialect() == "ruby" {
				if _, base, ok := strings.Cut(twin.Signature(), "<"); ok {
					base, _, _ = strings.Cut(strings.ReplaceAll(strings.Trim(base, " :"), ";", " "), " ")
					foreign = append(foreign, strings.ReplaceAll(base, "::", "."))
				}
			}
		}
	}
	return own, foreign
}

// Derives reports whether a class has a supertype in one of some packages.
func (f File) Derives(class graph.Symbol, packages string) bool {
	_, foreign := f.Ancestry(class)
	return slices.ContainsFunc(foreign, func(name string) bool { return dotted.Within(name, packages) })
}

// Named returns the symbol that an expression designates: X for X, X::class, new X() and () => X.
func (f File) Named(n Node) graph.Symbol { return f.Target(Designated(n)) }

// Designated returns the name within an expression that only passes a class or a function on.
func Designated(n Node) Node {
	switch n = Unwrap(n); {
	case n.Is(syntax.Function):
		return Designated(Result(n))
	case Is(n, "class_constant_access_expression class_literal") && strings.HasSuffix(n.Text(), "class"), Is(n, "unary_expression composite_literal"):
		return Designated(Child(n, ""))
	case n.Is(syntax.Call) && source.NameOf(n).Text() == "forwardRef" && len(n.Arguments()) == 1:
		return Designated(n.Arguments()[0].Value)
	}
	return n
}

// Head returns a type without its arguments.
func Head(typ Node) Node {
	if Is(typ, "generic_type user_type nullable_type") {
		return Head(Child(typ, ""))
	}
	return typ
}

// Element returns the name in a type that matters most: the last type of the project, as in List<Order>, or else the last name.
func (f File) Element(typ Node) (name Node) {
	isOwn := false
	typ.Walk(func(n Node) bool {
		if len(n.Children) > 0 || !Is(n, "identifier type_identifier name string_content") || wordlist.Has("None null", n.Text()) {
			return true
		}
		if to := f.Target(n); to.InProject() && to.IsType() {
			name, isOwn = n, true
		} else if !isOwn {
			name = n
		}
		return true
	})
	return name
}
