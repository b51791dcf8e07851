// Package calls keeps the tool calls that a server answered, for a while, at almost no cost to the calls.
package calls

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/trace/trace/telemetry/internal/db"
	"github.com/trace/trace/telemetry/internal/latency"
	"github.com/trace/trace/telemetry/internal/scrub"
)

// A Call is one tool-call event.
type Call struct {
	Session  string
	Tool     string
	Start    time.Time
	Duration time.Duration
	Failed   bool
	// Bytes is the size of the answer.
	Bytes int
	// Nested marks a call whose answer is part of another's.
	Nested bool
	// Args and Result are stored as they are given, up to MaxContent bytes each.
	Args, Result string
}

// MarshalJSON gives the fields the names that they have in an agent's tool call.
func (c Call) MarshalJSON() ([]byte, error) {
	status := "success"
	if c.Failed {
		status = "error"
	}
	return json.Marshal(struct {
		At       time.Time `json:"at"`
		Session  string    `json:"session_id"`
		Tool     string    `json:"tool_name"`
		Duration float64   `json:"duration_ms"`
		Status   string    `json:"status"`
		Bytes    int       `json:"answer_bytes"`
		Nested   bool      `json:"nested,omitempty"`
		Args     string    `json:"args,omitempty"`
		Result   string    `json:"result,omitempty"`
	}{c.Start, c.Session, c.Tool, latency.Millis(c.Duration), status, c.Bytes, c.Nested, c.Args, c.Result})
}

// Redact returns arguments in JSON with each string passed through a redactor, as suits [Call.Args].
func Redact(redactor interface{ Text(string) string }, args json.RawMessage) string {
	clean, _ := scrub.JSON(redactor, args) // What is not JSON is left out.
	return string(clean)
}

// The limits of a log.
const (
	MaxContent     = 4096
	DefaultMaxRows = 500_000
	DefaultMaxAge  = 30 * 24 * time.Hour

	// maxPending is the number of unwritten calls at which more are dropped. Writing starts at a tenth of it.
	maxPending = 20_000
	flushDelay = time.Second
)

// Options say where calls are kept, and for how long.
type Options struct {
	// Path is an SQLite file. With none, calls are kept in memory.
	Path    string
	MaxRows int
	MaxAge  time.Duration
}

// A Log is safe for concurrent use, by any number of processes.
type Log struct {
	options Options

	mu      sync.Mutex
	pending []Call
	dropped int
	timer   *time.Timer

	// writing guards the rest.
	writing sync.Mutex
	db      *db.DB
	spare   []Call
	closed  bool
}

const schema1 = `
CREATE TABLE calls (
	id INTEGER PRIMARY KEY, at INTEGER NOT NULL, session TEXT NOT NULL, tool TEXT NOT NULL, duration INTEGER NOT NULL,
	failed INTEGER NOT NULL, bytes INTEGER NOT NULL, nested INTEGER NOT NULL, args TEXT NOT NULL, result TEXT NOT NULL);
CREATE INDEX calls_by_time ON calls (at);`

// New returns a log. Its file is not opened until there is something to write or read.
func New(options Options) *Log {
	options.MaxRows, options.MaxAge = cmp.Or(options.MaxRows, DefaultMaxRows), cmp.Or(options.MaxAge, DefaultMaxAge)
	return &Log{options: options}
}

// Record notes a call and returns at once. It is written within a second, or counted as dropped.
func (l *Log) Record(call Call) {
	call.Args, call.Result = clip(call.Args), clip(call.Result)
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.pending) == maxPending {
		l.dropped++
		return
	}
	switch l.pending = append(l.pending, call); len(l.pending) {
	case 1:
		l.timer = time.AfterFunc(flushDelay, func() { _, _ = l.flush() }) // Readers meet the same error.
	case maxPending / 10:
		l.timer.Reset(0)
	}
}

func clip(text string) string {
	if len(text) <= MaxContent {
		return text
	}
	return strings.ToValidUTF8(text[:MaxContent], "") + "…"
}

// flush writes the pending calls and deletes those past retention.
func (l *Log) flush() (_ *db.DB, err error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	l.mu.Lock()
	batch := l.pending
	if l.pending = l.spare[:0]; l.timer != nil {
		l.timer.Stop()
	}
	l.mu.Unlock()
	defer func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.spare = batch; err != nil {
			l.dropped += len(batch)
		}
	}()
	if l.closed {
		return nil, errors.New("the log is closed")
	}
	if l.db == nil {
		l.db, err = db.Open(l.options.Path, db.Schema{ID: 0x7472636c /* "trcl" */, Migrations: []string{schema1}, Disposable: true})
		if err != nil {
			return nil, err
		}
	}
	return l.db, l.db.Write(context.Background(), func(tx *db.Tx) error {
		insert(tx, batch)
		tx.Exec("DELETE FROM calls WHERE id <= (SELECT max(id) FROM calls) - ?", l.options.MaxRows)
		tx.Exec("DELETE FROM calls WHERE at < ?", time.Now().Add(-l.options.MaxAge))
		return nil
	})
}

// insert adds many calls with each statement, since starting one costs as much as a row.
func insert(tx *db.Tx, batch []Call) {
	const row = "(NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
	var args []any
	for _, rows := range [...]int{32, 1} {
		statement := "INSERT OR IGNORE INTO calls VALUES " + strings.Repeat(row+", ", rows-1) + row
		for ; len(batch) >= rows; batch = batch[rows:] {
			args = args[:0]
			for _, c := range batch[:rows] {
				args = append(args, c.Start, c.Session, c.Tool, c.Duration, c.Failed, c.Bytes, c.Nested, c.Args, c.Result)
			}
			tx.Exec(statement, args...)
		}
	}
}

// Close writes the pending calls.
func (l *Log) Close() (err error) {
	l.mu.Lock()
	pending := len(l.pending)
	l.mu.Unlock()
	if pending > 0 {
		_, err = l.flush()
	}
	l.writing.Lock()
	defer l.writing.Unlock()
	if l.closed = true; l.db != nil {
		err = errors.Join(err, l.db.Close())
	}
	return err
}
