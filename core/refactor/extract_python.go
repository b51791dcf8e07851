package refactor

import (
	"slices"

	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// writePython makes a top-level function.
func (x *extraction) writePython() {
	if n := x.any(true, func(n *node) bool { return n.Is(syntax.Name) && isMangled(n.Text()) }); n != nil && scope.Above(n, "class_definition") != nil {
		refuse("%s at %s means something else outside its class", n.Text(), x.at(n))
	}
	inputs, outputs := x.pythonVariables()
	if guard := scope.Above(x.statements[0], "try_statement"); guard != nil && scope.Holds(x.function, guard) && len(outputs) > 0 && (len(x.statements) > 1 || !isSimple(x.statements[0])) {
		refuse("an exception among the lines would lose what they had assigned to %s", namesOf(outputs))
	}
	head, last := "def "+x.name+"("+namesOf(inputs)+"):", ""
	call := x.name + "(" + namesOf(inputs) + ")"
	if x.awaits {
		head, call = "async "+head, "await "+call
	}
	if x.returns {
		call = "return " + call
	} else if len(outputs) > 0 {
		last, call = "return "+namesOf(outputs), namesOf(outputs)+" = "+call
	}
	x.write(false, head, last, "", call)
}

// pythonVariables returns what goes in and what comes back. A variable that the statements assign goes in if they
// may read or keep its old value, and comes back if other code may read the new one.
func (x *extraction) pythonVariables() (inputs, outputs []*scope.Variable) {
	for _, v := range x.variables().All {
		if !scope.Holds(v.Scope, x.statements[0]) || !slices.ContainsFunc(v.Uses, x.has) {
			continue
		}
		isBound := slices.ContainsFunc(v.Bindings, x.has)
		if v.Scope != x.function && slices.ContainsFunc(v.Uses, func(n *node) bool { return x.has(n) && isAssigned(n) }) ||
			x.isShared(v) && (len(v.Bindings) > 1 || isBound) && (!x.has(v.Uses[0]) || !x.has(v.Uses[len(v.Uses)-1])) ||
			isBound && x.isCaptured(v, func(n *node) bool { return n.Start < x.start }) {
			refuse("a closure shares %s with these lines, and would be left with a copy", v.Name)
		}
		isOutput := isBound && !x.returns && slices.ContainsFunc(v.Uses, func(n *node) bool { return x.mayReadAfter(v, n) })
		isInput := slices.ContainsFunc(v.Uses, func(n *node) bool { return x.has(n) && isRead(v, n) && !isBoundBefore(v, n, x.start) })
		if isOutput {
			outputs, isInput = append(outputs, v), isInput || !slices.ContainsFunc(x.statements, func(n *node) bool { return alwaysBinds(n, v) })
		}
		if isInput && v.Scope == x.function && !isBoundBefore(v, x.statements[0], 0) {
			refuse("%s may have no value before the lines or after them, so it cannot be passed", v.Name)
		} else if isInput {
			inputs = append(inputs, v)
		}
	}
	return inputs, outputs
}

func isSimple(statement *node) bool { return statement.Find(syntax.Block) == nil }

func isRead(v *scope.Variable, n *node) bool {
	return !slices.Contains(v.Bindings, n) || n.Parent.Flags&syntax.Updates != 0
}

// mayReadAfter reports whether a use may see the value that the statements leave in a variable.
func (x *extraction) mayReadAfter(v *scope.Variable, n *node) bool {
	if !isRead(v, n) {
		return false
	} else if n.Start >= x.end {
		return !isBoundBefore(v, n, x.end)
	}
	for loop := x.statements[0].Parent; loop != x.function; loop = loop.Parent { // A loop comes round to it again.
		if loop.Is(syntax.Loop) && scope.Holds(loop, n) && !isBoundBefore(v, n, loop.Start) {
			return true
		}
	}
	return false
}

// isBoundBefore reports whether every way to a node binds a variable, at or after an offset.
func isBoundBefore(v *scope.Variable, n *node, from uint32) bool {
	for ; n != v.Scope && n.Parent != nil; n = n.Parent {
		for _, earlier := range scope.Children(n.Parent) {
			if earlier == n {
				break
			}
			isHead := n.Is(syntax.Block) && !earlier.Is(syntax.Block) && n.Part != syntax.Else
			if earlier.Start >= from && (n.Parent.Is(syntax.Block) && alwaysBinds(earlier, v) || isHead && bindsIn(earlier, v)) {
				return true
			}
		}
	}
	return false
}

func bindsIn(n *node, v *scope.Variable) bool {
	return slices.ContainsFunc(v.Bindings, func(b *node) bool {
		isDeclaration := b.Parent.Kind == "assignment" && b.Parent.Get(syntax.Value) == nil
		return scope.Holds(n, b) && !isDeclaration && (b.Parent.Kind != "named_expression" || scope.Holds(n.Bare(), b.Parent) && scope.Above(b, "boolean_operator", "conditional_expression") == nil)
	})
}

// alwaysBinds reports whether a statement binds a variable on every way to its end.
func alwaysBinds(n *node, v *scope.Variable) bool {
	always := func(inner *node) bool { return alwaysBinds(inner, v) }
	switch {
	case n == nil:
		return false
	case n.Is(syntax.Return, syntax.Throw, syntax.Break, syntax.Continue):
		return true
	case n.Is(syntax.Block) || scope.Is(n, "else_clause", "finally_clause", "with_statement", "with_clause"):
		return slices.ContainsFunc(scope.Children(n), always)
	case n.Is(syntax.If):
		return bindsIn(n.Get(syntax.Test), v) || always(n.Get(syntax.Body)) && always(n.Get(syntax.Else))
	case n.Is(syntax.Try):
		fails := func(handler *node) bool { return handler.Is(syntax.Catch) && !always(handler.Get(syntax.Body)) }
		return (always(n.Get(syntax.Body)) || always(n.Get(syntax.Else))) && !slices.ContainsFunc(n.Children, fails)
	}
	return (isSimple(n) || scope.Is(n, "function_definition", "class_definition", "decorated_definition")) && bindsIn(n, v)
}
