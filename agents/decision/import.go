package decision

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/trace/trace/agents/internal/db"
)

// An ImportReport says what became of the decisions in a file.
type ImportReport struct {
	Added int `json:"added"`
	// Updated counts the known ones that the file ends or reviews, and Known the rest of the known ones.
	Updated int `json:"updated"`
	Known   int `json:"already_known"`
	// Elsewhere counts those of other projects, in a database of trace-mcp.
	Elsewhere int `json:"other_projects,omitempty"`
}

// Import reads a file that Export wrote, or the decisions.db of trace-mcp, which it opens read-only.
// It stores all of the project's decisions that are new, or with an error none.
func (m Memory) Import(path string) (report ImportReport, err error) {
	decisions, err := ReadExport(path)
	if errors.Is(err, errDatabase) {
		decisions, report.Elsewhere, err = m.readTraceMCP(path)
	}
	if err != nil || len(decisions) == 0 {
		return report, err
	}
	now := time.Now()
	for i := range decisions {
		if err := decisions[i].clean(m.Redactor, now); err != nil {
			return report, fmt.Errorf("%s: decision %d: %w", path, i+1, err)
		}
	}
	err = m.write(func(tx *db.Tx, project int64) error {
		for _, d := range decisions {
			if err := report.merge(m, tx, project, d); err != nil {
				return err
			}
		}
		return nil
	})
	return report, err
}

// merge only ever ends or settles a known decision, so files can be imported in any order.
func (r *ImportReport) merge(m Memory, tx *db.Tx, project int64, d Decision) error {
	known, err := alike(tx, project, &d)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(known, func(old Decision) bool { return old.sameScope(&d) && old.ValidFrom.Equal(d.ValidFrom) })
	if i < 0 { // Two people may have recorded the same, each while it held for the other.
		i = slices.IndexFunc(known, func(old Decision) bool {
			return old.sameScope(&d) && (old.ValidUntil.IsZero() || old.ValidUntil.After(d.ValidFrom)) && (d.ValidUntil.IsZero() || d.ValidUntil.After(old.ValidFrom))
		})
	}
	if i < 0 {
		r.Added++
		return m.insert(tx, project, &d)
	}
	merged := known[i]
	if merged.end(d.ValidUntil); merged.Review == Pending && d.Review != Pending {
		if merged.Review = Approved; d.Review == Rejected {
			merged.Review = Rejected
		}
	}
	if merged.Review == known[i].Review && merged.ValidUntil.Equal(known[i].ValidUntil) {
		r.Known++
		return nil
	}
	r.Updated++
	return m.update(tx, &merged)
}
