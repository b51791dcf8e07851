package db

import (
	"errors"
	"slices"

	"github.com/trace/trace/agents"
)

// ProjectKeys is the table by which a store knows projects. The rows of a project have its number in a column "project".
const ProjectKeys = `CREATE TABLE project_keys (key TEXT PRIMARY KEY, project INTEGER NOT NULL) WITHOUT ROWID;`

// ReadProject is Read with the number of a project. It does not call f if the store has never heard of it.
func (d *DB) ReadProject(p agents.Project, f func(tx *Tx, project int64) error) error {
	var numbers []int64
	read := func(ifSettled bool) error {
		return d.Read(func(tx *Tx) (err error) {
			if numbers, err = tx.projects(p); err != nil || len(numbers) == 0 || ifSettled && !settled(p, numbers) {
				return err
			}
			return f(tx, numbers[0])
		})
	}
	if err := read(true); err != nil || len(numbers) == 0 || settled(p, numbers) {
		return err
	}
	// The checkout has a new key, such as its first origin, by which its clones will ask.
	d.Try(func(tx *Tx) error {
		_, err := tx.claim(p)
		return err
	})
	return read(false)
}

// WriteProject is Write with the number of a project.
func (d *DB) WriteProject(p agents.Project, f func(tx *Tx, project int64) error) error {
	if len(p.Keys) == 0 {
		return errors.New("a project needs a key")
	}
	return d.Write(func(tx *Tx) error {
		project, err := tx.claim(p)
		if err != nil {
			return err
		}
		return f(tx, project)
	})
}

// projects returns, sorted, the number of each key that is known.
func (tx *Tx) projects(p agents.Project) (numbers []int64, err error) {
	for _, key := range p.Keys {
		found, err := Column[int64](tx, "SELECT project FROM project_keys WHERE key = ?", key)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, found...)
	}
	slices.Sort(numbers)
	return numbers, nil
}

func settled(p agents.Project, numbers []int64) bool {
	return len(numbers) == len(p.Keys) && numbers[0] == numbers[len(numbers)-1]
}

// claim gives all the keys of a project one number, and moves to it the rows that they had under others.
func (tx *Tx) claim(p agents.Project) (int64, error) {
	numbers, err := tx.projects(p)
	if err == nil && len(numbers) == 0 {
		numbers, err = Column[int64](tx, "SELECT coalesce(max(project), 0) + 1 FROM project_keys")
	}
	if err != nil {
		return 0, err
	}
	for _, key := range p.Keys {
		err = errors.Join(err, tx.Exec("INSERT OR IGNORE INTO project_keys VALUES (?, ?)", key, numbers[0]))
	}
	for _, other := range slices.Compact(numbers)[1:] {
		err = errors.Join(err, tx.move(other, numbers[0]))
	}
	return numbers[0], err
}

// move leaves behind only the rows that the other project has too, by a unique key.
func (tx *Tx) move(from, to int64) error {
	tables, err := Column[string](tx, `SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'project'`)
	for _, table := range tables {
		err = errors.Join(err, tx.Exec("UPDATE OR IGNORE "+table+" SET project = ? WHERE project = ?", to, from))
	}
	return err
}
