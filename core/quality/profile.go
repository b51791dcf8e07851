package quality

import (
	"context"
	"path"
	"strings"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
)

// A profile is all that this package takes from the syntax of a file, so that one parse serves every analysis.
type profile struct {
	functions []measured
	// empty holds the functions that have no code.
	empty                []facts.DeclID
	smells, antipatterns []finding.Finding
	rowReads             []rowRead
}

var profiles = &derive.PerFile[profile]{ByContent: true, Make: func(_ context.Context, f *source.File) profile {
	if conventionsOf(f.Symbol) == nil { // Prisma has a syntax, and no code.
		return profile{}
	}
	p := profiler{File: f, conventions: conventionsOf(f.Symbol), named: namedFunctions(f)}
	p.visit(f.Tree.Root, -1, 0)
	if strings.Contains(path.Dir(f.Path()), "migrat") { // A migration runs once, and is not to be edited afterwards.
		p.antipatterns, p.rowReads = nil, nil
	}
	return p.profile
}}

type profiler struct {
	*source.File
	*conventions
	profile
	named map[*syntax.Node]facts.DeclID
	// loops are those around the current node.
	loops []loop
	// values holds what the variables of the function valuesOf are assigned.
	values   map[string]string
	valuesOf *syntax.Node
}

// finding returns one at a node, with its first line.
func (p *profiler) finding(rule *finding.Rule, severity finding.Severity, n *syntax.Node, message string) finding.Finding {
	place := finding.At(p.Enclosing(n))
	place.Line = p.LineOf(n)
	place.Text = strings.Clone(p.Text.Line(place.Line))
	return finding.Finding{Rule: rule, Severity: severity, Place: place, Message: message}
}

// namedFunctions finds the node of each function that is a symbol and has a body.
func namedFunctions(f *source.File) map[*syntax.Node]facts.DeclID {
	named, file := map[*syntax.Node]facts.DeclID{}, f.Decl().Unit.Facts
	for i := range file.Decls {
		s := declared(f.Symbol, facts.DeclID(i))
		if !s.IsRunnable() || !file.IsSymbol(s.Decl().ID) {
			continue
		}
		// An implied member, such as a primary constructor, may lie within a node that has other functions.
		n, d := f.Declaration(s).Find(syntax.Function), s.Decl().Facts()
		if _, taken := named[n]; n == nil || taken || n.End > d.End+1 || n.End <= d.Head {
			continue
		}
		// A lambda in a local variable is part of its function, except in scripts, where that is how functions are declared.
		if n.Start <= d.Head || !s.IsLocal() || conventionsOf(s).script {
			named[n] = s.Decl().ID
		}
	}
	return named
}

// visit reads a node that lies at some depth of nesting in the function of that index, or with -1 in none.
func (p *profiler) visit(n *syntax.Node, function, depth int) {
	if n.Role == syntax.Function {
		if id, isNamed := p.named[n]; isNamed || function < 0 {
			p.function(n, id)
			return
		}
	}
	outer := len(p.loops)
	if l, ok := loopOf(n); ok {
		p.loops = append(p.loops, l)
		p.checkRows(l, n)
	}
	p.sniff(n)
	if n.Role == syntax.Call {
		p.checkQuery(n)
		p.checkListener(n)
	} else if n.Role == syntax.Assign && function < 0 {
		p.checkCache(n)
	}
	if nests(n) {
		depth++
	}
	if function >= 0 {
		m := &p.functions[function]
		m.Cyclomatic, m.Nesting = m.Cyclomatic+decisions(n), max(m.Nesting, depth)
	}
	for _, child := range n.Children {
		p.visit(child, function, depth)
	}
	p.loops = p.loops[:outer]
}

// function measures the one that is declared as id, or with 0 a lambda.
func (p *profiler) function(n *syntax.Node, id facts.DeclID) {
	body, index := n.All(syntax.Body), -1
	if len(body) > 0 {
		m := measured{Metrics: Metrics{Cyclomatic: 1}, decl: id, Line: p.LineOf(n), EndLine: p.Text.LineAt(n.End - 1), Anonymous: id == 0}
		if s := declared(p.Symbol, id); m.Anonymous {
			m.decl = p.Enclosing(n).Decl().ID
		} else {
			m.Line, m.Params = s.Line(), s.Parameters().Len()
			if isEmpty(body) && (n.Start <= s.Decl().Facts().Head || s.Parent().IsFile()) { // A lambda in a field is a default.
				p.empty = append(p.empty, id)
			}
		}
		m.body, m.Lines = fingerprintOf(body)
		index, p.functions = len(p.functions), append(p.functions, m)
	}
	for _, child := range n.Children {
		p.visit(child, index, 0)
	}
	if index >= 0 {
		p.functions[index].wraps = id == 0 && len(p.functions) > index+1
	}
}

// decisions counts the ways that a node itself adds through its function.
func decisions(n *syntax.Node) int {
	switch n.Role {
	case syntax.If, syntax.Choice, syntax.Catch:
		return 1
	case syntax.And, syntax.Or:
		return max(len(n.All(syntax.Body)), 1)
	case syntax.Loop:
		return 1 + len(n.All(syntax.Else))
	case syntax.Try:
		return len(n.All(syntax.Else))
	case syntax.Case:
		if test := n.Get(syntax.Test); test != nil && test.Text() != "_" && test.Text() != "default" {
			return 1
		}
	}
	if n.Flags&syntax.Forks != 0 {
		return 1
	}
	return 0
}

// nests reports whether what is in n lies a level deeper. A chain of "else if" is one level.
func nests(n *syntax.Node) bool {
	if n.Role != syntax.If {
		return n.Role == syntax.Loop || n.Role == syntax.Switch || n.Role == syntax.Try
	}
	parent := n.Parent
	return n.Part != syntax.Else && (parent.Part != syntax.Else || strings.TrimSpace(n.Tree.Source[parent.Start:n.Start]) != "else")
}
