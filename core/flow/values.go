package flow

import (
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/syntax"
)

// origins is a set of a function's parameters, by position. Those past the last bit share it.
type origins uint64

func origin(position int) origins { return 1 << min(position, 63) }

// A sink is a place that values from some parameters reach.
type sink struct {
	// node is a call, an assignment's target, a test, a return or a throw.
	node *syntax.Node
	kind Kind
	// argument is the position among a call's arguments.
	argument int
}

// values follows the parameters of one function through its variables. A variable holds what any
// path may have put there, and an expression all that it mentions. Fields are not told apart.
type values struct {
	parameters []string
	// declared holds the first name of each Parameter node, or "".
	declared []string
	held     map[string]origins
	reached  map[sink]origins
	order    []sink
	// depth counts the functions within the one that is followed.
	depth     int
	repeating bool
}

func follow(function *syntax.Node) *values {
	v := &values{held: map[string]origins{}, reached: map[sink]origins{}}
	for _, list := range parameterLists(function) {
		v.parameters = append(v.parameters, bound(list)...)
		list.Walk(func(n *syntax.Node) bool {
			if n.Is(syntax.Parameter) {
				v.declared = append(v.declared, append(bound(n), "")[0])
			}
			return !n.Is(syntax.Parameter)
		})
	}
	for i, name := range v.parameters {
		v.held[name] = origin(i)
	}
	body := function.Get(syntax.Body)
	if statements := body.All(syntax.Other); body.Is(syntax.Block) && body.Tree.Table.EndsInResult && len(statements) > 0 {
		v.all(statements[:len(statements)-1])
		body = statements[len(statements)-1]
	}
	if from := v.eval(body); isResult(body) {
		v.reach(sink{node: body.Bare(), kind: Returned}, from)
	}
	return v
}

// isResult reports whether a function's body, or its last statement, is an expression whose value it returns.
func isResult(n *syntax.Node) bool {
	if n.Parent.Is(syntax.Function) {
		return !n.Is(syntax.Block)
	}
	return !strings.HasSuffix(n.Text(), ";") && !leaves(n)
}

// parameterLists returns the nodes that hold the parameters of a function.
func parameterLists(function *syntax.Node) []*syntax.Node {
	lists := function.All(syntax.Target)
	for i, target := range lists {
		if list := target.Find(syntax.Parameters); list != nil {
			lists[i] = list
		}
	}
	return lists
}

// nameOf returns a variable's name without PHP's mark, as parameters are named in facts and named arguments.
func nameOf(n *syntax.Node) string {
	if n != nil && len(n.Children) == 1 {
		return n.Children[0].Text()
	}
	return n.Text()
}

// bound returns the names that a pattern or a list of parameters binds.
func bound(n *syntax.Node) (names []string) {
	n.Walk(func(inner *syntax.Node) bool {
		if inner.Is(syntax.Parameter) {
			for _, target := range inner.All(syntax.Target) {
				names = append(names, bound(target)...)
			}
		} else if inner.Is(syntax.Name) {
			names = append(names, nameOf(inner))
		}
		return !inner.Is(syntax.Parameter, syntax.Member)
	})
	return names
}

func (v *values) reach(s sink, from origins) {
	if from == 0 {
		return
	}
	if v.reached[s] == 0 {
		v.order = append(v.order, s)
	}
	v.reached[s] |= from
}

// eval follows n, and returns the parameters that its value may come from.
func (v *values) eval(n *syntax.Node) (from origins) {
	if n == nil {
		return 0
	}
	switch n.Role {
	case syntax.Name:
		return v.held[nameOf(n)]
	case syntax.Keyword:
		return v.eval(n.Get(syntax.Value))
	case syntax.Member:
		if from = v.eval(n.Get(syntax.Value)); n.Flags&syntax.Indexes != 0 {
			from |= v.eval(n.Get(syntax.Target))
		}
		return from
	case syntax.Call:
		return v.call(n)
	case syntax.Assign:
		return v.assign(n)
	case syntax.Function:
		return v.closure(n)
	case syntax.If, syntax.Choice:
		return v.branch(n)
	case syntax.Loop:
		v.loop(n)
		return 0
	case syntax.Switch:
		v.eval(n.Get(syntax.Setup))
		v.reach(sink{node: n, kind: Tested}, v.assign(n))
		return v.maybe(n.All(syntax.Other)...) | v.maybe(n.Get(syntax.Else))
	case syntax.Case:
		v.reach(sink{node: n, kind: Tested}, v.all(n.All(syntax.Test)))
		return v.maybe(n.All(syntax.Other)...)
	case syntax.Try, syntax.Catch, syntax.And, syntax.Or:
		for child := range n.Code() {
			from |= v.maybe(child)
		}
		return from
	}
	// A comprehension binds its names after it uses them.
	if n.Role == syntax.Plain && len(n.Children) > 1 && n.Children[1].Is(syntax.Assign) && !n.Children[0].Is(syntax.Assign) && n.Part != syntax.Setup {
		return v.all(n.Children[1:]) | v.eval(n.Children[0])
	}
	from = v.all(n.Children)
	if n.Is(syntax.Return) && v.depth == 0 {
		v.reach(sink{node: n, kind: Returned}, from)
	} else if n.Is(syntax.Throw) {
		v.reach(sink{node: n, kind: Thrown}, from)
	}
	return from
}

func (v *values) all(nodes []*syntax.Node) (from origins) {
	for _, n := range nodes {
		from |= v.eval(n)
	}
	return from
}

// maybe follows code that need not run.
func (v *values) maybe(nodes ...*syntax.Node) origins {
	before := maps.Clone(v.held)
	defer v.merge(before)
	return v.all(nodes)
}

func (v *values) merge(other map[string]origins) {
	for name, from := range other {
		v.held[name] |= from
	}
}

func (v *values) branch(n *syntax.Node) origins {
	v.eval(n.Get(syntax.Setup))
	tested := v.eval(n.Get(syntax.Test))
	v.reach(sink{node: n.Get(syntax.Test), kind: Tested}, tested)
	for _, pattern := range n.All(syntax.Target) {
		v.store(pattern, tested, false)
	}
	before := maps.Clone(v.held)
	from := v.eval(n.Get(syntax.Body))
	taken := v.held
	v.held = before
	if from |= v.eval(n.Get(syntax.Else)); !leaves(n.Get(syntax.Body)) || n.Get(syntax.Body).Find(syntax.Return) == nil {
		v.merge(taken)
	}
	return from
}

// loop follows a body until nothing more reaches its variables. The outermost loop does the repeating for all.
func (v *values) loop(n *syntax.Node) {
	const maxRounds = 8
	isOutermost := !v.repeating
	v.repeating = true
	v.eval(n.Get(syntax.Setup))
	for range maxRounds {
		before := maps.Clone(v.held)
		v.assign(n)
		v.reach(sink{node: n.Get(syntax.Test), kind: Tested}, v.eval(n.Get(syntax.Test)))
		v.eval(n.Get(syntax.Body))
		if v.merge(before); !isOutermost || maps.Equal(before, v.held) {
			break
		}
	}
	v.repeating = !isOutermost
	v.maybe(n.Get(syntax.Else))
}

// closure follows a function within the body, whose own parameters hide the variables of their names.
func (v *values) closure(n *syntax.Node) origins {
	before := maps.Clone(v.held)
	var own []string
	for _, list := range parameterLists(n) {
		own = append(own, bound(list)...)
	}
	for _, name := range own {
		v.held[name] = 0
	}
	v.depth++
	from := v.eval(n.Get(syntax.Body))
	v.depth--
	for _, name := range own {
		v.held[name] = 0
	}
	if v.merge(before); n.Get(syntax.Body).Is(syntax.Block) {
		return 0
	}
	return from
}

func (v *values) call(n *syntax.Node) origins {
	callee := n.Get(syntax.Target)
	var receiver origins
	if others := n.All(syntax.Other); len(others) > 0 && callee != nil && others[0].Start < callee.Start { // The callee is only the name of a member.
		receiver = v.eval(others[0])
		defer v.all(others[1:])
	} else {
		receiver = v.eval(callee)
		defer v.all(others)
	}
	v.reach(sink{node: n, kind: Called}, receiver)
	var given origins
	for i, arg := range n.Arguments() {
		from := v.eval(arg.Value)
		v.reach(sink{n, Passed, i}, from)
		given |= from
	}
	// A method whose result is dropped is called to change its receiver, as "list.append(x)" is.
	if name := callee.Get(syntax.Value); callee.Is(syntax.Member) && name.Is(syntax.Name) && isStatement(n) {
		if _, isVariable := v.held[nameOf(name)]; isVariable && !slices.Contains(v.parameters, nameOf(name)) {
			v.held[nameOf(name)] |= given
		}
	}
	return receiver | given
}

func isStatement(n *syntax.Node) bool {
	return n.Parent.Is(syntax.Block) || n.Parent.Is(syntax.Plain) && len(n.Parent.Children) == 1 && n.Parent.Parent.Is(syntax.Block)
}

// assign follows the Value of n into its Target.
func (v *values) assign(n *syntax.Node) origins {
	targets, sources := n.All(syntax.Target), n.All(syntax.Value)
	if len(targets) == 1 && len(sources) == 1 && targets[0].Is(syntax.Plain) && sources[0].Is(syntax.Plain) &&
		len(targets[0].Children) == len(sources[0].Children) && n.Is(syntax.Assign) && n.Parent.Role != syntax.Loop {
		targets, sources = targets[0].Children, sources[0].Children // a, b = b, a
	}
	each, all := make([]origins, len(sources)), origins(0)
	for i, source := range sources {
		each[i] = v.eval(source)
		all |= each[i]
	}
	for i, target := range targets {
		from := all
		if len(targets) == len(sources) {
			from = each[i]
		}
		v.store(target, from, n.Flags&syntax.Updates != 0 && n.Is(syntax.Assign))
	}
	return all
}

func (v *values) store(target *syntax.Node, from origins, updates bool) {
	target.Walk(func(n *syntax.Node) bool {
		switch {
		case n.Is(syntax.Name) && nameOf(n) != "_":
			if !updates {
				v.held[nameOf(n)] = 0
			}
			v.held[nameOf(n)] |= from
			v.reach(sink{node: n, kind: Assigned}, from)
		case n.Is(syntax.Member):
			v.reach(sink{node: n, kind: Stored}, from)
			v.reach(sink{node: n, kind: Mutated}, v.ownParameter(n))
			if root := n.Find(syntax.Name); root != nil && !slices.Contains(v.parameters, nameOf(root)) {
				v.held[nameOf(root)] |= from
			}
		}
		return !n.Is(syntax.Member)
	})
}

// ownParameter returns the parameter that a chain of members starts at, if it still holds its first value.
func (v *values) ownParameter(member *syntax.Node) origins {
	name := nameOf(member.Find(syntax.Name))
	if i := slices.Index(v.parameters, name); i >= 0 {
		return v.held[name] & origin(i)
	}
	return 0
}
