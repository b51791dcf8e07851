// Package task keeps the state of long tasks outside the conversation, so that it survives compaction and restarts.
package task

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/internal/db"
)

var schema = db.Schema{Application: 0x74725453, Migrations: []string{db.ProjectKeys + `
CREATE TABLE tasks (
	key INTEGER PRIMARY KEY, project INTEGER NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL, updated INTEGER NOT NULL, state TEXT NOT NULL
);
CREATE INDEX tasks_by_id ON tasks (project, id);
CREATE TABLE checkpoints (
	task INTEGER NOT NULL REFERENCES tasks, id INTEGER NOT NULL, label TEXT NOT NULL, created INTEGER NOT NULL, state TEXT NOT NULL,
	PRIMARY KEY (task, id)
);`}} // "trTS"

// MaxState is the most bytes that the state of a task may have, as JSON. It must fit in one answer to an agent.
const MaxState = 64 << 10

// A Store holds the tasks of all projects. It is safe for concurrent use, by several processes too.
type Store struct{ db db.DB }

// Open returns the store in a file. It touches nothing yet.
func Open(path string) *Store { return &Store{db.DB{Path: path, Schema: &schema}} }

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// Tasks are those of one project.
type Tasks struct {
	Store   *Store
	Project agents.Project
	// Redactor sees all text before it is stored.
	Redactor agents.Redactor
}

// A Task is a named state.
type Task struct {
	ID string `json:"task_id"`
	// Version grows by one with each change.
	Version     int          `json:"version"`
	Updated     time.Time    `json:"updated_at"`
	State       State        `json:"state"`
	Checkpoints []Checkpoint `json:"checkpoints,omitempty"`

	key int64
}

// A Checkpoint is a saved copy of a state.
type Checkpoint struct {
	ID      int       `json:"id,string"`
	Label   string    `json:"label"`
	Created time.Time `json:"created_at"`
}

// ErrNotFound reports a task that was never started.
var ErrNotFound = errors.New("this project has no such task")

// Start gives a task its first state. If it had one, that is kept as a checkpoint.
func (t Tasks) Start(id string, state State) (Task, error) {
	const longestID = 200
	if id == "" || len(id) > longestID {
		return Task{}, fmt.Errorf("the id of a task must have 1 to %d bytes", longestID)
	}
	return t.change(id, true, func(tx *db.Tx, task *Task) (err error) {
		if task.Version > 0 {
			err = checkpoint(tx, task, "before restart")
		}
		task.State = state
		return err
	})
}

// Patch merges a patch into the state as RFC 7396 says: objects merge, null deletes, and all else replaces.
func (t Tasks) Patch(id string, patch State) (Task, error) {
	return t.change(id, false, func(_ *db.Tx, task *Task) error {
		task.State = merge(task.State, patch)
		return nil
	})
}

// Append adds a value to the list in a field, which a patch could only replace.
func (t Tasks) Append(id, field string, value any) (Task, error) {
	return t.change(id, false, func(_ *db.Tx, task *Task) error {
		list, isList := task.State[field].([]any)
		if !isList && task.State[field] != nil {
			list = []any{task.State[field]}
		}
		task.State[field] = append(list, value)
		return nil
	})
}

// Checkpoint saves a copy of the state.
func (t Tasks) Checkpoint(id, label string) (Task, error) {
	return t.change(id, false, func(tx *db.Tx, task *Task) error {
		return checkpoint(tx, task, fmt.Sprintf("%.200s", agents.Clean(label, t.Redactor)))
	})
}

// Rollback restores the latest checkpoint with a label, or else the one with that id. The state that it replaces becomes a checkpoint.
func (t Tasks) Rollback(id, labelOrID string) (Task, error) {
	return t.change(id, false, func(tx *db.Tx, task *Task) error {
		var saved State
		number, _ := strconv.Atoi(labelOrID)
		err := tx.Get("SELECT state FROM checkpoints WHERE task = ?1 AND (label = ?2 OR id = ?3) ORDER BY label = ?2 DESC, id DESC LIMIT 1",
			db.Args{task.key, labelOrID, number}, db.JSON{Value: &saved})
		if err != nil || saved == nil {
			var labels []string
			for _, c := range task.Checkpoints {
				labels = append(labels, c.Label)
			}
			return cmp.Or(err, fmt.Errorf("task %q has no checkpoint %q; it has: %s", id, labelOrID, cmp.Or(strings.Join(labels, ", "), "none")))
		}
		err = checkpoint(tx, task, "before rollback")
		task.State = saved
		return err
	})
}

// Get returns a task with the list of its checkpoints.
func (t Tasks) Get(id string) (task Task, err error) {
	err = t.Store.db.ReadProject(t.Project, func(tx *db.Tx, project int64) error {
		task, err = load(tx, project, id)
		return err
	})
	if err == nil && task.Version == 0 {
		err = fmt.Errorf("%w: %q", ErrNotFound, id)
	}
	return task, err
}

// List returns the tasks that changed last, without their checkpoints.
func (t Tasks) List(limit int) (tasks []Task, err error) {
	err = t.Store.db.ReadProject(t.Project, func(tx *db.Tx, project int64) error {
		tasks, err = db.All(tx, selectTasks+"ORDER BY updated DESC, key DESC LIMIT ?", db.Args{project, limit}, (*Task).fields)
		return err
	})
	return tasks, err
}

const selectTasks = "SELECT key, id, version, updated, state FROM tasks WHERE project = ? "

func (t *Task) fields() []any {
	return []any{&t.key, &t.ID, &t.Version, &t.Updated, db.JSON{Value: &t.State}}
}

func load(tx *db.Tx, project int64, id string) (task Task, err error) {
	if err := tx.Get(selectTasks+"AND id = ? ORDER BY updated DESC LIMIT 1", db.Args{project, id}, task.fields()...); err != nil {
		return task, err
	}
	task.Checkpoints, err = db.All(tx, "SELECT id, label, created FROM checkpoints WHERE task = ? ORDER BY id", db.Args{task.key},
		func(c *Checkpoint) []any { return []any{&c.ID, &c.Label, &c.Created} })
	return task, err
}

// change reads, changes and writes a task in one transaction.
func (t Tasks) change(id string, create bool, f func(*db.Tx, *Task) error) (task Task, err error) {
	if !create {
		if _, err := t.Get(id); err != nil {
			return task, err
		}
	}
	err = t.Store.db.WriteProject(t.Project, func(tx *db.Tx, project int64) error {
		if task, err = load(tx, project, id); err != nil {
			return err
		}
		if err := f(tx, &task); err != nil {
			return err
		}
		task.ID, task.Version, task.Updated = id, task.Version+1, time.Now().UTC().Truncate(time.Millisecond)
		cleaner := agents.Cleaner{Redactor: t.Redactor}
		if task.State = clean(&cleaner, task.State).(State); cleaner.Err != nil {
			return cleaner.Err
		}
		state, err := json.Marshal(task.State)
		if err != nil || len(state) > MaxState {
			return cmp.Or(err, fmt.Errorf("the state of a task may have %d KB; it was left as it was", MaxState>>10))
		}
		return tx.Exec("INSERT OR REPLACE INTO tasks VALUES (nullif(?, 0), ?, ?, ?, ?, ?)", task.key, project, id, task.Version, task.Updated, string(state))
	})
	return task, err
}

func checkpoint(tx *db.Tx, task *Task, label string) error {
	c := Checkpoint{len(task.Checkpoints) + 1, label, time.Now().UTC().Truncate(time.Millisecond)}
	task.Checkpoints = append(task.Checkpoints, c)
	return tx.Exec("INSERT INTO checkpoints VALUES (?, ?, ?, ?, ?)", task.key, c.ID, c.Label, c.Created, db.JSON{Value: task.State})
}
