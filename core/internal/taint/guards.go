package taint

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/internal/wordlist"
)

// A condition is a test that has been read, with the values within it.
type condition struct {
	*run
	node   *syntax.Node
	values map[*syntax.Node]value
	// guards is set if the other branch leaves. Then a check clears input whichever way it came out, since it may look for what is bad.
	guards bool
}

func (r *run) condition(n *syntax.Node) *condition {
	c, outer := &condition{run: r, node: n, values: map[*syntax.Node]value{}}, r.tested
	r.tested = c.values
	r.eval(n)
	r.tested = outer
	return c
}

// assume clears the input that has been checked if the test comes out so.
func (c *condition) assume(truth bool) {
	if c.hasInput() {
		c.learn(c.node, truth)
	}
}

func (c *condition) hasInput() bool {
	for _, v := range c.values {
		if len(v.taints) > 0 {
			return true
		}
	}
	return false
}

// neverReturns reports whether a statement of a file ends by throwing or exiting, itself or through functions of the project.
func (a *analysis) neverReturns(f *source.File, n *syntax.Node, depth int) bool {
	for n != nil && (n.Is(syntax.Block) || n.Kind == "expression_statement") {
		var last *syntax.Node
		for child := range n.Code() {
			last = child
		}
		n = last
	}
	if !n.Is(syntax.Call) || n.Exits() || depth == maxDepth {
		return n.Is(syntax.Throw) || n.Is(syntax.Call) && n.Exits()
	}
	callee := f.Target(n)
	if !callee.InProject() || !callee.IsCallable() || !callee.Owner().IsZero() { // A method may be there to be overridden.
		return false
	} else if f = a.open(callee); f == nil {
		return false
	}
	body := f.Declaration(callee).Find(syntax.Function).Get(syntax.Body)
	return body != nil && body.Find(syntax.Return) == nil && a.neverReturns(f, body, depth+1)
}

func (c *condition) learn(n *syntax.Node, truth bool) {
	if n = n.Bare(); n == nil || c.state == nil {
		return
	}
	switch {
	case n.Is(syntax.And, syntax.Or) && truth == (n.Role == syntax.And):
		c.learn(n.Get(syntax.Test), truth)
		c.learn(n.Get(syntax.Body), truth)
	case n.Is(syntax.And, syntax.Or):
		other := c.fork()
		c.learn(n.Get(syntax.Test), truth)
		other, c.state = c.state, other
		c.learn(n.Get(syntax.Body), truth)
		c.state = join(c.state, other)
	case n.Is(syntax.Call):
		c.learnFromCall(n, truth || c.guards && !approves(source.NameOf(n)), truth)
	case n.Is(syntax.Member) && n.Flags&syntax.Indexes != 0 && truth: // allowed[key]
		c.clear(c.values[n.Get(syntax.Target)], anyClass, n)
	case n.Is(syntax.Name, syntax.Member) && !truth: // What is empty does no harm.
		c.clear(c.values[n].only(func(t taint) bool { return t.whole && t.within == "" }), anyClass, n)
	case n.Is(syntax.Assign):
		c.learn(n.Get(syntax.Value), truth)
	case len(n.Children) == 1 && !n.Is(syntax.Name):
		c.learn(n.Children[0], truth != (n.Text()[0] == '!' || n.Kind == "not_operator"))
	case len(n.Children) == 2 && n.Is(syntax.Plain):
		c.learnFromComparison(n, truth)
	}
}

func (c *condition) learnFromComparison(n *syntax.Node, truth bool) {
	left, right := n.Children[0].Bare(), n.Children[1].Bare()
	a, b := c.values[left], c.values[right]
	switch operator := between(n.Children[0], n.Children[1]); operator {
	case "in", "not in":
		c.learnFromLookup(n, []value{a, b}, truth == (operator == "in"))
		return
	case "==", "===", "!=", "!==":
		if truth == (operator[0] == '=') && (len(a.taints) == 0 || len(b.taints) == 0) {
			c.clear(a.with(b.taints...), anyClass, n)
		}
	}
	// Which result of a check is the good one, as in "indexOf(x) < 0", is not worked out.
	for _, side := range []*syntax.Node{left, right} {
		if side.Is(syntax.Call) && (truth || c.guards) {
			c.learnFromCall(side, true, true)
			c.learnFromCall(side, true, false)
		}
	}
}

func (c *condition) learnFromCall(n *syntax.Node, passed, truth bool) {
	operands := []value{c.values[receiverOf(n)]}
	for _, arg := range n.Arguments() {
		operands = append(operands, c.values[arg.Value])
	}
	name, word := c.values[n].name, source.NameOf(n)
	switch {
	case word == nil:
	case c.lang.find(name, looksUp) != nil:
		if strings.HasPrefix(word.Text(), "equals") && truth {
			c.clear(operands[0].with(operands[len(operands)-1].taints...), anyClass, n)
		}
		c.learnFromLookup(n, operands, truth)
	case word.Text() == "isset" && len(operands) > 1:
		c.learn(n.Arguments()[0].Value, truth)
	case word.Text() == "empty" && c.lang == php && len(operands) > 1:
		c.learn(n.Arguments()[0].Value, !truth)
	case passed:
		class := c.checkedBy(name, word.Text()) | c.checks[n]
		if a := c.lang.find(name, checks); a != nil {
			class = a.class
		}
		for _, operand := range operands {
			c.clear(operand, class, n)
		}
	}
}

// judgesArgument reports whether a function of the project is named as a test of what its argument says, not of whether it is there.
func judgesArgument(name string) bool {
	words := terms.Split(name)
	return len(words) > 1 && words[0] == "is" && !mentions(strings.Join(words, " "), "empty blank null nil none string array object set defined present")
}

// approves reports whether the name of a check says that it is true of good input.
func approves(name *syntax.Node) bool {
	return name != nil && slices.ContainsFunc(terms.Split(name.Text()), func(word string) bool {
		return wordlist.Has("valid allow allowed safe permitted trusted numeric isdigit isalnum", word)
	})
}

// learnFromLookup clears input that is found in a collection, and a path in which ".." is not.
func (c *condition) learnFromLookup(n *syntax.Node, operands []value, found bool) {
	class := anyClass
	if i := slices.IndexFunc(operands, func(v value) bool { _, ok := v.constant(); return ok }); i >= 0 {
		if class = Path; found || !mentions(operands[i].text, ".. /") {
			return
		}
	} else if !found {
		return
	}
	for _, operand := range operands {
		c.clear(operand, class, n)
	}
}

// checkedBy returns the classes for which a call checks its operands wherever it stands, as one does that throws.
func (r *run) checkedBy(name, word string) Class {
	if a := r.lang.find(name, checks); a != nil && (a.class == anyClass || word == "relative_to") {
		return a.class
	}
	words := terms.Split(word)
	has := func(these string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return wordlist.Has(these, w) })
	}
	if has("null nil none empty blank") {
		return 0
	} else if has("valid invalid validate validated allow allowed allowlist whitelist whitelisted permitted trusted assert ensure") || has("safe unsafe") && has("is has") || len(words) > 2 && words[0] == "safe" && wordlist.Has("for to", words[1]) ||
		has("check verify") && !has("password login credentials user output call exists") {
		return anyClass
	}
	return 0
}

// cleanedBy returns the classes to which a function that no vocabulary has makes input harmless, by its name.
func cleanedBy(word string) Class {
	switch word = strings.ToLower(word); {
	case !mentions(word, "sanitiz sanitis escape quote specialchars secure_ slugify") || mentions(word, "unescape unquote decode"):
		return 0
	case mentions(word, "html xss"):
		return XSS
	case strings.Contains(word, "sql"):
		return SQL
	}
	return anyClass
}

// isLive reports whether input can still do any harm.
func isLive(t taint) bool { return t.safe != anyClass }

// clear notes that the input in a value has been checked, and with it all that is made from the same input.
func (r *run) clear(v value, class Class, by *syntax.Node) {
	if class == 0 || r.state == nil {
		return
	}
	news := false
	for _, t := range v.taints {
		if t.isParameter() && (by.Is(syntax.Call) || by.Kind == "comparison_operator" && strings.Contains(by.Text(), " in ")) {
			if r.summary.checks |= class; r.loops > 0 && class == anyClass && !by.Is(syntax.Call) {
				r.summary.sought = append(r.summary.sought, t.key)
			}
		}
		if isLive(t) && r.checked[t.key]&class != class {
			r.checked[t.key] |= class
			news = true
		}
	}
	if news {
		*r.work -= len(r.variables)
		for name, held := range r.variables {
			r.variables[name] = r.stillUnchecked(held, by)
		}
	}
}

// stillUnchecked returns a value with the checks so far applied to it.
func (r *run) stillUnchecked(v value, by *syntax.Node) value {
	if r.state == nil || len(r.checked) == 0 {
		return v
	}
	return v.changed(func(t *taint) {
		var class Class
		for key := t.key; key != ""; key = key[:max(strings.LastIndexByte(key, '.'), 0)] {
			class |= r.checked[key]
		}
		if t.safe&class != class {
			t.safe, t.trail = t.safe|class, t.trail.then(r.file, by, madeSafe+"a check")
		}
	})
}
