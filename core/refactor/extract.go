package refactor

import (
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// Extract makes a function of the statements on some lines of a file, and calls it in their place.
// The function goes to the top level of the file where it can, and is otherwise a closure beside its call.
func (e *Editor) Extract(ctx context.Context, file graph.Symbol, first, last int, name string) (*Plan, error) {
	return e.run(ctx, func(j *job) {
		f := j.open(e.own(file))
		f.requireScopes("extract_function")
		f.language.checkName(name)
		j.intent.loosensTypes = true
		x := &extraction{file: f, name: name}
		x.choose(first, last)
		x.checkJumps()
		x.findVariables()
		x.checkName()
		switch f.language {
		case golang:
			x.writeGo()
		case python:
			x.writePython()
		default:
			x.writeScript()
		}
	})
}

// An extraction is some statements on their way into a function.
type extraction struct {
	*file
	name       string
	statements []*node
	// start and end are those of their lines.
	start, end uint32
	// function is the one that they are in, and top the statement of the file that holds it.
	function, top *node
	// returns is set if they end their function, so that the call is returned. awaits is set if they do.
	returns, awaits bool
	// inputs are the variables from outside that they use, and outputs those that they declare for later code.
	inputs, outputs []*scope.Variable
}

func (x *extraction) has(n *node) bool { return x.start <= n.Start && n.End <= x.end }

// any reports whether a node of the statements passes a test. Unless deep, it does not look into functions.
func (x *extraction) any(deep bool, test func(*node) bool) (found *node) {
	for _, statement := range x.statements {
		statement.Walk(func(n *node) bool {
			if found == nil && test(n) {
				found = n
			}
			return found == nil && (deep || !n.Is(syntax.Function))
		})
	}
	return found
}

func (x *extraction) choose(first, last int) {
	if first < 1 || last < first || last > x.Text.Len() {
		refuse("lines %d to %d are not a range of %s, which has %d", first, last, x.Path(), x.Text.Len())
	}
	text := x.Tree.Source
	x.start, x.end = x.Text.Offset(first), lineEnd(text, x.Text.Offset(last))
	x.Tree.Root.Walk(func(n *node) bool {
		if x.has(n) && !n.Is(syntax.Block) {
			if !n.Is(syntax.Comment) {
				x.statements = append(x.statements, n)
			}
			return false
		}
		return n.Start < x.end && n.End > x.start
	})
	if len(x.statements) == 0 {
		refuse("lines %d to %d hold no whole statement", first, last)
	}
	parent, final := x.statements[0].Parent, x.statements[len(x.statements)-1]
	_, end, alone := x.ownLines(x.statements[0].Start, final.End)
	isStray := func(n *node) bool { return n.Parent != parent || n.Part == syntax.Test || n.Is(syntax.Case) }
	isCut := func(n *node) bool { return n.Start < x.end && n.End > x.start && !x.has(n) && !n.Is(syntax.Comment) }
	if !alone || !parent.Is(syntax.Block, syntax.Case) || slices.ContainsFunc(x.statements, isStray) || slices.ContainsFunc(parent.Children, isCut) ||
		parent.Is(syntax.Block) && parent.Parent != nil && parent.Parent.Start >= x.start {
		refuse("lines %d to %d are not whole statements of one block", first, last)
	}
	for x.end = end; isBlank(text[x.start:lineEnd(text, x.start)]); {
		x.start = lineEnd(text, x.start)
	}
	if x.function = scope.Function(final); x.function == nil || scope.Is(parent.Parent, "class_definition") {
		refuse("lines %d to %d are not in a function", first, last)
	}
	for x.top = x.function; x.top.Parent.Parent != nil; {
		x.top = x.top.Parent
	}
}

// checkJumps refuses statements that leave in a way that a call cannot.
func (x *extraction) checkJumps() {
	final := x.statements[len(x.statements)-1]
	body := scope.Children(x.function.Get(syntax.Body))
	endsFunction := x.function.Get(syntax.Body).End-final.End == 0 || scope.Children(final.Parent)[len(scope.Children(final.Parent))-1] == final && (body[len(body)-1] == final || body[0] == final.Parent)
	if n := x.any(false, func(n *node) bool { return n.Is(syntax.Return) }); n != nil {
		if x.returns = true; !final.Is(syntax.Return) && !endsFunction {
			refuse("the return at %s is on some paths only; take in the rest of the function, or stop before it", x.at(n))
		}
	}
	x.awaits = x.any(false, func(n *node) bool {
		return scope.Is(n, "await", "await_expression") || n.Is(syntax.Loop) && strings.HasPrefix(n.Text(), "for await") || x.language == python && strings.HasPrefix(n.Text(), "async ") && !n.Is(syntax.Function)
	}) != nil
	stuck := x.any(false, func(n *node) bool {
		if n.Is(syntax.Break, syntax.Continue) {
			return !x.has(targetOf(n))
		}
		return n.Is(syntax.Goto, syntax.Fallthrough) || scope.Is(n, "yield", "yield_expression", "global_statement", "nonlocal_statement", "delete_statement") ||
			n.Kind == "defer_statement" && !endsFunction || n.Is(syntax.Label) && strings.Contains(x.function.Text(), "goto ") || n.Is(syntax.Throw) && n.Text() == "raise" && !x.has(handlerOf(n)) ||
			n.Is(syntax.Call) && wordlist.Has("recover locals vars eval exec", n.Get(syntax.Target).Text()) || x.language == python && n.Is(syntax.Call) && n.Text() == "super()" || strings.HasPrefix(n.Text(), "using ")
	})
	if stuck != nil {
		line, _, _ := strings.Cut(stuck.Text(), "\n")
		refuse("`%s` at %s means something else in another function", line, x.at(stuck))
	}
}

func handlerOf(n *node) *node {
	for n.Parent != nil && !n.Is(syntax.Catch) {
		n = n.Parent
	}
	return n
}

// targetOf returns the statement that a break or a continue leaves.
func targetOf(jump *node) *node {
	n, label := jump.Parent, jump.Get(syntax.Target).Text()
	for ; n.Parent != nil; n = n.Parent {
		if label != "" && n.Is(syntax.Label) && n.Get(syntax.Target).Text() == label ||
			label == "" && (n.Is(syntax.Loop) && !scope.Holds(n.Get(syntax.Else), jump) || jump.Is(syntax.Break) && n.Is(syntax.Switch) && n.Flags&syntax.Breakable != 0) {
			break
		}
	}
	return n
}

func (x *extraction) findVariables() {
	for _, v := range x.variables().All {
		if !scope.Holds(v.Scope, x.statements[0]) {
			continue
		}
		uses := x.usesOf(v)
		switch inside := slices.DeleteFunc(slices.Clone(uses), func(n *node) bool { return !x.has(n) }); {
		case len(inside) == 0:
		case !x.has(v.Bindings[0]):
			x.inputs = append(x.inputs, v)
		case len(inside) < len(uses):
			x.outputs = append(x.outputs, v)
		}
	}
}

// checkName refuses one that the file, or its package, uses for anything else.
func (x *extraction) checkName() {
	for _, file := range filesOfModule(x.Symbol) {
		for d := range everyDecl(file) {
			if d.Name() == x.name && isTopLevel(d) {
				refuse("%s is taken by %s", x.name, describe(d))
			}
		}
	}
	contains(x.top, func(n *node) bool {
		if len(n.Children) == 0 && n.Text() == x.name && x.language.scopes.IsName(n) {
			refuse("%s is taken by a name at %s", x.name, x.at(n))
		}
		return false
	})
}

// isWritten reports whether a variable is assigned, beyond its declaration, at a place that passes a test.
func (x *extraction) isWritten(v *scope.Variable, where func(*node) bool) bool {
	return slices.ContainsFunc(x.usesOf(v), func(n *node) bool { return n != v.Bindings[0] && isAssigned(n) && where(n) })
}

func anywhere(*node) bool { return true }

// isCaptured reports whether a function within the scope of a variable uses it at a place that passes a test.
func (x *extraction) isCaptured(v *scope.Variable, where func(*node) bool) bool {
	return slices.ContainsFunc(x.usesOf(v), func(n *node) bool {
		return where(n) && scope.Function(n) != x.function && scope.Function(n) != scope.Function(v.Bindings[0])
	})
}

// isShared reports whether a copy of a variable could come to differ from it while both are in use.
func (x *extraction) isShared(v *scope.Variable) bool {
	inClosure := func(n *node) bool {
		return scope.Function(n) != x.function && scope.Function(n) != scope.Function(v.Bindings[0])
	}
	return x.isWritten(v, inClosure) || x.isCaptured(v, x.has) && x.isWritten(v, anywhere) ||
		scope.Function(v.Bindings[0]) != x.function && x.isWritten(v, anywhere)
}

func namesOf(variables []*scope.Variable) string {
	var names []string
	for _, v := range variables {
		names = append(names, v.Name)
	}
	return strings.Join(names, ", ")
}

func (x *extraction) indent() string { return indentOf(x.Tree.Source, x.statements[0].Start) }

// step returns one level of the file's indentation.
func (x *extraction) step() string {
	for n := x.statements[0]; n != nil; n = n.Parent {
		if step, ok := strings.CutPrefix(x.indent(), indentOf(x.Tree.Source, n.Start)); ok && step != "" {
			return step
		}
	}
	return "\t"
}

// body returns the statements at another indentation. Lines that are part of a string keep theirs.
func (x *extraction) body(indent string) (pieces []patch.Piece) {
	text, old := x.Tree.Source, x.indent()
	for at := x.start; at < x.end; at = lineEnd(text, at) {
		start, end := at, lineEnd(text, at)
		literal := literalAround(x.Tree.Around(max(at, 1)-1, at+1))
		if literal == nil && !isBlank(text[at:end]) {
			start += uint32(min(len(old), len(indentOf(text, at))))
			pieces = append(pieces, patch.Text(indent))
		}
		pieces = append(pieces, patch.Copy(x.Path(), start, end))
	}
	if text[x.end-1] != '\n' {
		pieces = append(pieces, patch.Text("\n"))
	}
	return pieces
}

// write puts the call in the place of the statements, and the function before it or else after the top-level statement.
// last is its final statement, if any, and closer its closing bracket.
func (x *extraction) write(isClosure bool, head, last, closer, call string) {
	outer := ""
	if isClosure {
		outer = x.indent()
	}
	function := append([]patch.Piece{patch.Text(outer + head + "\n")}, x.body(outer+x.step())...)
	if last != "" {
		function = append(function, patch.Text(outer+x.step()+last+"\n"))
	}
	if closer != "" {
		function = append(function, patch.Text(outer+closer+"\n"))
	}
	calling := patch.Text(x.indent() + strings.ReplaceAll(call, "\n", "\n"+x.indent()) + "\n")
	if isClosure {
		x.job.Cut(x.Path(), x.start, x.end, append(function, calling)...)
		return
	}
	x.job.Cut(x.Path(), x.start, x.end, calling)
	at := lineEnd(x.Tree.Source, x.top.End-1)
	if function = slices.Insert(function, 0, patch.Text(lineBreakAtEnd(x.Tree.Source, x.top)+x.language.gap())); x.language == python { // It must be there before any code calls it.
		at = x.top.Start
		for at > 0 && strings.HasPrefix(x.Tree.Source[lineStart(x.Tree.Source, at-1):], "#") {
			at = lineStart(x.Tree.Source, at-1)
		}
		function = append(function[1:], patch.Text(x.language.gap()))
	}
	x.job.Replace(x.Path(), at, at, function...)
}
