package value

import (
	"context"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
)

// A Reader gives the values of the nodes of one file. The other files that it reads are noted in that one.
//
//	r := value.NewReader(ctx, f)
//	urls := r.Texts(r.Value(call.Arguments()[0].Value))
type Reader struct {
	*Machine
	lowerer *lowerer
	// here stands for the file, whose top level runs only if one of its variables is needed.
	here *module
}

// readerRounds bounds the rounds of nested loops together. A node keeps few alternatives, and the tables of tests make millions.
const readerRounds = 256

// NewReader returns the reader of a file.
func NewReader(ctx context.Context, f *source.File) *Reader {
	r := &Reader{Machine: newMachine(ctx, f.Snapshot(), newLookups(), f.Note), lowerer: newLowerer(f)}
	r.lowerer.made, r.seen = map[*syntax.Node]*expr{}, map[*expr]Value{}
	r.rounds = readerRounds
	r.here = &module{code: r.lowerer.code, file: f.Symbol}
	r.here.scope = &scope{frame: &frame{module: r.here}}
	return r
}

// Value returns what a node stands for where it is written, with nothing known of the parameters around it. n may be nil.
func (r *Reader) Value(n *syntax.Node) Value {
	if n == nil {
		return nil
	}
	if r.begin(); r.lowerer.made[n] == nil {
		r.runAround(n)
	}
	e := r.lowerer.made[n]
	if e == nil {
		e = r.lowerer.lower(n)
	}
	if v := r.seen[e]; v != nil {
		return v
	}
	return r.known(e, r.here.scope)
}

// begin starts a question, which lasts until the next.
func (r *Reader) begin() {
	r.allowed = r.steps
	r.allow(stepsPerQuestion + stepsPerByte*len(r.here.source))
}

// runAround runs the outermost function around a node, and all that are written in that.
func (r *Reader) runAround(n *syntax.Node) {
	var outermost *syntax.Node
	for outer := n.Parent; outer != nil; outer = outer.Parent {
		if outer.Is(syntax.Function) {
			outermost = outer
		}
	}
	switch dialect := r.here.file.Dialect(); {
	case outermost == nil && (dialect == "php" || dialect == "ruby" || dialect == "csharp"): // Their top level has local variables.
		outermost = n.Tree.Root
	case outermost == nil:
		return
	}
	if r.lowerer.made[outermost] != nil {
		return
	}
	r.made = nil
	r.eval(r.lowerer.lower(outermost), r.here.scope)
	for i := 0; i < len(r.made); i++ { //nolint:intrange // Running a function makes more.
		f := r.made[i]
		if _, hasRun := r.running[f.code]; !hasRun && f.At.module == r.here {
			r.run(f, &Call{})
		}
	}
}

// Decorators returns the decorators, annotations or attributes of a class, a function, a field or a parameter, by its node.
func (r *Reader) Decorators(declaration *syntax.Node) (calls []*Call) {
	for declaration.Kind == "export_statement" && len(declaration.Children) > 0 {
		declaration = last(declaration)
	}
	for declaration.Parent != nil && (declaration.Kind == "variable_declarator" || declaration.Kind == "variable_declaration" || declaration.Kind == "property_element") {
		declaration = declaration.Parent
	}
	r.begin()
	for _, e := range r.lowerer.decorators(declaration) {
		calls = append(calls, AsCall(r.eval(e, r.here.scope)))
	}
	return calls
}

// Note records that a result depends on the file that declares a symbol.
func (m *Machine) Note(symbol graph.Symbol) { m.note(symbol) }

// Load runs the top level of the file that declares a symbol, unless that has run.
func (m *Machine) Load(symbol graph.Symbol) { m.module(symbol) }

// Of returns the value of one of the project's variables, constants or fields, or nil.
func (m *Machine) Of(symbol graph.Symbol) Value { return m.variable(symbol, true) }
