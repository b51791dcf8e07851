package value

import (
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
)

func (m *Machine) call(e *expr, s *scope) Value {
	c := &Call{Callee: m.known(e.args[0], s), At: Site{s.module, e}}
	for _, arg := range e.args[1:] {
		m.addArgument(c, arg, s)
	}
	if s.class != nil && c.Named().Of == nil {
		s.class.Calls = append(s.class.Calls, c)
	}
	if v := m.effect(c); v != nil {
		return v
	}
	if m.search == nil {
		return c
	}
	if v := m.host.Call(c); v != nil {
		return v
	}
	if m.follows(c) && holds(m.result(c)) {
		return c.result
	}
	return c
}

func (m *Machine) addArgument(c *Call, e *expr, s *scope) {
	keywords := func() *Record {
		if c.Keywords == nil {
			c.Keywords = &Record{}
		}
		return c.Keywords
	}
	switch e.op {
	case opPair:
		m.addPair(keywords(), e, s)
	case opTrailing:
		c.Block = m.eval(e, s)
	case opSpread:
		if v := m.eval(e.args[0], s); s.module.source[e.start:min(e.start+2, e.end)] == "**" {
			m.merge(keywords(), v)
		} else if items := m.elements(v); items[0] != nil {
			c.Args = append(c.Args, items...)
		} else if _, isEmpty := v.(*List); !isEmpty && v != nil {
			c.Args = append(c.Args, v)
		}
	default:
		c.Args = append(c.Args, m.known(e, s))
	}
}

// Apply calls one of the project's functions, and returns its result. It returns nil for any other callee.
func (m *Machine) Apply(callee Value, args ...Value) Value {
	return m.result(&Call{Callee: callee, Args: args})
}

// result runs a call of the project's code, once.
func (m *Machine) result(c *Call) Value {
	if c.isRun {
		return c.result
	}
	c.isRun = true
	for _, callee := range Alternatives(m.Force(c.Callee)) {
		switch callee := callee.(type) {
		case *Function:
			c.result = either(c.result, m.dispatch(callee, c))
		case *Named:
			if symbol := m.Symbol(callee); symbol.IsZero() {
				continue
			} else if symbol.IsType() {
				c.result = either(c.result, m.construct(callee, c))
			} else {
				c.result = either(c.result, m.implementations(symbol, callee.Of, c))
			}
		}
	}
	return c.result
}

func (m *Machine) dispatch(f *Function, c *Call) Value {
	if len(f.code.body.args) == 0 && f.code.decl != 0 {
		return m.implementations(f.Symbol(), f.self, c)
	}
	m.noteCalled(f.code)
	return m.run(f, c)
}

// implementations runs all that may stand behind a method without a body, if they are passed a tracked object.
func (m *Machine) implementations(method graph.Symbol, self Value, c *Call) (result Value) {
	if m.search == nil || !passes(c) {
		return nil
	}
	m.IsOpenEnded = true
	for _, implementation := range method.AllSubtypes() {
		if f, ok := m.variable(implementation, false).(*Function); ok && !graph.IsTestPath(implementation.Path()) {
			m.noteCalled(f.code)
			result = either(result, m.run(f.on(self), c))
		}
	}
	return result
}

func (f *Function) on(self Value) *Function {
	bound := *f
	bound.self = self
	return &bound
}

func (m *Machine) construct(class *Named, c *Call) Value {
	instance := &Record{Class: class}
	if c.Keywords != nil { // A class whose constructor is generated keeps them as fields.
		instance.Keys, instance.Values = slices.Clone(c.Keywords.Keys), slices.Clone(c.Keywords.Values)
	}
	if f := m.constructor(class); f != nil {
		m.noteCalled(f.code)
		m.run(f.on(instance), c)
		if symbol := f.Symbol(); symbol.Name() == "constructor" { // TypeScript's parameters may be fields.
			for i, p := range f.code.params[:min(len(f.code.params), len(c.Args))] {
				if instance.Get(p.pattern.text) == nil && !m.memberOf(class, p.pattern.text).IsZero() {
					instance.set(p.pattern.text, c.Args[i])
				}
			}
		}
	}
	if m.search != nil { // Fields that a class gives a tracked object make its instances worth following.
		for _, member := range m.members(m.Symbol(class)) {
			if field := m.cells[member.Key()]; field != nil && holds(field.value) && instance.Get(member.Name()) == nil {
				instance.set(member.Name(), field.value)
			}
		}
	}
	return instance
}

func (m *Machine) constructor(class *Named) *Function {
	for _, owner := range m.Lineage(m.Symbol(class)) {
		for _, member := range m.members(owner) {
			if member.Decl().Facts().Is(facts.Constructor) {
				f, _ := m.variable(member, false).(*Function)
				return f
			}
		}
	}
	return nil
}

func (m *Machine) run(f *Function, c *Call) Value {
	if m.running[f.code] || !m.enter() {
		return nil
	}
	defer m.leave()
	m.running[f.code] = true
	s := &scope{frame: &frame{module: f.At.module, function: f.code}, outer: f.outer}
	args := c.Args
	if f.code.takesSelf && (f.self != nil || f.code.self != "" && f.At.module.file.Dialect() == "python") {
		args = append([]Value{f.self}, args...)
	} else if f.code.self != "" && f.self != nil {
		s.declare(f.code.self, f.self)
	}
	for i, p := range f.code.params {
		v := c.Keywords.Get(p.pattern.text)
		switch {
		case c.Callee == nil && (p.rest != "" || i >= len(args)): // Nothing is known of the caller.
		case p.rest == "*":
			v = &List{slices.Clone(args[min(i, len(args)):])}
		case p.rest == "**":
			v = c.keywordsBeyond(f.code.params[:i])
		case v == nil && i < len(args):
			v = args[i]
		case v == nil && p.fallback != nil:
			v = m.eval(p.fallback, s)
		}
		m.bind(p.pattern, v, s, opDeclare)
		if c.Callee == nil && p.fallback != nil && p.pattern.op == opName {
			unknown, _ := s.find(p.pattern.text)
			unknown.value = either(unknown.value, m.eval(p.fallback, s))
		}
	}
	if last := m.statements(f.code.body, s); f.code.yields {
		s.result = either(s.result, last)
	}
	m.running[f.code] = false
	m.carry(f.code.key, s.result)
	return s.result
}

// keywordsBeyond returns those that none of some parameters takes.
func (c *Call) keywordsBeyond(params []param) *Record {
	rest := &Record{}
	for i := 0; c.Keywords != nil && i < len(c.Keywords.Keys); i++ {
		if key := c.Keywords.Keys[i]; !slices.ContainsFunc(params, func(p param) bool { return p.pattern.text == key }) {
			rest.set(key, c.Keywords.Values[i])
		}
	}
	return rest
}

func (m *Machine) define(e *expr, s *scope) Value {
	f := &Function{At: Site{s.module, e}, code: e.function, outer: s}
	if m.search != nil || m.seen != nil {
		m.made = append(m.made, f)
	}
	if f.code.decl == 0 {
		return f
	}
	m.cell(f.code.key).value = f
	if m.search == nil || len(e.args) == 0 && s.class == nil {
		return f
	}
	d := &Definition{Symbol: f.Symbol(), Value: f}
	if m.decorate(d, e.args, s); s.class != nil {
		s.class.Members = append(s.class.Members, d)
	}
	return f
}

func (m *Machine) defineClass(e *expr, s *scope) Value {
	symbol := s.module.symbol(e.within)
	m.symbols[e.to.key] = symbol
	d := &Definition{Symbol: symbol, Value: &Named{Name: symbol.Name(), Key: e.to.key, At: Site{s.module, e}}}
	outer := s.class
	s.class = d
	m.statements(e.args[0], s.inner())
	if s.class = outer; m.search != nil {
		m.decorate(d, e.args[1:], s)
	}
	return d.Value
}

func (m *Machine) decorate(d *Definition, decorators []*expr, s *scope) {
	class := s.class
	s.class = nil
	for _, e := range decorators {
		decorator := m.known(e, s)
		d.Decorators = append(d.Decorators, decorator)
		// One of the project's own may register what it is put on.
		if c, ok := decorator.(*Call); ok && c.isRun {
			decorator = c.result
		}
		if application := (&Call{Callee: decorator, Args: []Value{d.Value}}); m.follows(application) {
			m.result(application)
		}
	}
	s.class = class
	m.host.Define(d)
}
