package compiler

import (
	"slices"
	"sync"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
)

// overlay remembers the last result of Apply, and shares with the next all that did not change.
type overlay struct {
	mu            sync.Mutex
	base, applied *graph.Snapshot
	pages         [2]*pages
	files         map[*link.File]*amended
}

// amended is a file with its upgrades, and all that those rest on.
type amended struct {
	file    *link.File
	records [2]*record
	targets [2][]*link.Unit // nil where a target has changed
}

// Apply returns s with the upgrades that still hold, or s itself if there are none. It runs nothing.
// s must come from an index, not from Apply.
func (p *Pass) Apply(s *graph.Snapshot) *graph.Snapshot {
	ledgers := [2]*ledger{p.scip, p.lsp} // The first that knows a site decides it.
	now := [2]*pages{p.scip.read(), p.lsp.read()}
	o := &p.overlay
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.base == s && o.pages == now {
		return o.applied
	}
	program, next := s.Program(), map[*link.File]*amended{}
	for i, pages := range now {
		if pages == nil {
			continue
		}
		for path, r := range pages.Records {
			if len(r.Upgrades) == 0 || (content{path, r.Sum}).unitIn(program) == nil {
				continue
			}
			f := program.File(path)
			if next[f] == nil {
				next[f] = new(amended)
			}
			next[f].records[i] = r
			for _, target := range r.Targets {
				next[f].targets[i] = append(next[f].targets[i], target.unitIn(program))
			}
		}
	}
	var files []*link.File
	for f, a := range next {
		if old := o.files[f]; old != nil && old.records == a.records && slices.EqualFunc(old.targets[:], a.targets[:], slices.Equal) {
			a.file = old.file
		} else {
			a.file = f.Amend(a.amendments(ledgers))
		}
		files = append(files, a.file)
	}
	applied := s
	if len(files) > 0 {
		applied = graph.New(o.applied, program.WithFiles(files), s.Checkout())
	}
	o.base, o.applied, o.pages, o.files = s, applied, now, next
	return applied
}

// amendments returns those of the sites all of whose targets still hold: half an answer would pass for the whole.
func (a *amended) amendments(ledgers [2]*ledger) (all []link.Amendment) {
	type place struct{ line, column uint32 }
	decided := map[place]bool{}
	for i, r := range a.records {
		if r == nil {
			continue
		}
		bySite, spoiled := map[place][]link.Amendment{}, map[place]bool{}
		for _, u := range r.Upgrades {
			at, amendment := place{u.Line, uint32(u.Column)}, link.Amendment{Line: u.Line, Column: u.Column, Tier: ledgers[i].tier}
			if u.In == outside {
				amendment.External = graph.SomeLibrary + u.Name
			} else if amendment.To = declared(a.targets[i][u.In], u.At, u.Name); amendment.To.Unit == nil {
				spoiled[at] = true
			}
			bySite[at] = append(bySite[at], amendment)
		}
		for _, u := range r.Upgrades {
			if at := (place{u.Line, uint32(u.Column)}); !spoiled[at] && !decided[at] {
				all, decided[at] = append(all, bySite[at]...), true
			}
		}
	}
	return all
}
