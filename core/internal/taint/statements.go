package taint

import (
	"maps"
	"strings"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
)

// A state is what is known at one place in a function. It is nil where nothing runs.
type state struct {
	variables map[string]value
	// checked has, by the key of input, the classes that it has been checked for.
	checked map[string]Class
	// notHTML is set once the response has been given another type.
	notHTML bool
}

func newState() *state { return &state{variables: map[string]value{}, checked: map[string]Class{}} }

// join returns the state after either of two, and uses them up.
func join(a, b *state) *state {
	if a == nil {
		return b
	} else if b == nil {
		return a
	}
	for name, v := range b.variables {
		if old, ok := a.variables[name]; ok {
			v = old.or(v)
		}
		a.variables[name] = v
	}
	for key := range a.checked {
		a.checked[key] &= b.checked[key]
	}
	a.notHTML = a.notHTML || b.notHTML
	return a
}

func (s *state) countTaints() (count int) {
	for _, v := range s.variables {
		count += len(v.taints)
	}
	return count
}

// A run is one reading of a function, or of the top level of a file.
type run struct {
	*analysis
	*state
	file *source.File
	lang *language
	// function is nil at the top level.
	function *syntax.Node
	self     string
	summary  *summary
	result   value
	// returned and broke gather the states that leave the function, and the innermost loop or switch.
	returned, broke *state
	loops           int
	// grown lists the variables that were added to, which a closure does for the function around it.
	grown []string
	// tested has the values within the condition that is being read.
	tested map[*syntax.Node]value
	// suspects is set if parameters count as input of the kind Parameter.
	suspects bool
	// route is one that the function handles, if any.
	route *framework.Route
	// work is shared with closures. It counts down, so that no function takes long.
	work *int
}

func (r *run) fork() *state {
	if r.state == nil {
		return nil
	}
	*r.work -= len(r.variables) / 4
	return &state{maps.Clone(r.variables), maps.Clone(r.checked), r.notHTML}
}

// eval reads any node, and returns its value.
func (r *run) eval(n *syntax.Node) (v value) {
	if n == nil || r.state == nil {
		return v
	} else if *r.work--; *r.work < 0 {
		r.giveUp(r.file)
		return v
	}
	switch n.Role {
	case syntax.Comment:
	case syntax.Block:
		r.block(n)
	case syntax.If, syntax.Choice:
		v = r.branch(n)
	case syntax.And, syntax.Or:
		v = r.shortCircuit(n)
	case syntax.Loop:
		r.loop(n)
	case syntax.Switch:
		v = r.choose(n)
	case syntax.Try:
		r.try(n)
	case syntax.Return:
		r.give(n, r.children(n))
		r.returned, r.state = join(r.returned, r.state), nil
	case syntax.Throw:
		r.nodeSinks("<"+n.Kind+">", n, r.children(n))
		r.state = nil
	case syntax.Break, syntax.Continue:
		r.broke, r.state = join(r.broke, r.state), nil
	case syntax.Function:
		v = r.closure(n, value{})
	case syntax.Assign:
		v = r.assign(n)
	default:
		v = r.expression(n)
	}
	if *r.work -= len(v.taints) * len(v.taints); r.tested != nil {
		r.tested[n] = v
	}
	return v
}

func (r *run) block(n *syntax.Node) {
	for child := range n.Code() {
		if r.state == nil && (child.Is(syntax.Function, syntax.Label) || r.function == nil) { // These are reached in other ways.
			r.state = newState()
		}
		v := r.eval(child)
		if strings.HasSuffix(strings.TrimRight(n.Tree.Source[:child.Start], " "), "<?=") {
			r.nodeSinks("<echo_statement>", child, v)
		}
	}
}

// give notes a value that the function returns.
func (r *run) give(at *syntax.Node, v value) {
	if r.route != nil {
		r.nodeSinks("<handler>", at, v)
		r.nodeSinks("<"+r.route.Framework+">", at, v)
	}
	if v = r.noted(v, at, "returned"); r.returned == nil {
		r.result = v
	} else {
		r.result = r.result.or(v)
	}
}

func (r *run) evalAll(nodes []*syntax.Node) (v value) {
	for _, n := range nodes {
		v = r.eval(n)
	}
	return v
}

func (r *run) branch(n *syntax.Node) value {
	r.evalAll(n.All(syntax.Setup))
	test := r.condition(n.Get(syntax.Test))
	otherwise := r.fork()
	test.assume(true)
	v := test.values[test.node] // as PHP's "a ?: b" gives
	if body := n.Get(syntax.Body); body != nil {
		if v = r.eval(body); r.state != nil && test.hasInput() && r.neverReturns(r.file, body, 0) {
			r.state = nil
		}
	}
	then := r.state
	r.state, test.guards = otherwise, then == nil
	test.assume(false)
	v = v.or(r.evalAll(n.All(syntax.Else)))
	r.state = join(then, r.state)
	return v
}

func (r *run) shortCircuit(n *syntax.Node) value {
	if r.tested != nil { // The whole condition is weighed later.
		return r.eval(n.Get(syntax.Test)).or(r.eval(n.Get(syntax.Body)))
	}
	test := r.condition(n.Get(syntax.Test))
	skipped := r.fork()
	test.assume(n.Role == syntax.And)
	v := r.eval(n.Get(syntax.Body))
	ran := r.state
	r.state = skipped
	test.assume(n.Role != syntax.And)
	if r.state = join(r.state, ran); n.Role == syntax.And {
		return v
	}
	return test.values[test.node].or(v)
}

// loop reads a body again while that spreads input to more variables: three times at most, and fewer within other loops.
func (r *run) loop(n *syntax.Node) {
	outer, rounds := r.broke, max(3-r.loops, 1)
	r.loops++
	r.evalAll(n.All(syntax.Setup))
	for round := 0; round < rounds && r.state != nil; round++ {
		var elements value
		if v := r.eval(n.Get(syntax.Value)); n.Get(syntax.Target) != nil {
			r.iterate(n.Get(syntax.Target), v)
			elements = v
		}
		r.evalAll(n.All(syntax.Test))
		before := r.fork()
		if before == nil {
			break
		}
		count := before.countTaints()
		r.broke = nil
		r.eval(n.Get(syntax.Body))
		after := join(r.state, r.broke)
		if r.state = before; after != nil {
			for _, t := range elements.taints { // What is checked of each element holds too if there is none.
				r.clear(value{taints: []taint{t}}, after.checked[t.key], n)
			}
		}
		if r.state = join(r.state, after); r.countTaints() == count {
			break
		}
	}
	r.broke, r.loops = outer, r.loops-1
	r.eval(n.Get(syntax.Else))
}

func (r *run) choose(n *syntax.Node) (v value) {
	r.evalAll(n.All(syntax.Setup))
	subject := r.eval(n.Get(syntax.Value))
	r.store(n.Get(syntax.Target), subject)
	start, outer, total := r.state, r.broke, false
	r.broke = nil
	var ends *state
	n.Walk(func(c *syntax.Node) bool {
		if !c.Is(syntax.Case) {
			return c.Part != syntax.Value && c.Part != syntax.Setup || c == n
		}
		r.state = start
		r.state = r.fork()
		label := c.Get(syntax.Test)
		if label == nil || wordlist.Has("default _", label.Text()) {
			total = true
		} else if r.eval(label); label.Find(syntax.Call) == nil {
			r.clear(subject, anyClass, label)
		}
		for child := range c.Code() {
			if child.Part != syntax.Test {
				v = v.with(r.eval(child).taints...)
			}
		}
		ends = join(ends, r.state)
		return false
	})
	if ends = join(ends, r.broke); !total {
		ends = join(ends, start)
	}
	r.state, r.broke = ends, outer
	return v
}

func (r *run) try(n *syntax.Node) {
	failed := r.fork()
	r.evalAll(n.All(syntax.Body))
	failed = join(failed, r.fork())
	r.eval(n.Get(syntax.Else))
	ends := r.state
	for child := range n.Code() {
		if child.Is(syntax.Catch) {
			r.state = failed
			r.state = r.fork()
			r.eval(child.Get(syntax.Body))
			ends = join(ends, r.state)
		}
	}
	r.state = ends
	if last := n.Children[len(n.Children)-1]; last.Is(syntax.Finally) {
		r.state = join(r.state, failed)
		if r.children(last); ends == nil {
			r.state = nil
		}
	}
}
