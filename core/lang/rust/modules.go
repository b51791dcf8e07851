package rust

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/rust/internal/layout"
)

type (
	node = extract.Node
	expr = extract.Expr
)

const unknown = extract.Unknown

// An extractor describes one file. A variable keeps the type that it was bound
// with, so it follows no control flow. A reference is described as what it refers to.
type extractor struct {
	*extract.Builder
	module *module
	block
	// hoisted holds the functions of a body, which can be called above their definition.
	hoisted map[node]facts.DeclID
	macros  map[string]facts.DeclID
	// closures gives the signature of each type parameter that is bound by Fn or its kin.
	closures map[expr]expr
	// collected is the item type of the last collect(), and hole what `_` stands for in a type.
	collected, hole expr
}

// A block is the item whose braces the extractor is within.
type block struct {
	self   expr // the type Self
	inBody bool
	// The rest is for the members of an impl or a trait.
	isMember   bool
	flags      facts.Flags
	owner      string
	receiver   expr // of an impl
	trait      expr // a reference to the one that is implemented
	typeParams []expr
}

// A module is the file, or a `mod` with a body.
type module struct {
	outer *module
	decl  facts.DeclID
	path  string // from the file, each name followed by a slash
	// heads holds what it imports and declares, and whether a path that starts with the name means that.
	heads map[string]bool
	globs bool
	types map[string]facts.DeclID
	// providers holds its traits that have a method with a body.
	providers map[string]bool
}

func describe(b *extract.Builder, tree *extract.Tree) {
	x := &extractor{Builder: b, hoisted: map[node]facts.DeclID{}, macros: map[string]facts.DeclID{}, closures: map[expr]expr{}}
	x.moduleBody(&module{}, tree.Root())
}

func (x *extractor) moduleBody(m *module, body node) {
	m.outer, m.heads, m.types = x.module, map[string]bool{}, map[string]facts.DeclID{}
	m.providers = map[string]bool{}
	for n := range body.Children() {
		switch n.Kind() {
		case "trait_item":
			m.providers[n.Field("name").Text()] = n.Field("body").Child("function_item").Exists()
		case "mod_item", "struct_item", "enum_item", "type_item":
			m.heads[n.Field("name").Text()] = true
		case "extern_crate_declaration":
			m.heads[n.Field("alias").Text()] = true
		case "use_declaration":
			eachUse(n.Field("argument"), nil, func(path []node, name node) {
				if !name.Exists() {
					m.globs = true
				} else { // `use anyhow::anyhow` does not hide the crate
					m.heads[name.Text()] = m.heads[name.Text()] || name.Text() != path[0].Text()
				}
			})
		}
	}
	outer, receivers := x.block, x.Receivers
	if x.module, x.block = m, (block{}); m.decl != 0 {
		x.Receivers = x.List(x.Of(facts.OpObject, m.decl)) // it sees nothing of the modules around it
	}
	x.items(body)
	x.module, x.block, x.Receivers = m.outer, outer, receivers
}

func (x *extractor) modItem(n node, attributes []node) {
	s := x.spec(facts.Namespace, n, attributes)
	path := x.module.path + s.At.Text()
	if s.Body.Exists() {
		id := x.item(s)
		x.Open(id, extract.BlockScope)
		x.moduleBody(&module{decl: id, path: path + "/"}, s.Body)
		x.Close()
		return
	}
	specifiers, conventional := []string(nil), true
	for _, attribute := range attributes {
		if _, value, ok := strings.Cut(strings.ReplaceAll(attribute.Text(), " ", ""), `path="`); ok {
			file, _, _ := strings.Cut(value, `"`)
			specifiers = append(specifiers, layout.File+x.module.path+file)
			conventional = conventional && extract.First(extract.First(attribute)).Text() == "cfg_attr"
		}
	}
	if conventional {
		specifiers = append(specifiers, layout.Child+path)
	}
	for _, specifier := range specifiers {
		file := x.Import(specifier, "", 0)
		x.Refer(file, s.At, facts.Imports)
		x.alias(s, file)
		x.TellLayout(specifier, n)
	}
}

// eachUse calls visit with each path of a use tree and the name that it binds. A glob has none.
func eachUse(n node, prefix []node, visit func(path []node, name node)) {
	switch n.Kind() {
	case "use_list":
		for item := range n.Children() {
			eachUse(item, prefix, visit)
		}
	case "scoped_use_list":
		eachUse(n.Field("list"), segments(n.Field("path"), prefix), visit)
	case "use_wildcard":
		if path := segments(extract.First(n), prefix); len(path) > 0 {
			visit(path, node{})
		}
	case "use_as_clause":
		if path := segments(n.Field("path"), prefix); len(path) > 0 {
			visit(path, n.Field("alias"))
		}
	default:
		if path := segments(n, prefix); len(path) > 0 {
			visit(path, path[len(path)-1])
		}
	}
}

// segments appends the names of a path. A `self` that is not the first adds nothing.
func segments(n node, path []node) []node {
	switch n.Kind() {
	case "scoped_identifier":
		return segments(n.Field("name"), segments(n.Field("path"), path))
	case "identifier", "crate", "super", "self":
		if len(path) == 0 || n.Text() != "self" {
			return append(path[:len(path):len(path)], n)
		}
	}
	return path
}

func (x *extractor) use(n node) {
	eachUse(n.Field("argument"), nil, func(path []node, name node) {
		target := x.head(path[0], true)
		for i, segment := range path[1:] {
			switch {
			case segment.Text() == "super":
				target = x.ancestor(i + 1 + strings.Count(path[0].Text(), "super"))
			case i == len(path)-2 && name.Exists():
				target = x.Select(target, segment.Text(), 0)
			default:
				target = x.Select(target, segment.Text(), qualifier)
			}
		}
		last := path[len(path)-1]
		if x.Op(target) != facts.OpObject {
			x.Refer(target, last, facts.Imports)
		}
		s := extract.Spec{Flags: visibility(n) | facts.Fallback, At: name, Whole: n}
		switch {
		case name.Text() == "_":
		case name.Exists():
			x.alias(s, target)
		case x.inBody:
			x.Receive(target)
		default:
			if s.Name = facts.Star; last.Kind() == "super" || last.Kind() == "crate" {
				s.Flags |= facts.Transparent // a module sees what is private to those around it
			}
			x.alias(s, target)
		}
	})
}

func (x *extractor) externCrate(n node) {
	crate := x.head(n.Field("name"), true)
	x.Refer(crate, n.Field("name"), facts.Imports)
	if alias := n.Field("alias"); alias.Exists() {
		x.alias(extract.Spec{Flags: visibility(n), At: alias, Whole: n}, crate)
	}
}

func (x *extractor) alias(s extract.Spec, target expr) {
	s.Kind = facts.Alias
	x.Decl(x.item(s)).Value = target
}

// qualifier is how the names before the last of a path are looked up.
const qualifier = facts.AsType | facts.NotCalled

// head returns what the first name of a path stands for, and records a reference to a type.
func (x *extractor) head(n node, inUse bool) expr {
	switch name := n.Text(); {
	case name == "crate" || name == "$crate":
		return x.Import(layout.Crate, "", 0)
	case name == "self":
		return x.ancestor(0)
	case name == "super":
		return x.ancestor(1)
	case name == "Self":
		return x.Wrap(facts.OpClassOf, x.self)
	case name == "std" || name == "core" || name == "alloc":
		return x.std()
	case isCapitalized(name) && !inUse:
		return x.Use(n, facts.References, qualifier)
	case isCapitalized(name) || x.module.heads[name] || x.inBody && x.Bound(name):
		e, _ := x.Lookup(name, qualifier|facts.OrModule)
		return e
	case inUse || !x.module.globs && !isPrimitive(name):
		return x.Import(name, "", 0)
	default:
		return x.Free(name, qualifier|facts.OrModule)
	}
}

// std returns the standard library, or what a path leads to within it.
func (x *extractor) std(path ...string) expr {
	e := x.Import(layout.Std, layout.Std, 0)
	for _, name := range path {
		e = x.Select(e, name, 0)
	}
	return e
}

// ancestor returns the module that is some levels above the open one.
func (x *extractor) ancestor(levels int) expr {
	m := x.module
	for ; levels > 0 && m.outer != nil; levels-- {
		m = m.outer
	}
	if levels > 0 {
		return x.Import(strings.Repeat(layout.Parent, levels), "", 0)
	}
	return x.Of(facts.OpDecl, m.decl)
}

func isCapitalized(name string) bool {
	initial, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(initial)
}

func isPrimitive(name string) bool {
	switch name {
	case "str", "char", "bool", "f32", "f64", "usize", "u8", "u16", "u32", "u64", "u128", "isize", "i8", "i16", "i32", "i64", "i128":
		return true
	}
	return false
}

// path describes a name or a path, whose last name is looked up as mode says and makes an edge of that kind.
func (x *extractor) path(n node, kind facts.EdgeKind, mode facts.Mode) expr {
	switch n.Kind() {
	case "scoped_identifier", "scoped_type_identifier":
		name := n.Field("name")
		if !n.Field("path").Exists() {
			return x.head(name, true)
		}
		return x.UseMember(x.prefix(n.Field("path")), name, kind, mode)
	case "generic_type", "generic_type_with_turbofish":
		return x.path(n.Field("type"), kind, mode)
	}
	if n.Text() == "Self" {
		return x.Wrap(facts.OpClassOf, x.self)
	}
	return x.Use(n, kind, mode)
}

// prefix describes what stands before the last `::` of a path.
func (x *extractor) prefix(n node) expr {
	switch n.Kind() {
	case "scoped_identifier", "scoped_type_identifier":
		switch path, name := n.Field("path"), n.Field("name"); {
		case name.Text() == "super":
			return x.ancestor(strings.Count(n.Text(), "super"))
		case path.Exists() && !isCapitalized(name.Text()):
			return x.Select(x.prefix(path), name.Text(), qualifier)
		case x.isProjection(n):
			return x.Wrap(facts.OpClassOf, x.typ(n))
		}
		return x.path(n, facts.References, qualifier)
	case "generic_type", "generic_type_with_turbofish", "bracketed_type":
		return x.Wrap(facts.OpClassOf, x.typ(n))
	}
	return x.head(n, false)
}

// lastName returns the last name of a path.
func lastName(n node) node {
	switch n.Kind() {
	case "scoped_identifier", "scoped_type_identifier":
		return n.Field("name")
	case "generic_type", "generic_type_with_turbofish", "reference_type", "pointer_type":
		return lastName(n.Field("type"))
	case "dynamic_type":
		return lastName(n.Field("trait"))
	}
	return n
}
