package refactor

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/scope"
)

func (x *extraction) writeScript() {
	x.checkScript()
	parameters, isClosure := x.scriptParameters()
	end, async, call := x.terminator(), "", x.name+"("+namesOf(x.inputs)+")"
	if isClosure {
		call = x.name + "()"
	}
	if x.awaits {
		async, call = "async ", "await "+call
	}
	result, last := "", ""
	switch {
	case x.returns:
		result, call = x.resultType(), "return "+call
	case len(x.outputs) > 0:
		var returned string
		returned, call = x.scriptOutputs(call)
		last = "return " + returned + end
	}
	if isClosure {
		x.write(true, "const "+x.name+" = "+async+"()"+result+" => {", last, "}"+end, call+end)
	} else {
		x.write(false, async+"function "+x.name+"("+parameters+")"+result+" {", last, "}", call+end)
	}
}

func (x *extraction) checkScript() {
	if n := x.any(false, func(n *node) bool { return n.Is(syntax.Call) && n.Get(syntax.Target).Text() == "super" }); n != nil {
		refuse("the call of super at %s must stay in the constructor", x.at(n))
	}
	if x.isTyped() && x.function.Kind == "method_definition" && scope.Child(x.function, "property_identifier").Text() == "constructor" {
		if n := x.any(false, x.initializesField); n != nil {
			refuse("%s at %s gets its first value there, which TypeScript wants to see in the constructor itself", n.Text(), x.at(n))
		}
	}
	for _, v := range x.outputs {
		switch declaration := scope.ScriptPattern(v.Bindings[0]).Parent; {
		case x.returns:
			refuse("%s is declared among the lines and used outside them, and they return", v.Name)
		case !scope.Is(declaration, "variable_declarator", "function_declaration") || len(v.Bindings) > 1:
			refuse("%s is not a plain variable, and is used outside the lines", v.Name)
		case v.Uses[0].Start < x.start && (scope.Function(v.Uses[0]) == x.function || declaration.Kind != "variable_declarator"):
			refuse("%s is used before the lines that declare it", v.Name)
		case x.isCaptured(v, x.has) && x.isWritten(v, anywhere):
			refuse("a closure shares %s with the code after the lines, and would be left with a copy", v.Name)
		}
	}
	if x.isTyped() {
		x.checkFlowTypes()
	}
}

// initializesField reports whether n is the target of an assignment to a field that is read-only, or that must get a value.
func (x *extraction) initializesField(n *node) bool {
	if n.Kind != "member_expression" || n.Get(syntax.Value).Kind != "this" || !isAssigned(n) {
		return false
	}
	field := x.Target(n)
	if !field.InProject() || field.IsCallable() {
		return false
	}
	declaration := x.job.open(field).Declaration(field)
	head, _, hasType := strings.Cut(declaration.Text(), ":")
	hasValue := slices.ContainsFunc(declaration.Children, func(part *node) bool { return strings.HasSuffix(scope.Before(part), "=") })
	return wordlist.Has(head, "readonly") || !hasValue && (!hasType || !strings.ContainsAny(head, "?!"))
}

// annotationOf returns the type that a variable is declared with, or "".
func annotationOf(v *scope.Variable) string {
	if p := v.Bindings[0].Parent; scope.Is(p, "variable_declarator", "required_parameter", "optional_parameter") {
		return strings.TrimSpace(strings.TrimPrefix(scope.Child(p, "type_annotation").Text(), ":"))
	}
	return ""
}

// scriptParameters returns those of a top-level function, or that only a closure will do.
func (x *extraction) scriptParameters() (list string, isClosure bool) {
	var parameters []string
	for _, v := range x.inputs {
		declaration, typ := scope.ScriptPattern(v.Bindings[0]).Parent, annotationOf(v)
		isLater := v.Bindings[0].Start > x.start
		if x.isWritten(v, x.has) || x.isShared(v) || isLater || scope.Is(declaration, "type_parameter", "interface_declaration", "type_alias_declaration", "enum_declaration") {
			return "", true
		} else if !x.isTyped() {
			parameters = append(parameters, v.Name)
			continue
		}
		if value := declaration.Get(syntax.Value); typ == "" && declaration == v.Bindings[0].Parent && strings.HasPrefix(declaration.Parent.Text(), "let") {
			typ = map[string]string{"number": "number", "string": "string"}[kindOf(value)]
		}
		if typ == "" || x.namesLocal(scope.Child(v.Bindings[0].Parent, "type_annotation")) || x.isNarrowed(v.Name) {
			return "", true
		} else if v.Bindings[0].Parent.Kind == "optional_parameter" {
			typ = "(" + typ + ") | undefined"
			if !strings.Contains(typ, "=>") {
				typ = annotationOf(v) + " | undefined"
			}
		}
		parameters = append(parameters, v.Name+": "+typ)
	}
	usesContext := x.any(true, func(n *node) bool {
		return scope.Is(n, "this", "super", "this_type", "meta_property", "private_property_identifier") || n.Text() == "arguments"
	}) != nil
	isPrivate := func(n *node) bool {
		s := x.Target(n)
		return scope.IsMemberName(n) && (s.IsZero() || !s.IsExternal() && !s.IsExported()) || n.Kind == "new_expression" || n.Kind == "object_pattern"
	}
	isEnclosed := x.isTyped() && (scope.Above(x.function, "class_body") != nil && x.any(true, isPrivate) != nil || scope.Above(x.function, "internal_module") != nil || x.returns && x.namesLocal(scope.Child(x.function, "type_annotation")))
	return strings.Join(parameters, ", "), usesContext || isEnclosed
}

func kindOf(n *node) string {
	if n == nil {
		return ""
	}
	return n.Kind
}

// namesLocal reports whether a type names something that only its function can see.
func (x *extraction) namesLocal(typ *node) bool {
	return contains(typ, func(n *node) bool {
		v := x.variables().Of(n)
		return v != nil && !scope.Holds(typ, v.Bindings[0]) || n.Kind == "this_type"
	})
}

// resultType returns the annotation for a function that returns in the place of the one around it.
func (x *extraction) resultType() string {
	if !x.isTyped() {
		return ""
	}
	annotation, isAsync := scope.Child(x.function, "type_annotation"), strings.Contains(x.Tree.Source[x.function.Start:x.function.Get(syntax.Target).Start], "async ")
	isGenerator := strings.Contains(x.Tree.Source[x.function.Start:x.function.Get(syntax.Target).Start], "*")
	if annotation != nil && !isGenerator && isAsync == x.awaits {
		return annotation.Text()
	}
	// The type of a function that is itself returned may settle the type arguments of a call that takes another.
	isReturned := x.function.Parent.Is(syntax.Return) && scope.Child(scope.Function(x.function.Parent), "type_annotation") != nil
	if n := x.any(false, func(n *node) bool {
		return n.Is(syntax.Return) && contains(n, func(value *node) bool {
			return (value.Is(syntax.Function) || scope.Is(value, "object", "array", "string")) && scope.Above(value, "arguments", "return_statement") == n ||
				isReturned && value.Is(syntax.Function) && value.Parent.Parent.Parent == n && scope.Child(value.Parent.Parent, "type_arguments") == nil
		})
	}); n != nil && (annotation != nil || !scope.Is(x.function, "function_declaration", "method_definition")) {
		refuse("the type of what is returned at %s comes from its context, which a new function would not have", x.at(n))
	}
	return ""
}

// scriptOutputs returns what the function returns, and the statement that declares it again.
func (x *extraction) scriptOutputs(call string) (returned, statement string) {
	keyword := "const "
	var values []string
	for _, v := range x.outputs {
		if x.isWritten(v, func(n *node) bool { return !x.has(n) }) {
			keyword = "let "
		}
		if values = append(values, v.Name); annotationOf(v) != "" && len(x.outputs) > 1 {
			values[len(values)-1] += ": " + v.Name + " as " + annotationOf(v)
		}
	}
	if v := x.outputs[0]; len(x.outputs) == 1 && annotationOf(v) != "" {
		return v.Name, keyword + v.Name + ": " + annotationOf(v) + " = " + call
	} else if len(x.outputs) == 1 {
		return v.Name, keyword + v.Name + " = " + call
	}
	return "{ " + strings.Join(values, ", ") + " }", keyword + "{ " + namesOf(x.outputs) + " } = " + call
}

// isPath reports whether an expression is one that TypeScript narrows: a name, or members of one.
func isPath(n *node) bool {
	return n.Is(syntax.Name) || n.Kind == "this" || n.Kind == "member_expression" && isPath(n.Get(syntax.Value))
}

// narrows reports whether a path stands where TypeScript learns more of its type: in a test, or as the target of an assignment.
func narrows(n *node) bool {
	if isAssigned(n) {
		return n.Parent.Kind == "assignment_expression" || n.Parent.Kind == "augmented_assignment_expression" && strings.ContainsAny(scope.After(n)[:1], "?|&") ||
			n.Parent.Kind == "variable_declarator" && strings.Contains(scope.Child(n.Parent, "type_annotation").Text(), "|") && n.Parent.Get(syntax.Value) != nil
	}
	for ; n.Parent != nil && !n.Is(syntax.Block, syntax.Function); n = n.Parent {
		if operator := scope.After(n); n.Parent.Kind == "binary_expression" && strings.ContainsAny(operator[:min(1, len(operator))], "<>+-*/") {
			return false
		} else if n.Part == syntax.Test && n.Parent.Is(syntax.If, syntax.Loop) || n.Part == syntax.Value && n.Parent.Is(syntax.Switch) {
			return true
		} else if n.Parent.Is(syntax.Call) && strings.HasPrefix(n.Parent.Text(), "assert") {
			return true
		}
	}
	return false
}

// isNarrowed reports whether code before the statements may have narrowed a path for them.
func (x *extraction) isNarrowed(path string) bool {
	return contains(x.top, func(n *node) bool {
		if n.End > x.start || n.Text() != path || !narrows(n) {
			return false
		}
		function := scope.Function(n)
		return function == x.function || scope.Holds(function, x.function) && !strings.Contains(path, ".")
	})
}

// isLenient reports whether a use of a path is right whatever is known of its type.
func isLenient(n *node) bool {
	return n.Parent.Kind == "non_null_expression" || n.Parent.Kind == "assignment_expression" && n.Part == syntax.Target || n.Part == syntax.Test || strings.HasPrefix(scope.After(n), "?.")
}

// checkFlowTypes refuses where TypeScript follows the flow of types into or out of the statements, as it does not through a call.
func (x *extraction) checkFlowTypes() {
	x.any(true, func(n *node) bool {
		if !isPath(n) || n.Kind == "this" || scope.Function(n) != x.function {
			return false
		}
		v := x.variables().Of(n)
		isOwn := v != nil && x.has(v.Bindings[0])
		isSteady := v != nil && !x.isWritten(v, anywhere) || v == nil && n.Is(syntax.Name) // These stay narrowed in a closure.
		if !isOwn && !isSteady && !isLenient(n) && !x.isPlainlyTyped(v) && x.isNarrowed(n.Text()) {
			refuse("the type of %s at %s is narrowed by the code before, which a new function would not know", n.Text(), x.at(n))
		}
		leaves := x.any(false, func(n *node) bool { return n.Is(syntax.Throw) }) != nil
		if later := x.strictUseAfter(n.Text()); later != nil && narrows(n) && (isAssigned(n) || leaves) && !x.isPlainlyTyped(v) && !x.returns {
			refuse("the type of %s at %s is narrowed by these lines, which it would not be by a call", n.Text(), x.at(later))
		}
		if v != nil && v.Bindings[0].Parent.Kind == "variable_declarator" && v.Bindings[0].Parent.Get(syntax.Value) == nil && (!isOwn || slices.Contains(x.outputs, v)) &&
			scope.Function(v.Bindings[0]) == x.function && !strings.Contains(annotationOf(v), "undefined") && annotationOf(v) != "any" && !strings.HasPrefix(scope.After(v.Bindings[0]), "!") {
			refuse("%s is declared without a value, so TypeScript follows where it gets one, which it cannot through a call", v.Name)
		}
		return false
	})
	if final := x.statements[len(x.statements)-1]; final.Is(syntax.Throw) && !x.returns {
		x.returns = true
	}
}

// isPlainlyTyped reports whether a variable has a type that nothing narrows.
func (x *extraction) isPlainlyTyped(v *scope.Variable) bool {
	return v != nil && v.Bindings[0].Parent.Kind != "optional_parameter" && (wordlist.Has("number string any", annotationOf(v)) || annotationOf(v) == "" && wordlist.Has("number string", kindOf(v.Bindings[0].Parent.Get(syntax.Value))))
}

// strictUseAfter returns a use of a path, after the statements and in their function, that may rest on its narrowed type.
func (x *extraction) strictUseAfter(path string) (use *node) {
	contains(x.function, func(n *node) bool {
		if n.Start >= x.end && n.Text() == path && isPath(n) && !isLenient(n) && scope.Function(n) == x.function {
			use = n
		}
		return use != nil
	})
	return use
}
