package taint

import (
	"strings"

	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
)

// A hit is input that has come to a sink, which is the last step of its trail.
type hit struct {
	taint
	sink *api
}

// nodeSinks gives a value to the sinks that are no calls: statements, keys and members that are assigned.
func (r *run) nodeSinks(name string, n *syntax.Node, v value) {
	if r.state != nil && r.lang.find(name, sink) != nil {
		r.callSinks(&call{node: n, name: name, assigned: v}, false)
	}
}

// callSinks gives the arguments of a call to its sinks, and reports whether it surely is one.
// With byUse, only those count that are known by the text that they are given.
func (r *run) callSinks(c *call, byUse bool) (sure bool) {
	if list := c.node.Get(syntax.Value); list.Is(syntax.Literal) && c.node.Is(syntax.Call) {
		return false // The tag of a template is given the values apart from the text.
	} else if c.node.Kind == "explicit_constructor_invocation" {
		return false // A subclass is often there to make its base safe.
	}
	for _, a := range r.lang.all(c.name) {
		if a.role != sink || byUse && a.needs != inSQL || a.when.args != "" && !r.holds(c, a.when) || a.unless.args != "" && r.holds(c, a.unless) {
			continue
		}
		if a.class == Crypto {
			r.report(hit{taint{trail: (*step)(nil).then(r.file, c.node, "")}, a})
			continue
		}
		sure = sure || a.needs == 0 && a.when.args == ""
		for _, v := range c.pick(a.args) {
			for _, t := range v.taints {
				if field, _, _ := strings.Cut(t.within, fieldEnd); field == "" || a.fields == anyField || wordlist.Has(a.fields, field) {
					t.trail = t.trail.then(r.file, c.node, "")
					if a.class != XSS || !isRetyped(c.node) && !isMadePlain(c.node) {
						r.reach(hit{t, a})
					}
				}
			}
		}
	}
	return sure
}

// reach reports a hit, or leaves that to the callers if its input is theirs.
func (r *run) reach(h hit) {
	switch {
	case h.sink.class == XSS && r.notHTML:
	case h.isParameter():
		r.summary.add(h)
	case h.marks&h.sink.needs != h.sink.needs || h.marks&h.sink.spares != 0:
	case h.safe&h.sink.class != 0 && (h.kind == Parameter || !h.wasMadeSafe()):
	case h.kind == Parameter && !h.isSuspect():
	default:
		r.report(h)
	}
}

// wasMadeSafe tells input that code has cleaned from input that could do no harm where it stands.
func (t taint) wasMadeSafe() bool {
	for s := t.trail; s != nil; s = s.before {
		if strings.HasPrefix(s.note, madeSafe) {
			return true
		}
	}
	return false
}

const madeSafe = "made safe by "

// isSuspect reports whether a parameter is used as only a constant should be: as a value within SQL, or within a line for a shell.
func (h hit) isSuspect() bool {
	switch h.sink.class {
	case SQL:
		return h.marks&inSQL != 0 && h.marks&asOperand != 0
	case Command:
		return h.marks&inText != 0 && (h.marks&inScript != 0 || h.sink.isShell)
	}
	return false
}
