// Package syntax gives the bodies of all languages one shape, so that what reads
// them (control flow, data flow, a call's arguments) is written once.
//
// Facts keep no bodies. When one is needed its file is parsed again, and a
// language's [Table] says which role each kind of node plays.
package syntax

// A Table describes the grammars of one language. It is plain data, and costs nothing until it is used.
type Table struct {
	// Kinds lists the nodes that have a role. Where several entries name a kind, the first whose Token fits is taken.
	Kinds []Kind
	// Exits names, with spaces between, the functions whose call ends the caller as a [Throw] does.
	Exits string
	// Routine is a test so common, such as Go's "err != nil", that an early exit on it is not worth telling.
	Routine string
	// Before and After turn a call into a text that the grammar accepts, if it is not one by itself.
	Before, After string
	// CallsSpread is set if a call that is the only argument of another may give it several.
	CallsSpread bool
	// TrailingBlocks is set if a block after the brackets of a call is an argument.
	TrailingBlocks bool
	// EndsInResult is set if a function returns the last expression of its block.
	EndsInResult bool
}

// A Kind gives a role to some kinds of node.
type Kind struct {
	// Names are the grammar's, with spaces between.
	Names string
	Role  Role
	// Token, if set, lists anonymous tokens of which the node must have one as a child.
	Token string
	// Text, if set, is what the node must read: for keywords that the grammar takes for names.
	Text  string
	Flags Flags

	// These find the children that are each [Part]. Each lists, with spaces between, names of fields,
	// names of kinds, positions among the named children such as "#0", ">else" for what follows
	// a child of that kind, or "*" for all that no other takes.
	Setup, Test, Body, Else, Target, Value string
}

// A Role is what a node does. Its comment names the parts that it has.
type Role uint8

// The roles.
const (
	// Plain nodes run their children in order.
	Plain Role = iota
	Comment
	Name    // of a variable
	Literal // a number or a string; it may hold code

	Function  // Target: the parameters. Body. Lambdas too.
	Parameter // Target: what it binds. A bare Name needs none.
	// Parameters is their list, where a Function's Target holds its name too.
	Parameters
	Block // a list of statements
	Group // brackets around one expression

	If      // Setup, Test, Body, Else; Target, if Test must match a pattern. Several Else parts are a chain, each the Else of the one before.
	Choice  // an If that is an expression
	And     // Test, Body: Body runs if Test is true
	Or      // Test, Body: Body runs if Test is not
	Loop    // Setup, Test, Body; Target and Value, if it iterates; Else, if that runs when it ends without a break
	Switch  // Setup, Value; Else, if the default is no Case. Its cases are at any depth in the rest.
	Case    // Test, which the default lacks. The rest is its body.
	Try     // Body; Else, if that runs when nothing was thrown. Catch and Finally are children.
	Catch   // Test, unless it catches everything. Body. In a Block, it makes that a Try of the statements before it.
	Finally //

	Return
	Throw
	Break       // Target: a label
	Continue    // Target: a label
	Goto        // Target: a label
	Fallthrough //
	Label       // Target: its name. The rest is its statement.

	Call      // Target: the callee. Value: an Arguments node, or else an argument. The rest is a receiver or a block.
	Arguments //
	Keyword   // Target: a name that is no variable. Value. Named arguments and the fields of literals.
	Spread    // an argument that stands for many
	Member    // Value: the receiver. Target: the name of the member, or an index.
	Assign    // Target, Value. Declarations too.
)

// Flags refine a role.
type Flags uint16

// The flags, each for the role named.
const (
	FallsThrough  Flags = 1 << iota // Case: its end runs into the next
	Breakable                       // Switch: a break ends it, not the loop around it
	Total                           // Switch: one of its cases always runs
	TestsLast                       // Loop: the body runs before the first test
	Updates                         // Assign: the old value is part of the new
	Indexes                         // Member: Target is an expression
	LooseHandlers                   // Try: a handler has no node of its own, and is a block after its Test
	Forks                           // any other role: it is a decision all the same, as the clauses of a comprehension are
)

// A Part is what a node is to its parent.
type Part uint8

// The parts.
const (
	Other Part = iota
	Setup
	Test
	Body
	Else
	Target
	Value
)
