package value

// Force reduces a term as far as it goes, reading other files and running the project's functions if it must.
// What cannot be reduced comes back as a term.
func (m *Machine) Force(v Value) Value {
	var reduced Value
	switch term := v.(type) {
	case *Named:
		if term.Library == "" && (term.Of != nil || term.Key != 0) && m.enter() {
			defer m.leave()
			reduced = m.lookUp(term)
		} else if term.Library != "" && m.search != nil && m.enter() {
			defer m.leave()
			reduced = m.host.Value(term)
		}
		if reduced == nil && m.enter() {
			defer m.leave()
			reduced = m.setting(term.At)
		}
	case *Call:
		if m.enter() {
			defer m.leave()
			if reduced = m.builtin(term); reduced == nil {
				reduced = m.result(term)
			}
		}
	}
	if reduced == nil || reduced == v {
		return v
	}
	return m.Force(reduced)
}

func (m *Machine) lookUp(n *Named) Value {
	var v, of Value
	if n.Of != nil {
		of = m.Force(n.Of)
		v = m.memberValue(of, n.Name)
		if _, isCall := n.Of.(*Call); v == nil && isCall && n.Name == "0" {
			v = of
		}
	}
	if v == nil && n.Key != 0 {
		v = m.variable(m.symbol(n.Key), true)
	}
	if f, ok := v.(*Function); ok && of != nil && f.self == nil {
		if owner := m.Symbol(of); owner.IsZero() || !owner.IsFile() && (!owner.IsType() || owner.Dialect() == "python") {
			if s := f.Symbol(); !s.IsZero() && s.Kind() == "property" && s.IsRunnable() {
				return m.Apply(f.on(of))
			}
			return f.on(of)
		}
	}
	return v
}

func (m *Machine) memberValue(of Value, name string) Value {
	if v := part(of, name); v != nil {
		return v
	}
	switch of := of.(type) {
	case *Record:
		return m.variable(m.memberOf(of.Class, name), true)
	case *Named:
		if symbol := m.Symbol(of); !symbol.IsZero() && symbol.IsFile() {
			return m.Global(symbol, name)
		}
	}
	if name == "default" { // A module has been reduced to what it exports.
		return of
	}
	return nil
}

// Field returns a member of an object, or nil if it has none that is known.
func (m *Machine) Field(of Value, names ...string) Value {
	of = m.Force(of)
	for _, name := range names {
		if v := m.memberValue(of, name); v != nil {
			return v
		}
	}
	return nil
}

// Items returns those of a list, with spreads and sums flattened, or any other value by itself. For nil there are none.
func (m *Machine) Items(v Value) []Value { return m.appendItems(nil, v) }

func (m *Machine) appendItems(items []Value, v Value) []Value {
	if v == nil || len(items) >= maxItems || !m.enter() {
		return items
	}
	defer m.leave()
	switch forced := m.Force(v).(type) {
	case *List:
		for _, item := range forced.items {
			if s, ok := item.(*spread); ok {
				items = m.appendItems(items, s.of)
			} else if len(items) < maxItems {
				items = append(items, item)
			}
		}
	case *Either:
		if !m.isList(forced) {
			return append(items, v)
		}
		for _, one := range forced.Values {
			items = m.appendItems(items, one)
		}
	case *joined:
		if !m.isList(forced) {
			return append(items, v)
		}
		for _, one := range forced.parts {
			items = m.appendItems(items, one)
		}
	default:
		return append(items, v)
	}
	return items
}

func (m *Machine) isList(v Value) bool {
	if !m.enter() {
		return false
	}
	defer m.leave()
	var parts []Value
	switch v := m.Force(v).(type) {
	case *List:
		return true
	case *Either:
		parts = v.Values
	case *joined:
		parts = v.parts
	}
	for _, one := range parts {
		if m.isList(one) {
			return true
		}
	}
	return false
}
