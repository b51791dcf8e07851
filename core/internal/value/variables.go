package value

import (
	"strconv"

	"github.com/trace/trace/core/graph"
)

func (m *Machine) name(e *expr, s *scope) Value {
	if c, _ := s.find(e.text); c != nil && c.value != nil {
		if n, isName := c.value.(*Named); !isName || e.to == nil || n.Of != nil && n.Key != 0 {
			return c.value
		}
	}
	return m.resolved(&Named{Name: e.text, At: Site{s.module, e}}, e.to)
}

// member returns a member of a value, as far as that can be told without reading another file.
func (m *Machine) member(of Value, name string, e *expr, s *scope) Value {
	n := &Named{Of: of, Name: name, At: Site{s.module, e}}
	v := part(of, name)
	if r, isRecord := of.(*Record); v == nil && isRecord && m.search != nil && r.Class != nil {
		if symbol := m.memberOf(r.Class, name); !symbol.IsZero() {
			return m.resolved(n, &target{key: symbol.Key()})
		}
	}
	if v != nil && (e.to == nil || e.to.key == 0 || m.isPlain(v)) {
		return v
	}
	if outer, ok := of.(*Named); ok && outer.Library != "" {
		n.Library = outer.Library + "." + name
	} else if ok && e.to == nil && m.isSeeded(outer.Key) {
		if v := m.Force(n); holds(v) {
			return v
		}
	}
	return m.resolved(n, e.to)
}

// part returns what a collection or a tracked object has under a name, or nil.
func part(of Value, name string) (v Value) {
	switch of := of.(type) {
	case *Record:
		return of.Get(name)
	case Tracked:
		return of.Member(name)
	case *List:
		if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(of.items) {
			return of.items[i]
		}
	case Text:
		if name == "value" { // of a member of an enum
			return of
		}
	case *Either:
		for _, one := range of.Values {
			v = either(v, part(one, name))
		}
	}
	return v
}

// isPlain reports whether a value says more than the name of the symbol that has it.
func (m *Machine) isPlain(v Value) bool {
	switch v.(type) {
	case Text, Literal, *List, *Record, *joined:
		return true
	}
	return holds(v)
}

// resolved gives a name its target, and returns its value if that is at hand and plain.
func (m *Machine) resolved(n *Named, to *target) Value {
	if to == nil {
		return n
	}
	if n.Library, n.Key = to.library, to.key; n.Key == 0 || part(n.Of, n.Name) != nil {
		return n
	}
	if c := m.cells[n.Key]; c != nil && c.value != nil {
		if m.isPlain(c.value) && (n.Of == nil || holds(c.value)) {
			return c.value
		}
	} else if m.isSeeded(n.Key) {
		if v := m.variable(m.symbol(n.Key), false); holds(v) {
			return v
		}
	}
	return n
}

func (m *Machine) store(key graph.Key, v Value) {
	m.set(m.cell(key), v)
	m.carry(key, v)
}

// storeField adds to what the field of an unknown instance may be.
func (m *Machine) storeField(key graph.Key, v Value) {
	if !holds(v) {
		v = either(m.cell(key).value, v)
	}
	m.store(key, v)
}

// initial is eval for an initialiser, which runs once even if it was needed before its turn.
func (m *Machine) initial(e *expr, s *scope) Value {
	if v := m.early[e]; v != nil {
		return v
	}
	return m.eval(e, s)
}

func (m *Machine) assign(e *expr, s *scope) Value {
	v := m.initial(e.args[1], s)
	if e.op == opAppend {
		old := m.known(e.args[0], s)
		if list, ok := old.(*List); ok {
			list.add(&spread{v})
			m.bind(e.args[0], list, s, opAssign)
			return list
		}
		if v == nil {
			v = &Named{At: Site{s.module, e.args[1]}}
		}
		v = &joined{[]Value{old, v}, Site{s.module, e}}
	}
	m.bind(e.args[0], v, s, e.op)
	return v
}

func (l *List) add(items ...Value) {
	if len(l.items) < maxItems {
		l.items = append(l.items, items...)
	}
}

// bind gives the names of a pattern their parts of a value.
func (m *Machine) bind(pattern *expr, v Value, s *scope, how op) {
	switch pattern.op {
	case opName:
		m.bindName(pattern, v, s, how)
	case opMember, opIndex:
		name := pattern.text
		if pattern.op == opIndex {
			key, _ := m.eval(pattern.args[1], s).(Text)
			name = string(key)
		}
		if r, ok := m.eval(pattern.args[0], s).(*Record); ok && name != "" {
			r.set(name, v)
		}
		if pattern.to != nil && pattern.to.key != 0 {
			m.storeField(pattern.to.key, v)
		}
	case opList:
		for i, item := range pattern.args {
			m.bind(item, m.item(v, i, item, s), s, how)
		}
	case opRecord:
		for _, pair := range pattern.args {
			if pair.op == opPair && v == nil {
				m.bind(pair.args[1], nil, s, how)
			} else if pair.op == opPair {
				m.bind(pair.args[1], m.member(v, pair.args[0].text, &expr{start: pair.start, end: pair.end, line: pair.line, within: pair.within}, s), s, how)
			}
		}
	}
}

// item returns one of several values. Of what is no tuple the first is the whole, as in Go's "v, err := f()".
func (m *Machine) item(v Value, i int, pattern *expr, s *scope) Value {
	name := strconv.Itoa(i)
	if found := part(v, name); found != nil {
		return found
	}
	if c, isCall := v.(*Call); i == 0 && (holds(v) || isCall && c.Named().Library != "") {
		return v
	}
	if v == nil {
		return nil
	}
	return &Named{Of: v, Name: name, At: Site{s.module, pattern}}
}

func (m *Machine) bindName(e *expr, v Value, s *scope, how op) {
	if e.to != nil && e.to.key != 0 {
		if m.store(e.to.key, v); s.function == nil {
			return
		}
	}
	if v == nil {
		v = &Named{Name: e.text, At: Site{s.module, e}}
	}
	if how == opDeclare {
		s.declare(e.text, v)
		return
	}
	c, in := s.find(e.text)
	if dialect := s.module.file.Dialect(); c == nil || in.frame != s.frame && (dialect == "python" || dialect == "php") {
		for s.outer != nil && s.outer.frame == s.frame {
			s = s.outer
		}
		c = &cell{name: e.text}
		s.cells = append(s.cells, c)
	}
	m.set(c, v)
}

// variable returns the value of a symbol, after running the top level of its file. With
// deep, the functions of that file which assign to it run too, if nothing else has.
func (m *Machine) variable(symbol graph.Symbol, deep bool) Value {
	if symbol.IsZero() {
		return nil
	}
	mod := m.module(symbol)
	if mod == nil {
		return nil
	} else if symbol.IsFile() {
		return mod.whole
	}
	c := m.cell(symbol.Key())
	if c.value != nil {
		return c.value
	}
	if e := mod.functions[symbol.Key()]; e != nil && e.op == opFunction {
		return &Function{At: Site{mod, e}, code: e.function, outer: mod.scope}
	}
	for _, w := range mod.writes[symbol.Key()] {
		if _, tried := m.early[w.value]; w.in == nil && w.value != nil && !tried && c.value == nil {
			m.early[w.value] = nil
			m.early[w.value] = m.eval(w.value, mod.scope)
			m.store(symbol.Key(), m.early[w.value])
		} else if deep && w.in != nil {
			if _, hasRun := m.running[w.in.function]; !hasRun {
				m.run(&Function{At: Site{mod, w.in}, code: w.in.function, outer: mod.scope}, &Call{})
			}
		}
	}
	return c.value
}

// Global returns the value of a name at the top level of a file, or nil. The name "default" is a module's whole export.
func (m *Machine) Global(file graph.Symbol, name string) Value {
	mod := m.module(file)
	if mod == nil {
		return nil
	}
	if name == "default" && mod.whole != nil {
		return mod.whole
	}
	if key, ok := mod.names[name]; ok {
		return m.resolved(&Named{Name: name, At: Site{mod, mod.top}}, &target{key: key})
	}
	if to := mod.aliases[name]; to != nil {
		return m.resolved(&Named{Name: name, At: Site{mod, mod.top}}, to)
	}
	return part(mod.whole, name)
}
