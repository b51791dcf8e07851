package decision

import (
	"errors"
	"time"

	"github.com/trace/trace/agents/internal/db"
)

// load returns the decisions d that meet a condition, each at the place where it was recorded.
func load(tx *db.Tx, where string, args ...any) ([]Decision, error) {
	return db.All(tx, `SELECT d.key, id, title, content, type, service, tags, branch, valid_from, valid_until, source, confidence, review,
			agent, session, log, position, created, hits, symbol, path, anchor
		FROM decisions d LEFT JOIN places p ON p.decision = d.key AND p.step = 0 WHERE `+where, args,
		func(d *Decision) []any {
			return []any{&d.key, &d.ID, &d.Title, &d.Content, &d.Type, &d.Service, db.JSON{Value: &d.Tags}, &d.Branch, &d.ValidFrom, &d.ValidUntil,
				&d.Source, &d.Confidence, &d.Review, &d.Agent, &d.Session, &d.Log, &d.Position, &d.Created, &d.Hits, &d.Symbol, &d.Path, db.JSON{Value: &d.Anchor}}
		})
}

// loadKeys returns decisions in the order of their keys.
func loadKeys(tx *db.Tx, keys []int64) ([]Decision, error) {
	decisions := make([]Decision, 0, len(keys))
	for _, key := range keys {
		found, err := load(tx, "d.key = ?", key)
		if err != nil {
			return nil, err
		}
		decisions = append(decisions, found...)
	}
	return decisions, nil
}

// alike returns the decisions that say what d says.
func alike(tx *db.Tx, project int64, d *Decision) ([]Decision, error) {
	return load(tx, "d.project = ? AND digest = ?", project, d.digest())
}

// firstKey returns the lowest key of a millisecond. Times outside the years 1970 to 2200 share those of the ends.
func firstKey(t time.Time) int64 {
	return min(max(t.UnixMilli(), 0), 7258118400000) * keysPerMillisecond
}

func (m Memory) insert(tx *db.Tx, project int64, d *Decision) error {
	first := firstKey(d.ValidFrom)
	err := tx.Get(`SELECT (SELECT coalesce(max(key) + 1, ?1) FROM decisions WHERE key >= ?1 AND key < ?2), (SELECT coalesce(max(id), 0) + 1 FROM decisions)`,
		db.Args{first, first + keysPerMillisecond}, &d.key, &d.ID)
	if err != nil {
		return err
	}
	err = tx.Exec(`INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, NULL)`,
		d.key, d.ID, project, d.digest(), d.Title, d.Content, d.Type, d.Service, db.JSON{Value: append([]string{}, d.Tags...)}, d.Branch,
		d.ValidFrom, d.ValidUntil, d.Source, d.Confidence, d.Review, d.Agent, d.Session, d.Log, d.Position, d.Created, d.Created)
	if err != nil {
		return err
	}
	// A statement that could add several rows would make the full-text index write a segment each time.
	var tags, facets string
	err = errors.Join(tx.Get("SELECT tags, facets FROM searchable WHERE key = ?", db.Args{d.key}, &tags, &facets),
		tx.Exec("INSERT INTO words (rowid, title, content, tags, facets) VALUES (?, ?, ?, ?, ?)", d.key, d.Title, d.Content, tags, facets))
	if err == nil && d.Name() != "" {
		err = addPlace(tx, project, d.key, 0, d.Place)
	}
	if err != nil {
		return err
	}
	return m.Audit.note("add", *d)
}

func addPlace(tx *db.Tx, project, key int64, step int, p Place) error {
	return tx.Exec("INSERT INTO places VALUES (?, ?, ?, ?, ?, ?)", key, step, project, p.Symbol, p.Path, db.JSON{Value: p.Anchor})
}

// placesOf returns where the code of a decision has been, the first place first.
func placesOf(tx *db.Tx, key int64) ([]Place, error) {
	return db.All(tx, "SELECT symbol, path, anchor FROM places WHERE decision = ? ORDER BY step", db.Args{key},
		func(p *Place) []any { return []any{&p.Symbol, &p.Path, db.JSON{Value: &p.Anchor}} })
}

// update stores the only things about a decision that change.
func (m Memory) update(tx *db.Tx, d *Decision) error {
	if err := tx.Exec("UPDATE decisions SET valid_until = ?, review = ?, updated = ? WHERE key = ?", d.ValidUntil, d.Review, time.Now(), d.key); err != nil {
		return err
	}
	return m.Audit.note("update", *d)
}
