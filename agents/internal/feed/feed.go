// Package feed brings the new turns of a project's conversations into a store.
package feed

import (
	"context"
	"errors"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/internal/db"
)

// Cursors is the table in which a store keeps how far each consumer has read each log.
const Cursors = `CREATE TABLE cursors (
	project INTEGER NOT NULL, consumer TEXT NOT NULL, log TEXT NOT NULL, cursor TEXT NOT NULL,
	PRIMARY KEY (project, consumer, log)
) WITHOUT ROWID;`

// A Feed is one consumer of one project's turns.
type Feed struct {
	DB       *db.DB
	Project  agents.Project
	Consumer string
	Redactor agents.Redactor
	// Prepare does the slow work on some turns, and returns how to store the outcome. That is committed
	// together with the cursors. After a crash a turn may come again, so storing it twice must do no harm.
	Prepare func(ctx context.Context, turns []history.Turn) (func(tx *db.Tx, project int64) error, error)

	turns []history.Turn
	bytes int
	moved map[string]history.Cursor
	owned map[string]bool
}

// batchBytes of text are stored at a time.
const batchBytes = 1 << 20

// Run goes through the logs. One that cannot be read gives a warning.
func (f *Feed) Run(ctx context.Context, scan history.Scan) (progress history.Progress, err error) {
	f.moved, f.owned = map[string]history.Cursor{}, map[string]bool{}
	cursors, err := f.load()
	if err != nil {
		return progress, err
	}
	for _, reader := range scan.Readers {
		logs, err := reader.Logs()
		if err != nil {
			progress.Warnings = append(progress.Warnings, err.Error())
		}
		progress.Logs += len(logs)
		for _, log := range logs {
			cursor := cursors[log.Key]
			if scan.Force {
				cursor = history.Cursor{}
			}
			if cursor.Stamp == log.Stamp {
				continue
			}
			if err := f.read(ctx, scan, reader, log, cursor, &progress); err != nil {
				return progress, err
			}
		}
	}
	return progress, f.flush(ctx)
}

func (f *Feed) load() (map[string]history.Cursor, error) {
	cursors := map[string]history.Cursor{}
	return cursors, f.DB.ReadProject(f.Project, func(tx *db.Tx, project int64) error {
		return tx.Each("SELECT log, cursor FROM cursors WHERE project = ? AND consumer = ?", db.Args{project, f.Consumer}, func(row db.Row) error {
			var key string
			var cursor history.Cursor
			err := row.Scan(&key, db.JSON{Value: &cursor})
			cursors[key] = cursor
			return err
		})
	})
}

// errLeft ends the reading of a log that names no folder. Its cursor stays, for a scan that wants it.
var errLeft = errors.New("left for later")

func (f *Feed) read(ctx context.Context, scan history.Scan, reader history.Reader, log history.Log, cursor history.Cursor, progress *history.Progress) error {
	var storeErr error
	before := progress.Turns
	gaps, err := reader.Read(ctx, log, &cursor, func(m *history.Message) error {
		if m.Role != "" && m.Dir == "" && !scan.Unowned {
			return errLeft
		}
		if m.Role == "" || m.Dir != "" && !f.owns(m.Dir) {
			return nil
		}
		if text := agents.Clean(m.Text(), f.Redactor); text != "" {
			origin := history.Origin{Agent: log.Agent, Session: m.Session, Log: log.Path, Position: m.Position}
			f.turns = append(f.turns, history.Turn{Role: m.Role, Text: text, Time: m.Time, Origin: origin, Unowned: m.Dir == ""})
			f.bytes += len(text)
			progress.Turns++
		}
		if f.bytes >= batchBytes {
			storeErr = f.flush(ctx)
		}
		return storeErr
	})
	switch {
	case storeErr != nil || ctx.Err() != nil:
		return errors.Join(storeErr, ctx.Err())
	case errors.Is(err, errLeft):
	case err != nil:
		progress.Warnings = append(progress.Warnings, err.Error())
	default:
		progress.Read++
		f.moved[log.Key] = cursor
		if warning := gaps.Warning(log); warning != "" && (progress.Turns > before || cursor.Dir == "" || f.owns(cursor.Dir)) {
			progress.Warnings = append(progress.Warnings, warning)
		}
	}
	return nil
}

func (f *Feed) owns(dir string) bool {
	owned, known := f.owned[dir]
	if !known {
		owned = f.Project.Owns(dir)
		f.owned[dir] = owned
	}
	return owned
}

func (f *Feed) flush(ctx context.Context) error {
	if len(f.turns)+len(f.moved) == 0 {
		return nil
	}
	store, err := f.Prepare(ctx, f.turns)
	if err != nil {
		return err
	}
	err = f.DB.WriteProject(f.Project, func(tx *db.Tx, project int64) error {
		for key, cursor := range f.moved {
			if err := tx.Exec("INSERT OR REPLACE INTO cursors VALUES (?, ?, ?, ?)", project, f.Consumer, key, db.JSON{Value: cursor}); err != nil {
				return err
			}
		}
		return store(tx, project)
	})
	f.turns, f.bytes = nil, 0
	clear(f.moved)
	return err
}
