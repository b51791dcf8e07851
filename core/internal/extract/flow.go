package extract

import (
	"cmp"
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// flow tracks the values of cells through branches. Loops are read once, so an
// assignment reaches only the code below it, and expressions form no cycles.
type flow struct {
	trail       []change // the earlier value of each cell that was set, for undoing
	forks       []fork
	unreachable bool
}

type change struct {
	cell  cellID
	value Expr
}

type fork struct {
	trail       int
	unreachable bool
	loop        bool
	arms        int
	ends        []change // the values with which the arms ended
}

// A Fork is a point where control flow divides. Forks nest.
type Fork int

func (b *Builder) set(id cellID, value Expr) {
	c := &b.cells[id]
	if len(b.forks) > 0 {
		b.trail = append(b.trail, change{id, c.value})
	}
	if c.value = value; value != None || c.latest == Unknown {
		c.latest = value
	}
}

// Fork starts alternatives. Each ends with Arm, and all with Join.
func (b *Builder) Fork() Fork {
	b.forks = slices.Grow(b.forks, 1)[:len(b.forks)+1]
	f := &b.forks[len(b.forks)-1]
	*f = fork{trail: len(b.trail), unreachable: b.unreachable, ends: f.ends[:0]}
	return Fork(len(b.forks) - 1)
}

// Arm ends one alternative, and returns to the state at the fork.
func (b *Builder) Arm(at Fork) {
	b.reach(&b.forks[at])
	b.rewind(&b.forks[at])
}

// reach records that control gets from here to the join of f.
func (b *Builder) reach(f *fork) {
	if b.unreachable {
		return
	}
	f.arms++
	start := len(f.ends)
	for _, changed := range b.trail[f.trail:] {
		if c := &b.cells[changed.cell]; c.scope != closed {
			f.ends = append(f.ends, change{changed.cell, c.value})
		}
	}
	slices.SortFunc(f.ends[start:], byCell)
	f.ends = f.ends[:start+len(slices.Compact(f.ends[start:]))]
}

func byCell(a, b change) int { return cmp.Compare(a.cell, b.cell) }

func (b *Builder) rewind(f *fork) {
	for _, changed := range slices.Backward(b.trail[f.trail:]) {
		b.cells[changed.cell].value = changed.value
	}
	b.trail, b.unreachable = b.trail[:f.trail], f.unreachable
}

// Join continues after the alternatives, with what any of them may have left.
func (b *Builder) Join(at Fork) {
	f := b.forks[at]
	b.forks, b.unreachable = b.forks[:at], f.unreachable || f.arms == 0
	slices.SortStableFunc(f.ends, byCell)
	for ends := f.ends; len(ends) > 0; {
		id, count, values := ends[0].cell, 0, b.Begin()
		for ; count < len(ends) && ends[count].cell == id; count++ {
			if ends[count].value != unassigned {
				b.Push(ends[count].value)
			}
		}
		if before := b.cells[id].value; count < f.arms && before != unassigned {
			b.Push(before)
		}
		b.set(id, b.EndUnion(values))
		ends = ends[count:]
	}
}

// Alternatives describes the children of n, of which any one runs.
func (b *Builder) Alternatives(n Node, describe func(Node)) {
	at := b.Fork()
	for child := range n.Children() {
		if !IsComment(child) {
			describe(child)
			b.Arm(at)
		}
	}
	if !First(n).Exists() {
		b.Arm(at)
	}
	b.Join(at)
}

// Unconditional reports whether this point is outside every branch, loop and function.
func (b *Builder) Unconditional() bool { return len(b.forks) == 0 }

// Stop says that control does not pass this point.
func (b *Builder) Stop() { b.unreachable = true }

// Breakable describes a loop or a switch, which Break leaves. If it is optional
// its body may not run at all.
func (b *Builder) Breakable(optional bool, body func()) {
	at := b.Fork()
	b.forks[at].loop = true
	if optional {
		b.Arm(at)
	}
	body()
	b.Arm(at)
	b.Join(at)
}

// maxBreaks bounds the exits that are followed out of one loop, each of which costs what the loop has assigned.
const maxBreaks = 64

// Break leaves the innermost Breakable.
func (b *Builder) Break() {
	for i := len(b.forks) - 1; i >= 0; i-- {
		if f := &b.forks[i]; f.loop {
			if f.arms < maxBreaks {
				b.reach(f)
			}
			break
		}
	}
	b.Stop()
}

// A Place is something that a test or an assignment can tell more about: a
// variable, or a member of one. The zero Place is nothing of the kind.
type Place struct {
	cell  cellID
	place Expr
	Value Expr // what it holds
}

// PlaceOf returns the place that value was read from, if it was the very last thing read.
func (b *Builder) PlaceOf(value Expr) Place {
	if b.lastRead.Value != value {
		return Place{Value: value}
	}
	return b.lastRead
}

// Exists reports whether p is a place.
func (p Place) Exists() bool { return p.cell != 0 || p.place != Unknown }

// Origin returns the member or global that p is, as declared. For a variable it returns the value.
func (p Place) Origin() Expr {
	if p.place != Unknown {
		return p.place
	}
	return p.Value
}

// Refine says that a place holds value from here on.
func (b *Builder) Refine(p Place, value Expr) {
	id := p.cell
	if id == 0 {
		if id = b.places[p.place]; p.place == Unknown {
			return
		} else if id == 0 {
			id = b.newCell(cell{value: p.place, place: p.place, scope: b.scope().function})
			b.places[p.place] = id
		}
	}
	latest := b.cells[id].latest
	b.set(id, value)
	b.cells[id].latest = latest
}

// Store says that value was assigned to a member or a global, whose own type it narrows as mode says.
func (b *Builder) Store(p Place, value Expr, mode facts.Mode) {
	if p.place != Unknown && b.InFunction() {
		b.Refine(p, b.Pair(facts.OpNarrow, mode, p.place, value))
	}
}

// A Test is a condition, with what each outcome proves.
type Test struct {
	Value           Expr
	passed, refuted []proof
}

type proof struct {
	place Place
	value Expr
}

// Test returns the test that op, one of OpNarrow, OpGuard and OpWhere, makes of a place.
func (b *Builder) Test(op facts.Op, p Place, operand Expr) Test {
	if !p.Exists() {
		return Test{}
	}
	return Test{
		passed:  []proof{{p, b.Pair(op, 0, p.Value, operand)}},
		refuted: []proof{{p, b.Pair(op, facts.Negated, p.Value, operand)}},
	}
}

// Narrows reports whether t proves anything.
func (t Test) Narrows() bool { return len(t.passed)+len(t.refuted) > 0 }

// Not returns the opposite test.
func (t Test) Not() Test { return Test{passed: t.refuted, refuted: t.passed} }

// Assume continues on the path where t passed.
func (b *Builder) Assume(t Test) {
	for _, p := range t.passed {
		b.Refine(p.place, p.value)
	}
}

// If describes the two branches of a test.
func (b *Builder) If(t Test, then, otherwise func()) {
	at := b.Fork()
	b.Assume(t)
	then()
	b.Arm(at)
	b.Assume(t.Not())
	if otherwise != nil {
		otherwise()
	}
	b.Arm(at)
	b.Join(at)
}

// And returns the test that passes when left does, and then right.
func (b *Builder) And(left Test, describeRight func() Test) Test {
	var right Test
	if len(left.passed) == 0 {
		right = describeRight()
	} else {
		at := b.Fork()
		b.Assume(left)
		right = describeRight()
		b.rewind(&b.forks[at])
		b.forks = b.forks[:at]
	}
	both := Test{Value: right.Value}
	if len(left.passed)+len(right.passed) <= maxUnion {
		both.passed = slices.Concat(left.passed, right.passed)
	}
	// Failure proves something only of a place that both sides are about.
	for _, l := range left.refuted {
		for _, r := range right.refuted {
			if l.place.cell == r.place.cell && l.place.place == r.place.place && len(both.refuted) < maxUnion {
				both.refuted = append(both.refuted, proof{l.place, b.Union(l.value, r.value)})
			}
		}
	}
	return both
}

// Or returns the test that passes when left does, or else right.
func (b *Builder) Or(left Test, describeRight func() Test) Test {
	var value Expr
	either := b.And(left.Not(), func() Test {
		right := describeRight()
		value = right.Value
		return right.Not()
	}).Not()
	either.Value = b.Union(left.Value, value)
	return either
}
