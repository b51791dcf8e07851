package value

import "github.com/trace/trace/core/graph"

// lookups remembers what the graph has answered. Whoever first asked has noted the files.
type lookups struct {
	symbols              map[graph.Key]graph.Symbol
	lineages, ownMembers map[graph.Symbol][]graph.Symbol
}

func newLookups() *lookups {
	return &lookups{map[graph.Key]graph.Symbol{}, map[graph.Symbol][]graph.Symbol{}, map[graph.Symbol][]graph.Symbol{}}
}

func (m *Machine) symbol(key graph.Key) graph.Symbol {
	symbol, ok := m.symbols[key]
	if !ok {
		symbol = m.snapshot.ByKey(key)
		m.symbols[key] = symbol
		m.note(symbol)
	}
	return symbol
}

// Symbol returns the project's symbol that a name or a function stands for, or the zero Symbol. It forces nothing.
func (m *Machine) Symbol(v Value) graph.Symbol {
	switch v := v.(type) {
	case *Named:
		if v.Key != 0 {
			return m.symbol(v.Key)
		}
	case *Function:
		return v.Symbol()
	}
	return graph.Symbol{}
}

// Lineage returns a type and all that it derives from, the nearest first. The zero Symbol has none.
func (m *Machine) Lineage(class graph.Symbol) []graph.Symbol {
	if known := m.lineages[class]; known != nil || class.IsZero() {
		return known
	}
	lineage := []graph.Symbol{class}
	if class.Dialect() != "go" { // where every type is a candidate, and none is inherited from
		lineage = append(lineage, class.AllSupertypes()...)
	}
	for _, s := range lineage {
		m.note(s)
	}
	m.lineages[class] = lineage
	return lineage
}

// Member returns the member of a type that has a name, declared or inherited, or the zero Symbol.
func (m *Machine) Member(class graph.Symbol, name string) graph.Symbol {
	for _, owner := range m.Lineage(class) {
		for _, member := range m.members(owner) {
			if member.Name() == name {
				m.note(member)
				return member
			}
		}
	}
	return graph.Symbol{}
}

func (m *Machine) memberOf(class Value, name string) graph.Symbol {
	return m.Member(m.Symbol(class), name)
}

func (m *Machine) members(class graph.Symbol) []graph.Symbol {
	members, ok := m.ownMembers[class]
	if !ok {
		members = class.Members()
		m.ownMembers[class] = members
	}
	return members
}
