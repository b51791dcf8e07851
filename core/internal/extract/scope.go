package extract

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// ScopeKind says what a scope belongs to.
type ScopeKind uint8

// The kinds of scope.
const (
	// BlockScope holds local variables.
	BlockScope ScopeKind = iota
	// SignatureScope is a function's until StartBody, for languages that evaluate a signature outside it.
	SignatureScope
	// FunctionScope holds local variables, and its code runs at some other time.
	FunctionScope
	// MemberScope holds members, which the code within it can name. The file is the outermost.
	MemberScope
	// ClassBodyScope holds members that the functions within it cannot name, as in Python.
	ClassBodyScope
)

type variables struct {
	// Hoists says that a name can be used, from a nested function or a later turn
	// of a loop, above the place that binds it.
	Hoists bool
	// TypesApart says that a type and a value may have the same name.
	TypesApart bool
	// Receivers lists what a name that no scope binds is first tried as a member of: see facts.OpImplicit.
	Receivers facts.ListID

	cells   []cell   // cells[0] is unused
	visible []cellID // by name
	scopes  []scope
	serial  uint32 // counts the scopes so far
	// free holds the names, in the open scopes, that none had bound when they were used.
	free []Expr
	// places holds the cells that narrow a member or a global, by its expression.
	places   map[Expr]cellID
	lastRead Place
	flow
}

type cellID int32

// A cell is a local variable, or a member that is known better than its declaration says.
type cell struct {
	value    Expr // at this point of the flow, or unassigned
	latest   Expr // assigned anywhere so far
	declared Expr
	name     facts.Name
	typeOnly bool
	place    Expr   // in place of a name
	scope    int    // index of the scope that it belongs to, or closed
	shadowed cellID // the outer cell of the same name
	previous cellID // the one before it in its scope
}

const (
	unassigned = ^Expr(0)
	closed     = -1
)

type scope struct {
	kind     ScopeKind
	serial   uint32
	function int // index of the innermost scope that is a function or the file
	newest   cellID
	free     int // where its part of variables.free starts
}

func (b *Builder) resetVariables() {
	b.variables = variables{
		cells:   append(b.cells[:0], cell{}),
		visible: append(b.visible[:0], 0),
		scopes:  append(b.scopes[:0], scope{kind: MemberScope}),
		free:    b.free[:0],
		places:  emptied(b.places),
		flow:    flow{trail: b.trail[:0], forks: b.forks[:0]},
	}
}

func (b *Builder) scope() *scope { return &b.scopes[len(b.scopes)-1] }

// InBody reports whether what is declared here is local.
func (b *Builder) InBody() bool { return b.scope().kind <= FunctionScope }

// InFunction reports whether any function is open.
func (b *Builder) InFunction() bool { return b.scope().function != 0 }

// OpenScope opens a scope within the open declaration.
func (b *Builder) OpenScope(kind ScopeKind) {
	b.serial++
	b.scopes = append(b.scopes, scope{kind: kind, serial: b.serial, function: b.scope().function, free: len(b.free)})
}

// CloseScope closes the scope opened last.
func (b *Builder) CloseScope() {
	s := b.scope()
	if s.newest != 0 && s.kind != ClassBodyScope {
		b.bindEarlierUses(s)
	}
	for id := s.newest; id != 0; id = b.cells[id].previous {
		c := &b.cells[id]
		if c.scope = closed; c.name != 0 {
			b.visible[c.name] = c.shadowed
		} else {
			delete(b.places, c.place)
		}
	}
	if b.scopes = b.scopes[:len(b.scopes)-1]; len(b.scopes) == 1 {
		b.free = b.free[:0]
	}
}

// bindEarlierUses points the names that were used in s before it bound them at what they came to hold.
func (b *Builder) bindEarlierUses(s *scope) {
	still := b.free[:s.free]
	for _, e := range b.free[s.free:] {
		use := &b.code.Exprs[e]
		id := b.find(facts.Name(use.A), use.Mode)
		c := &b.cells[id]
		switch target := b.code.Exprs[c.latest]; {
		case id == 0 || c.scope != len(b.scopes)-1:
			still = append(still, e)
		case target.Op == facts.OpDecl && b.decls[target.A].Name == c.name:
			*use = facts.Expr{Op: facts.OpDecl, Mode: use.Mode, A: target.A}
		default:
			*use = facts.Expr{Op: facts.OpLater, A: uint32(c.latest)}
		}
	}
	b.free = still
}

func (b *Builder) newCell(c cell) cellID {
	s := &b.scopes[c.scope]
	c.previous, s.newest = s.newest, cellID(len(b.cells))
	b.cells = append(b.cells, c)
	return s.newest
}

// declare returns the cell of a name in the scope at that index, adding it if need be.
func (b *Builder) declare(name facts.Name, scope int, typeOnly bool) cellID {
	for id := b.visible[name]; id != 0 && b.cells[id].scope >= scope; id = b.cells[id].shadowed {
		if b.cells[id].typeOnly == typeOnly {
			return id
		}
	}
	b.visible[name] = b.newCell(cell{value: unassigned, name: name, typeOnly: typeOnly, scope: scope, shadowed: b.visible[name]})
	return b.visible[name]
}

// Let binds a local variable in the innermost scope. A declared type, if known, outlasts assignments.
func (b *Builder) Let(name string, declared, value Expr) {
	b.let(name, len(b.scopes)-1, declared, value)
}

// LetInFunction is Let in the scope of the innermost function.
func (b *Builder) LetInFunction(name string, declared, value Expr) {
	b.let(name, b.scope().function, declared, value)
}

func (b *Builder) let(name string, scope int, declared, value Expr) {
	if name == "" {
		return
	}
	id := b.declare(b.Name(name), scope, false)
	if declared != Unknown {
		b.cells[id].declared = declared
	}
	b.set(id, value)
}

// BoundHere reports whether the innermost scope has bound the name.
func (b *Builder) BoundHere(name string) bool {
	id := b.visible[b.Name(name)]
	return id != 0 && b.cells[id].scope == len(b.scopes)-1
}

// Bound reports whether any scope within the file has bound the name.
func (b *Builder) Bound(name string) bool { return b.find(b.Name(name), 0) != 0 }

// Declared returns the type that the local variable of that name was declared with, if any.
func (b *Builder) Declared(name string) Expr { return b.cells[b.find(b.Name(name), 0)].declared }

// Assign gives a new value to the local variable of that name, and reports whether there is one.
// The mode says how a declared type narrows to the value.
func (b *Builder) Assign(name string, value Expr, mode facts.Mode) bool {
	id := b.find(b.Name(name), 0)
	if id == 0 {
		return false
	}
	if declared := b.cells[id].declared; declared != Unknown {
		value = b.Pair(facts.OpNarrow, mode, declared, value)
	}
	b.set(id, value)
	return true
}

func (b *Builder) find(name facts.Name, mode facts.Mode) cellID {
	for id := b.visible[name]; id != 0; id = b.cells[id].shadowed {
		c := &b.cells[id]
		hidden := b.scopes[c.scope].kind == ClassBodyScope && c.scope < b.scope().function
		if asType := mode&facts.AsType != 0; !hidden && (asType && b.declares(c) || !asType && !c.typeOnly) {
			return id
		}
	}
	return 0
}

// declares reports whether c stands for a declaration that can name a type, or lead to one.
func (b *Builder) declares(c *cell) bool {
	e := b.code.Exprs[c.latest]
	if e.Op != facts.OpDecl || b.decls[e.A].Name != c.name {
		return false
	}
	kind := b.decls[e.A].Kind
	return kind.IsType() || kind == facts.Namespace || kind == facts.Alias
}

// Use returns the value of the identifier at a node, and records the reference
// unless it is to a local variable.
func (b *Builder) Use(at Node, kind facts.EdgeKind, mode facts.Mode) Expr {
	e, isReference := b.Lookup(at.Text(), mode)
	if !isReference {
		return e
	}
	b.Refer(e, at, kind)
	return b.read(e)
}

// Lookup returns what a name stands for here, and whether that is a declaration
// rather than the value of a local variable.
func (b *Builder) Lookup(text string, mode facts.Mode) (e Expr, isReference bool) {
	name := b.Name(text)
	id := b.find(name, mode)
	if id == 0 {
		return b.freeName(name, mode), name != 0
	}
	c := &b.cells[id]
	if e = c.value; e == unassigned {
		e = c.latest
	}
	target := b.code.Exprs[e]
	if target.Op == facts.OpUnion { // declared in several branches
		target = b.code.Exprs[b.code.List(facts.ListID(target.A))[0]]
	}
	if target.Op == facts.OpDecl && b.decls[target.A].Name == name {
		return b.share(facts.OpDecl, mode, target.A, 0), true
	}
	if e == None && b.Hoists && c.scope < b.scope().function && c.scope > 0 {
		e = b.freeName(name, mode) // a closure sees what is assigned after it is made
	}
	b.lastRead = Place{cell: id, Value: e}
	return e, false
}

// Free returns what a name stands for if no scope binds it.
func (b *Builder) Free(name string, mode facts.Mode) Expr { return b.freeName(b.Name(name), mode) }

// Implicit returns what a name stands for as a member of the first receiver that has it, or else at the top of the file.
func (b *Builder) Implicit(name string, receivers ...Expr) Expr {
	return b.Add(facts.OpImplicit, 0, uint32(b.Name(name)), uint32(b.List(append(slices.Clip(receivers), None)...)))
}

// Within runs describe with more implicit receivers, which come before those that there are.
func (b *Builder) Within(describe func(), receivers ...Expr) {
	outer := b.Receivers
	if outer == 0 {
		b.Receivers = b.List(append(receivers, None)...)
	} else {
		b.Receivers = b.List(append(receivers, b.code.List(outer)...)...)
	}
	describe()
	b.Receivers = outer
}

// Global returns what a name stands for at the top of the file, whatever the scopes within it bind.
func (b *Builder) Global(name string) Expr { return b.share(facts.OpName, 0, uint32(b.Name(name)), 0) }

func (b *Builder) freeName(name facts.Name, mode facts.Mode) Expr {
	if b.Receivers != 0 {
		return b.share(facts.OpImplicit, mode, uint32(name), uint32(b.Receivers))
	}
	if !b.Hoists {
		return b.share(facts.OpName, mode, uint32(name), 0)
	}
	count := len(b.code.Exprs)
	e := b.share(facts.OpName, mode, uint32(name), b.scope().serial)
	if len(b.code.Exprs) > count && len(b.scopes) > 1 {
		b.free = append(b.free, e)
	}
	return e
}

// UseMember returns the member named at a node, and records the reference.
func (b *Builder) UseMember(receiver Expr, at Node, kind facts.EdgeKind, mode facts.Mode) Expr {
	return b.UseMemberNamed(receiver, at.Text(), at, kind, mode)
}

// UseMemberNamed is UseMember for a member whose name is not quite the text of its node.
func (b *Builder) UseMemberNamed(receiver Expr, name string, at Node, kind facts.EdgeKind, mode facts.Mode) Expr {
	if name == "" {
		return Unknown
	}
	e := b.Select(receiver, name, mode)
	b.Refer(e, at, kind)
	if receiver == Unknown {
		return Unknown
	}
	return b.read(e)
}

// read returns what is known here of a member or a global.
func (b *Builder) read(place Expr) Expr {
	b.lastRead = Place{place: place, Value: place}
	if len(b.places) > 0 {
		if id, ok := b.places[place]; ok {
			b.lastRead.Value = b.cells[id].value
		}
	}
	return b.lastRead.Value
}

// maxReceivers bounds what Receive gathers, since each step copies the list. The oldest give way.
const maxReceivers = 64

// Receive adds an implicit receiver before those that there are, until Receivers is put back.
func (b *Builder) Receive(receiver Expr) {
	outer := b.code.List(b.Receivers)
	if len(outer) == 0 {
		outer = []Expr{None}
	}
	last := len(outer) - 1 // the module
	b.Receivers = b.List(slices.Concat([]Expr{receiver}, outer[:min(last, maxReceivers)], outer[last:])...)
}
