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
	d, err := db.Open(path, db.Schema{ID: 0x74727472 /* "trtr" */, Migrations: []string{schema1, schema2}})
	if err != nil {
		return nil, err
	}
	return &Store{db: d}, nil
}

// Close releases the file. Every acknowledged event is in it already.
func (s *Store) Close() error { return s.db.Close() }
