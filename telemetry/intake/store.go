// Package intake takes in an application's OpenTelemetry spans, and tells what they show of its code.
//
// Spans are stored with the names that they came with, and are matched to
// symbols when a question is asked, so answers follow the code as it changes.
package intake

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/trace/trace/telemetry/internal/db"
)

// A Redactor replaces the secrets in a text. It must be safe for concurrent use.
type Redactor interface {
	Text(text string) string
}

// Options configure a [Store]. The zero value of each is its default.
type Options struct {
	// Path is an SQLite file. With none, spans are kept in memory.
	Path string
	// MaxBodyBytes bounds a request, also once it is unpacked. The default is 4 MiB.
	MaxBodyBytes int64
	// Spans past MaxSpanAge (7 days) or MaxSpans (a million) are folded into daily
	// counts, which serve only profiles and are kept for MaxAggregateAge (90 days).
	MaxSpanAge, MaxAggregateAge time.Duration
	MaxSpans                    int
	// PruneInterval is the number of requests between two such foldings. The default is 100.
	PruneInterval int
	// FunctionAttributes name a span's function, if the standard ones do not.
	FunctionAttributes []string
	// RoutePatterns are regular expressions whose last group finds the route in the name of a span without http.route.
	RoutePatterns []string
	Redactor      Redactor
}

// A Store is safe for concurrent use, by any number of processes. As an
// http.Handler it is an OTLP receiver, which checks no credentials.
type Store struct {
	options  Options
	routes   []*regexp.Regexp
	db       *db.DB
	requests atomic.Int64
}

// A site is what many spans have in common. In aged, durations keep two digits.
const schema1 = `
CREATE TABLE sites (id INTEGER PRIMARY KEY, site TEXT NOT NULL UNIQUE);
CREATE TABLE spans (
	trace BLOB, id BLOB, parent BLOB NOT NULL, site INTEGER NOT NULL, at INTEGER NOT NULL, duration INTEGER NOT NULL, failed INTEGER NOT NULL,
	PRIMARY KEY (trace, id)) WITHOUT ROWID;
CREATE INDEX spans_by_site ON spans (site, at, duration, failed);
CREATE INDEX spans_by_time ON spans (at);
CREATE TABLE aged (
	site INTEGER, at INTEGER, duration INTEGER, failed INTEGER, calls INTEGER NOT NULL,
	PRIMARY KEY (site, at, duration, failed)) WITHOUT ROWID;`

const day = 24 * time.Hour

// Open opens or creates a store.
func Open(o Options) (_ *Store, err error) {
	o.MaxBodyBytes, o.MaxSpans, o.PruneInterval = cmp.Or(o.MaxBodyBytes, 4<<20), cmp.Or(o.MaxSpans, 1_000_000), cmp.Or(o.PruneInterval, 100)
	o.MaxSpanAge, o.MaxAggregateAge = cmp.Or(o.MaxSpanAge, 7*day), cmp.Or(o.MaxAggregateAge, 90*day)
	s := &Store{options: o}
	for _, pattern := range o.RoutePatterns {
		route, err := regexp.Compile(pattern)
		if err != nil {
			return nil, fmt.Errorf("the route pattern %q: %w", pattern, err)
		}
		s.routes = append(s.routes, route)
	}
	s.db, err = db.Open(o.Path, db.Schema{ID: 0x74727274 /* "trrt" */, Migrations: []string{schema1}, Disposable: true})
	return s, err
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// A span is one as it is stored.
type span struct {
	trace, id, parent []byte
	site              site
	at                time.Time
	duration          time.Duration
	failed            bool
}

// add stores spans, but not those that it has already: senders repeat a request that timed out.
func (s *Store) add(ctx context.Context, spans []span) error {
	return s.db.Write(ctx, func(tx *db.Tx) error {
		sites := map[site]int64{}
		for _, sp := range spans {
			id, known := sites[sp.site]
			if !known {
				key := sp.site.encode(s.options.Redactor)
				if !tx.Get("SELECT id FROM sites WHERE site = ?", key).Scan(&id) {
					id = tx.Insert("INSERT INTO sites (site) VALUES (?)", key)
				}
				sites[sp.site] = id
			}
			tx.Exec("INSERT OR IGNORE INTO spans VALUES (?, ?, coalesce(?, x''), ?, ?, ?, ?)", sp.trace, sp.id, sp.parent, id, sp.at, sp.duration, sp.failed)
		}
		if (s.requests.Add(1)-1)%int64(s.options.PruneInterval) == 0 {
			s.prune(tx)
		}
		return nil
	})
}

func (s *Store) prune(tx *db.Tx) {
	cutoff := time.Now().Add(-s.options.MaxSpanAge)
	var crowded time.Time
	if tx.Get("SELECT at FROM spans ORDER BY at DESC LIMIT 1 OFFSET ?", s.options.MaxSpans).Scan(&crowded) && crowded.After(cutoff) {
		cutoff = crowded
	}
	type bucket struct {
		site     int64
		at       time.Time
		duration time.Duration
		failed   bool
	}
	counts := map[bucket]int{}
	for row := range tx.Rows("SELECT site, at, duration, failed FROM spans WHERE at <= ?", cutoff) {
		var b bucket
		row.Scan(&b.site, &b.at, &b.duration, &b.failed)
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(float64(b.duration), 'e', 1, 64), 64)
		b.at, b.duration = b.at.Truncate(day), time.Duration(rounded)
		counts[b]++
	}
	for b, calls := range counts {
		tx.Exec("INSERT INTO aged VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET calls = calls + excluded.calls", b.site, b.at, b.duration, b.failed, calls)
	}
	tx.Exec("DELETE FROM spans WHERE at <= ?", cutoff)
	if tx.Exec("DELETE FROM aged WHERE at < ?", time.Now().Add(-s.options.MaxAggregateAge)) > 0 {
		tx.Exec("DELETE FROM sites WHERE NOT EXISTS (SELECT 1 FROM spans WHERE site = sites.id) AND NOT EXISTS (SELECT 1 FROM aged WHERE site = sites.id)")
	}
}
