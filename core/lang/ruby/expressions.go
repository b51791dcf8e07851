package ruby

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// sequence describes the children of n, and returns the value of the last.
func (x *extractor) sequence(n node) expr {
	value := extract.None
	for child := range n.Children() {
		switch child.Kind() {
		case "comment", "heredoc_content", "heredoc_end":
		case "rescue":
			x.If(extract.Test{}, func() { value = x.Union(value, x.rescue(child)) }, nil)
		case "ensure", "heredoc_body":
			x.sequence(child)
		default:
			value = x.expr(child)
		}
	}
	return value
}

func (x *extractor) expr(n node) expr { return x.operand(n, facts.References) }

var literals = map[string]string{
	"string": "String", "chained_string": "String", "heredoc_beginning": "String", "subshell": "String",
	"simple_symbol": "Symbol", "delimited_symbol": "Symbol", "integer": "Integer", "float": "Float",
	"regex": "Regexp", "range": "Range", "string_array": "Array", "symbol_array": "Array",
}

// operand describes an expression. If it is a constant, that makes an edge of the given kind.
func (x *extractor) operand(n node, kind facts.EdgeKind) expr {
	switch n.Kind() {
	case "identifier":
		if value, isFree := x.Lookup(n.Text(), 0); !isFree {
			return value
		}
		return x.call(n, node{}, n)
	case "call":
		return x.call(n, n.Field("receiver"), n.Field("method"))
	case "super":
		return x.call(n, node{}, n)
	case "constant":
		constant := x.Implicit(n.Text(), x.nesting...)
		x.Refer(constant, n, kind)
		return constant
	case "scope_resolution":
		if scope := n.Field("scope"); scope.Exists() {
			return x.UseMember(x.expr(scope), n.Field("name"), kind, 0)
		}
		constant := x.Global(n.Field("name").Text())
		x.Refer(constant, n.Field("name"), kind)
		return constant
	case "instance_variable", "class_variable":
		return x.UseMember(x.self, n, facts.References, 0)
	case "self":
		return x.self
	case "", "nil", "false", "comment":
		return extract.None
	case "class":
		x.classDefinition(n)
	case "module":
		x.moduleDefinition(n)
	case "singleton_class":
		x.singletonClass(n)
	case "method", "singleton_method":
		x.methodDefinition(n)
	case "alias":
		x.alias(aliasName(n.Field("name")), aliasName(n.Field("alias")), n)
	case "assignment", "operator_assignment":
		return x.assignment(n)
	case "body_statement", "block_body", "begin", "then", "else", "do", "parenthesized_statements":
		return x.sequence(n)
	case "lambda":
		return x.block(n, n.Field("parameters"), n.Field("body").Field("body"), unknown)
	case "element_reference":
		return x.elementReference(n)
	case "array", "right_assignment_list", "hash":
		return x.collection(n)
	case "binary", "unary":
		return x.test(n).Value
	default:
		if class, ok := literals[n.Kind()]; ok {
			x.sequence(n)
			return x.Builtin(class)
		}
		return x.control(n)
	}
	return unknown
}

func aliasName(n node) string {
	if name := symbolName(n); name != "" {
		return name
	}
	return n.Text()
}

func (x *extractor) collection(n node) expr {
	values := x.Begin()
	if !extract.First(n).Exists() {
		x.Push(unknown)
	}
	for item := range n.Children() {
		if item.Kind() == "pair" {
			x.expr(item.Field("key"))
			item = item.Field("value")
		}
		x.Push(x.expr(item))
	}
	if n.Kind() == "hash" {
		return x.Builtin("Hash", unknown, x.EndUnion(values))
	}
	return x.Builtin("Array", x.EndUnion(values))
}

func (x *extractor) elementReference(n node) expr {
	object := x.expr(n.Field("object"))
	for child := range n.Children() {
		if child.FieldName() != "object" {
			x.expr(child)
		}
	}
	return x.Invoke(object, methodName("[]"))
}

// call describes a call, whose receiver, arguments and block may each be missing.
func (x *extractor) call(n, receiver, method node) expr {
	name, arguments, op := method.Text(), n.Field("arguments"), facts.OpCall
	var callee expr
	switch {
	case !receiver.Exists() && x.class != 0 && x.method == "" && x.macro(name, n, arguments):
		return unknown
	case name == "new" && (receiver.Kind() == "constant" || receiver.Kind() == "scope_resolution"):
		op, callee = facts.OpNew, x.operand(receiver, facts.Calls)
	case name == "new" && !receiver.Exists() && x.class != 0:
		op, callee = facts.OpNew, x.self
		x.Refer(x.Of(facts.OpDecl, x.class), method, facts.Calls)
	case name == "new":
		op, callee = facts.OpNew, x.expr(receiver)
	case name == "class" && receiver.Exists():
		return x.Wrap(facts.OpClassOf, x.expr(receiver))
	case method.Kind() == "super":
		callee = x.UseMemberNamed(x.super(), x.method, method, facts.Calls, 0)
	case receiver.Exists():
		callee = x.UseMemberNamed(x.expr(receiver), name, method, facts.Calls, 0)
	default:
		callee = x.Implicit(name, x.self)
		x.Refer(callee, method, facts.Calls)
	}

	// A block is the argument named block, as the signature table has it.
	call := x.StartPlainCall(op, callee)
	for argument := range arguments.Children() {
		if symbol := extract.First(argument); argument.Kind() == "block_argument" && symbol.Kind() == "simple_symbol" {
			element := x.At(facts.OpParamOf, 0, call.Expected(), 0)
			result := x.With(facts.OpCall, x.UseMemberNamed(element, symbolName(symbol), symbol, facts.Calls, 0), 0)
			call.PushNamed("block", x.FunctionType(argument, nil, result))
		} else {
			call.Push(x.expr(argument))
		}
	}
	if block := n.Field("block"); block.Exists() {
		outer := x.within
		if !receiver.Exists() && x.method == "" {
			x.self = unknown // a macro runs its block on something else
		}
		call.PushNamed("block", x.block(block, block.Field("parameters"), block.Field("body"), x.yielder(callee, name, block, call.Expected())))
		x.within = outer
	}
	result := call.End()
	if !receiver.Exists() && (name == "raise" || name == "fail") {
		x.Stop()
		return extract.None
	}
	return x.queried(callee, name, result)
}

// super returns what `super` looks its method up in.
func (x *extractor) super() expr {
	if x.class == 0 {
		return unknown
	}
	super := x.Wrap(facts.OpSuper, x.Of(facts.OpSelf, x.class))
	if x.Op(x.self) == facts.OpClassOf {
		return x.Wrap(facts.OpClassOf, super)
	}
	return super
}

func (x *extractor) assignment(n node) expr {
	left, right := n.Field("left"), n.Field("right")
	if left.Kind() == "constant" {
		id := x.Member(extract.Spec{Kind: facts.Constant, Flags: facts.Exported | facts.Assigned, At: left, Whole: n, Parent: x.class})
		x.Credit(id, func() {
			value := x.expr(right)
			x.Decl(id).Value = value
		})
		return x.Of(facts.OpDecl, id)
	}
	value := x.expr(right)
	if operator := n.Field("operator"); operator.Exists() {
		if operator.Kind() != "||=" {
			return x.expr(left)
		}
		if held, isFree := x.Lookup(left.Text(), 0); !isFree {
			value = x.Union(held, value)
		}
	}
	x.assign(left, n, value)
	return value
}

func (x *extractor) assign(target, whole node, value expr) {
	switch target.Kind() {
	case "identifier":
		if !x.Assign(target.Text(), value, 0) {
			x.Let(target.Text(), unknown, value)
		}
	case "instance_variable", "class_variable":
		if class := x.ReceiverClass(x.self); class != 0 {
			x.Decl(x.Member(extract.Spec{Kind: facts.Property, Flags: facts.Assigned, At: target, Whole: whole, Parent: class})).Value = value
		}
		x.expr(target)
	case "call":
		method := target.Field("method")
		x.UseMemberNamed(x.expr(target.Field("receiver")), method.Text()+"=", method, facts.Calls, 0)
	case "left_assignment_list", "destructured_left_assignment", "rest_assignment", "exception_variable":
		for item := range target.Children() {
			x.assign(item, whole, unknown)
		}
	default:
		x.expr(target)
	}
}
