package decision

import (
	"path"
	"slices"

	"github.com/trace/trace/agents/internal/db"
)

// About returns the decisions that hold on a branch and concern some code: first those about the units, in
// their order, then those about their files and folders, then those about the units nearby themselves.
// A file takes in the symbols that it declares.
func (m Memory) About(units, nearby []Unit, branch string, limit int) (page Page, err error) {
	err = m.read(func(tx *db.Tx, project int64) error {
		var keys []int64
		most := limit + lookAhead
		for _, place := range surroundings(units, nearby) {
			if len(keys) >= most {
				page.AtLeast = true
				break
			}
			st := &statement{from: "places p CROSS JOIN decisions d ON d.key = p.decision", key: "p.decision"}
			if st.and("p.project = ? AND path = ?", project, place.path); !place.anySymbol {
				st.and("symbol = ?", place.symbol)
			}
			selector{Query: Query{Branch: branch}}.filter(st)
			found, err := st.keys(tx, "p.decision DESC", most)
			if err != nil {
				return err
			}
			for _, key := range found {
				if !slices.Contains(keys, key) {
					keys = append(keys, key)
				}
			}
		}
		page.Total = len(keys)
		page.Decisions, err = loadKeys(tx, keys[:min(limit, len(keys))])
		return err
	})
	return page, err
}

// A spot is the places with a path and a symbol, or any.
type spot struct {
	path, symbol string
	anySymbol    bool
}

// surroundings returns the units, then their files, then their folders, then those nearby, each once.
func surroundings(units, nearby []Unit) (spots []spot) {
	seen := map[spot]bool{}
	add := func(s spot) {
		if !seen[s] {
			spots, seen[s] = append(spots, s), true
		}
	}
	for _, u := range units {
		add(spot{u.Path, u.ID, u.ID == u.Path})
	}
	for _, u := range units {
		add(spot{path: u.Path})
	}
	for _, u := range units {
		for dir := path.Dir(u.Path); dir != "." && dir != "/"; dir = path.Dir(dir) {
			add(spot{path: dir})
		}
	}
	for _, u := range nearby {
		add(spot{path: u.Path, symbol: u.ID})
	}
	return spots
}
