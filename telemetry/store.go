// Package telemetry records what agents did and why: traces of spans, tool calls and decisions.
//
// A [Recorder] appends events to a [Store], where each is linked to the one before by a hash.
// Package export sends them to an OpenTelemetry back end, package calls keeps
// the calls that a server answered, and package intake takes in the spans of an application.
package telemetry

import (
	"sync"

	"github.com/trace/trace/telemetry/internal/db"
)

// A Store holds traces in one SQLite file. It is safe for concurrent use, by any number of processes.
type Store struct {
	db *db.DB

	mu      sync.Mutex
	waiting []*write
	writing bool
	// lastBatch is the number of writes in the latest commit.
	lastBatch int
}

// Open opens or creates the store at path. With no path, it is kept in memory.
func Open(path string) (*Store, error) {
	d, err := db.Open(path, db.Schema{ID: 0x74727472 /* "trtr" */, Migrations: []string{schema1}})
	if err != nil {
		return nil, err
	}
	return &Store{db: d}, nil
}

// Close releases the file. Every acknowledged event is in it already.
func (s *Store) Close() error { return s.db.Close() }

// Events are the record. The other tables sum them up for quick reading, and Verify checks them too.
// In events, span is the seq of the span around the event, or 0.
//
// The index finds a trace's events within each run of 256. One by trace alone
// would have a commit write a page for every trace in it, rather than one in all.
const schema1 = `
CREATE TABLE events (
	seq INTEGER PRIMARY KEY, trace INTEGER NOT NULL, span INTEGER NOT NULL, depth INTEGER NOT NULL,
	at INTEGER NOT NULL, duration INTEGER NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL,
	hash BLOB NOT NULL, body TEXT NOT NULL);
CREATE INDEX events_of_trace ON events (seq >> 8, trace);
CREATE UNIQUE INDEX spans ON events (id) WHERE kind = 'span';
CREATE TRIGGER no_update BEFORE UPDATE ON events BEGIN SELECT raise(ABORT, 'events are append-only'); END;
CREATE TRIGGER no_delete BEFORE DELETE ON events BEGIN SELECT raise(ABORT, 'events are append-only'); END;

CREATE TABLE head (seq INTEGER NOT NULL, hash BLOB NOT NULL);
INSERT INTO head VALUES (0, zeroblob(32));

CREATE TABLE traces (
	seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, agent TEXT NOT NULL, status TEXT NOT NULL,
	started INTEGER NOT NULL, updated INTEGER NOT NULL, last INTEGER NOT NULL,
	spans INTEGER NOT NULL, tool_calls INTEGER NOT NULL, failed_calls INTEGER NOT NULL, decisions INTEGER NOT NULL,
	tokens INTEGER NOT NULL, unpriced_tokens INTEGER NOT NULL, cost REAL NOT NULL,
	traceparent TEXT NOT NULL, tracestate TEXT NOT NULL, task TEXT NOT NULL);
CREATE INDEX traces_by_agent ON traces (agent);
CREATE INDEX traces_by_status ON traces (status);
CREATE INDEX traces_by_both ON traces (agent, status);

CREATE TABLE tallies (agent TEXT, status TEXT, traces INTEGER NOT NULL, PRIMARY KEY (agent, status)) WITHOUT ROWID;
CREATE TRIGGER tally_start AFTER INSERT ON traces BEGIN
	INSERT INTO tallies VALUES (new.agent, new.status, 1) ON CONFLICT DO UPDATE SET traces = traces + 1;
END;
CREATE TRIGGER tally_end AFTER UPDATE OF status ON traces BEGIN
	UPDATE tallies SET traces = traces - 1 WHERE agent = old.agent AND status = old.status;
	DELETE FROM tallies WHERE agent = old.agent AND status = old.status AND traces = 0;
	INSERT INTO tallies VALUES (new.agent, new.status, 1) ON CONFLICT DO UPDATE SET traces = traces + 1;
END;`
