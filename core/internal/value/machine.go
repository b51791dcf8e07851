package value

import (
	"context"
	"slices"
	"strconv"

	"github.com/trace/trace/core/graph"
)

// A Machine runs lowered code. It is not safe for concurrent use, and its values belong to one snapshot.
type Machine struct {
	ctx      context.Context //nolint:containedctx // A machine lives for one call.
	snapshot *graph.Snapshot
	// note is told of each file that a result depends on.
	note func(graph.Symbol)
	// search is nil unless the machine explores.
	*search

	modules map[string]*module
	*lookups
	// cells hold the project's variables and fields. All instances of a class share those of its fields.
	cells map[graph.Key]*cell
	// early holds initialisers that were needed before their turn.
	early map[*expr]Value
	// running is true for the functions that are running, and false for those that have run.
	running map[*function]bool
	// trail has the writes of the open branches.
	trail    []change
	branches int
	// seen, if it is not nil, is told the value of each expr, and made each function.
	seen map[*expr]Value
	made []*Function

	// steps may go up to allowed.
	steps, allowed, depth int
	// rounds is how often a loop may run, given those around it.
	rounds int
}

// Bounds on the work of one machine, which make it end on any input.
const (
	maxSteps = 20_000_000
	maxDepth = 100
	// One question to a Reader has stepsPerQuestion, and stepsPerByte for each file that it runs. Code that calls
	// itself can take any number, and would leave none for the rest of its file.
	stepsPerQuestion = 100_000
	stepsPerByte     = 2
)

func newMachine(ctx context.Context, s *graph.Snapshot, known *lookups, note func(graph.Symbol)) *Machine {
	return &Machine{
		ctx: ctx, snapshot: s, note: note, modules: map[string]*module{}, lookups: known, allowed: maxSteps, rounds: maxSteps,
		cells: map[graph.Key]*cell{}, early: map[*expr]Value{}, running: map[*function]bool{},
	}
}

// allow grants more steps, up to maxSteps in all.
func (m *Machine) allow(steps int) { m.allowed = min(m.allowed+steps, maxSteps) }

// enter reports whether there is room for one more level of calls or terms. If so, leave must follow.
func (m *Machine) enter() bool {
	const cost = 10
	if m.steps += cost; m.depth >= maxDepth || m.steps > m.allowed {
		return false
	}
	m.depth++
	return true
}

func (m *Machine) leave() { m.depth-- }

// A module is a file whose top level has run, or is running.
type module struct {
	*code
	file  graph.Symbol
	scope *scope
	// whole is what a JavaScript module exports by default.
	whole Value
}

// module returns that of the file that declares s, or nil if it cannot be read.
func (m *Machine) module(s graph.Symbol) *module {
	mod, ok := m.modules[s.Path()]
	if ok || s.IsExternal() {
		return mod
	}
	file, _ := m.snapshot.File(s.Path())
	m.note(file)
	if c := lowered.Of(m.ctx, file); c != nil {
		if mod = (&module{code: c, file: file}); c.isStale && m.search != nil {
			m.IsStale = true
		}
		mod.scope = &scope{frame: &frame{module: mod}}
	}
	if m.modules[s.Path()] = mod; mod != nil {
		m.allow(stepsPerByte * len(mod.source))
		trail, branches := m.trail, m.branches // A file runs whole, whichever branch first needs it.
		m.trail, m.branches = nil, 0
		m.statements(mod.top, mod.scope)
		m.trail, m.branches = trail, branches
	}
	return mod
}

// A frame is one run of a function or of a top level.
type frame struct {
	module *module
	// function is nil for a top level.
	function *function
	result   Value
	// class is the one whose body is running.
	class *Definition
}

// A scope is the variables of a block.
type scope struct {
	*frame
	outer *scope
	cells []*cell
}

type cell struct {
	name  string
	value Value
}

type change struct {
	cell  *cell
	value Value
}

func (s *scope) inner() *scope { return &scope{frame: s.frame, outer: s} }

func (s *scope) find(name string) (*cell, *scope) {
	for ; s != nil; s = s.outer {
		for _, c := range s.cells {
			if c.name == name {
				return c, s
			}
		}
	}
	return nil, nil
}

func (s *scope) declare(name string, v Value) {
	if c, in := s.find(name); in == s {
		c.value = v
	} else {
		s.cells = append(s.cells, &cell{name, v})
	}
}

func (m *Machine) set(c *cell, v Value) {
	if m.branches > 0 {
		m.trail = append(m.trail, change{c, c.value})
	}
	c.value = v
}

func (m *Machine) cell(key graph.Key) *cell {
	if m.cells[key] == nil {
		m.cells[key] = new(cell)
	}
	return m.cells[key]
}

func (m *Machine) eval(e *expr, s *scope) Value {
	if m.steps++; m.steps > m.allowed {
		return nil
	}
	v := m.step(e, s)
	if m.seen != nil {
		m.seen[e] = either(m.seen[e], v)
	}
	return v
}

// known is eval, with a name for what is not known.
func (m *Machine) known(e *expr, s *scope) Value {
	if v := m.eval(e, s); v != nil {
		return v
	}
	return &Named{At: Site{s.module, e}}
}

func (m *Machine) statements(e *expr, s *scope) (last Value) {
	if e.op != opBlock && e.op != opSequence {
		return m.eval(e, s)
	}
	for _, statement := range e.args {
		last = m.eval(statement, s)
	}
	return last
}

func (m *Machine) step(e *expr, s *scope) Value {
	switch e.op {
	case opSequence:
		m.statements(e, s)
	case opBlock:
		return m.statements(e, s.inner())
	case opText:
		return Text(e.text)
	case opLiteral:
		return Literal(e.text)
	case opName:
		return m.name(e, s)
	case opMember:
		return m.member(m.known(e.args[0], s), e.text, e, s)
	case opIndex:
		of := m.known(e.args[0], s)
		switch index := m.eval(e.args[1], s).(type) {
		case Text:
			if container := (Site{s.module, e.args[0]}); m.search == nil && s.module.mutable[container.Text()] { // What it starts with may be replaced.
				return either(m.member(of, string(index), e, s), Hole(container.Text()+"."+string(index)))
			}
			return m.member(of, string(index), e, s)
		case Literal:
			return m.member(of, string(index), e, s)
		}
	case opCall:
		return m.call(e, s)
	case opJoin:
		j := &joined{at: Site{s.module, e}}
		for _, part := range e.args {
			j.parts = append(j.parts, m.known(part, s))
		}
		return j
	case opFormat:
		return &Call{Callee: &Named{Of: m.known(e.args[0], s), Name: "%"}, Args: []Value{m.known(e.args[1], s)}, At: Site{s.module, e}}
	case opList, opRecord:
		return m.collection(e, s)
	case opSpread:
		return &spread{m.eval(e.args[0], s)}
	case opPair, opTrailing:
		return m.eval(e.args[len(e.args)-1], s)
	case opEither:
		var v Value
		for _, one := range e.args {
			v = either(v, m.known(one, s))
		}
		return v
	case opFunction:
		return m.define(e, s)
	case opClass:
		return m.defineClass(e, s)
	case opDeclare, opAssign, opAppend:
		return m.assign(e, s)
	case opExport:
		if s.module.whole = m.initial(e.args[0], s); e.to != nil {
			m.store(e.to.key, s.module.whole)
		}
		m.carry(s.module.file.Key(), s.module.whole)
		return s.module.whole
	case opBranch:
		m.eval(e.args[0], s)
		return m.branch(e.args[1:], s)
	case opLoop:
		return m.loop(e, s)
	case opReturn:
		s.result = either(s.result, m.eval(e.args[0], s))
	}
	return nil
}

// branch runs each arm from the same state, and leaves in each variable what any of them did.
func (m *Machine) branch(arms []*expr, s *scope) (result Value) {
	type outcome struct {
		change
		arms, lastArm int
	}
	var outcomes []outcome
	var places map[*cell]int
	m.branches++
	for arm, e := range arms {
		start := len(m.trail)
		result = either(result, m.eval(e, s))
		for _, undo := range slices.Backward(m.trail[start:]) {
			at, ok := places[undo.cell]
			if !ok {
				if at, outcomes = len(outcomes), append(outcomes, outcome{change{cell: undo.cell}, 0, -1}); places == nil {
					places = map[*cell]int{}
				}
				places[undo.cell] = at
			}
			if o := &outcomes[at]; o.lastArm != arm {
				o.value, o.arms, o.lastArm = either(o.value, undo.cell.value), o.arms+1, arm
			}
			undo.cell.value = undo.value
		}
		m.trail = m.trail[:start]
	}
	m.branches--
	for _, o := range outcomes {
		if o.arms < len(arms) {
			o.value = either(o.cell.value, o.value)
		}
		m.set(o.cell, o.value)
	}
	return result
}

// loop runs the body for each item of a list that is written out, and otherwise once.
func (m *Machine) loop(e *expr, s *scope) Value {
	results := &List{}
	items, room := m.elements(m.eval(e.args[1], s)), m.rounds
	items = items[:min(len(items), room)]
	m.rounds = room / len(items)
	defer func() { m.rounds = room }()
	for _, item := range items {
		inner := s.inner()
		m.bind(e.args[0], item, inner, opDeclare)
		results.items = append(results.items, m.eval(e.args[2], inner))
	}
	return results
}

// elements returns what a loop over v meets, or one unknown. It calls no function to find out.
func (m *Machine) elements(v Value) []Value {
	if c, ok := v.(*Call); ok && !isListing(c) {
		return []Value{nil}
	}
	switch forced := m.Force(v).(type) {
	case *List, *joined, *Either:
		if items := m.Items(forced); len(items) > 0 {
			return items
		}
	}
	return []Value{nil}
}

func (m *Machine) collection(e *expr, s *scope) Value {
	items, record := e.args, &Record{}
	if e.op == opRecord {
		items, record.Class = items[:len(items)-1], m.eval(items[len(items)-1], s)
	} else if !slices.ContainsFunc(items, func(item *expr) bool { return item.op == opPair }) {
		list := &List{items: make([]Value, len(items))}
		for i, item := range items {
			list.items[i] = m.known(item, s)
		}
		return list
	}
	for i, item := range items {
		if !m.addPair(record, item, s) {
			record.set(strconv.Itoa(i), m.known(item, s))
		}
	}
	return record
}

// addPair adds a pair or a spread to a record, and reports whether the expr was one.
func (m *Machine) addPair(r *Record, e *expr, s *scope) bool {
	switch e.op {
	case opPair:
		v := m.known(e.args[1], s)
		if r.set(string(m.Texts(m.known(e.args[0], s))[0]), v); e.args[0].op == opText && e.args[0].to != nil && e.args[0].to.key != 0 {
			m.storeField(e.args[0].to.key, v)
		}
	case opSpread:
		m.merge(r, m.eval(e.args[0], s))
	default:
		return false
	}
	return true
}

func (m *Machine) merge(r *Record, v Value) {
	if _, isCall := v.(*Call); isCall {
		return
	}
	if other, ok := m.Force(v).(*Record); ok {
		for i, key := range other.Keys {
			r.set(key, other.Values[i])
		}
	}
}
