package flow

import (
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
)

// A Block is a node of a function's branch graph. The first is its entry and the last its exit.
type Block struct {
	// Kind is "entry", "exit", "statement", "if", "loop", "switch", "try", "catch", "finally",
	// "return", "throw", "break", "continue", "goto" or "label".
	Kind          string
	Line, EndLine int
	// Text is the first line of a statement, or the heading of one that branches.
	Text string
	Next []Branch
	// Unreachable is set if no path leads here from the entry.
	Unreachable bool
}

// A Branch leads to the block of that index. Its label tells when, such as "true" or "case 1".
type Branch struct {
	To    int
	Label string
}

// Control returns the branch graph of a function, by statement, in the order of the source. The functions
// within it are single statements. With merge, each straight run of statements is one block.
func Control(ctx context.Context, s graph.Symbol, merge bool) ([]Block, error) {
	function, err := functionOf(ctx, s)
	if err != nil {
		return nil, err
	}
	text, _ := s.Snapshot().Text(s.Path())
	c := &control{text: text, merge: merge, labels: map[string]int{}, blocks: []Block{{Kind: "entry", Line: s.Line(), EndLine: s.Line()}}}
	open := c.statement(function.Get(syntax.Body), ends{{}})
	for _, j := range c.jumps {
		if label, ok := c.labels[j.label]; ok && j.role == syntax.Goto {
			c.join(j.ends, label)
		} else {
			open = append(open, j.ends...)
		}
	}
	_, last := s.Lines()
	c.blocks = append(c.blocks, Block{Kind: "exit", Line: last, EndLine: last})
	c.join(open, len(c.blocks)-1)
	c.markUnreachable()
	return c.blocks, nil
}

// An end is a branch that leads to whatever comes next.
type end struct {
	from  int
	label string
}

type ends []end

// A jump waits for the statement around it that it leaves.
type jump struct {
	role  syntax.Role
	label string
	ends  ends
}

type control struct {
	text   *graph.Text
	merge  bool
	blocks []Block
	jumps  []jump
	labels map[string]int
}

func (c *control) join(open ends, to int) {
	for _, e := range open {
		if b := (Branch{to, e.label}); !slices.Contains(c.blocks[e.from].Next, b) {
			c.blocks[e.from].Next = append(c.blocks[e.from].Next, b)
		}
	}
}

// add appends a block for the first line of n.
func (c *control) add(kind string, n *syntax.Node, text string, open ends) int {
	line := c.text.LineAt(n.Start)
	c.blocks = append(c.blocks, Block{Kind: kind, Line: line, EndLine: line, Text: text})
	c.join(open, len(c.blocks)-1)
	return len(c.blocks) - 1
}

// take returns the ends of the jumps since mark that a test accepts, and forgets them.
func (c *control) take(mark int, accepts func(jump) bool) (taken ends) {
	kept := c.jumps[:mark]
	for _, j := range c.jumps[mark:] {
		if accepts(j) {
			taken = append(taken, j.ends...)
		} else {
			kept = append(kept, j)
		}
	}
	c.jumps = kept
	return taken
}

// leaving returns the test for the jumps of a role that mean the statement n.
func leaving(role syntax.Role, n *syntax.Node) func(jump) bool {
	return func(j jump) bool {
		// A label stands around its statement, or is the first thing in it.
		return j.role == role && (j.label == "" || j.label == n.Get(syntax.Other).Text() ||
			n.Parent.Is(syntax.Label) && j.label == n.Parent.Get(syntax.Target).Text())
	}
}

// statement adds the blocks of n, which open leads to, and returns the ways on from it.
func (c *control) statement(n *syntax.Node, open ends) ends {
	if n == nil {
		return open
	}
	switch n.Role {
	case syntax.Block:
		if slices.ContainsFunc(n.Children, isHandler) {
			return c.try(n, open)
		}
		return c.rest(n, open)
	case syntax.If:
		at := c.add("if", n, "if "+testOf(n), open)
		return append(c.statement(n.Get(syntax.Body), ends{{at, "true"}}), c.statement(n.Get(syntax.Else), ends{{at, "false"}})...)
	case syntax.Loop:
		return c.loop(n, open)
	case syntax.Switch:
		return c.choose(n, open)
	case syntax.Try:
		return c.try(n, open)
	case syntax.Label:
		mark, name := len(c.jumps), n.Get(syntax.Target).Text()
		c.labels[name] = c.add("label", n, name, open)
		open = c.rest(n, ends{{from: c.labels[name]}})
		return append(open, c.take(mark, func(j jump) bool { return j.role == syntax.Break && j.label == name })...)
	case syntax.Fallthrough:
		c.jumps = append(c.jumps, jump{role: n.Role, ends: open})
		return nil
	case syntax.Return, syntax.Break, syntax.Continue, syntax.Goto:
		return c.jump(n.Role, n, open)
	}
	if n.Exits() {
		return c.jump(syntax.Throw, n, open)
	}
	inner := slices.IndexFunc(n.Children, func(child *syntax.Node) bool { return child.Is(syntax.Block, syntax.If, syntax.Return, syntax.Throw) })
	switch {
	case n.Role == syntax.Plain && n.Part == syntax.Else: // a clause around the statements
		return c.rest(n, open)
	case n.Role == syntax.Plain && inner >= 0: // such as Python's "with"
		return c.statement(n.Children[inner], c.simple(n, n.Start+1, open))
	}
	return c.simple(n, n.End, open)
}

// rest adds the children of n that are no particular part of it.
func (c *control) rest(n *syntax.Node, open ends) ends {
	for _, child := range n.All(syntax.Other) {
		open = c.statement(child, open)
	}
	return open
}

func firstLine(n *syntax.Node) string {
	line, _, more := strings.Cut(n.Text(), "\n")
	if line = strings.TrimSpace(line); more {
		return line + " …"
	}
	return line
}

func (c *control) simple(n *syntax.Node, endOffset uint32, open ends) ends {
	if len(n.Children) == 1 && n.Children[0].Is(syntax.Literal) || n.Is(syntax.Literal) && n.Parent.Is(syntax.Block) { // documentation
		return open
	}
	at := len(c.blocks) - 1
	if !c.merge || len(open) != 1 || open[0] != (end{from: at}) || c.blocks[at].Kind != "statement" {
		at = c.add("statement", n, firstLine(n), open)
	}
	c.blocks[at].EndLine = c.text.LineAt(endOffset - 1)
	return ends{{from: at}}
}

func (c *control) jump(role syntax.Role, n *syntax.Node, open ends) ends {
	kind := [...]string{syntax.Return: "return", syntax.Throw: "throw", syntax.Break: "break", syntax.Continue: "continue", syntax.Goto: "goto"}[role]
	at := c.add(kind, n, firstLine(n), open)
	c.jumps = append(c.jumps, jump{role, n.Get(syntax.Target).Text(), ends{{from: at}}})
	return nil
}

func (c *control) loop(n *syntax.Node, open ends) ends {
	var test int
	mark := len(c.jumps)
	start := c.add("loop", n, heading(n), open)
	if n.Flags&syntax.TestsLast == 0 {
		test, open = start, c.statement(n.Get(syntax.Body), ends{{start, "each"}})
		c.join(append(open, c.take(mark, leaving(syntax.Continue, n))...), start)
	} else {
		open = c.statement(n.Get(syntax.Body), ends{{from: start}})
		test = c.add("if", n.Get(syntax.Test), "while "+testOf(n), append(open, c.take(mark, leaving(syntax.Continue, n))...))
		c.join(ends{{test, "true"}}, start)
	}
	broken := c.take(mark, leaving(syntax.Break, n))
	if isEndless(n) {
		return broken
	}
	return append(c.statement(n.Get(syntax.Else), ends{{test, "done"}}), broken...)
}

func isEndless(loop *syntax.Node) bool {
	test := strings.Trim(loop.Get(syntax.Test).Bare().Text()+loop.Get(syntax.Setup).Get(syntax.Test).Text(), "; ")
	return loop.Get(syntax.Value) == nil && (test == "" || test == "1" || strings.EqualFold(test, "true"))
}

// catchesAll reports whether a case or a catch has no test, or one that is only a wildcard.
func catchesAll(n *syntax.Node) bool {
	tests := n.All(syntax.Test)
	return len(tests) == 0 || len(tests) == 1 && (tests[0].Text() == "_" || tests[0].Text() == "default")
}

func (c *control) choose(n *syntax.Node, open ends) (after ends) {
	mark, at := len(c.jumps), c.add("switch", n, heading(n), open)
	total := n.Flags&syntax.Total != 0
	var falling ends
	n.Walk(func(inner *syntax.Node) bool {
		if !inner.Is(syntax.Case) {
			return inner == n || inner.Part == syntax.Other
		}
		total = total || catchesAll(inner)
		start := len(c.jumps)
		if falling = c.rest(inner, append(falling, end{at, heading(inner)})); inner.Flags&syntax.FallsThrough == 0 {
			after, falling = append(after, falling...), c.take(start, func(j jump) bool { return j.role == syntax.Fallthrough })
		}
		return false
	})
	if after = append(after, falling...); !total {
		after = append(after, c.statement(n.Get(syntax.Else), ends{{at, "no match"}})...)
	}
	if n.Flags&syntax.Breakable != 0 {
		after = append(after, c.take(mark, leaving(syntax.Break, n))...)
	}
	return after
}

func isHandler(n *syntax.Node) bool { return n.Is(syntax.Catch, syntax.Finally) }

// try lets the statement itself lead to each handler, since anything in its body may throw.
func (c *control) try(n *syntax.Node, open ends) ends {
	mark, at := len(c.jumps), c.add("try", n, "try", open)
	open = c.statement(n.Get(syntax.Body), ends{{from: at}})
	for i := 0; n.Is(syntax.Block) && !isHandler(n.Children[i]); i++ {
		if !n.Children[i].Is(syntax.Comment) {
			open = c.statement(n.Children[i], open)
		}
	}
	thrown := c.take(mark, func(j jump) bool { return j.role == syntax.Throw })
	uncaught := thrown
	var handled ends
	for _, handler := range n.All(syntax.Other) {
		if !handler.Is(syntax.Catch) {
			continue
		}
		if catchesAll(handler) {
			uncaught = nil
		}
		start := c.add("catch", handler, heading(handler), append(ends{{at, "throws"}}, thrown...))
		handled = append(handled, c.statement(handler.Get(syntax.Body), ends{{from: start}})...)
	}
	if len(uncaught) > 0 {
		c.jumps = append(c.jumps, jump{role: syntax.Throw, ends: uncaught})
	}
	open = append(c.statement(n.Get(syntax.Else), open), handled...)
	if i := slices.IndexFunc(n.Children, func(child *syntax.Node) bool { return child.Is(syntax.Finally) }); i >= 0 {
		return c.finally(n.Children[i], mark, append(ends{{at, "throws"}}, open...), len(open) > 0)
	}
	return open
}

// finally sends the jumps since mark through a clause, and lets them go on from its end.
func (c *control) finally(n *syntax.Node, mark int, open ends, goesOn bool) ends {
	waiting := slices.Clone(c.jumps[mark:])
	open = append(open, c.take(mark, func(jump) bool { return true })...)
	open = c.rest(n, ends{{from: c.add("finally", n, "finally", open)}})
	for _, j := range waiting {
		j.ends = slices.Clone(open)
		c.jumps = append(c.jumps, j)
	}
	if len(waiting) > 0 && len(open) > 0 && c.blocks[open[0].from].Kind == "statement" {
		// What follows the clause must not be merged into its last block, which the jumps leave from too.
		open[0].label = "then"
	}
	if !goesOn {
		return nil
	}
	return open
}

func (c *control) markUnreachable() {
	for i := range c.blocks[1:] {
		c.blocks[i+1].Unreachable = true
	}
	for stack := []int{0}; len(stack) > 0; {
		from := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, b := range c.blocks[from].Next {
			if c.blocks[b.To].Unreachable {
				c.blocks[b.To].Unreachable, stack = false, append(stack, b.To)
			}
		}
	}
}
