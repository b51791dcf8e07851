package link

import (
	"math/bits"
	"sync"

	"github.com/trace/trace/core/internal/facts"
)

// A module is the files that share one namespace, with a table of their declarations by key.
type module struct {
	id    string
	key   Key
	units []*Unit // sorted by path

	once  sync.Once
	slots []uint32 // open addressing: one more than an index into entries
	// entries of one key are chained in the order of paths, then of declarations.
	entries []entry

	extensionsOnce sync.Once
	extensions     map[Key][]Decl

	methodsOnce sync.Once
	methods     map[Key][]Decl // by the key of their type
}

type entry struct {
	key        Key
	unit, decl uint32
	next       uint32 // as in slots
	// other is next, but after a namespace it passes over those that only open it again, as thousands of files may.
	other uint32
}

func newModule(id string, units []*Unit) *module {
	return &module{id: id, key: ModuleKey(id), units: units}
}

func (m *module) index() {
	count := 0
	for _, u := range m.units {
		count += len(u.Facts.Decls) << rank(u.Rules.Includes) // each may have a second key
	}
	m.slots = make([]uint32, 1<<bits.Len(uint(count+count/2)))
	m.entries = make([]entry, 0, count)
	for unit := len(m.units) - 1; unit >= 0; unit-- {
		keys := m.units[unit].Keys()
		for decl := len(keys) - 1; decl >= 0; decl-- {
			d := &m.units[unit].Facts.Decls[decl]
			if d.Is(facts.StandIn) {
				continue
			}
			m.add(keys[decl], unit, decl)
			if scoped := m.units[unit].scopedKey(d); scoped != 0 {
				m.add(scoped, unit, decl)
			}
		}
	}
}

func (m *module) add(key Key, unit, decl int) {
	slot := m.slot(key)
	e := entry{key, uint32(unit), uint32(decl), *slot, *slot}
	if e.next != 0 && m.opensNamespace(e) && m.opensNamespace(m.entries[e.next-1]) {
		e.other = m.entries[e.next-1].other
	}
	m.entries = append(m.entries, e)
	*slot = uint32(len(m.entries))
}

func (m *module) opensNamespace(e entry) bool {
	u := m.units[e.unit]
	d := &u.Facts.Decls[e.decl]
	return d.Kind == facts.Namespace && d.List == 0 && (u.Rules.Separators != "" || u.Rules.Includes)
}

// appendDistinct is appendDecls with one for all the openings of a namespace.
func (m *module) appendDistinct(decls []Decl, key Key) []Decl {
	m.once.Do(m.index)
	for at := *m.slot(key); at != 0; at = m.entries[at-1].other {
		e := &m.entries[at-1]
		decls = append(decls, Decl{m.units[e.unit], declID(e.decl)})
	}
	return decls
}

func (m *module) slot(key Key) *uint32 {
	mask := len(m.slots) - 1
	for i := int(key>>2) & mask; ; i = (i + 1) & mask {
		if at := m.slots[i]; at == 0 || m.entries[at-1].key == key {
			return &m.slots[i]
		}
	}
}

// appendDecls appends the declarations that have the key.
func (m *module) appendDecls(decls []Decl, key Key) []Decl {
	m.once.Do(m.index)
	for at := *m.slot(key); at != 0; at = m.entries[at-1].next {
		e := &m.entries[at-1]
		decls = append(decls, Decl{m.units[e.unit], declID(e.decl)})
	}
	return decls
}

// methodsOf returns the methods that the module declares for a type.
func (m *module) methodsOf(owner Key) []Decl {
	m.methodsOnce.Do(func() {
		m.methods = map[Key][]Decl{}
		for _, u := range m.units {
			keys := u.Keys()
			for id := range u.Facts.Decls {
				if d := &u.Facts.Decls[id]; d.Kind == facts.Method {
					key := keys[d.Parent]
					if d.Owner != 0 {
						key = m.key.member(u.hashes[d.Owner])
					}
					m.methods[key] = append(m.methods[key], Decl{u, declID(id)})
				}
			}
		}
	})
	return m.methods[owner]
}
