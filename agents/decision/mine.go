package decision

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/internal/db"
	"github.com/trace/trace/agents/internal/feed"
	"github.com/trace/trace/agents/mining"
)

// The default bounds of the review queue.
const (
	ReviewThreshold = 0.75
	RejectThreshold = 0.45
)

// MineOptions say where and how to look for decisions.
type MineOptions struct {
	history.Scan
	// Extractor is [mining.Rules] if nil.
	Extractor mining.Extractor
	// Finds below Reject are dropped, and those below Review wait for it. Zero means the default.
	Review, Reject float64
	// Code, if set, is asked for when a find mentions what may be code. It may return nil.
	Code func() Code
}

// A MineReport says what mining found.
type MineReport struct {
	history.Progress
	Active  int `json:"added"`
	Pending int `json:"pending_review"`
	// Known counts the finds that were on record already, in any state.
	Known int `json:"already_known"`
}

// Mine stores the decisions in what has been said about the project since the last time.
// Those from a conversation that names no folder always wait for review.
func (m Memory) Mine(ctx context.Context, o MineOptions) (report MineReport, err error) {
	if o.Extractor == nil {
		o.Extractor = mining.Rules{}
	}
	f := feed.Feed{DB: &m.Store.db, Project: m.Project, Consumer: o.Extractor.Name(), Redactor: m.Redactor}
	f.Prepare = func(ctx context.Context, turns []history.Turn) (func(*db.Tx, int64) error, error) {
		finds, err := o.Extractor.Extract(ctx, turns)
		var decisions []Decision
		for _, find := range finds {
			if find.Turn < 0 || find.Turn >= len(turns) || find.Confidence < cmp.Or(o.Reject, RejectThreshold) {
				continue
			}
			if d := o.decision(find, turns[find.Turn]); d.clean(m.Redactor, time.Now()) == nil {
				decisions = append(decisions, d)
			}
		}
		return func(tx *db.Tx, project int64) error { return report.store(m, tx, project, decisions) }, err
	}
	report.Progress, err = f.Run(ctx, o.Scan)
	return report, err
}

func (o MineOptions) decision(find mining.Find, turn history.Turn) Decision {
	d := Decision{
		Title: find.Title, Content: find.Content, Type: find.Type, Tags: find.Tags,
		Confidence: find.Confidence, Source: Mined, ValidFrom: turn.Time, Origin: turn.Origin,
	}
	if turn.Unowned || find.Confidence < cmp.Or(o.Review, ReviewThreshold) {
		d.Review = Pending
	}
	if o.Code == nil || len(find.Mentions) == 0 {
		return d
	}
	if code := o.Code(); code != nil {
		var units []Unit
		for _, name := range find.Mentions {
			if u, ok := code.Find(name); ok {
				units = append(units, u)
			}
		}
		if len(units) > 0 { // A symbol says more than a file.
			d.Place = Link(code, units[max(0, slices.IndexFunc(units, func(u Unit) bool { return u.ID != u.Path }))])
		}
	}
	return d
}

func (r *MineReport) store(m Memory, tx *db.Tx, project int64, decisions []Decision) error {
	for _, d := range decisions {
		known, err := alike(tx, project, &d)
		switch {
		case err != nil:
			return err
		case len(known) > 0:
			r.Known++
			continue
		case d.Review == Pending:
			r.Pending++
		default:
			r.Active++
		}
		if err := m.insert(tx, project, &d); err != nil {
			return err
		}
	}
	return nil
}
