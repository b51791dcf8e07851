package startup

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/usage"
	"github.com/trace/trace/server/config"
)

// The kinds of recommendation.
const (
	UnusedServer = "unusedMcpServer"
	UnusedSkill  = "unusedSkill"
	Duplicate    = "duplicateInstructions"
)

// minStarts is the number of sessions that must have loaded something before its not being used counts.
const minStarts = 5

// Options say whose logs to audit.
type Options struct {
	Settings *config.Settings
	// Root is the project whose instructions are compared too. It may be empty.
	Root   string
	Days   int
	Prices usage.Prices
}

// A Report is the result of an audit.
type Report struct {
	Summary
	Sources         []Source
	Recommendations []Recommendation
	Warnings        []string

	// applied are those that the logs still call for, and the settings follow already.
	applied []Recommendation
}

// A Summary has the measured size and cost of the block.
type Summary struct {
	Days     int `json:"window_days"`
	Sessions int `json:"sessions"`
	// Tokens is the mean size.
	Tokens int64 `json:"startup_tokens"`
	// USD is what the block cost in all requests, and InputUSD what all input did.
	USD      float64 `json:"startup_usd"`
	InputUSD float64 `json:"input_usd"`
	// Rebuilds counts the later requests that paid for most of the block anew.
	Rebuilds   int     `json:"cache_rebuilds"`
	RebuildUSD float64 `json:"cache_rebuild_usd"`
}

// A Source is one part of the block, with its estimated mean over all sessions.
type Source struct {
	Source, Name string
	Tokens       int64
	Sessions     int
}

// A Recommendation is something to take out.
type Recommendation struct {
	Kind     string `json:"kind"`
	Target   string `json:"target"`
	Tokens   int64  `json:"tokens_per_start"`
	Evidence string `json:"evidence"`
	Diff     string `json:"diff,omitempty"`

	// repeats holds the lines of a Duplicate.
	repeats func(line string) bool
}

// Audit reads Claude Code's logs.
func Audit(ctx context.Context, o Options) (*Report, error) {
	if o.Settings.Home == "" {
		return nil, config.ErrNoDataDir
	}
	e, err := gather(ctx, o.Settings.ClaudeDir(), time.Now().AddDate(0, 0, -o.Days))
	if err != nil {
		return nil, err
	}
	r := &Report{Summary: Summary{Days: o.Days, Sessions: len(e.starts)}, Warnings: e.warnings}
	if len(e.starts) > 0 {
		r.addSources(e)
		r.addCosts(e, o.Prices)
		r.addUnused(e)
		r.setAsideApplied(o.Settings)
		r.addDuplicates(e, o)
	}
	return r, nil
}

func (r *Report) addSources(e *evidence) {
	sums := map[Source]Source{}
	for _, s := range e.starts {
		own, rest := map[Source]int64{}, s.block
		for _, p := range s.pieces {
			key := Source{Source: p.Source, Name: p.Name}
			if p.Source == history.Skill {
				key.Name = ""
			}
			own[key] += tokens(p.Text)
			rest -= tokens(p.Text)
		}
		own[Source{Source: "not_itemised"}] = max(rest, 0)
		for key, size := range own {
			sums[key] = Source{key.Source, key.Name, sums[key].Tokens + size, sums[key].Sessions + 1}
		}
		r.Tokens += s.block
	}
	r.Tokens /= int64(len(e.starts))
	r.Sources = slices.SortedFunc(maps.Values(sums), func(a, b Source) int {
		return cmp.Or(cmp.Compare(b.Tokens, a.Tokens), cmp.Compare(a.Source+a.Name, b.Source+b.Name))
	})
	for i := range r.Sources {
		r.Sources[i].Tokens /= int64(len(e.starts))
	}
}

// addCosts takes the block as the start of each request: what was read from the cache covers it first.
func (r *Report) addCosts(e *evidence, prices usage.Prices) {
	unpriced := map[string]bool{}
	for _, id := range slices.Sorted(maps.Keys(e.responses)) { // A sum of floats depends on its order.
		response := e.responses[id]
		price, known := prices.Price(response.model)
		if !known {
			unpriced[response.model] = true
		}
		u := response.usage
		u.Output = 0
		if r.InputUSD += price.Cost(u); response.start == nil {
			continue
		}
		size := response.start.block
		block := history.Usage{CacheRead: min(size, u.CacheRead), CacheWriteHour: u.CacheWriteHour}
		block.CacheWrite = min(size-block.CacheRead, u.CacheWrite)
		block.Input = min(size-block.CacheRead-block.CacheWrite, u.Input)
		if r.USD += price.Cost(block); !response.first && block.CacheWrite > size/2 {
			r.Rebuilds++
			r.RebuildUSD += price.Cost(block)
		}
	}
	for _, model := range slices.Sorted(maps.Keys(unpriced)) {
		r.Warnings = append(r.Warnings, fmt.Sprintf("the model %q has no price, so it adds no cost; see analytics.prices", model))
	}
}

func subjectOf(p history.Piece) (s subject, ok bool) {
	switch p.Source {
	case history.MCPInstructions, history.DeferredTool:
		return serverSubject(p.Name), p.Name != ""
	case history.Skill:
		return subject{UnusedSkill, p.Name}, true
	}
	return s, false
}

// addUnused names what many sessions loaded, one of the latest among them, and none used.
func (r *Report) addUnused(e *evidence) {
	type tally struct {
		name         string
		starts, last int
		tokens       int64
	}
	tallies := map[subject]tally{}
	for i, s := range e.starts {
		for _, p := range s.pieces {
			key, ok := subjectOf(p)
			if !ok || e.used[key] {
				continue
			}
			t := tallies[key]
			if t.name == "" || p.Source == history.MCPInstructions {
				t.name = p.Name
			}
			if t.starts == 0 || t.last != i {
				t.starts++
			}
			t.last, t.tokens = i, t.tokens+tokens(p.Text)
			tallies[key] = t
		}
	}
	for key, t := range tallies {
		if t.starts >= minStarts && t.last >= len(e.starts)-minStarts {
			r.Recommendations = append(r.Recommendations, Recommendation{Kind: key.kind, Target: t.name, Tokens: t.tokens / int64(t.starts),
				Evidence: fmt.Sprintf("loaded by %d of %d sessions in %d days, and used by none", t.starts, len(e.starts), r.Days)})
		}
	}
	slices.SortFunc(r.Recommendations, func(a, b Recommendation) int {
		return cmp.Or(cmp.Compare(b.Tokens, a.Tokens), cmp.Compare(a.Target, b.Target), cmp.Compare(a.Kind, b.Kind))
	})
}
