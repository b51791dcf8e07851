package read

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
)

// A Declaration is that of a class, a method, a field, a parameter or a variable. Any of its nodes may be nil.
type Declaration struct {
	Node, NameNode, Type, Value Node
	// Name has no "$" before it.
	Name string
	file File
}

const (
	classKinds = "class_definition class_declaration abstract_class_declaration trait_declaration record_declaration " +
		"class module type_spec model_declaration view_declaration"
	memberKinds = "assignment function_definition public_field_definition field_definition method_definition field_declaration " +
		"method_declaration constructor_declaration property_declaration function_declaration class_parameter column_declaration method"
	// bodyKinds lie between a class and its members.
	bodyKinds = "block class_body declaration_list body_statement struct_type field_declaration_list statement_block " +
		"expression_statement decorated_definition primary_constructor class_parameters"
	nameKinds = "identifier property_identifier private_property_identifier field_identifier variable_name name constant scope_resolution"
)

// Declared returns the parts of a declaration.
func (f File) Declared(n Node) Declaration {
	d := Declaration{Node: n, file: f}
	var visit func(Node)
	visit = func(parent Node) {
		end := parent.Start
		for child := range parent.Code() {
			switch before := strings.TrimSpace(n.Tree.Source[min(end, child.Start):child.Start]); {
			case strings.HasSuffix(before, "=") && d.Value == nil:
				d.Value = Unwrap(child)
			case Is(child, "variable_declarator property_element variable_declaration const_element") && d.NameNode == nil:
				visit(child)
			case d.NameNode == nil && (Is(child, nameKinds) || Is(child, "type_identifier") && Is(n, classKinds)):
				d.NameNode = child
			case d.Type == nil && (strings.HasSuffix(child.Kind, "_type") || Is(child, "type type_annotation type_identifier scoped_type_identifier")):
				d.Type = Unwrap(child)
			}
			end = child.End
		}
	}
	if n != nil {
		visit(n)
	}
	d.Name = strings.TrimPrefix(Text(d.NameNode), "$")
	return d
}

// Classes returns all the named ones of the file.
func (f File) Classes() []Declaration { return f.ClassesIn(f.Tree.Root) }

// ClassesIn returns the named ones below a node.
func (f File) ClassesIn(within Node) (classes []Declaration) {
	within.Walk(func(n Node) bool {
		if n != within && len(n.Children) > 0 && n.Role == syntax.Plain && Is(n, classKinds) {
			if d := f.Declared(n); d.NameNode != nil {
				classes = append(classes, d)
			}
		}
		return true
	})
	return classes
}

// Symbol returns what is declared, or for what is no symbol, the one around it.
func (d Declaration) Symbol() graph.Symbol {
	if d.NameNode == nil {
		return d.file.Enclosing(d.Node)
	}
	return d.file.Enclosing(d.NameNode)
}

// IsMethod reports whether d has a body that runs.
func (d Declaration) IsMethod() bool { return d.Node.Is(syntax.Function) }

// Has reports whether d is written with a modifier, such as "static".
func (d Declaration) Has(modifier string) bool {
	return d.NameNode != nil && wordlist.Has(d.Node.Tree.Source[d.Node.Start:d.NameNode.Start], modifier)
}

// Members returns the fields and the methods of a class. All have a name, but for Go's embedded fields and Ruby's `self.x =`.
func (d Declaration) Members() (members []Declaration) {
	d.Node.Walk(func(n Node) bool {
		if n != d.Node && Is(n, memberKinds) {
			if member := d.file.Declared(n); member.NameNode != nil || wordlist.Has("go ruby", d.file.Dialect()) {
				members = append(members, member)
			}
		}
		return n == d.Node || Is(n, bodyKinds)
	})
	return members
}

// Member returns the one of a name, or else the zero Declaration.
func (d Declaration) Member(name string) Declaration {
	for _, m := range d.Members() {
		if m.Name == name {
			return m
		}
	}
	return Declaration{}
}

// Parameters returns those of a method.
func (d Declaration) Parameters() (parameters []Declaration) {
	for child := range d.Node.Get(syntax.Target).Code() {
		if child.Is(syntax.Parameter) {
			parameters = append(parameters, d.file.Declared(child))
		}
	}
	return parameters
}

// Decorators returns the decorators, annotations or attributes of d.
func (d Declaration) Decorators() (calls []Call) {
	if d.Node == nil {
		return nil
	}
	if siblings := d.Node.Parent; siblings != nil {
		for _, before := range slices.Backward(siblings.Children[:indexOf(d.Node)]) {
			if Is(before, "decorator") {
				calls = append(calls, d.file.Call(before))
			} else if !before.Is(syntax.Comment) {
				break
			}
		}
	}
	d.Node.Walk(func(n Node) bool {
		if isDecorator(n) {
			calls = append(calls, d.file.Call(n))
		}
		return n == d.Node || Is(n, "modifiers attribute_list attribute_group")
	})
	return calls
}

func indexOf(n Node) int {
	i, _ := slices.BinarySearchFunc(n.Parent.Children, n.Start, func(c Node, start uint32) int { return int(c.Start) - int(start) })
	return i
}

// Decorated returns the declaration that c is a decorator of. Its Node is nil if c is a plain call.
func (c Call) Decorated() Declaration {
	n := c.Node
	if n != nil && isDecorator(n.Parent) {
		n = n.Parent
	}
	if !isDecorator(n) {
		return Declaration{}
	}
	if Is(n.Parent, "decorated_definition class_body export_statement") {
		for _, after := range n.Parent.Children[indexOf(n):] {
			if !isDecorator(after) && !after.Is(syntax.Comment) {
				return c.file.Declared(after)
			}
		}
	}
	for n = n.Parent; Is(n, "modifiers attribute_list attribute_group"); {
		n = n.Parent
	}
	return c.file.Declared(n)
}
