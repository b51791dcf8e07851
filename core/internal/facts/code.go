package facts

// Code is what the resolver needs of a file's bodies and signatures.
type Code struct {
	// Exprs is a graph in which operands may be shared. Only OpExpected and
	// OpLater can close a cycle. Exprs[0] stands for anything unknown.
	Exprs []Expr
	// Lists holds each list as its length followed by its items. Lists[0] is the empty one.
	Lists []ExprID
	// Refs are the places that name something.
	Refs []Ref
}

// An ExprID indexes Code.Exprs.
type ExprID uint32

// A ListID is the offset of a list in Code.Lists.
type ListID uint32

// List returns the items of a list.
func (c *Code) List(id ListID) []ExprID {
	return c.Lists[id+1 : ExprID(id)+1+c.Lists[id]]
}

// An Expr says how to work out a type. Types and values share one vocabulary:
// the annotation `[]T` and the literal `[]T{}` are the same expression.
type Expr struct {
	Op   Op
	Mode Mode
	A, B uint32
}

// Op is the operation of an Expr. Its comment gives the meaning of A and B.
type Op uint16

// The operations.
const (
	OpUnknown Op = iota
	OpNone       // null, or no value: it vanishes from unions

	// These refer to declarations.
	OpName // name: one that no enclosing function binds
	// OpImplicit is an OpName that is first tried as a member of each of a list of receivers:
	// `this`, an enclosing namespace, a wildcard import. An OpNone among them stands for the file's own module.
	OpImplicit // name, receivers
	OpDecl     // declaration: one of this file
	OpImport   // specifier, member: a module, or that member of it
	OpMember   // receiver, name

	// These make values.
	OpCall    // callee, arguments
	OpNew     // class, arguments
	OpKeyword // value, name: a named argument
	OpSpread  // value: an argument that stands for many
	OpApply   // generic function or class, type arguments
	OpIndex   // container, index
	OpElement // iterable, which loop variable
	OpPart    // tuple or iterable, position
	OpAwait   // value
	OpLiteral // text, name of its built-in type
	OpBuiltin // name of a built-in type, type arguments
	OpObject  // declaration: an instance of it, as of an anonymous struct or an object literal
	OpSelf    // class: the receiver within its methods
	OpSuper   // receiver, class: the receiver, seen from the bases of that class, or else of its own
	OpParam   // type, name
	OpLater   // value: one that is bound after its use

	// These make types.
	OpInstance    // reference to a type, type arguments
	OpClassOf     // type: its class, as a value
	OpTypeParamOf // reference to a type, position
	OpUnion       // members
	OpAll         // members of an intersection
	OpTuple       // members, where an OpKeyword gives one a label
	OpPointer     // target
	OpContainer   // key, element; Mode tells which kind
	OpPredicate   // type, position of the parameter that a true result narrows to it
	OpLookup      // type, key: the type of that member
	OpConditional // list of: subject, pattern, then, else

	// These follow control flow and context.
	OpNarrow   // value, type that it was tested for
	OpGuard    // value, call that may be a predicate on it
	OpWhere    // value, keyword that names a member and the literal that it equals
	OpExpected // call, position: the type that the call wants of that argument
	OpParamOf  // function type, position
	OpResultOf // function type

	OpTarget // pointer or array, name of the method by which a class acts as one: what it holds
)

// An Operand says what the A or the B of an Expr holds.
type Operand uint8

// The kinds of operand.
const (
	Number Operand = iota // or a declaration, or nothing
	ExprOperand
	ListOperand
	NameOperand
)

// Operands returns what A and B hold.
func (op Op) Operands() (a, b Operand) {
	switch op {
	case OpName:
		return NameOperand, Number
	case OpImport, OpLiteral:
		return NameOperand, NameOperand
	case OpBuiltin, OpImplicit:
		return NameOperand, ListOperand
	case OpMember, OpKeyword, OpTarget, OpParam:
		return ExprOperand, NameOperand
	case OpCall, OpNew, OpApply, OpInstance:
		return ExprOperand, ListOperand
	case OpIndex, OpContainer, OpLookup, OpNarrow, OpGuard, OpWhere, OpSuper:
		return ExprOperand, ExprOperand
	case OpUnion, OpAll, OpTuple, OpConditional:
		return ListOperand, Number
	case OpSpread, OpElement, OpPart, OpAwait, OpLater, OpClassOf, OpTypeParamOf, OpPointer,
		OpPredicate, OpExpected, OpParamOf, OpResultOf:
		return ExprOperand, Number
	}
	return Number, Number
}

// Mode refines an operation.
type Mode uint16

// The modes, each for the operations named.
const (
	Optional    Mode = 1 << iota // OpParam
	Rest                         // OpParam: takes the remaining arguments; its type is that of one
	KeywordRest                  // OpParam
	KeywordOnly                  // OpParam
	Negated                      // OpNarrow, OpGuard, OpWhere: the test failed
	Contextual                   // OpCall, OpNew: the last item of the list is the expected result
	Slice                        // OpContainer
	Map                          // OpContainer
	Channel                      // OpContainer
	Async                        // OpElement
	AsType                       // OpName, OpMember: names a type, where values are named apart. OpLookup: an associated type
	Whole                        // OpImport: the module's WholeExport if it has one
	Indexed                      // OpPart: written as an index, so not a step of iteration. OpParamOf: takes a sole parameter apart
	Called                       // OpName, OpImplicit, OpMember: means only functions, where they are named apart. OpTuple: only those go by their labels
	NotCalled                    // likewise, anything else
	UnionOnly                    // OpNarrow: only chooses among the members of a union

	// OrModule, on OpName and OpImplicit, takes a name that nothing has for the specifier of a module.
	OrModule = Optional
	// OnReadOnly, on OpCall, says that the receiver may not be changed.
	OnReadOnly = Async
	// Invoked is Called that also means classes and variables of a function type, or failing those anything.
	Invoked = Called | Rest
	// Implied, on OpCall, is a name without brackets, which is a call only if it means a method.
	Implied = Optional
	// AsReceiver marks the last OpParam of a function type as its receiver. OpParamOf then asks for that one.
	AsReceiver = KeywordOnly
)

// A Ref is one place where a name is used.
type Ref struct {
	Expr   ExprID // a reference or an OpSuper; where arguments choose among overloads, the call around it
	From   DeclID // the innermost symbol around it
	Line   uint32
	Column uint16 // in bytes from zero, capped
	Kind   EdgeKind
}

// EdgeKind says how one symbol depends on another.
type EdgeKind uint16

// The kinds of edge.
const (
	References EdgeKind = iota
	Calls
	// Constructs accompanies a call of a class, and ends at the constructor that it runs.
	Constructs
	Imports
	Extends
	Implements
	Overrides
)

var edgeKindNames = [...]string{"references", "calls", "constructs", "imports", "extends", "implements", "overrides"}

func (k EdgeKind) String() string { return edgeKindNames[k] }
