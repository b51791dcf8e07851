package decision

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/agents/internal/db"
	"github.com/trace/trace/agents/internal/words"
)

// A Query selects decisions. The zero value selects those that hold now, on any branch, and need no review.
type Query struct {
	// Search is plain words, in any of their forms. If no decision has them all, those with the most telling ones are taken.
	Search             string
	Type, Service, Tag string
	// Symbol is an id. Path is a file or a folder, and takes in all that it holds.
	Symbol, Path string
	// Branch leaves out the decisions that are bound to another.
	Branch string
	// AsOf is the moment at which they must have held. Zero means now.
	AsOf                               time.Time
	IncludeInvalidated, IncludePending bool
	// Review takes only those in that state.
	Review string
	Order  Order
	// Limit is 50 if zero.
	Offset, Limit int
	Heat          Heat
}

// An Order says which decisions come first.
type Order string

// The orders.
const (
	// ByRecency, the default, has first what began to hold last.
	ByRecency Order = "recency"
	// ByCreation has first what was stored last.
	ByCreation Order = "created_at"
	// ByHeat has first what was recalled often and lately, or is new.
	ByHeat Order = "heat"
	// Oldest is the reverse of ByRecency.
	Oldest Order = "oldest"
)

// Heat says in how many days a recall, and newness, fade by a factor of e. Zero means 14 and 7.
type Heat struct{ RecallDays, FreshDays float64 }

// A Page is part of what a query selects.
type Page struct {
	Decisions []Decision
	// Total counts all of them, or if AtLeast is set, as many as were worth counting.
	Total   int
	AtLeast bool
	// Loose is set if none had all the words of the search. They are then ordered by how well they match.
	Loose bool
}

// lookAhead is how many decisions past a page are counted.
const lookAhead = 100

// Query returns a page of decisions.
func (m Memory) Query(q Query) (page Page, err error) {
	terms := words.Terms(q.Search)
	if len(terms) == 0 && strings.TrimSpace(q.Search) != "" {
		return page, nil
	}
	end := q.Offset + cmp.Or(q.Limit, 50)
	err = m.read(func(tx *db.Tx, project int64) error {
		s := selector{tx: tx, project: project, Query: q, crowded: crowded(tx, project)}
		keys, err := s.ordered(terms, end+lookAhead)
		if err == nil && len(keys) == 0 && len(terms) > 1 {
			keys, err = s.loosely(terms)
			page.Loose = len(keys) > 0
		}
		if err != nil {
			return err
		}
		page.Total, page.AtLeast = len(keys), len(keys) >= end+lookAhead
		page.Decisions, err = loadKeys(tx, keys[min(q.Offset, len(keys)):min(end, len(keys))])
		return err
	})
	return page, err
}

// A selector finds the keys that a query selects.
type selector struct {
	tx      *db.Tx
	project int64
	Query
	// crowded says to leave out other projects within the full-text index, which costs more than skipping a few rows.
	crowded bool
}

func crowded(tx *db.Tx, project int64) (many bool) {
	err := tx.Get("SELECT 1 FROM decisions WHERE project < ?1 UNION ALL SELECT 1 FROM decisions WHERE project > ?1 LIMIT 1 OFFSET 500", db.Args{project}, &many)
	return many || err != nil
}

// A statement is SQL in the making, about the decisions d.
type statement struct {
	from, key string
	where     []string
	args      db.Args
}

func (s *statement) and(condition string, args ...any) {
	s.where, s.args = append(s.where, condition), append(s.args, args...)
}

func (s *statement) keys(tx *db.Tx, order string, limit int) ([]int64, error) {
	sql := "SELECT " + s.key + " FROM " + s.from + " WHERE " + strings.Join(s.where, " AND ") + " ORDER BY " + order + " LIMIT ?"
	return db.Column[int64](tx, sql, append(slices.Clip(s.args), limit)...)
}

func (s selector) statement(terms []string) *statement {
	st := &statement{from: "decisions d", key: "d.key"}
	if match := s.match(terms); match != "" {
		st.from, st.key = "words CROSS JOIN decisions d ON d.key = words.rowid", "words.rowid"
		st.and("words MATCH ? AND +d.project = ?", match, s.project)
	}
	// The plus signs keep SQLite from choosing another index than the one meant.
	places := "d.key IN (SELECT decision FROM places WHERE project = ? AND "
	if st.key != "d.key" {
		places = "+" + places
	}
	switch {
	case s.Symbol != "":
		st.and(places+"symbol = ?)", s.project, s.Symbol)
	case s.Path != "" && s.Path != ".":
		st.and(places+"path >= ? AND path < ? AND (path = ? OR path > ?))", s.project, s.Path, s.Path+"0", s.Path, s.Path+"/")
	case st.key == "d.key":
		st.and("d.project = ?", s.project)
	}
	if s.Symbol != "" && s.Path != "" && s.Path != "." {
		st.and("EXISTS (SELECT 1 FROM places WHERE decision = d.key AND (+path = ? OR instr(path, ?) = 1))", s.Path, s.Path+"/")
	}
	s.filter(st)
	return st
}

// filter adds the conditions on time, review and branch.
func (s selector) filter(st *statement) {
	if !s.AsOf.IsZero() {
		st.and(st.key+" < ?", firstKey(s.AsOf)+keysPerMillisecond)
	}
	if !s.IncludeInvalidated {
		at := cmp.Or(s.AsOf, time.Now())
		st.and("valid_from <= ? AND (valid_until IS NULL OR valid_until > ?)", at, at)
	}
	if s.Review == "" {
		st.and("(review IN ('', 'approved') OR review = 'pending' AND ?)", s.IncludePending)
	}
	if s.Branch != "" {
		st.and("branch IN ('', ?)", s.Branch)
	}
}

func (s selector) ordered(terms []string, limit int) ([]int64, error) {
	st := s.statement(terms)
	switch s.Order {
	case ByCreation:
		return st.keys(s.tx, "d.id DESC", limit)
	case Oldest:
		return st.keys(s.tx, st.key, limit)
	}
	newest, err := st.keys(s.tx, st.key+" DESC", limit)
	if err != nil || s.Order != ByHeat {
		return newest, err
	}
	// Of those never recalled the newest are the hottest, so only the others need be looked at.
	st.and("(d.key IN (SELECT value FROM json_each(?) UNION ALL SELECT key FROM decisions INDEXED BY decisions_recalled WHERE project = ? AND hits > 0))", db.JSON{Value: newest}, s.project)
	if st.where[0] == "d.project = ?" {
		st.where[0] = "+" + st.where[0]
	} else if st.key != "d.key" {
		st.where[len(st.where)-1] = "+" + st.where[len(st.where)-1]
	}
	const day = 24 * 60 * 60 * 1000
	st.args = append(st.args, time.Now(), day*cmp.Or(s.Heat.RecallDays, 14), time.Now(), day*cmp.Or(s.Heat.FreshDays, 7))
	return st.keys(s.tx, "min(1000, hits * exp((coalesce(last_hit, 0) - ?) / ?) + exp(min(valid_from - ?, 0) / ?)) DESC, d.key DESC", limit)
}

// loosely ranks decisions by the rarity of the terms that they have. It looks at the newest
// few for each term, which are all that there are of the rare terms that decide the order.
func (s selector) loosely(terms []string) ([]int64, error) {
	perTerm := 600 / len(terms)
	scores, counts := map[int64]float64{}, map[int64]int{}
	for _, term := range terms {
		st := s.statement([]string{term})
		keys, err := st.keys(s.tx, st.key+" DESC", perTerm)
		if err != nil {
			return nil, err
		}
		for _, key := range keys {
			scores[key] += math.Log(1 + float64(perTerm)/float64(len(keys)))
			counts[key]++
		}
	}
	// One word of a long request is more often chance than not.
	maps.DeleteFunc(scores, func(key int64, _ float64) bool { return counts[key] < 2 && len(terms) > 3 })
	return slices.SortedFunc(maps.Keys(scores), func(a, b int64) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(b, a)) }), nil
}
