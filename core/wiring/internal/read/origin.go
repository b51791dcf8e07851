package read

import (
	"cmp"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/syntax"
)

// maxSteps bounds the names and calls through which a value is followed.
const maxSteps = 16

// Open returns the declaration of a symbol of the project, and the file that it is in.
func (f File) Open(s graph.Symbol) (File, Declaration) {
	if !s.InProject() || s.IsFile() {
		return f, Declaration{}
	}
	other, err := f.Other(f.ctx, s)
	if err != nil {
		return f, Declaration{}
	}
	f.File = other
	n := other.Declaration(s)
	for Is(n, "export_statement lexical_declaration variable_declaration type_declaration expression_statement") && len(n.Children) > 0 {
		n = n.Children[len(n.Children)-1]
	}
	if Is(n, nameKinds) {
		n = n.Parent
	}
	d := f.Declared(n)
	if Is(n, "pair") {
		d.Value = Unwrap(n.Children[len(n.Children)-1])
	}
	return f, d
}

// Follow returns the value that a name was given, through any other names, and the file that this is in. Anything else is its own value.
func (f File) Follow(n Node) (File, Node) {
	for range maxSteps {
		if n = Unwrap(n); n == nil || n.Is(syntax.Call, syntax.Literal, syntax.Function) {
			break
		} else if element := f.element(n); element != nil {
			n = element
			continue
		}
		to := f.Target(n)
		if to.InProject() && to.IsType() && to.Kind() != "type" { // A class has no value, so its file need not be parsed.
			f.Note(to)
			break
		}
		in, d := f.Open(to)
		if d.Node == nil && n.Is(syntax.Name) {
			if d = f.local(n); d.Name != strings.TrimPrefix(n.Text(), "$") {
				break
			}
		}
		if d.Value == nil {
			break
		}
		f, n = in, d.Value
	}
	return f, n
}

// local returns the parameter or the assignment that binds a local name, which may be one of several in a pattern.
func (f File) local(name Node) Declaration {
	binds := func(pattern Node) (found Node) {
		pattern.Walk(func(n Node) bool {
			if n != name && n.Is(syntax.Name) && n.Text() == name.Text() {
				found = n
			}
			return found == nil && !n.Is(syntax.Member) && !Is(n, "type type_annotation")
		})
		return found
	}
	for scope := name.Parent; scope != nil; scope = scope.Parent {
		if scope.Is(syntax.Function) {
			for bound := binds(scope.Get(syntax.Target)); bound != nil; bound = bound.Parent {
				if bound.Is(syntax.Parameter) || bound.Parent == scope {
					return Declaration{Node: scope, Type: f.Declared(bound).Type, file: f}
				}
			}
		} else if scope.Is(syntax.Block) {
			for statement := range scope.Code() {
				for n := range statement.Code() {
					if n.Is(syntax.Assign) && binds(n.Get(syntax.Target)) != nil {
						return f.Declared(n)
					}
				}
			}
		}
	}
	return Declaration{}
}

// An Origin is where a value comes from in the end, which tells a library's objects apart where their types are not known.
type Origin struct {
	// External is the dotted name of the library's function or type.
	External string
	// Variable is the last variable of the project on the way there.
	Variable graph.Symbol
}

// Origin follows a value back through members, calls, variables and declared types, and from the parameter of a callback to the call that takes it.
func (f File) Origin(n Node) (o Origin) {
	for range maxSteps {
		if n = Unwrap(n); n == nil {
			break
		}
		var d Declaration
		switch to := f.Target(n); {
		case to.IsExternal():
			o.External = dotted.Of(to.ID())
			return o
		case to.InProject() && to.IsType() && to.Kind() != "type":
			_, foreign := f.Ancestry(to)
			o.External = cmp.Or(foreign...)
			return o
		case to.InProject():
			if f, d = f.Open(to); to.Kind() == "variable" || to.Kind() == "constant" {
				o.Variable = to
			}
			if n = cmp.Or(d.Type, d.Value); n == nil && d.IsMethod() {
				n = Result(d.Node)
			}
		case ReceiverOf(n) != nil:
			n = ReceiverOf(n)
		case n.Is(syntax.Call):
			n = n.Get(syntax.Target)
		case Is(n, "union_type intersection_type optional_type generic_type"):
			n = Child(n, "")
		case !n.Is(syntax.Name):
			return o
		default:
			d = f.local(n)
			if n = cmp.Or(d.Type, d.Value); n == nil && d.IsMethod() && d.Node.Parent.Is(syntax.Arguments) {
				n = d.Node.Parent.Parent
			}
		}
	}
	return o
}
