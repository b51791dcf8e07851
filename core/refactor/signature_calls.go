package refactor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// editUses rewrites the calls of the family, and refuses if one of it is passed on, to be called elsewhere.
func (r *resigning) editUses() {
	if !r.movesArguments && r.language != python {
		return
	}
	done, gone := map[*node]bool{}, map[*node]*file{}
	for _, member := range r.family {
		edges := member.Incoming(graph.Calls, graph.Constructs, graph.References)
		if isConstructor(member) {
			edges = append(edges, r.usesOfClass(holderOf(member))...)
		}
		for _, e := range edges {
			f := r.open(e.From)
			switch call := cmp.Or(f.CallOf(e), genericCallOf(f.NodeOf(e))); {
			case call != nil && !done[call]:
				done[call] = true
				r.checkSoleTarget(f, e)
				r.editCall(f, call, e, gone)
			case call == nil && r.movesArguments && !isExportOf(f.NodeOf(e)) && (r.language != golang || f.NodeOf(e).Parent.Part != syntax.Target || f.NodeOf(e).Parent.Kind != "literal_element"):
				if !r.onlyAddsOptional() {
					refuse("%s is used as a value at %s, so not all its calls can be found", e.Name(), placeOfEdge(e))
				}
				r.doubt(f.Path(), e.Line, "it is passed on, and may then be called with more arguments than it took")
			}
		}
	}
	r.checkStillUsed(gone)
	if !isConstructor(r.subject) {
		r.lookAround(func(f *file, at uint32) bool { return isInExportList(f.nodeAt(at)) })
	}
}

// usesOfClass returns the uses of a constructor that the graph has as uses of its class, or of one that inherits it:
// super(...), and the places where the class is passed on or, by `typeof`, asked for.
func (r *resigning) usesOfClass(class graph.Symbol) (edges []graph.Edge) {
	for _, e := range class.Incoming(graph.Calls, graph.References) {
		n := r.open(e.From).NodeOf(e)
		if scope.IsMemberName(n) {
			n = n.Parent
		}
		isNamedOnly := n.Kind == "type_identifier" || n.Parent.Is(syntax.Member, syntax.Catch, syntax.Throw) || strings.HasSuffix(scope.Before(n), "instanceof") ||
			scope.Above(n, "type", "except_clause") != nil && scope.Above(n, "type", "except_clause", "block").Kind != "block" ||
			wordlist.Has("isinstance issubclass super", scope.Above(n, "call").Get(syntax.Target).Text())
		if e.Name() == "super" || e.Kind == graph.References && !isNamedOnly {
			edges = append(edges, e)
		}
	}
	for _, heir := range class.Subtypes() {
		if !slices.ContainsFunc(heir.Members(), isConstructor) && !slices.Contains(class.AllSupertypes(), heir) {
			edges = append(edges, r.usesOfClass(heir)...)
		}
	}
	return edges
}

// genericCallOf returns the call f[T](x) that Go's grammar takes for an index or a conversion, or nil.
func genericCallOf(name *node) *node {
	n := name
	for scope.IsMemberName(n) || scope.Is(n.Parent, "qualified_type") || scope.Is(n.Parent, "generic_type", "index_expression", "non_null_expression") && scope.IsFirst(n) {
		n = n.Parent
	}
	if n.Part == syntax.Target && n.Parent.Is(syntax.Call) {
		return n.Parent
	}
	return nil
}

func isExportOf(n *node) bool {
	return scope.Is(n.Parent, "export_specifier", "export_statement") || n.Kind == "shorthand_property_identifier" && isCommonExport(n) ||
		n.Parent.Is(syntax.Assign) && strings.Contains(n.Parent.Get(syntax.Target).Text(), "exports")
}

// onlyAddsOptional reports whether every call that was right stays so as it is.
func (r *resigning) onlyAddsOptional() bool {
	for i, s := range r.slots {
		if i < len(r.was) && s.from != i || i >= len(r.was) && s.added.Default == "" {
			return false
		}
	}
	return r.language != golang && len(r.slots) >= len(r.was)
}

func (r *resigning) checkSoleTarget(f *file, e graph.Edge) {
	for _, other := range f.edgesAt(e.Offset()) {
		if !other.To.IsZero() && other.Kind == e.Kind && !r.has(other.To) && !other.To.IsType() {
			refuse("the call at %s may also be of %s", placeOfEdge(e), describe(other.To))
		}
	}
}

// arguments are those of one call, sorted out by the parameters that take them.
type arguments struct {
	// receiver is the first, in a call of a method through its type.
	receiver []*node
	// taken holds those of each old parameter, and others those that none has.
	taken  [][]*node
	others []*node
}

func (r *resigning) argumentsOf(f *file, list *node, e graph.Edge) arguments {
	a, given := arguments{taken: make([][]*node, len(r.was))}, scope.Children(list)
	owner := e.To.Owner()
	passesReceiver := r.language == python && e.PassesReceiver() || r.language == golang && !owner.IsZero() && isTypeExpression(f, list.Parent.Get(syntax.Target).Bare().Get(syntax.Value))
	if passesReceiver && len(given) > 0 {
		a.receiver, given = given[:1], given[1:]
	}
	at := 0
	for _, argument := range given {
		if at < len(r.was) && r.was[at].name == "/" {
			at++
		}
		switch named := slices.IndexFunc(r.was, func(p parameter) bool { return p.name == argument.Get(syntax.Target).Text() && !p.isRest }); {
		case argument.Is(syntax.Keyword) && named >= 0:
			a.taken[named] = append(a.taken[named], argument)
		case argument.Is(syntax.Keyword):
			a.others = append(a.others, argument)
		case argument.Kind == "dictionary_splat":
			a.others = append(a.others, argument)
			r.doubt(f.Path(), f.LineOf(argument), "the names that it spreads are not known")
		case at < len(r.was) && r.was[at].isRest:
			a.taken[at] = append(a.taken[at], argument)
		case !r.movesArguments:
		case argument.Is(syntax.Spread) || r.language == golang && len(given) == 1 && len(r.was) > 1 && !r.was[1].isRest:
			refuse("the call at %s spreads its arguments, so they cannot be told apart", f.at(argument))
		case at >= len(r.was) && r.language == script && len(r.family) > 1 && !slices.ContainsFunc(a.taken, func(given []*node) bool { return given == nil }):
			a.others = append(a.others, argument) // An override may take more.
		case at >= len(r.was):
			refuse("the call at %s has more arguments than there are parameters", f.at(argument))
		default:
			a.taken[at], at = []*node{argument}, at+1
		}
	}
	return a
}

// isTypeExpression reports whether a receiver in Go is T or (*T).
func isTypeExpression(f *file, n *node) bool {
	if n = n.Bare(); scope.Is(n, "unary_expression") {
		n = n.Children[0]
	}
	return n != nil && !n.Is(syntax.Call) && !f.Target(n).IsZero() && f.Target(n).IsType()
}

// argumentList returns that of a call. Go's grammar reads f[T](x) as a conversion, which has none.
func argumentList(call *node) *node {
	value := call.Get(syntax.Value)
	if call.Kind != "type_conversion_expression" {
		return value
	}
	opening := call.Get(syntax.Target).End
	list := &node{Tree: call.Tree, Parent: call, Role: syntax.Arguments, Start: opening, End: call.End, Children: []*node{value}}
	list.Start += uint32(max(0, strings.IndexByte(list.Text(), '(')))
	return list
}

func (r *resigning) editCall(f *file, call *node, e graph.Edge, gone map[*node]*file) {
	f.requireScopes("change_signature")
	list := argumentList(call)
	if !list.Is(syntax.Arguments) {
		if r.movesArguments && !r.onlyAddsOptional() {
			refuse("the call at %s has no list of arguments", f.at(call))
		}
		return
	}
	a := r.argumentsOf(f, list, e)
	for _, s := range r.slots {
		if s.isRenamed && s.from >= 0 && len(a.taken[s.from]) == 1 && a.taken[s.from][0].Is(syntax.Keyword) && !s.isRest {
			r.renames = append(r.renames, func() { f.respell(a.taken[s.from][0].Get(syntax.Target), s.name) })
		}
	}
	if !r.movesArguments {
		return
	}
	items, order := r.arrange(f, a, call)
	for _, argument := range scope.Children(list) {
		if !slices.Contains(order, argument) {
			if gone[argument] = f; hasEffects(argument) {
				refuse("the argument at %s may have effects, which would be lost", f.at(argument))
			}
			f.header()
		}
	}
	active := slices.DeleteFunc(slices.Clone(order), func(n *node) bool { return !hasEffects(n) })
	if !slices.IsSortedFunc(active, func(a, b *node) int { return cmp.Compare(a.Start, b.Start) }) {
		refuse("the arguments at %s may have effects, whose order would change", f.at(call))
	}
	f.rewriteList(list, items)
}

// arrange returns the new arguments of a call, and the old ones among them.
func (r *resigning) arrange(f *file, a arguments, call *node) (items [][]patch.Piece, order []*node) {
	keep := func(prefix string, arguments ...*node) {
		for _, n := range arguments {
			items, order = append(items, []patch.Piece{patch.Text(prefix), f.copy(n)}), append(order, n)
		}
	}
	keep("", a.receiver...)
	skipped, byName := 0, false // the optional parameters just before, which the call leaves out
	for _, s := range r.slots {
		var given []*node
		value := s.added.Value
		if s.from >= 0 {
			given = a.taken[s.from]
		} else if r.language == golang {
			value = cmp.Or(value, s.added.Default)
		} else if value == "" && s.added.Default == "" {
			refuse("give the value that the call at %s passes for %s, or a default", f.at(call), s.name)
		}
		if len(given) == 0 && value == "" {
			if s.name != "/" {
				skipped++
			}
			continue
		}
		prefix, isNamed := "", len(given) > 0 && given[0].Is(syntax.Keyword)
		byName = r.language == python && (byName || isNamed || skipped > 0)
		switch {
		case byName && s.isRest:
			refuse("the call at %s cannot pass the rest of its arguments after a named one", f.at(call))
		case byName && !isNamed:
			prefix = s.name + "="
		case r.language == script:
			for ; skipped > 0; skipped-- {
				items = append(items, []patch.Piece{patch.Text("undefined")})
			}
		}
		if keep(prefix, given...); value != "" {
			items = append(items, []patch.Piece{patch.Text(prefix + value)})
		}
		byName = byName || s.isRest && r.language == python
	}
	keep("", a.others...)
	return items, order
}

// checkStillUsed refuses to drop the last use of a local variable in Go, whose compiler then rejects it.
func (r *resigning) checkStillUsed(gone map[*node]*file) {
	isKept := func(use *node) bool {
		if use.Parent.Kind == "expression_list" && use.Parent.Part == syntax.Target || scope.Is(use.Parent, "var_spec", "inc_statement") {
			return false
		}
		for n := use; n != nil; n = n.Parent {
			if gone[n] != nil {
				return false
			}
		}
		return true
	}
	var faults []string
	for argument, f := range gone {
		contains(argument, func(n *node) bool {
			v := f.variables().Of(n)
			if r.language == golang && v != nil && scope.Is(v.Bindings[0].Parent, "expression_list", "var_spec") && !slices.ContainsFunc(f.usesOf(v), isKept) {
				faults = append(faults, fmt.Sprintf("%s at %s would be left unused, which Go rejects", v.Name, f.at(v.Bindings[0])))
			}
			return false
		})
	}
	if len(faults) > 0 {
		refuse("%s", slices.Min(faults))
	}
}
