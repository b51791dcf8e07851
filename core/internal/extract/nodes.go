package extract

import "iter"

// OfKind yields the children of n that are of a kind.
func OfKind(n Node, kind string) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := range n.Children() {
			if child.Kind() == kind && !yield(child) {
				return
			}
		}
	}
}

// After returns the child of n that follows a token.
func After(n Node, token string) Node { return Next(n, n.Child(token)) }

// Next returns the child of n, named or not, that follows another and is not a comment.
func Next(n, child Node) Node {
	for child = n.After(child); IsComment(child); {
		child = n.After(child)
	}
	return child
}

// isOperand reports whether n may be an expression, in a grammar that gives `this` no node of its own.
func isOperand(n Node) bool { return n.Named() && !IsComment(n) || n.Kind() == "this" }

// Operands yields the children of n that may be expressions.
func Operands(n Node) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := range n.All() {
			if isOperand(child) && !yield(child) {
				return
			}
		}
	}
}

// FirstOperand returns the first of Operands.
func FirstOperand(n Node) Node {
	for child := range Operands(n) {
		return child
	}
	return Node{}
}

// LastOperand returns the last of Operands.
func LastOperand(n Node) (last Node) {
	for child := range Operands(n) {
		last = child
	}
	return last
}
