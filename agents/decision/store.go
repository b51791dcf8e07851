package decision

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/internal/db"
)

// A Store holds the decisions of all projects. It is safe for concurrent use, by several processes too.
type Store struct {
	db db.DB

	mu        sync.Mutex
	hits      map[int64]int // by key, not yet written
	hitsSince time.Time
}

// Open returns the store in a file. It touches nothing yet.
func Open(path string) *Store { return &Store{db: db.DB{Path: path, Schema: &schema}} }

// Exists reports whether anything was ever stored. It costs one system call.
func (s *Store) Exists() bool { return s.db.Exists() }

// Close releases the file.
func (s *Store) Close() error {
	s.saveHits(0)
	return s.db.Close()
}

// A Memory is the decisions of one project.
type Memory struct {
	Store   *Store
	Project agents.Project
	// Redactor sees all text before it is stored.
	Redactor agents.Redactor
	Audit    AuditLog
}

func (m Memory) read(f func(tx *db.Tx, project int64) error) error {
	return m.Store.db.ReadProject(m.Project, f)
}

func (m Memory) write(f func(tx *db.Tx, project int64) error) error {
	return m.Store.db.WriteProject(m.Project, f)
}

// Add stores a decision and returns it as stored. If one that still holds says the same
// of the same code, it returns that one and false. Take the Place from [Link].
func (m Memory) Add(d Decision) (stored Decision, added bool, err error) {
	now := time.Now()
	if err := d.clean(m.Redactor, now); err != nil {
		return d, false, err
	}
	err = m.write(func(tx *db.Tx, project int64) error {
		same, err := alike(tx, project, &d)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(same, func(old Decision) bool { return old.activeAt(now) && old.sameScope(&d) }); i >= 0 {
			confirms := same[i].Review == Pending && d.Review != Pending
			if d = same[i]; confirms {
				d.Review = Approved
				return m.update(tx, &d)
			}
			return nil
		}
		added = true
		return m.insert(tx, project, &d)
	})
	return d, added, err
}

func (d *Decision) sameScope(other *Decision) bool {
	return d.Name() == other.Name() && d.Branch == other.Branch
}

// ErrNotFound reports an id that the project does not have.
var ErrNotFound = errors.New("this project has no such decision")

// Get returns one decision, whatever its state.
func (m Memory) Get(id int64) (Decision, error) {
	var found []Decision
	err := m.read(func(tx *db.Tx, project int64) (err error) {
		found, err = load(tx, "d.id = ? AND d.project = ?", id, project)
		return err
	})
	if err != nil || len(found) == 0 {
		return Decision{}, cmp.Or(err, fmt.Errorf("%w: %d", ErrNotFound, id))
	}
	return found[0], nil
}

// Invalidate ends a decision at a time, or now if that is zero. It stays on record, and an end is never put off.
func (m Memory) Invalidate(id int64, at time.Time) (Decision, error) {
	return m.change(id, func(d *Decision) error {
		if !at.IsZero() && at.Before(d.ValidFrom) {
			return fmt.Errorf("decision %d cannot end before it began, at %s", id, d.ValidFrom.Format(time.RFC3339))
		}
		d.end(cmp.Or(at, time.Now()))
		return nil
	})
}

func (d *Decision) end(at time.Time) {
	if !at.IsZero() && (d.ValidUntil.IsZero() || at.Before(d.ValidUntil)) {
		d.ValidUntil = at.UTC().Truncate(time.Millisecond)
	}
}

// Review approves or rejects a decision. A rejected one stays on record, and is not mined again.
func (m Memory) Review(id int64, approve bool) (Decision, error) {
	return m.change(id, func(d *Decision) error {
		if d.Review = Rejected; approve {
			d.Review = Approved
		}
		return nil
	})
}

func (m Memory) change(id int64, f func(*Decision) error) (Decision, error) {
	d, err := m.Get(id)
	if err != nil {
		return d, err
	}
	err = m.write(func(tx *db.Tx, _ int64) error {
		if err := tx.Get("SELECT valid_until, review FROM decisions WHERE key = ?", db.Args{d.key}, &d.ValidUntil, &d.Review); err != nil {
			return err
		}
		if err := f(&d); err != nil {
			return err
		}
		return m.update(tx, &d)
	})
	return d, err
}
