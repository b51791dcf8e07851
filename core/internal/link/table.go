package link

import (
	"math/bits"
	"sync"

	"github.com/trace/trace/core/internal/facts"
)

// A keying is one way to file declarations.
type keying uint8

const (
	byKey       keying = iota // all, under their own keys
	byOwner                   // methods, under the key of their type
	byExtension               // extensions, under their extensionKey
	keyings
)

// keys returns the keys that a declaration is filed under. Zero is none.
func (by keying) keys(u *Unit, id int) [2]Key {
	switch d := &u.Facts.Decls[id]; {
	case by == byKey && !d.Is(facts.StandIn):
		return [2]Key{u.keys[id], u.scopedKey(d)}
	case by == byOwner && d.Kind == facts.Method && d.Owner != 0:
		return [2]Key{ModuleKey(u.Module).member(u.hashes[d.Owner])}
	case by == byOwner && d.Kind == facts.Method:
		return [2]Key{u.keys[d.Parent]}
	case by == byExtension && d.Receiver != 0:
		return u.extensionKeys(d)
	}
	return [2]Key{}
}

// A shelf is some units, sorted by path, with a table for each keying that has been asked for.
type shelf struct {
	units  []*Unit
	once   [keyings]sync.Once
	tables [keyings]*table
}

func (s *shelf) table(by keying) *table {
	s.once[by].Do(func() { s.tables[by] = newTable(s.units, by) })
	return s.tables[by]
}

// A table is a hash table in two flat arrays, which the collector does not scan.
type table struct {
	units    []*Unit
	starts   []uint32 // of each bucket, and the end of the last
	entries  []entry  // by bucket, then by path, then by place
	openings map[Key][]Decl
}

type entry struct {
	key        Key
	unit, decl uint32
}

func newTable(units []*Unit, by keying) *table {
	declared := 0
	for _, u := range units {
		declared += len(u.Keys())
	}
	t := &table{units: units, starts: make([]uint32, 1<<bits.Len(uint(declared/2))+1)}
	t.each(by, func(e entry, opens bool) {
		if !opens {
			t.starts[t.bucket(e.key)+1]++
		}
	})
	count := uint32(0)
	for i, size := range t.starts { // Each is one place too far on, until its entries have moved it.
		t.starts[i], count = count, count+size
	}
	t.entries = make([]entry, count)
	t.each(by, func(e entry, opens bool) {
		if opens {
			if t.openings == nil {
				t.openings = map[Key][]Decl{}
			}
			t.openings[e.key] = append(t.openings[e.key], Decl{units[e.unit], declID(e.decl)})
			return
		}
		next := &t.starts[t.bucket(e.key)+1]
		t.entries[*next] = e
		*next++
	})
	return t
}

// each visits what t is to hold, and says which entries open a namespace.
func (t *table) each(by keying, visit func(e entry, opens bool)) {
	for unit, u := range t.units {
		for id := range u.keys {
			for _, key := range by.keys(u, id) {
				if key != 0 {
					visit(entry{key, uint32(unit), uint32(id)}, by == byKey && Decl{u, declID(id)}.opensNamespace())
				}
			}
		}
	}
}

func (t *table) bucket(key Key) int { return int(key>>2) & (len(t.starts) - 2) }

// appendDecls appends the declarations of a key, but for openings and those in units that are gone.
func (t *table) appendDecls(decls []Decl, key Key, gone map[*Unit]bool) []Decl {
	bucket := t.bucket(key)
	for _, e := range t.entries[t.starts[bucket]:t.starts[bucket+1]] {
		if e.key == key && (len(gone) == 0 || !gone[t.units[e.unit]]) {
			decls = append(decls, Decl{t.units[e.unit], declID(e.decl)})
		}
	}
	return decls
}
