package refactor

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/scope"
)

func (x *extraction) writeGo() {
	// `a, err := f()` only assigns an err of its own block, and would declare one in a closure. So that comes back too.
	operator := " := "
	if len(x.outputs) == 0 {
		operator = " = "
	}
	for _, v := range x.inputs {
		if slices.ContainsFunc(v.Bindings, x.has) && !x.isReadOutside(v) && !v.Bindings[0].Parent.Is(syntax.Parameter) {
			refuse("%s would be left unused before the lines", v.Name)
		} else if slices.ContainsFunc(v.Bindings, x.has) && (!x.returns || v.Bindings[0].Parent.Is(syntax.Parameter) || x.isCaptured(v, anywhere)) {
			x.outputs = append(x.outputs, v)
		}
	}
	parameters, isClosure := x.goParameters()
	call, results, last := x.name+"("+namesOf(x.inputs)+")", "", ""
	if isClosure {
		call = x.name + "()"
	}
	if list := resultsOf(x.function); list != nil && (x.returns || x.mayTerminate()) {
		results, call = " "+x.unnamed(list), "return "+call
		if !isClosure && x.namesLocal(list) {
			isClosure, call = true, "return "+x.name+"()"
		}
	} else if x.returns && len(x.outputs) > 0 {
		refuse("%s is set among the lines for code outside them, and they return", x.outputs[0].Name)
	} else if x.returns && x.function.Get(syntax.Body).End-x.end > uint32(len(indentOf(x.Tree.Source, x.end)))+1 {
		call += "\nreturn"
	} else if len(x.outputs) > 0 {
		results, last, call = " "+x.goOutputs(), "return "+namesOf(x.outputs), namesOf(x.outputs)+operator+call
	}
	if isClosure {
		x.checkUnshadowed(results)
		x.write(true, x.name+" := func()"+results+" {", last, "}", call)
	} else {
		x.write(false, "func "+x.name+"("+parameters+")"+results+" {", last, "}", call)
	}
}

// checkUnshadowed refuses a type, to be written among the statements, that has the name of a variable there.
func (x *extraction) checkUnshadowed(typ string) {
	contains(x.top, func(n *node) bool {
		v := x.variables().Of(n)
		if v == nil || v.Bindings[0] != n || n.Start > x.start || !scope.Holds(v.Scope, x.statements[0]) || scope.Above(n, "type_spec", "type_alias", "type_parameter_list") != nil {
			return false
		}
		for at := range golang.occurrences(typ, v.Name, 0, uint32(len(typ))) {
			if at == 0 || typ[at-1] != '.' {
				refuse("the variable %s hides what the result's type, %s, would name", v.Name, strings.TrimSpace(typ))
			}
		}
		return false
	})
}

func (x *extraction) isReadOutside(v *scope.Variable) bool {
	return slices.ContainsFunc(x.usesOf(v), func(n *node) bool { return !x.has(n) && !isAssigned(n) })
}

// resultsOf returns the results of a function or a signature, or nil.
func resultsOf(function *node) *node {
	parts := scope.Children(function)
	if last := len(parts) - 1; parts[last].Kind == "block" {
		parts = parts[:last]
	}
	lists := slices.DeleteFunc(slices.Clone(parts), func(n *node) bool { return n.Kind != "parameter_list" })
	if function.Kind == "method_declaration" {
		lists = lists[1:]
	}
	if last := parts[len(parts)-1]; len(lists) > 0 && last != lists[0] {
		return last
	}
	return nil
}

// resultTypes returns the type of each of some results.
func resultTypes(list *node) (types []*node) {
	if list == nil {
		return nil
	} else if list.Kind != "parameter_list" {
		return []*node{list}
	}
	for item := range list.Code() {
		for _, result := range goParameters(item) {
			types = append(types, result.typ)
		}
	}
	return types
}

func tuple(types []string) string {
	if len(types) == 1 {
		return types[0]
	}
	return "(" + strings.Join(types, ", ") + ")"
}

// unnamed returns the results of the function around the statements, for one that returns in its place.
func (x *extraction) unnamed(list *node) string {
	if n := x.any(false, func(n *node) bool { return n.Is(syntax.Return) && len(n.Children) == 0 }); n != nil {
		refuse("the return at %s gives the named results of its function", x.at(n))
	} else if len(x.outputs) > 0 {
		refuse("%s is declared among the lines and used after them, and they return", x.outputs[0].Name)
	} else if n := x.any(false, func(n *node) bool { return n.Kind == "defer_statement" }); n != nil && list.Find(syntax.Name) != nil {
		refuse("the defer at %s may set the named results of its function", x.at(n))
	}
	var types []string
	for _, typ := range resultTypes(list) {
		types = append(types, typ.Text())
	}
	return tuple(types)
}

// mayTerminate reports whether the statements end in a way that spares their function a return.
func (x *extraction) mayTerminate() bool {
	final := x.statements[len(x.statements)-1]
	isEndless := final.Is(syntax.Loop) && len(scope.Children(final)) == 1 && !contains(final, func(n *node) bool { return n.Is(syntax.Break) && targetOf(n) == final })
	return isEndless || strings.HasPrefix(final.Text(), "panic(") || final.Kind == "select_statement" && len(final.Children) == 0
}

// goParameters returns those of a top-level function, or that only a closure will do.
func (x *extraction) goParameters() (list string, isClosure bool) {
	var parameters []string
	for _, v := range x.inputs {
		typ := x.typeOf(v, 0)
		isReference := strings.HasPrefix(typ, "*") || strings.HasPrefix(typ, "[]") || strings.HasPrefix(typ, "map[") || wordlist.Has("error string", typ)
		mayChange := slices.ContainsFunc(x.usesOf(v), func(n *node) bool {
			return strings.HasSuffix(scope.Before(n), "&") && n.Parent.Kind == "unary_expression" || !isReference && x.has(n) && (n.Parent.Is(syntax.Member) || n.Parent.Kind == "slice_expression") && scope.IsFirst(n)
		})
		if typ == "" || x.isWritten(v, x.has) || x.isShared(v) || mayChange || x.mentionsLocal(typ) {
			return "", true
		}
		parameters = append(parameters, v.Name+" "+typ)
	}
	isTesting := x.any(true, func(n *node) bool { return wordlist.Has("Helper Caller Callers", n.Text()) }) != nil
	return strings.Join(parameters, ", "), isTesting || slices.ContainsFunc(x.outputs, func(v *scope.Variable) bool { return x.mentionsLocal(x.typeOf(v, 0)) })
}

// mentionsLocal reports whether the text of a type has a name that the function around the statements binds.
func (x *extraction) mentionsLocal(typ string) bool {
	return slices.ContainsFunc(x.variables().All, func(v *scope.Variable) bool {
		return scope.Holds(v.Scope, x.statements[0]) && slices.Contains(namesIn(typ), v.Name)
	})
}

func namesIn(typ string) (names []string) {
	for dotted := range strings.FieldsFuncSeq(typ, func(r rune) bool { return r != '.' && !golang.isLetter(r) }) {
		name, _, _ := strings.Cut(strings.TrimLeft(dotted, "."), ".")
		names = append(names, name)
	}
	return names
}

func (x *extraction) goOutputs() string {
	var types []string
	for _, v := range x.outputs {
		typ := x.typeOf(v, 0)
		isAddressed := slices.ContainsFunc(x.usesOf(v), func(n *node) bool {
			isValue := !strings.HasPrefix(typ, "*") && !strings.HasPrefix(typ, "[]") && !strings.HasPrefix(typ, "map[") && !wordlist.Has("error string", typ)
			return x.has(n) && (strings.HasSuffix(scope.Before(n), "&") || isValue && n.Parent.Is(syntax.Member) && n.Parent.Parent.Is(syntax.Call) && n.Parent.Part == syntax.Target)
		})
		switch {
		case typ == "":
			refuse("the type of %s, which the code after the lines uses, is not written anywhere near; declare it with var and a type first", v.Name)
		case isAddressed || strings.HasPrefix(typ, "sync.") || strings.HasPrefix(typ, "atomic.") || x.isCaptured(v, x.has) && (x.isWritten(v, anywhere) || !strings.HasPrefix(typ, "*")):
			refuse("a pointer or a closure may share %s with the code after the lines, which would get a copy", v.Name)
		case slices.ContainsFunc(x.variables().All, func(local *scope.Variable) bool {
			return slices.Contains(namesIn(typ), local.Name) && scope.Holds(local.Scope, x.statements[0]) && (x.has(local.Bindings[0]) || local.Bindings[0].Kind == "identifier" && local.Bindings[0].Parent.Kind != "type_parameter_declaration")
		}):
			refuse("the type of %s cannot be named there", v.Name)
		case !x.isReadOutside(v) && !v.Bindings[0].Parent.Is(syntax.Parameter):
			refuse("%s is only assigned after the lines, and would be left unused", v.Name)
		}
		types = append(types, typ)
	}
	return tuple(types)
}
