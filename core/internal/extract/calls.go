package extract

import "github.com/trace/trace/core/internal/facts"

// A Call gathers the arguments of one call, which then choose among overloads.
// Calls nest as lists do.
type Call struct {
	// Context, if set, is the result that the code around the call expects.
	Context Expr
	// Subject is the first argument, which a predicate may narrow.
	Subject Place
	// Asked is the type that the call names: its only type argument, unless the extractor knows better.
	Asked Expr

	b            *Builder
	op           facts.Op
	id, callee   Expr
	refs, pushed int
	args         Mark
}

// StartCall begins an OpCall or an OpNew. The callee must be what was described last.
func (b *Builder) StartCall(op facts.Op, callee Expr) Call {
	return Call{b: b, op: op, id: b.Reserve(), callee: callee, refs: b.Refs(), args: b.Begin()}
}

// StartPlainCall is StartCall where the name alone says what is called. Its arguments are then kept only if its result is needed.
func (b *Builder) StartPlainCall(op facts.Op, callee Expr) Call {
	c := b.StartCall(op, callee)
	c.refs = 0
	return c
}

// Apply gives the callee its type arguments, if there are any.
func (c *Call) Apply(types facts.ListID) {
	if types != 0 {
		c.callee = c.b.With(facts.OpApply, c.callee, types)
	}
	if list := c.b.code.List(types); len(list) == 1 {
		c.Asked = list[0]
	}
}

// Expected returns the type that the callee wants of the next argument.
func (c *Call) Expected() Expr {
	if c.callee == Unknown {
		return Unknown
	}
	return c.b.At(facts.OpExpected, 0, c.id, c.pushed)
}

// Push adds an argument.
func (c *Call) Push(argument Expr) {
	if c.pushed == 0 {
		c.Subject = c.b.PlaceOf(argument)
	}
	c.b.Push(argument)
	c.pushed++
}

// PushNamed adds an argument under a name, if it has one.
func (c *Call) PushNamed(name string, argument Expr) {
	c.Push(c.b.Labelled(name, argument))
}

// Labelled returns an argument or a member of a tuple under a name, if it has one.
func (b *Builder) Labelled(name string, value Expr) Expr {
	if name == "" {
		return value
	}
	return b.Keyword(name, value)
}

// Contextual returns the type of a value that takes the one expected of it. A call
// is told nothing of such an argument, since that would ask the call back.
func (b *Builder) Contextual(expected Expr) Expr {
	if b.Op(expected) == facts.OpExpected {
		return Unknown
	}
	return expected
}

// End returns the result of the call.
func (c *Call) End() Expr { return c.end(0) }

// EndAs is End for a call with a mode.
func (c *Call) EndAs(mode facts.Mode) Expr { return c.end(mode) }

// EndImplied is End for a name without brackets, which may not be a call after all.
func (c *Call) EndImplied() Expr { return c.end(facts.Implied) }

func (c *Call) end(mode facts.Mode) Expr {
	if c.Context != Unknown {
		mode |= facts.Contextual
		c.b.Push(c.Context)
	}
	args := c.b.End(c.args)
	if c.callee == Unknown {
		return Unknown
	}
	c.b.Choose(c.refs, c.b.Fill(c.id, c.op, mode, uint32(c.callee), uint32(args)))
	return c.id
}

// ListOf returns the list of what describe gives for each named child of n that is not a comment.
func (b *Builder) ListOf(n Node, describe func(Node) Expr) facts.ListID {
	items := b.Begin()
	for child := range n.Children() {
		if !IsComment(child) {
			b.Push(describe(child))
		}
	}
	return b.End(items)
}

// Block runs describe in a scope of its own.
func (b *Builder) Block(describe func()) {
	b.OpenScope(BlockScope)
	describe()
	b.CloseScope()
}

// Parameter binds a parameter of the open function, and pushes it on the list begun last.
func (b *Builder) Parameter(name string, typ Expr, mode facts.Mode) {
	b.Push(b.Param(name, typ, mode))
	b.Let(name, typ, typ)
}

// MakeOptional gives a default to the parameter that was pushed last.
func (b *Builder) MakeOptional() {
	if last := len(b.stack) - 1; last >= 0 && b.Op(b.stack[last]) == facts.OpParam {
		b.code.Exprs[b.stack[last]].Mode |= facts.Optional
	}
}

// Lambda describes a function without a name, or a function type, and returns it. Its
// result is what body gives and what it returns. params describes each with Parameter.
func (b *Builder) Lambda(whole Node, params func(), body func() Expr) Expr {
	id := b.Member(Spec{Kind: facts.Function, Whole: whole})
	b.Open(id, FunctionScope)
	list := b.Begin()
	params()
	b.decls[id].List = b.End(list)
	b.Return(body())
	b.decls[id].Value, _, _ = b.Results()
	b.Close()
	return b.Of(facts.OpDecl, id)
}

// TypeParams declares those of the open declaration: each child of list that name finds
// a name in. All are declared before any bound is read, since one may mention a later one.
func (b *Builder) TypeParams(list Node, name func(param Node) Node, bound func(param Node) Expr) {
	if !list.Exists() {
		return
	}
	id, params := facts.DeclID(len(b.decls)), b.Begin()
	for param := range list.Children() {
		if at := name(param); at.Exists() {
			b.Push(b.Of(facts.OpDecl, b.Declare(Spec{Kind: facts.TypeParam, At: at, Whole: param})))
		}
	}
	b.decls[b.Current()].TypeParams = b.End(params)
	for param := range list.Children() {
		if name(param).Exists() {
			constraint := bound(param)
			b.decls[id].Type = constraint
			id++
		}
	}
}

// CallableAs makes calling an instance of a method's class run that method, and lets a lambda stand for one.
func (b *Builder) CallableAs(method facts.DeclID) {
	from := b.decls[method]
	d := &b.decls[b.Member(Spec{Kind: facts.Method, Name: facts.CallMember, Flags: from.Flags & facts.Static, Parent: from.Parent})]
	d.Type, d.Value, d.List, d.TypeParams = from.Type, from.Value, from.List, from.TypeParams
	d.Line, d.FirstLine, d.LastLine = from.Line, from.FirstLine, from.LastLine
	d.Start, d.End, d.Head, d.HeadEnd = from.Start, from.Start, from.Start, from.Start
}
