package value

import (
	"context"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/source"
)

// code is one lowered file. It names other files by key only, so it holds until the file is linked again.
type code struct {
	source  string
	top     *expr
	isStale bool
	// functions and writes are by the key of what the file declares or assigns to.
	functions map[graph.Key]*expr
	writes    map[graph.Key][]write
	// entries holds the values that it assigns to constant keys of containers.
	entries map[entry][]*expr
	// mutable holds the containers, as they are written, in which it assigns to keys that vary.
	mutable map[string]bool
	// names holds the keys of the top level.
	names map[string]graph.Key
	// aliases holds what the file imports by name. The uses of a whole module are no edges.
	aliases map[string]*target
}

// A write is an assignment to a symbol.
type write struct {
	value *expr
	// in is the outermost function around it, if any.
	in *expr
}

var lowered = &derive.PerFile[*code]{Make: func(_ context.Context, f *source.File) *code {
	l := newLowerer(f)
	l.top = l.lower(f.Tree.Root)
	l.isStale = f.IsStale()
	return l.code
}}

// An op is what an expr does. Its comment names the args.
type op uint8

const (
	opSequence op = iota // parts, which run for their effects. Its value is unknown.
	opBlock              // statements. Its value is that of the last.
	opText
	opLiteral
	opName
	opMember // receiver
	opIndex  // container, index
	opCall   // callee, arguments
	opJoin   // parts
	opFormat // template, arguments
	opList   // items and pairs
	opRecord // the same, then the type
	opPair   // key, value
	opSpread // value
	opTrailing
	opEither   // alternatives
	opFunction // decorators
	opClass    // body, decorators
	opDeclare  // pattern, value: the names are new in their block
	opAssign   // pattern, value
	opAppend   // pattern, value
	opExport   // value: what the module stands for
	opBranch   // test, arms
	opLoop     // pattern, iterable, body. Its value is the list of those of the body.
	opReturn   // value
)

type expr struct {
	op               op
	start, end, line uint32
	within           facts.DeclID
	// text is that of a literal or a name.
	text     string
	to       *target
	args     []*expr
	function *function
}

// A target is what a name resolves to: a key of the project, or a library's name.
type target struct {
	key     graph.Key
	library string
}

type function struct {
	decl     facts.DeclID
	key      graph.Key
	lastLine uint32
	params   []param
	body     *expr
	// self is the receiver's name.
	self string
	// takesSelf is set if the receiver is the first parameter, yields if the body's value is the result.
	takesSelf, yields bool
	// targets and names are what the function and those in it mention, each once.
	targets []*target
	names   []string
}

type param struct {
	pattern, fallback *expr
	// rest is "*" for the remaining arguments and "**" for the remaining keywords.
	rest string
}
