package intake

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// The most traces, and about the most spans, that one question follows. The latest are taken.
const (
	maxTraces = 1000
	maxSpans  = 200_000
)

// A node is a span among the others of its trace.
type node struct {
	*place
	at       time.Time
	duration time.Duration
	failed   bool
	parent   *node
	children []*node
}

// eachChosen calls f with the chosen spans of the latest traces that have some.
// It returns the number of those traces, and whether there were more.
func (v *view) eachChosen(f func(*node)) (traces int, more bool) {
	type sighting struct {
		trace string
		at    int64
	}
	var sightings []sighting
	for id, p := range v.places {
		if !p.chosen {
			continue
		}
		seen := map[string]bool{}
		for row := range v.tx.Rows("SELECT trace, at FROM spans WHERE site = ? AND at >= ? ORDER BY at DESC", id, v.Since) {
			var s sighting
			if row.Scan(&s.trace, &s.at); !seen[s.trace] {
				seen[s.trace], sightings = true, append(sightings, s)
			}
			if len(seen) > maxTraces {
				break
			}
		}
	}
	slices.SortFunc(sightings, func(a, b sighting) int { return cmp.Or(cmp.Compare(b.at, a.at), cmp.Compare(a.trace, b.trace)) })
	done, spans := map[string]bool{}, 0
	for _, s := range sightings {
		if done[s.trace] {
			continue
		} else if len(done) == maxTraces || spans > maxSpans {
			return len(done), true
		}
		done[s.trace] = true
		for _, n := range v.readTrace([]byte(s.trace)) {
			if spans++; n.chosen && !n.at.Before(v.Since) {
				f(n)
			}
		}
	}
	return len(done), false
}

// readTrace returns the spans that descend from a root, which leaves out those that are their own ancestors.
func (v *view) readTrace(trace []byte) (list []*node) {
	nodes, parents := map[string]*node{}, map[*node]string{}
	for row := range v.tx.Rows("SELECT id, parent, site, at, duration, failed FROM spans WHERE trace = ?", trace) {
		var id, parent string
		var site int64
		n := &node{}
		row.Scan(&id, &parent, &site, &n.at, &n.duration, &n.failed)
		n.place, nodes[id], parents[n] = v.places[site], n, parent
	}
	for _, id := range slices.Sorted(maps.Keys(nodes)) {
		n := nodes[id]
		if n.parent = nodes[parents[n]]; n.parent == nil {
			list = append(list, n)
		} else {
			n.parent.children = append(n.parent.children, n)
		}
	}
	for i := 0; i < len(list); i++ {
		list = append(list, list[i].children...)
	}
	return list
}
