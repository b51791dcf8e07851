package value

import (
	"strings"

	"github.com/trace/trace/core/internal/syntax"
)

// An entry is a constant key of a container, both as they are written: app.config["URL"].
type entry struct{ container, key string }

func (c *code) entryOf(e *expr) (entry, bool) {
	if e == nil || e.op != opIndex || e.args[1].op != opText {
		return entry{}, false
	}
	return entry{c.source[e.args[0].start:e.args[0].end], e.args[1].text}, true
}

// setting returns what a file assigns to an entry that it reads elsewhere, if it does so just once, or nil.
// That is how settings are kept in a library's container, of which nothing else is known.
func (m *Machine) setting(read Site) Value {
	if read.expr == nil {
		return nil
	}
	e, ok := read.module.entryOf(read.expr)
	if !ok || strings.Count(read.module.source, e.key) < 2 {
		return nil
	}
	mod := m.module(read.module.file)
	if mod == nil || len(mod.entries[e]) != 1 {
		return nil
	}
	assigned := mod.entries[e][0]
	if assigned == nil || assigned.start <= read.expr.start && read.expr.start < assigned.end {
		return nil
	}
	return m.eval(assigned, mod.scope)
}

// injected returns the string that Spring's @Value gives a declaration, or nil. A placeholder is its default, or
// else a hole that has both its key and the variable's name, since either may tell which service it leads to.
func (l *lowerer) injected(n *syntax.Node, name string) *expr {
	if l.dialect != "java" && l.dialect != "kotlin" {
		return nil
	} else if n.Kind == "variable_declarator" {
		n = n.Parent
	}
	if !strings.Contains(n.Text(), "@Value(") {
		return nil
	}
	for _, call := range l.decorators(n) {
		if call.op != opCall || len(call.args) != 2 || call.args[0].text != "Value" || call.args[1].op != opText {
			continue
		}
		var open, usual Text
		for rest, found := strings.ReplaceAll(call.args[1].text, `\$`, "$"), true; found; {
			var known, placeholder string
			known, rest, found = strings.Cut(rest, "${")
			if open, usual = open+Text(known), usual+Text(known); found {
				placeholder, rest, _ = strings.Cut(rest, "}")
				key, fallback, hasFallback := strings.Cut(placeholder, ":")
				if open += Hole(key + " " + name); !hasFallback {
					fallback = string(Hole(key + " " + name))
				}
				usual += Text(fallback)
			}
		}
		return l.expr(opEither, n, l.text(n, string(usual)), l.text(n, string(open)))
	}
	return nil
}
