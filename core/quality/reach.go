package quality

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/wordlist"
)

// A reach is the nodes that some roots lead to. It can be given more roots.
type reach struct {
	*uses
	// loads is set if an import or the loading of a module counts as a use of what it names.
	loads bool
	// stages holds the stage in which each node was reached, or 0, and stage is the current one.
	stages []uint8
	stage  uint8
	// users holds the first node that was seen to use each, other than its own members.
	users []int32
	// armed marks the members whose base is reached, and that wait for their own type.
	armed []bool
	queue []int32
	// required holds the names of the methods of interfaces that are implemented without being named.
	required map[string]bool
}

func newReach(u *uses, loads bool) *reach {
	count := len(u.nodes)
	r := &reach{uses: u, loads: loads, stage: 1, stages: make([]uint8, count), users: make([]int32, count), armed: make([]bool, count), required: map[string]bool{}}
	for i := range r.users {
		r.users[i] = none
	}
	for _, f := range u.files {
		for i := 0; f.Rules.Structural && i < len(f.Facts.Decls); i++ {
			if d := &f.Facts.Decls[i]; d.Kind == facts.Method && f.Facts.Decls[d.Parent].Kind == facts.Interface {
				r.required[f.Facts.Names.Get(d.Name)] = true
			}
		}
	}
	return r
}

func (r *reach) has(n int32) bool { return r.stages[n] != 0 }

// add makes a node a root. What it leads to is reached by [reach.spread].
func (r *reach) add(n int32) {
	if !r.has(n) {
		r.stages[n], r.queue = r.stage, append(r.queue, n)
	}
}

func (r *reach) spread() {
	for len(r.queue) > 0 {
		n := r.queue[0]
		r.queue = r.queue[1:]
		if owner := r.nodes[n].owner; owner != none && (r.loads || r.nodes[owner].ID != 0) {
			r.add(owner)
		}
		r.follow(n, n)
		for _, override := range r.overriders.of(n) {
			if r.armed[override] = true; r.has(r.nodes[override].owner) || r.nodes[r.nodes[override].owner].ID == 0 {
				r.use(n, override)
			}
		}
		for _, member := range r.members.of(n) {
			if r.armed[member] || r.comesWithOwner(member) != "" {
				r.use(n, member)
			} else if holdsValue(r.nodes[member].Facts()) {
				r.follow(member, n) // Its initialiser runs whether or not it is read.
			}
		}
	}
}

func holdsValue(d *facts.Decl) bool {
	return d.Kind == facts.Variable || d.Kind == facts.Constant || d.Kind == facts.Property && !d.Is(facts.Getter)
}

// follow reaches what n uses, on behalf of user.
func (r *reach) follow(n, user int32) {
	for _, to := range r.out.of(n) {
		r.use(user, to)
	}
	for i, imports := 0, r.imports.of(n); r.loads && i < len(imports); i++ {
		r.use(user, imports[i])
	}
}

func (r *reach) use(user, n int32) {
	if r.add(n); r.users[n] == none && !r.isWithin(user, n) {
		r.users[n] = user
	}
}

// comesWithOwner says why a member is in use whenever its type or module is, or returns "".
func (r *reach) comesWithOwner(n int32) string {
	node := &r.nodes[n]
	d, name := node.Facts(), node.Name()
	switch parent := &node.Unit.Facts.Decls[d.Parent]; {
	case d.Kind == facts.Namespace:
		return "it is a namespace"
	case d.Is(facts.Constructor) || name[0] == '~':
		return "it makes or ends the values of its type"
	case d.Kind == facts.EnumCase:
		return "the cases of an enum can be reached by their values"
	case holdsValue(parent):
		return "it is part of a value"
	case node.Unit.Rules.Structural && d.Kind == facts.Property && parent.Kind == facts.Class && slices.Contains(node.Unit.Facts.Code().List(parent.List), d.Type):
		return "it is embedded"
	case parent.Kind == facts.Interface:
		return "it is part of an interface"
	case node.marks&overridesForeign != 0:
		return "it overrides a member of a library"
	case node.Unit.Rules.Structural && d.Kind == facts.Method && r.required[name]:
		return "an interface has a method of its name"
	case parent.Kind == facts.Namespace && strings.Contains(node.Unit.Facts.Names.Get(parent.Name), " for "):
		return "it is part of the implementation of a trait"
	case strings.HasPrefix(name, "__") && (strings.HasSuffix(name, "__") || node.Unit.Dialect == "php"),
		strings.HasPrefix(name, "ShouldSerialize") && node.Unit.Dialect == "csharp",
		!isPlainName(name), wordlist.Has(conventionsOf(r.symbol(n)).implicit, name):
		return "the language uses it without naming it"
	}
	return ""
}

// isPlainName reports whether a name is written where it is used, as that of an operator or a setter is not.
func isPlainName(name string) bool {
	name = strings.TrimRight(strings.TrimLeft(name, "#$@"), "?!$")
	return name != "" && lastWord(name) == name
}
