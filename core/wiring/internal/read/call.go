package read

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
)

// A Call is a call, a decorator, an annotation or an attribute. The zero Call is none, and has no arguments.
type Call struct {
	Node, Callee, Receiver Node
	// To is what the callee resolves to, and External its dotted name if that is outside the project.
	To       graph.Symbol
	External string
	// Name is the last part of External, so that an alias does not hide it, or else the name that is written.
	Name string
	file File
}

// An Entry is a named argument, or a member of a literal.
type Entry struct {
	Key         string
	Name, Value Node
}

// Call returns the call or the decorator that a node is, or the zero Call.
func (f File) Call(n Node) Call {
	c := Call{Node: Unwrap(n), file: f}
	switch n = c.Node; {
	case n.Is(syntax.Call):
		c.Callee, c.Receiver = Unwrap(n.Get(syntax.Target)), ReceiverOf(n)
	case !isDecorator(n):
		return Call{}
	case Child(n, "").Is(syntax.Call):
		return f.Call(Child(n, ""))
	default:
		c.Callee = Child(n, "")
		c.Receiver = ReceiverOf(c.Callee)
	}
	if c.Name = Text(source.NameOf(c.Callee)); !c.Callee.Is(syntax.Call) {
		c.To = f.Target(c.Callee)
	}
	if c.To.IsExternal() {
		if c.External = dotted.Of(c.To.ID()); strings.Contains(c.External, ".") && Last(c.External) != "default" {
			c.Name = Last(c.External)
		}
	}
	return c
}

// ReceiverOf returns what a member is taken from, or a method called on.
func ReceiverOf(n Node) Node {
	if n.Is(syntax.Call) {
		if first := Child(n, ""); first != nil && first.Part == syntax.Other && n.Get(syntax.Target) != nil {
			return Unwrap(first)
		}
		n = Unwrap(n.Get(syntax.Target))
	}
	if n.Is(syntax.Member) {
		return Unwrap(n.Get(syntax.Value))
	}
	return nil
}

func isDecorator(n Node) bool {
	return n.Is(syntax.Plain) && (n.Kind == "decorator" || n.Kind == "annotation" || n.Kind == "marker_annotation" || n.Kind == "attribute")
}

// Calls yields the calls and the decorators within a node that have one of some names, or with none given all.
func (f File) Calls(within Node, names string) iter.Seq[Call] {
	return func(yield func(Call) bool) {
		more, mayFit := true, f.mayBeNamed(names)
		within.Walk(func(n Node) bool {
			if more && (n.Is(syntax.Call) && mayFit(n) || isDecorator(n) && !Child(n, "").Is(syntax.Call)) {
				if c := f.Call(n); names == "" || wordlist.Has(names, c.Name) {
					more = yield(c)
				}
			}
			return more
		})
	}
}

// mayBeNamed returns a test that spares most calls the look-up of their callee:
// one of the names is written, or the line refers to a library's of such a name.
func (f File) mayBeNamed(names string) func(call Node) bool {
	links, lines := f.Snapshot().Program().File(f.Path()).Links, map[int]bool{}
	for _, external := range links.Externals {
		if wordlist.Has(names, Last(external)) {
			for target, end := links.Find(link.ExternalKey(external)); target < end; target++ {
				for _, site := range links.SitesOf(target) {
					lines[int(site.Line)] = true
				}
			}
		}
	}
	return func(call Node) bool {
		name := source.NameOf(Unwrap(call.Get(syntax.Target)))
		return names == "" || name != nil && (wordlist.Has(names, name.Text()) || len(lines) > 0 && lines[f.LineOf(name)])
	}
}

// Chain returns the calls of "a(x).b().c()" from the first to the last.
func (f File) Chain(n Node) (chain []Call) {
	for c := f.Call(n); c.Node != nil; c = f.Call(c.Receiver) {
		chain = append(chain, c)
	}
	slices.Reverse(chain)
	return chain
}

// From reports whether the callee is declared in one of some packages.
func (c Call) From(packages string) bool {
	if c.Node == nil || !c.To.IsZero() || !wordlist.Has("java kotlin", c.file.Dialect()) || c.Receiver != nil {
		return c.External != "" && dotted.Within(c.External, packages)
	}
	// Where several packages are imported whole, the resolver cannot tell which has a name.
	return slices.ContainsFunc(c.file.Snapshot().Program().File(c.file.Path()).Links.Externals, func(name string) bool {
		return dotted.Within(name, packages) && Last(name) == strings.ToLower(Last(name)) && strings.Contains(c.file.Tree.Source, name+".*")
	})
}

// Is reports whether the callee is from one of some packages and has one of some names.
func (c Call) Is(packages, names string) bool { return wordlist.Has(names, c.Name) && c.From(packages) }

// IsGlobal reports whether the callee is a bare name that nothing in the project declares or imports.
func (c Call) IsGlobal() bool { return c.Node != nil && c.To.IsZero() && c.Receiver == nil }

// Arguments returns those that go by position, and those that go by name.
func (c Call) Arguments() (positional []Node, named []Entry) {
	var all []syntax.Argument
	if c.Node.Is(syntax.Call) {
		all = c.Node.Arguments()
	} else {
		for child := range Child(c.Node, "annotation_argument_list arguments").Code() {
			all = append(all, syntax.Argument{Value: child})
		}
	}
	for _, a := range all {
		if a.Keyword != "" && a.Value != nil {
			named = append(named, Entry{strings.Clone(a.Keyword), a.Value.Parent.Get(syntax.Target), Unwrap(a.Value)})
		} else if e, ok := c.file.entry(a.Value); ok {
			named = append(named, e)
		} else {
			positional = append(positional, Unwrap(a.Value))
		}
	}
	return positional, named
}

// Arg returns the first argument that is there of some, which have spaces between them.
// Each is a position, or the name of an argument or of an entry in a literal that is one.
func (c Call) Arg(choices string) Node {
	positional, named := c.Arguments()
	for choice := range strings.FieldsSeq(choices) {
		if i, err := strconv.Atoi(choice); err == nil {
			if i < len(positional) {
				return positional[i]
			}
			continue
		}
		if value := Get(named, choice); value != nil {
			return value
		}
		for _, arg := range positional {
			if Is(arg, mappings) {
				if value := Get(c.file.Entries(arg), choice); value != nil {
					return value
				}
			}
		}
	}
	return nil
}

// String returns the first of some arguments that is a string.
func (c Call) String(choices string) string {
	for choice := range strings.FieldsSeq(choices) {
		if text := c.file.String(c.Arg(choice)); text != "" {
			return text
		}
	}
	return ""
}

// Flag returns the truth of an option, or what it is if it is not given.
func (c Call) Flag(name string, otherwise bool) bool {
	if value := c.Arg(name); value != nil {
		return strings.EqualFold(value.Text(), "true")
	}
	return otherwise
}

// Find returns the first of some calls that [Call.Is] of those packages and names.
func Find(calls []Call, packages, names string) Call {
	if i := slices.IndexFunc(calls, func(c Call) bool { return c.Is(packages, names) }); i >= 0 {
		return calls[i]
	}
	return Call{}
}

// Get returns the value of a key, or nil.
func Get(entries []Entry, key string) Node {
	if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Key == key }); i >= 0 {
		return entries[i].Value
	}
	return nil
}

// Keys returns those of the entries.
func Keys(entries []Entry) (keys []string) {
	for _, e := range entries {
		keys = append(keys, e.Key)
	}
	return keys
}

const (
	mappings = "object dictionary hash array_creation_expression"
	lists    = "array list tuple set array_creation_expression element_value_array_initializer collection_literal symbol_array string_array"
)

// Entries returns those of an object, a dictionary or an array with keys.
func (f File) Entries(n Node) (entries []Entry) {
	if n = Unwrap(n); !Is(n, mappings) {
		return nil
	}
	for child := range n.Code() {
		if e, ok := f.entry(child); ok {
			entries = append(entries, e)
		}
	}
	return entries
}

func (f File) entry(n Node) (Entry, bool) {
	parts := slices.Collect(n.Code())
	switch {
	case Is(n, "shorthand_property_identifier"):
		return Entry{Text(n), n, n}, true
	case Is(n, "method_definition"):
		name := Child(n, "property_identifier")
		return Entry{Text(name), name, n}, name != nil
	case len(parts) == 2 && (n.Is(syntax.Keyword) || Is(n, "pair element_value_pair array_element_initializer")):
		key := Text(parts[0])
		if parts[0].Is(syntax.Literal) || Is(parts[0], "computed_property_name") {
			key = f.String(parts[0])
		}
		return Entry{key, parts[0], Unwrap(parts[1])}, true
	}
	return Entry{}, false
}

// Elements returns those of a list, or else the node itself.
func Elements(n Node) (elements []Node) {
	if n = Unwrap(n); n != nil && !Is(n, lists) {
		return []Node{n}
	}
	for child := range n.Code() {
		if element := Unwrap(child); element != nil {
			elements = append(elements, element)
		}
	}
	return elements
}

// Strings returns the strings among the [Elements] of a node.
func (f File) Strings(n Node) (texts []string) {
	for _, element := range Elements(n) {
		if text := f.String(element); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
