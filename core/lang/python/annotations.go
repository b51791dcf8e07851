package python

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// annotation describes a type. Any part of one may be quoted, and the grammar
// does not look inside quotes, so annotations are read from their text.
func (x *extractor) annotation(n node) expr {
	if !n.Exists() {
		return unknown
	}
	return x.typeText(n, facts.References)
}

// typeText is annotation for a type whose outermost name makes an edge of that kind.
func (x *extractor) typeText(n node, kind facts.EdgeKind) expr {
	r := typeReader{x, extract.Scan(n, " \t\r\n\\\"'*"), n}
	if strings.Contains(r.Rest(), "(") {
		x.callsWithin(n) // as in Annotated[Session, Depends(get_session)]
	}
	return r.union(kind)
}

func (x *extractor) callsWithin(n node) {
	if n.Kind() == "call" {
		x.expr(n)
		return
	}
	for child := range n.Children() {
		x.callsWithin(child)
	}
}

// A typeReader reads one annotation, passing over quotes as if they were spaces.
type typeReader struct {
	*extractor
	extract.Scanner
	node node
}

// peek is Peek, passing over comments too.
func (r *typeReader) peek() byte {
	for r.Peek() == '#' {
		comment, _, _ := strings.Cut(r.Rest(), "\n")
		r.At += len(comment)
	}
	return r.Peek()
}

func (r *typeReader) accept(c byte) bool { return r.peek() == c && r.Accept(c) }

func (r *typeReader) union(kind facts.EdgeKind) expr {
	if !r.Enter() {
		return unknown
	}
	defer r.Leave()
	members := r.Begin()
	for r.Push(r.term(kind)); r.accept('|'); {
		r.Push(r.term(kind))
	}
	return r.EndUnion(members)
}

// items reads types up to the closing bracket.
func (r *typeReader) items() (items []expr) {
	for c := r.peek(); c != ']' && c != ')' && c != 0; c = r.peek() {
		if items = append(items, r.union(facts.References)); !r.accept(',') {
			break
		}
	}
	r.SkipBrackets()
	return items
}

// ellipsis stands for `...` among the items of a tuple.
const ellipsis = extract.None

func (r *typeReader) term(kind facts.EdgeKind) expr {
	switch {
	case r.accept('(') || r.accept('['):
		return r.Union(r.items()...)
	case r.accept('.'):
		r.accept('.')
		r.accept('.')
		return ellipsis
	}
	name, offset := r.Word("")
	if name == "" || name[0] <= '9' {
		return unknown
	}
	from := r.origins[name]
	if from == typingModule && r.accept('.') {
		dot := r.At - 1
		if member, _ := r.Word(""); r.peek() != '.' {
			if form, ok := r.specialForm(member); ok {
				return form
			}
		}
		r.At = dot
	} else if from == fromTyping || name == "Any" || name == "tuple" || name == "type" || from == undeclared && (r.peek() == '[' || !mayBeAClass[name]) {
		if form, ok := r.specialForm(name); ok {
			return form
		}
	}
	return r.named(name, offset, kind)
}

// named reads the rest of a dotted name, and its type arguments.
func (r *typeReader) named(name string, offset uint32, kind facts.EdgeKind) expr {
	class, isReference := r.Lookup(name, 0)
	if isReference && r.Op(class) == facts.OpDecl && r.inClassBody && r.Bound(name) {
		class = r.outsideClass(name, class)
	}
	for r.accept('.') {
		if isReference {
			r.ReferAt(class, offset, facts.References)
		}
		name, offset = r.Word("")
		class, isReference = r.Select(class, name, 0), name != ""
	}
	if r.accept('(') { // callsWithin has described it
		r.SkipBrackets()
		return unknown
	}
	if isReference {
		r.ReferAt(class, offset, kind)
	}
	var args []expr
	if r.accept('[') {
		args = r.items()
	}
	if name == "Mapped" && len(args) == 1 { // SQLAlchemy's columns and relations read as what they hold.
		return args[0]
	}
	return r.With(facts.OpInstance, class, r.List(args...))
}

// outsideClass passes over a method or a field that has the name of a type, as `def list(self) -> list[T]` has.
func (r *typeReader) outsideClass(name string, found expr) expr {
	if kind := r.Decl(r.DeclOf(found)).Kind; kind == facts.Method || kind == facts.Property && !isCapitalized(name) {
		return r.Global(name)
	}
	return found
}

// mayBeAClass holds the special names that a file may also give to a class that it defines further down.
var mayBeAClass = map[string]bool{"Text": true, "List": true, "Dict": true, "Set": true, "Tuple": true, "Type": true, "Union": true, "Literal": true, "Callable": true}

var builtinAliases = map[string]string{"List": "list", "Dict": "dict", "Set": "set", "FrozenSet": "frozenset", "LiteralString": "str", "Text": "str"}

var collectionAliases = map[string]string{"DefaultDict": "defaultdict", "Deque": "deque", "OrderedDict": "OrderedDict", "ChainMap": "ChainMap"}

// specialForm reads what the typing module gives a meaning that no class could have.
func (r *typeReader) specialForm(name string) (expr, bool) {
	switch name {
	case "None", "NoReturn", "Never":
		return extract.None, true
	case "Any", "Incomplete", "TypeAlias", "Concatenate", "Unpack":
		r.arguments()
		return unknown, true
	case "Self":
		if r.class != 0 {
			return r.Of(facts.OpSelf, r.class), true
		}
	case "Union", "Optional":
		return r.Union(r.arguments()...), true
	case "ClassVar", "Final", "Required", "NotRequired", "ReadOnly", "InitVar", "Annotated":
		return r.firstArgument(), true
	case "Type", "type":
		return r.Wrap(facts.OpClassOf, r.firstArgument()), true
	case "TypeGuard", "TypeIs":
		return r.Wrap(facts.OpPredicate, r.firstArgument()), true
	case "Literal":
		return r.literal(), true
	case "Callable":
		return r.callable(), true
	case "Tuple", "tuple":
		items := r.arguments()
		if len(items) == 0 || len(items) == 2 && items[1] == ellipsis && strings.HasSuffix(r.node.Text()[:r.At], "...]") {
			return r.Builtin("tuple", items[:min(len(items), 1)]...), true
		}
		return r.Group(facts.OpTuple, r.List(items...)), true
	}
	if builtin, ok := builtinAliases[name]; ok {
		return r.Builtin(builtin, r.arguments()...), true
	}
	if class, ok := collectionAliases[name]; ok {
		return r.library("collections", class, r.arguments()...), true
	}
	return unknown, false
}

func (r *typeReader) arguments() []expr {
	if !r.accept('[') {
		return nil
	}
	return r.items()
}

func (r *typeReader) firstArgument() expr {
	if !r.accept('[') {
		return unknown
	}
	defer r.SkipBrackets()
	return r.union(facts.References)
}

// literal returns the class of the values that Literal[...] lists.
func (r *typeReader) literal() expr {
	if !r.accept('[') {
		return unknown
	}
	first := strings.TrimSpace(r.Rest())
	r.SkipBrackets()
	switch {
	case strings.HasPrefix(first, `"`) || strings.HasPrefix(first, "'"):
		return r.Builtin("str")
	case strings.HasPrefix(first, "True") || strings.HasPrefix(first, "False"):
		return r.Builtin("bool")
	}
	return unknown
}

// callable reads the [[A, B], R] of a function type.
func (r *typeReader) callable() expr {
	if !r.accept('[') {
		return unknown
	}
	var params []expr
	if r.accept('[') {
		params = r.items()
	} else {
		r.union(facts.References) // ... or a parameter specification
	}
	r.accept(',')
	defer r.SkipBrackets()
	return r.FunctionType(r.node, params, r.union(facts.References))
}
