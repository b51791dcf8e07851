// Package value works out what expressions stand for, without running the project: the string of a URL,
// the fields of an options object, the router that a variable holds.
//
// A file's tree is lowered once to a small language-neutral code, with the targets of its names
// in it. A [Machine] then runs that code on what is known, and leaves the rest as terms: a [Named]
// or a [Call]. Other files are read only when such a term is forced.
//
// For one expression use a [Reader]. To follow a library's objects through a project use [Explore].
package value

import (
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// A Value is a [Text], a [Literal], a [*List], a [*Record], a [*Function], a [*Named], a [*Call], an [*Either],
// a [Tracked] or a term of this package. It is nil where nothing is known.
type Value any

// A Literal is a number, a truth value or a null, as it is written.
type Literal string

// IsOff reports whether v is written as false or as a null.
func IsOff(v Value) bool {
	l, _ := v.(Literal)
	return l == "false" || l == "False" || l.isNull()
}

func (l Literal) isNull() bool { return l == "None" || l == "null" || l == "nil" || l == "undefined" }

// A List is an array or a tuple. [Machine.Items] reads it.
type List struct{ items []Value }

// A Record is an object, a dictionary, a struct or the named arguments of a call.
type Record struct {
	// Class names the type that it is an instance of, if that is written.
	Class  Value
	Keys   []string
	Values []Value
}

// Get returns the value of the first of the keys that r has, or nil. r may be nil.
func (r *Record) Get(keys ...string) Value {
	for i := 0; r != nil && i < len(keys); i++ {
		if at := slices.Index(r.Keys, keys[i]); at >= 0 {
			return r.Values[at]
		}
	}
	return nil
}

func (r *Record) set(key string, v Value) {
	if at := slices.Index(r.Keys, key); at >= 0 {
		r.Values[at] = v
	} else if len(r.Keys) < maxItems {
		r.Keys, r.Values = append(r.Keys, key), append(r.Values, v)
	}
}

// A Function is one of the project's, with the variables around it.
type Function struct {
	At    Site
	code  *function
	outer *scope
	self  Value
}

// A Named is a name that was not reduced: a parameter, a symbol of the project or of a library, a member of something.
type Named struct {
	// Of is the receiver, if the name is that of a member.
	Of   Value
	Name string
	// Library is the dotted name outside the project that it resolves to, without a Go module's major version.
	Library string
	// Key is that of the project's symbol that it resolves to.
	Key graph.Key
	At  Site
}

// A Call is one that was not reduced. Decorators, annotations and attributes with arguments are calls too.
type Call struct {
	Callee Value
	Args   []Value
	// Keywords are the named arguments, or nil.
	Keywords *Record
	// Block is the one that follows the arguments, in Ruby.
	Block Value
	At    Site

	isRun  bool
	result Value
}

// Named returns the callee if it is a name, and otherwise an empty one.
func (c *Call) Named() *Named {
	if n, ok := c.Callee.(*Named); ok {
		return n
	}
	return &Named{}
}

// HasRun reports whether the callee has been run, so that forcing c reads no other file.
func (c *Call) HasRun() bool { return c.isRun }

// Arg returns the argument that has one of the keywords, or else the one at a position, which may be -1 for none.
func (c *Call) Arg(position int, keywords ...string) Value {
	if v := c.Keywords.Get(keywords...); v != nil || position < 0 || position >= len(c.Args) {
		return v
	}
	return c.Args[position]
}

// An Either is one of several values, as after a branch.
type Either struct{ Values []Value }

// A Tracked is an object that a [Host] made. The machine follows it into the functions that it is passed to.
type Tracked interface {
	// Member returns what a name of the object stands for, or nil for a method and for what is not known.
	Member(name string) Value
}

// joined is a sum of strings or of lists, some of which are terms.
type joined struct {
	parts []Value
	at    Site
}

// spread is an item of a list that stands for many.
type spread struct{ of Value }

// Bounds on what is kept. Beyond them a value is unknown.
const (
	maxAlternatives = 8
	maxItems        = 10000
	maxText         = 4096
)

func either(a, b Value) Value {
	if a == nil || a == b {
		return b
	} else if b == nil {
		return a
	}
	known := slices.Clip(Alternatives(a))
	all := known
	for _, v := range Alternatives(b) {
		if len(all) < maxAlternatives && !slices.Contains(all, v) {
			all = append(all, v)
		}
	}
	if len(all) == len(known) {
		return a
	}
	return &Either{all}
}

// Alternatives returns the values of an [Either], and any other value by itself.
func Alternatives(v Value) []Value {
	if e, ok := v.(*Either); ok {
		return e.Values
	}
	return []Value{v}
}

// A Site is the place of an expression. The zero Site is nowhere.
type Site struct {
	module *module
	expr   *expr
}

// Path returns that of the file.
func (s Site) Path() string { return s.module.file.Path() }

// Line returns the line of the name that the expression ends in, or else the one on which it starts.
func (s Site) Line() int { return int(s.expr.line) }

// Text returns the source of the expression.
func (s Site) Text() string {
	if s.expr == nil {
		return ""
	}
	return s.module.source[s.expr.start:s.expr.end]
}

// Within returns the innermost named function or class around the place, or else its file.
func (s Site) Within() graph.Symbol { return s.module.symbol(s.expr.within) }

func (m *module) symbol(id facts.DeclID) graph.Symbol {
	return m.file.Snapshot().Symbol(link.Decl{Unit: m.file.Decl().Unit, ID: id})
}

// Symbol returns the declaration of f, or the zero Symbol if it has no name.
func (f *Function) Symbol() graph.Symbol {
	if f.code.decl == 0 {
		return graph.Symbol{}
	}
	return f.At.module.symbol(f.code.decl)
}

// LastLine returns the line on which f ends.
func (f *Function) LastLine() int { return int(f.code.lastLine) }

// A Definition is a class, or a function with decorators.
type Definition struct {
	Symbol graph.Symbol
	// Value is a [*Function], or the [*Named] of a class.
	Value Value
	// Decorators are annotations and attributes too, in the order of the source.
	Decorators []Value
	// Members are the methods of a class, and Calls those that stand directly in its body.
	Members []*Definition
	Calls   []*Call
}

// AsCall returns a decorator as a call, which for a bare name has no arguments. For any other value it has no callee.
func AsCall(decorator Value) *Call {
	switch d := decorator.(type) {
	case *Call:
		return d
	case *Named:
		return &Call{Callee: d, At: d.At}
	}
	return &Call{}
}
