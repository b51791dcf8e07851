package refactor

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// typeOf returns the type of a variable as its file can write it, or "" if that is not plain from the syntax and the graph.
func (f *file) typeOf(v *scope.Variable, depth int) string {
	name := v.Bindings[0]
	p, parts := name.Parent, scope.Children(name.Parent)
	switch {
	case p.Kind == "variadic_parameter_declaration":
		return "[]" + parts[len(parts)-1].Text()
	case p.Kind == "parameter_declaration":
		return parts[len(parts)-1].Text()
	case p.Kind == "var_spec" && p.Get(syntax.Other) != nil:
		return p.Get(syntax.Other).Text()
	case p.Kind == "expression_list":
		p = p.Parent
	case p.Kind != "var_spec":
		return ""
	}
	at, value := slices.Index(parts, name), p.Get(syntax.Value)
	switch values := scope.Children(value); {
	case p.Kind == "range_clause":
		over := f.typesOf(value, depth+1)[0]
		if element, isSlice := strings.CutPrefix(over, "[]"); isSlice {
			return []string{"int", element}[at]
		} else if key, element, ok := strings.Cut(strings.TrimPrefix(over, "map["), "]"); ok && strings.HasPrefix(over, "map[") && !strings.Contains(key, "[") {
			return []string{key, element}[at]
		}
	case !scope.Is(p, "var_spec", "short_var_declaration"):
	case len(values) > 1:
		return f.typesOf(values[at], depth+1)[0]
	default:
		if types := f.typesOf(values[0], depth+1); at < len(types) {
			return types[at]
		}
	}
	return ""
}

// typesOf is typeOf for the values of an expression. There is at least one.
func (f *file) typesOf(n *node, depth int) []string {
	const maxDepth = 12
	if n = n.Bare(); depth > maxDepth {
		return []string{""}
	}
	parts, typ := scope.Children(n), ""
	first := func() string { return f.typesOf(parts[0], depth+1)[0] }
	switch n.Kind {
	case "interpreted_string_literal", "raw_string_literal":
		typ = "string"
	case "int_literal", "rune_literal":
		typ = strings.TrimSuffix(n.Kind, "_literal")
	case "float_literal":
		typ = "float64"
	case "true", "false":
		typ = "bool"
	case "func_literal":
		typ = strings.TrimSpace(f.Tree.Source[n.Start:n.Get(syntax.Body).Start])
	case "composite_literal", "type_conversion_expression":
		if !scope.Is(parts[0], "implicit_length_array_type") && (n.Kind == "composite_literal" || parts[0].Kind != "generic_type") {
			typ = parts[0].Text()
		}
	case "type_assertion_expression":
		return []string{parts[1].Text(), "bool"}
	case "unary_expression":
		if typ = first(); n.Text()[0] == '&' && typ != "" {
			typ = "*" + typ
		} else if n.Text()[0] != '!' {
			typ = ""
		}
	case "binary_expression":
		if operator := strings.TrimSpace(f.Tree.Source[parts[0].End:parts[1].Start]); wordlist.Has("== != < <= > >=", operator) {
			typ = "bool"
		} else if !parts[0].Is(syntax.Literal) {
			typ = first()
		}
	case "slice_expression":
		if whole := first(); whole == "string" || strings.HasPrefix(whole, "[]") {
			typ = whole
		}
	case "index_expression":
		if whole := first(); strings.HasPrefix(whole, "[]") {
			typ = whole[2:]
		} else if key, element, _ := strings.Cut(whole, "]"); strings.HasPrefix(key, "map[") && strings.Count(key, "[") == 1 {
			return []string{element, "bool"}
		}
	case "call_expression":
		return f.resultsOfCall(n, depth)
	case "identifier", "selector_expression":
		if v := f.variables().Of(n); v != nil {
			typ = f.typeOf(v, depth+1)
		} else {
			typ = f.typeOfField(f.Target(n))
		}
	}
	return []string{typ}
}

// typeOfField returns the type of a struct's field as f would write it, or "" for any other symbol.
func (f *file) typeOfField(s graph.Symbol) string {
	if !s.InProject() || factsOf(s).Kind != facts.Property && factsOf(s).Kind != facts.Variable {
		return ""
	}
	declaration := f.job.open(s).Declaration(s)
	if declaration.Kind != "field_declaration" || declaration.Children[0].Kind != "field_identifier" {
		return ""
	}
	parts := scope.Children(declaration)
	return f.translate(s, parts[slices.IndexFunc(parts, func(n *node) bool { return n.Kind != "field_identifier" })])
}

func (f *file) resultsOfCall(call *node, depth int) (types []string) {
	callee, arguments := call.Get(syntax.Target), scope.Children(call.Get(syntax.Value))
	s := f.Target(call)
	switch name := callee.Text(); {
	case f.variables().Of(callee) != nil && (s.IsZero() || !s.IsCallable()):
	case s.InProject() && s.IsType():
		if factsOf(s).TypeParams == 0 {
			types = []string{name}
		}
	case s.InProject():
		if declaring := f.job.open(s); s.IsCallable() && len(s.Twins()) == 1 {
			for _, typ := range resultTypes(resultsOf(declaring.parametersOf(s).function)) {
				types = append(types, f.translate(s, typ))
			}
		}
	case name == "make":
		types = []string{arguments[0].Text()}
	case name == "new" && !arguments[0].Is(syntax.Literal, syntax.Call) && f.variables().Of(arguments[0]) == nil:
		types = []string{"*" + arguments[0].Text()}
	case name == "append":
		return f.typesOf(arguments[0], depth+1)
	case wordlist.Has("len cap copy", name):
		types = []string{"int"}
	case wordlist.Has(predeclared, name):
		types = []string{name}
	case !s.IsZero():
		return f.resultsOfLibrary(s)
	}
	return append(types, "")
}

const predeclared = "any bool byte error float32 float64 int int8 int16 int32 int64 rune string uint uint8 uint16 uint32 uint64 uintptr"

// translate returns a type from the declaration of s as f writes it, or "" if it cannot without more imports.
func (f *file) translate(s graph.Symbol, typ *node) string {
	from, text, at := f.job.open(s), "", typ.Start
	fails := contains(typ, func(n *node) bool {
		if n.Kind != "type_identifier" {
			return scope.Is(n, "struct_type", "array_type") || n.Kind == "interface_type" && len(n.Children) > 0
		}
		whole, named := n, from.Target(n)
		if n.Parent.Kind == "qualified_type" {
			whole = n.Parent
		}
		if from.variables().Of(n) != nil {
			return true
		} else if whole == n && wordlist.Has(predeclared, n.Text()) {
			return false
		} else if named.IsZero() {
			return true
		}
		spelled := f.qualified(named)
		text, at = text+from.Tree.Source[at:whole.Start]+spelled, whole.End
		return spelled == ""
	})
	if fails {
		return ""
	}
	return text + from.Tree.Source[at:typ.End]
}

// qualified returns how f names a type, or "" if it does not import its package.
func (f *file) qualified(typ graph.Symbol) string {
	importPath := strings.TrimSuffix(typ.ID(), "."+typ.Name())
	if !typ.IsExternal() {
		if moduleOf(typ) == moduleOf(f.Symbol) {
			return typ.Name()
		} else if importPath = f.job.packageOf(typ).path; !typ.IsExported() {
			return ""
		}
	}
	return f.inPackage(importPath, typ.Name())
}

func (f *file) inPackage(importPath, name string) string {
	for _, i := range f.imports() {
		if i.specifier == importPath && i.name != "_" && i.name != "." {
			return i.name + "." + name
		}
	}
	return ""
}

// resultsOfLibrary returns the types that a function of Go's library gives, where they are named ones or pointers to such.
// Its table does not tell an array from a slice, so those are left out but for the commonest.
func (f *file) resultsOfLibrary(s graph.Symbol) (types []string) {
	d, ok := f.Snapshot().Program().Inspect().External(f.Decl().Unit.Rules, s.ID())
	if !ok || !d.Facts().Kind.IsCallable() || d.Facts().TypeParams != 0 {
		return []string{""}
	}
	code, names := d.Unit.Facts.Code(), d.Unit.Facts.Names
	home, _, _ := strings.Cut(s.ID(), ".")
	var spell func(id facts.ExprID) string
	prefixed := func(prefix string, id uint32) string {
		if inner := spell(facts.ExprID(id)); inner != "" {
			return prefix + inner
		}
		return ""
	}
	spell = func(id facts.ExprID) string {
		switch e := code.Exprs[id]; {
		case e.Op == facts.OpPointer:
			return prefixed("*", e.A)
		case e.Op == facts.OpInstance && e.B == 0:
			return prefixed("", e.A)
		case e.Op == facts.OpContainer && e.Mode == facts.Slice && !strings.HasPrefix(home, "crypto") && !strings.HasPrefix(home, "net"):
			return prefixed("[]", e.B)
		case e.Op == facts.OpName && wordlist.Has(predeclared, names.Get(facts.Name(e.A))):
			return names.Get(facts.Name(e.A))
		case e.Op == facts.OpName:
			return f.inPackage(home, exportedOrNone(names.Get(facts.Name(e.A))))
		case e.Op == facts.OpDecl && d.Unit.Facts.Decls[e.A].Kind != facts.TypeParam:
			return f.inPackage(home, exportedOrNone(names.Get(d.Unit.Facts.Decls[e.A].Name)))
		}
		return ""
	}
	results := []facts.ExprID{d.Facts().Type}
	if e := code.Exprs[d.Facts().Type]; e.Op == facts.OpTuple {
		results = code.List(facts.ListID(e.A))
	}
	for _, result := range results {
		if typ := spell(result); !strings.HasSuffix(typ, ".") {
			types = append(types, typ)
		} else {
			types = append(types, "")
		}
	}
	return append(types, "")
}

func exportedOrNone(name string) string {
	if name == "" || name[0] < 'A' || name[0] > 'Z' {
		return ""
	}
	return name
}
