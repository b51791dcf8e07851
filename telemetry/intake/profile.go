package intake

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/trace/trace/telemetry/internal/db"
	"github.com/trace/trace/telemetry/internal/latency"
)

// Latency holds Calls, Errors, and P50, P95, P99, Max and Total in milliseconds.
type Latency = latency.Summary

// A Profile sums up the spans of one symbol, or of one route with its handler if that is known, in one service.
type Profile struct {
	Symbol string `json:"symbol_id,omitempty"`
	// Closure is set if the spans are those of nameless functions within the symbol.
	Closure bool   `json:"closure,omitempty"`
	Route   string `json:"route,omitempty"`
	Service string `json:"service,omitempty"`
	Latency
	LastSeen time.Time `json:"last_seen"`
	// ByName is set if some spans were matched by a bare name.
	ByName bool `json:"matched_by_name,omitempty"`
}

func (p Profile) sortKey() string {
	return strings.Join([]string{p.Symbol, p.Route, p.Service, strconv.FormatBool(p.Closure)}, "\x00")
}

// Profiles are the answer of [Store.Profiles].
type Profiles struct {
	// List has the one that took most time first.
	List []Profile
	// Unmatched counts the chosen spans that name code which the graph does not have, by that name.
	Unmatched map[string]int
}

// Profiles sums up the spans that the query chooses.
func (s *Store) Profiles(ctx context.Context, q Query) (Profiles, error) {
	result := Profiles{Unmatched: map[string]int{}}
	type sum struct {
		Profile
		tally latency.Tally
	}
	sums := map[Profile]*sum{}
	err := s.view(ctx, q, func(v *view) {
		for id, p := range v.places {
			if name := cmp.Or(p.Function, p.Name, p.File); p.chosen && name != "" && p.label() == "" {
				if count := v.count(id); count > 0 {
					result.Unmatched[name] += count
				}
			}
			if !p.chosen || p.label() == "" || p.Calls.Kind != "" {
				continue
			}
			key := Profile{Symbol: p.symbol.ID, Closure: p.symbol.Closure, Service: p.Service}
			if key.Symbol == "" || q.Route != "" || p.byRoute {
				key.Route = p.route()
			}
			if sums[key] == nil {
				sums[key] = &sum{Profile: key}
			}
			sum := sums[key]
			sum.ByName = sum.ByName || p.symbol.ByName
			if last := tally(v.tx, id, q.Since, &sum.tally); last.After(sum.LastSeen) {
				sum.LastSeen = last
			}
		}
	})
	for _, sum := range sums {
		if sum.Latency = sum.tally.Summary(); sum.Calls > 0 {
			result.List = append(result.List, sum.Profile)
		}
	}
	slices.SortFunc(result.List, func(a, b Profile) int {
		return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(a.sortKey(), b.sortKey()))
	})
	return result, err
}

const spansOfSite = `SELECT at, duration, failed, 1 AS calls FROM spans WHERE site = ?1 AND at >= ?2
	UNION ALL SELECT at, duration, failed, calls FROM aged WHERE site = ?1 AND at >= ?2`

// tally adds the spans of a site, and returns the second in which the latest began.
func tally(tx *db.Tx, site int64, since time.Time, into *latency.Tally) (last time.Time) {
	for row := range tx.Rows(spansOfSite, site, since) {
		var at time.Time
		var duration time.Duration
		var failed bool
		var calls int
		row.Scan(&at, &duration, &failed, &calls)
		if into.Add(duration, failed, calls); at.After(last) {
			last = at
		}
	}
	return last.Truncate(time.Second)
}

// Count returns the number of spans of the query's service and time, whatever their code.
func (s *Store) Count(ctx context.Context, q Query) (total int, err error) {
	err = s.view(ctx, Query{Service: q.Service, Since: q.Since}, func(v *view) {
		for id, p := range v.places {
			if p.chosen {
				total += v.count(id)
			}
		}
	})
	return total, err
}

func (v *view) count(site int64) (spans int) {
	v.tx.Get("SELECT sum(calls) FROM ("+spansOfSite+")", site, v.Since).Scan(&spans)
	return spans
}
