package db

import (
	"errors"
	"fmt"
	"slices"

	"github.com/trace/trace/agents"
)

// ProjectKeys is the table by which a store knows projects. The rows of a project have its number in a column "project".
const ProjectKeys = `CREATE TABLE project_keys (key TEXT PRIMARY KEY, project INTEGER NOT NULL) WITHOUT ROWID;`

// ReadProject is Read with the number of a project. It does not call f if the store has never heard of it.
func (d *DB) ReadProject(p agents.Project, f func(tx *Tx, project int64) error) error {
	var numbers []int64
	var settled bool
	read := func(ifSettled bool) error {
		return d.Read(func(tx *Tx) (err error) {
			if numbers, settled, err = tx.projects(p); err != nil || len(numbers) == 0 || ifSettled && !settled {
				return err
			}
			return f(tx, numbers[0])
		})
	}
	if err := read(true); err != nil || len(numbers) == 0 || settled {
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
	if len(keysOf(p)) == 0 {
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

// keysOf returns the keys that a store should have for a project, that of its place last.
func keysOf(p agents.Project) []string {
	if p.Place == "" {
		return p.Keys
	}
	return append(slices.Clip(p.Keys), agents.PlaceKey(p.Place))
}

// projects returns, sorted, the numbers under which a project has rows, and whether a claim would change nothing.
func (tx *Tx) projects(p agents.Project) (numbers []int64, settled bool, err error) {
	number := func(key string) (n int64) {
		if key != "" {
			err = errors.Join(err, tx.Get("SELECT project FROM project_keys WHERE key = ?", Args{key}, &n))
		}
		return n
	}
	if former := number(p.Former); former != 0 {
		numbers = append(numbers, former)
	}
	settled = numbers == nil
	for i, key := range keysOf(p) {
		n := number(key)
		if n != 0 && (i < len(p.Keys) || numbers == nil) {
			numbers = append(numbers, n)
		}
		settled = settled && n != 0 && n == numbers[0]
	}
	slices.Sort(numbers)
	return slices.Compact(numbers), settled, err
}

// claim gives all the keys of a project one number, and moves to it the rows that they had under others.
func (tx *Tx) claim(p agents.Project) (int64, error) {
	numbers, settled, err := tx.projects(p)
	if err == nil && len(numbers) == 0 {
		numbers, err = Column[int64](tx, "SELECT coalesce(max(project), 0) + 1 FROM project_keys")
	}
	if err != nil {
		return 0, err
	}
	project := numbers[0]
	if settled {
		return project, nil
	}
	for _, other := range numbers[1:] {
		err = errors.Join(err, tx.move(other, project))
	}
	err = errors.Join(err, tx.Exec("DELETE FROM project_keys WHERE key = ? OR project = ? AND instr(key, ?) = 1", p.Former, project, agents.PlaceKey("")))
	// A number must never be given again, even if its project loses its place and has no other key.
	for _, key := range append(slices.Clip(keysOf(p)), fmt.Sprint("number:", project)) {
		err = errors.Join(err, tx.Exec("INSERT OR REPLACE INTO project_keys VALUES (?, ?)", key, project))
	}
	return project, err
}

// move leaves behind only the rows that the other project has too, by a unique key.
func (tx *Tx) move(from, to int64) error {
	tables, err := Column[string](tx, `SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'project'`)
	for _, table := range tables {
		err = errors.Join(err, tx.Exec("UPDATE OR IGNORE "+table+" SET project = ? WHERE project = ?", to, from))
	}
	return err
}
