package decision

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/trace/trace/agents/internal/db"
)

// Follow looks for the code of the decisions whose symbol or file is not in a checkout, and links
// them to what it became. They keep their earlier places, for the checkouts that still have those.
func (m Memory) Follow(code Code) error {
	lost := map[int64][]Place{}
	err := m.read(func(tx *db.Tx, project int64) error {
		names, err := db.All(tx, "SELECT DISTINCT symbol, path FROM places WHERE project = ?", db.Args{project},
			func(p *Place) []any { return []any{&p.Symbol, &p.Path} })
		for _, name := range names {
			if _, ok := code.Unit(name.Name()); ok || err != nil {
				continue
			}
			var keys []int64
			keys, err = db.Column[int64](tx, `SELECT key FROM places p CROSS JOIN decisions ON key = decision
				WHERE p.project = ? AND symbol = ? AND path = ? AND review != 'rejected'`, project, name.Symbol, name.Path)
			for _, key := range keys {
				places, placesErr := placesOf(tx, key)
				if _, ok := current(code, places); !ok {
					lost[key] = places
				}
				err = errors.Join(err, placesErr)
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	moved := relocate(code, lost)
	if len(moved) == 0 {
		return nil
	}
	return m.write(func(tx *db.Tx, project int64) (err error) {
		for key, place := range moved {
			var step int
			err = errors.Join(err, tx.Get("SELECT count(*) FROM places WHERE decision = ?", db.Args{key}, &step), addPlace(tx, project, key, step, place))
		}
		return err
	})
}

// relocate returns the new place of each lost decision that has one. Decisions about the same code share the search.
func relocate(code Code, lost map[int64][]Place) map[int64]Place {
	moved, searched := map[int64]Place{}, map[[2]string]Place{}
	for _, key := range slices.Sorted(maps.Keys(lost)) {
		for _, place := range slices.Backward(lost[key]) {
			id := [2]string{place.Name(), cmp.Or(place.Anchor, &Anchor{}).Shape}
			next, known := searched[id]
			if !known {
				if u, ok := place.successor(code); ok {
					next = Link(code, u)
				}
				searched[id] = next
			}
			if next.Name() != "" {
				moved[key] = next
				break
			}
		}
	}
	return moved
}

// current returns the one of the places that a checkout has. Of several, as when
// an old name was put to new use, it is the most like the code that was first linked.
func current(code Code, places []Place) (Unit, bool) {
	var units []Unit
	for _, place := range places {
		if u, ok := code.Unit(place.Name()); ok {
			units = append(units, u)
		}
	}
	if len(units) == 0 {
		return Unit{}, false
	}
	likeness := func(u Unit) float64 {
		return similarity(cmp.Or(places[0].Anchor, &Anchor{}).Sketch, anchorOf(code, u).Sketch)
	}
	return slices.MaxFunc(units, func(a, b Unit) int { return cmp.Compare(likeness(a), likeness(b)) }), true
}

// Verify gives each linked decision its place in a checkout and its Status there. Call Follow first.
func (m Memory) Verify(code Code, decisions []Decision) error {
	shapes := map[string]string{}
	return m.read(func(tx *db.Tx, _ int64) error {
		for i := range decisions {
			d := &decisions[i]
			if d.Name() == "" {
				continue
			}
			places, err := placesOf(tx, d.key)
			if err != nil {
				return err
			}
			u, ok := current(code, places)
			if !ok {
				if d.Status = FileMissing; d.Symbol != "" {
					d.Status = SymbolMissing
				}
				continue
			}
			if u.ID != d.Name() && d.Anchor != nil {
				d.Was = d.Name()
			}
			if d.Status, d.Path, d.Symbol = OK, u.Path, u.ID; u.ID == u.Path {
				d.Symbol = ""
			}
			if _, known := shapes[u.ID]; !known {
				shapes[u.ID] = anchorOf(code, u).Shape
			}
			first := slices.IndexFunc(places, func(p Place) bool { return p.Anchor != nil })
			if first >= 0 && places[first].Anchor.Shape != "" && shapes[u.ID] != "" && places[first].Anchor.Shape != shapes[u.ID] {
				d.Status = CodeChanged
			}
		}
		return nil
	})
}
