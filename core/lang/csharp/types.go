package csharp

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// system returns an instance of a type below the namespace System.
func (x *extractor) system(name string, args ...expr) expr {
	return x.With(facts.OpInstance, x.Import("System."+name, "", 0), x.List(args...))
}

func (x *extractor) arrayOf(element expr) expr { return x.system("Array`1", element) }

// predefined returns the type that a keyword stands for.
func (x *extractor) predefined(keyword string) expr {
	const names = " bool:Boolean byte:Byte char:Char decimal:Decimal double:Double float:Single int:Int32 long:Int64 nint:IntPtr" +
		" nuint:UIntPtr object:Object sbyte:SByte short:Int16 string:String uint:UInt32 ulong:UInt64 ushort:UInt16 "
	at := strings.Index(names, " "+keyword+":")
	if at < 0 {
		return extract.None // void
	}
	name, _, _ := strings.Cut(names[at+len(keyword)+2:], " ")
	return x.system(name)
}

// typ describes a type expression.
func (x *extractor) typ(n node) expr {
	switch n.Kind() {
	case "identifier", "generic_name", "qualified_name", "alias_qualified_name", "member_access_expression":
		return x.namedType(n, facts.References)
	case "predefined_type":
		return x.predefined(n.Text())
	case "nullable_type", "ref_type", "scoped_type", "pointer_type":
		return x.typ(n.Field("type"))
	case "tuple_element":
		return x.Labelled(n.Field("name").Text(), x.typ(n.Field("type")))
	case "array_type":
		x.expr(n.Field("rank"))
		return x.arrayOf(x.typ(n.Field("type")))
	case "tuple_type":
		return x.Group(facts.OpTuple, x.ListOf(n, x.typ))
	}
	return unknown
}

// simpleName returns the last part of a name.
func simpleName(n node) node {
	if last := n.Field("name"); last.Exists() {
		return last
	}
	return n
}

// namedType describes a type whose name makes an edge of that kind.
func (x *extractor) namedType(n node, kind facts.EdgeKind) expr {
	arguments := simpleName(n).Child("type_argument_list")
	if n.Text() == "dynamic" {
		return unknown
	}
	if n.Kind() == "tuple_type" { // a base of the prelude's, to be taken apart
		return x.typ(n)
	}
	class := x.className(n, kind)
	if typeName(simpleName(n)) == "Expression`1" { // the tree of a lambda takes what its delegate does
		return x.typ(extract.First(arguments))
	}
	return x.With(facts.OpInstance, class, x.ListOf(arguments, x.typ))
}

// typeName spells a simple name as the resolver knows it: List<T> is List`1.
func typeName(n node) string {
	if n.Kind() != "generic_name" {
		return n.Text()
	}
	count := 1
	for token := range n.Child("type_argument_list").All() {
		if token.Kind() == "," {
			count++
		}
	}
	return facts.WithArity(extract.First(n).Text(), count)
}

// className describes the name of a type or a namespace, without its last type arguments.
func (x *extractor) className(n node, kind facts.EdgeKind) (class expr) {
	name := simpleName(n)
	switch n.Kind() {
	case "qualified_name", "member_access_expression":
		class = x.Select(x.className(extract.First(n), facts.References), typeName(name), facts.AsType)
	case "alias_qualified_name":
		class = x.Import(typeName(name), "", 0)
	case "predefined_type":
		return x.Wrap(facts.OpClassOf, x.typ(n))
	default:
		class, _ = x.Lookup(typeName(name), facts.AsType)
	}
	x.Refer(class, name, kind)
	return class
}
