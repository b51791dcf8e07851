// Package flow reads the bodies of functions: when a place is reached, how control
// branches, and where the values of parameters go. It parses a file when it is asked about it.
package flow

import (
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
)

// maxGuards is how many of the early exits above a place are told, the nearest ones.
const maxGuards = 2

// Conditions returns what must hold for the place of an edge to be reached, outermost first, in
// phrases such as "if ready", "unless user is None", "for x in items" and "except KeyError".
// The last few exits before the place, such as an early return, count as conditions.
func Conditions(ctx context.Context, e graph.Edge) ([]string, error) {
	top, err := e.From.Outermost().Syntax(ctx)
	if err != nil {
		return nil, err
	}
	var found []string
	guards := 0
	for n := top.Tree.Around(e.Offset(), e.Offset()+1); n != top && n.Parent != nil; n = n.Parent {
		if phrase := condition(n); phrase != "" {
			found = append(found, phrase)
		}
		if !n.Parent.Is(syntax.Block, syntax.Case) {
			continue
		}
		for _, before := range slices.Backward(n.Parent.Children[:slices.Index(n.Parent.Children, n)]) {
			if phrase := guard(before); phrase != "" && guards < maxGuards {
				found, guards = append(found, phrase), guards+1
			}
		}
	}
	slices.Reverse(found)
	return found, nil
}

// condition returns what the parent of n demands for n to run, or "".
func condition(n *syntax.Node) string {
	switch p := n.Parent; {
	case p.Is(syntax.If, syntax.Choice, syntax.And) && n.Part == syntax.Body:
		return "if " + testOf(p)
	case p.Is(syntax.If, syntax.Choice) && n.Part == syntax.Else, p.Is(syntax.Or) && n.Part == syntax.Body:
		return "unless " + testOf(p)
	case p.Is(syntax.Loop, syntax.Catch) && n.Part == syntax.Body && p.Flags&syntax.TestsLast == 0:
		return heading(p)
	case p.Is(syntax.Case) && n.Part != syntax.Test:
		outer := p
		for outer != nil && !outer.Is(syntax.Switch) {
			outer = outer.Parent
		}
		return heading(outer) + " " + heading(p)
	}
	return ""
}

// testOf returns the test of an If, with what is set up for it: "err != nil" alone says little.
func testOf(n *syntax.Node) string {
	test := n.Get(syntax.Test).Bare().Text()
	if pattern := n.Get(syntax.Target); pattern != nil {
		test = "let " + pattern.Text() + " = " + test
	}
	if setup := n.Get(syntax.Setup); setup != nil {
		test = setup.Text() + "; " + test
	}
	return oneLine(test)
}

// guard returns what an early exit demands of the code after it, or "" if n is none.
func guard(n *syntax.Node) string {
	for n.Is(syntax.Block) && len(n.Children) == 1 {
		n = n.Children[0]
	}
	switch body, other := n.Get(syntax.Body), n.Get(syntax.Else); {
	case !n.Is(syntax.If) || n.Get(syntax.Test).Text() == n.Tree.Table.Routine:
	case other == nil && leaves(body):
		return "unless " + testOf(n)
	case body == nil && leaves(other):
		return "if " + testOf(n)
	}
	return ""
}

// leaves reports whether a statement, or the last of a block, is a jump.
func leaves(n *syntax.Node) bool {
	for n.Is(syntax.Block) {
		statements := n.All(syntax.Other)
		if len(statements) == 0 {
			return false
		}
		n = statements[len(statements)-1]
	}
	return n.Is(syntax.Return, syntax.Break, syntax.Continue, syntax.Goto) || n.Exits()
}

// heading returns the text of a statement before its body, such as "for x in items".
func heading(n *syntax.Node) string {
	if n == nil {
		return ""
	}
	end := n.End
	for _, child := range n.Children {
		if child.Part == syntax.Body || child.Part == syntax.Other && !n.Is(syntax.Loop, syntax.Catch) || child.Role == syntax.Comment {
			end = child.Start
			break
		}
	}
	return strings.TrimRight(oneLine(n.Tree.Source[n.Start:end]), " :{")
}

func oneLine(text string) string {
	return strings.NewReplacer("( ", "(", ", )", ")", " )", ")").Replace(strings.Join(strings.Fields(text), " "))
}

// functionOf returns the node of the function that a symbol is, or that is its value.
func functionOf(ctx context.Context, s graph.Symbol) (*syntax.Node, error) {
	n, err := s.Syntax(ctx)
	if err != nil {
		return nil, err
	}
	if s.IsType() || s.IsFile() || n.Find(syntax.Function).Get(syntax.Body) == nil {
		return nil, &NoBodyError{s}
	}
	return n.Find(syntax.Function), nil
}

// A NoBodyError says that a symbol is not a function with a body.
type NoBodyError struct{ Symbol graph.Symbol }

func (e *NoBodyError) Error() string {
	return e.Symbol.QualifiedName() + " is not a function with a body"
}
