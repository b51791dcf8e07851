package refactor

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// lookAround accounts for every place that spells the name and that the edit does not see to.
// What it cannot show to mean something else is doubtful.
func (v *survey) lookAround(handled func(f *file, at uint32) bool) {
	isPrivate := v.subject.IsLocal() && !v.isMember
	for _, source := range v.sources {
		if isPrivate && source.Path() != v.subject.Path() || v.language == golang && !v.subject.IsExported() && moduleOf(source) != moduleOf(v.subject) {
			continue
		}
		f := v.open(source)
		start, end := uint32(0), uint32(len(f.Tree.Source))
		if outer := v.subject.Outermost(); isPrivate && !outer.IsFile() {
			start, end = factsOf(outer).Start, factsOf(outer).End
		}
		for at := range v.language.occurrences(f.Tree.Source, v.old, start, end) {
			if !handled(f, at) {
				v.judge(f, at)
			}
		}
	}
	if !isPrivate {
		v.lookOutside()
	}
	if v.isMember {
		v.doubtLookalikes()
	}
}

// touches reports whether a file declares or uses one of the family.
func (v *survey) touches(f *file) bool {
	f.edgesAt(0)
	for _, edges := range f.sites {
		if slices.ContainsFunc(edges, func(e graph.Edge) bool { return !e.To.IsZero() && v.has(e.To) }) {
			return true
		}
	}
	return slices.ContainsFunc(v.namesakes, func(d graph.Symbol) bool { return d.Path() == f.Path() && v.has(d) })
}

func (v *survey) judge(f *file, at uint32) {
	n, line, edges := f.nodeAt(at), f.Text.LineAt(at), f.edgesAt(at)
	if len(edges) == 0 && at > 0 && strings.Contains("$@:", f.Tree.Source[at-1:at]) {
		edges = f.edgesAt(at - 1)
	}
	open := slices.IndexFunc(edges, func(e graph.Edge) bool { return e.To.IsZero() })
	if f.isTyped() && len(edges) > 1 && slices.ContainsFunc(edges, func(e graph.Edge) bool { return !e.To.IsZero() && v.isMemberUse(e) }) && n.Kind != "shorthand_property_identifier" {
		open = -1 // The compiler has narrowed a union to the types that have the member.
	}
	if meant := v.guarded(f, n); len(meant) > 0 && !slices.ContainsFunc(meant, v.has) {
		return
	}
	switch literal := literalAround(n); {
	case open >= 0 && v.mayMean(f, edges[open]):
		if f.isTyped() && f.isOfAny(n) {
			v.suspect(f, n, "it is a member of a value of type any")
		} else {
			v.doubt(f.Path(), line, "what it belongs to is not known")
		}
	case len(edges) > 0:
	case n.Is(syntax.Comment) || n.Parent.Is(syntax.Comment) || n.Parent != nil && n.Parent.Parent.Is(syntax.Comment):
		if isCoined(v.old) {
			v.mention(f.Path(), line, "comment")
		}
	case len(v.declaredAt(f, at)) > 0:
	case literal != nil:
		v.judgeString(f, literal, at)
	case !v.isOtherName(f, n):
		v.suspect(f, n, "what it means is not known")
	}
}

// isOfAny reports whether a member is taken from a value that is said to be of type any.
func (f *file) isOfAny(name *node) bool {
	value := name.Parent.Get(syntax.Value)
	if !scope.IsMemberName(name) {
		value = scope.ScriptPattern(name).Parent.Get(syntax.Value)
	}
	for value = value.Bare(); value.Is(syntax.Member); {
		value = value.Get(syntax.Value).Bare()
	}
	if v := f.variables().Of(value); v != nil {
		return annotationOf(v) == "any"
	} else if value.Text() == "this" {
		return strings.HasPrefix(scope.Function(value).Get(syntax.Target).Text(), "(this: any")
	}
	return strings.HasSuffix(value.Text(), " as any")
}

// suspect doubts a place that may use the family with no help from types. In TypeScript, code that is far from all its types only mentions it.
func (v *survey) suspect(f *file, n *node, reason string) {
	if v.isMember && f.isTyped() && !v.isNear(f, n) {
		v.mention(f.Path(), f.LineOf(n), "unresolved, in code that has nothing of its type")
	} else {
		v.doubt(f.Path(), f.LineOf(n), reason)
	}
}

// literalAround returns the string that n is the text of, or nil if it is code.
func literalAround(n *node) *node {
	for _, around := range [...]*node{n, n.Parent} {
		if around.Is(syntax.Literal) && !n.Is(syntax.Name) {
			return around
		}
	}
	if strings.Contains(n.Kind, "string") || scope.Is(n, "jsx_text", "regex_pattern", "heredoc_content", "text") {
		return n
	}
	return nil
}

// mayMean reports whether an edge without a target may be a use of the family.
func (v *survey) mayMean(f *file, e graph.Edge) bool {
	switch {
	case v.isMember && f.Dialect() == "vue" && !v.isMemberUse(e): // A template names the members of its component and its mixins bare.
		return true
	case v.isMember && v.language == script && !v.subject.IsExported():
		return v.touches(f)
	case v.isMember && v.language == golang && v.isMemberUse(e): // A value can only come from a package that is imported, at some remove.
		return slices.ContainsFunc(v.family, func(s graph.Symbol) bool {
			return moduleOf(s) == moduleOf(f.Symbol) || importRoute(f.Symbol, s, func(graph.Edge) bool { return true }) != nil
		})
	case v.language.scopes == nil:
		return v.isMember || !v.isMemberUse(e) || v.touches(f)
	case e.Kind == graph.Imports:
		return !v.isMember
	}
	return v.isMember == v.isMemberUse(e) && (v.isMember || v.language != golang || moduleOf(f.Symbol) == moduleOf(v.subject))
}

// judgeString doubts the strings by which code reaches a symbol, and mentions others that stand out.
func (v *survey) judgeString(f *file, literal *node, at uint32) {
	text, line, p := f.Tree.Source, f.Text.LineAt(at), literal.Parent
	isWhole := strings.Trim(literal.Text(), "\"'`:") == v.old
	module, _ := v.snapshot.Program().ModuleName(v.subject.Decl().Unit)
	isLookup := p != nil && (p.Is(syntax.Member) && literal.Part == syntax.Target && v.language == script || scope.Is(p, "pair", "pair_pattern") && v.language == script && scope.IsFirst(literal) ||
		p.Kind == "literal_type" && isKeyType(p) ||
		strings.HasPrefix(scope.After(literal), "in ") && v.language == script || isReflective(literal) || literal.Kind == "simple_symbol")
	switch isQualified := at > 0 && text[at-1] == '.'; {
	case isWhole && (isLookup && (v.isMember || v.language != script) || v.mayBeKey(f, literal)), v.isPlaceholder(f, literal, at),
		v.language == python && strings.HasSuffix(text[:at], module+".") && !strings.Contains(literal.Text(), " "):
		v.suspect(f, literal, "a string that may name it")
	case v.language == golang && v.isMember && isQualified && strings.LastIndex(text[literal.Start:at], "{{") > strings.LastIndex(text[literal.Start:at], "}}") && v.touches(f):
		v.doubt(f.Path(), line, "a template that may name it")
	case isCoined(v.old) || isWhole && v.touches(f):
		v.mention(f.Path(), line, "string")
	}
}

// isKeyType reports whether a literal type picks a member, as in T["a"] and Pick<T, "a">.
func isKeyType(n *node) bool {
	for n.Parent.Kind == "union_type" {
		n = n.Parent
	}
	return scope.Is(n.Parent, "lookup_type", "type_arguments", "mapped_type_clause", "conditional_type")
}

// isReflective reports whether a string is an argument by which a library looks a name up.
func isReflective(literal *node) bool {
	if statement := scope.Above(literal, "assignment"); statement != nil && statement.Get(syntax.Target).Text() == "__slots__" {
		return true
	}
	call := literal.Parent
	for range 2 {
		if call.Is(syntax.Arguments, syntax.Plain) {
			call = call.Parent
		}
	}
	callee := call.Get(syntax.Target).Text()
	return call.Is(syntax.Call) && wordlist.Has("getattr setattr hasattr delattr attrgetter methodcaller object spyOn hasOwnProperty defineProperty "+
		"MethodByName FieldByName getMethod getDeclaredMethod getField getDeclaredField GetMethod GetProperty method_exists call_user_func",
		dotted.Last(callee))
}

// isOtherName reports whether a name that has no edge is known not to mean the family.
func (v *survey) isOtherName(f *file, n *node) bool {
	if len(n.Children) > 0 || n.Parent == nil { // It is a keyword, unless the grammar did not see it.
		return !f.Tree.Broken && !wordlist.Has("vue svelte astro jupyter c h cpp", f.Dialect())
	} else if keywordOf(n) != nil || strings.Contains(n.Kind, "label") || n.Kind == "statement_identifier" {
		return keywordOf(n) == nil || !v.mayFill(f, keywordOf(n))
	} else if v.language.dialects == "rust" && factsOf(v.subject).Kind == facts.Property && n.Kind == "identifier" {
		return !mayBeRustField(n)
	} else if v.language.scopes == nil {
		return isBoundNearby(n) || !v.isMember && !v.touches(f) || scope.Above(n, "package_declaration", "package_header", "package_clause") != nil
	}
	switch isName := v.language.scopes.IsName(n); {
	case v.isMember && v.language == script && scope.Is(n.Parent, "pair", "jsx_attribute"):
		return !v.subject.IsExported() || n.Parent.Kind == "pair" && !v.couldBeHolder(keysOf(n.Parent.Parent), 1)
	case v.isMember:
		return isName || v.language == python && scope.IsMemberName(n) || scope.Above(n, "import_statement", "import_from_statement", "import_spec", "package_clause") != nil
	case !isName:
		return true
	}
	return v.isOtherTopName(f, n)
}

// isOtherTopName is isOtherName for a bare name, where the family is no member.
func (v *survey) isOtherTopName(f *file, n *node) bool {
	isOther := func(d graph.Symbol) bool {
		return d.Path() == f.Path() && !v.has(d) && factsOf(d).Kind == facts.TypeParam
	}
	return f.variables().Of(n) != nil || !v.touches(f) || slices.ContainsFunc(v.namesakes, isOther) ||
		slices.ContainsFunc(f.Bindings(), func(b graph.Binding) bool { return b.Name == v.old && b.Member == "" }) ||
		scope.Is(n.Parent, "dotted_name", "required_parameter", "optional_parameter", "index_signature")
}

// mayBeRustField is for a plain identifier. A field is a name of another kind, except in a shorthand and within a macro.
func mayBeRustField(n *node) bool {
	return scope.Is(n.Parent, "shorthand_field_initializer", "token_tree", "token_repetition") && !strings.HasPrefix(scope.After(n), "::") &&
		(!isBoundNearby(n) || n.Parent.Kind != "token_tree" || mayBeField(n))
}

// mayBeField reports whether a name within a Rust macro stands after a dot, or directly between braces.
func mayBeField(n *node) bool {
	return strings.HasSuffix(scope.Before(n), ".") || strings.HasPrefix(n.Parent.Text(), "{")
}

// isBoundNearby reports whether a function around a name has a parameter or a variable of that name.
func isBoundNearby(n *node) bool {
	binds := func(other *node) bool {
		if len(other.Children) > 0 || other.Text() != n.Text() {
			return false
		}
		for ; other.Parent != nil && !other.Is(syntax.Member, syntax.Call, syntax.Block, syntax.Function); other = other.Parent {
			if other.Parent.Is(syntax.Parameter, syntax.Parameters, syntax.Catch) || other.Part == syntax.Target && other.Parent.Is(syntax.Assign, syntax.Loop, syntax.If, syntax.Function) ||
				strings.Contains(other.Parent.Kind, "pattern") || strings.Contains(other.Parent.Kind, "declarat") && scope.Holds(scope.Function(other).Get(syntax.Body), other) {
				return true
			}
		}
		return false
	}
	for function := scope.Function(n); function != nil; function = scope.Function(function) {
		if contains(function, binds) {
			return !scope.IsMemberName(n)
		}
	}
	return n.Parent.Is(syntax.Parameter) || n.Parent.Kind == "variable_name" && scope.Above(n, "property_declaration", "scoped_property_access_expression") == nil
}
