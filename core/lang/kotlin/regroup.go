package kotlin

import "github.com/trace/trace/core/internal/extract"

// The grammar reads `a ?: f<T>().g()` as `(a ?: f)<T>().g()`, and likewise after other operators. A regrouping
// describes such an operator in place of the chain that starts with it, and the chain in place of its last operand.
type regrouping struct {
	waiting map[node]looseChain // by the operand that each stands for
	reached map[node]node       // the last operand of each operator whose chain is being described
	plain   uint32              // one past the start of the last chain that needed none, and so of each of its steps
}

type looseChain struct{ whole, operator node }

func isStep(n node) bool {
	return n.Kind() == "call_expression" || n.Kind() == "navigation_expression" || n.Kind() == "index_expression"
}

func isOperator(n node) bool {
	switch n.Kind() {
	case "binary_expression", "infix_expression", "in_expression", "range_expression":
		return true
	}
	return false
}

// regrouped returns what to describe in place of n.
func (g *regrouping) regrouped(n node) node {
	if chain, ok := g.waiting[n]; ok {
		delete(g.waiting, n)
		g.reached[chain.operator] = n
		return chain.whole
	}
	from, _ := n.Span()
	if !isStep(n) || from+1 == g.plain {
		return n
	}
	head := n
	for isStep(head) {
		head = g.start(head)
	}
	if !isOperator(head) {
		g.plain = from + 1
		return n
	}
	last := head
	for isOperator(last) {
		last = extract.Last(last)
	}
	if g.waiting == nil {
		g.waiting, g.reached = map[node]looseChain{}, map[node]node{}
	}
	g.waiting[last] = looseChain{n, head}
	return head
}

// start returns what a step of a chain is taken from.
func (g *regrouping) start(step node) node {
	if operand, ok := g.reached[extract.First(step)]; ok {
		return operand
	}
	return extract.First(step)
}
