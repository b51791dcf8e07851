package gates

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/core/quality/gate"
	"github.com/trace/trace/server/internal/change"
	"github.com/trace/trace/server/internal/jsonc"
)

// A baseline is the counts of a whole project's faults, by name.
type baseline map[string]int

const baselineFormat jsonc.Format = 1

// A Regression is a count that has grown.
type Regression struct {
	Measure string `json:"measure"`
	Before  int    `json:"before"`
	After   int    `json:"after"`
}

func measure(ctx context.Context, s *graph.Snapshot) (baseline, error) {
	const veryComplex = 30
	counts := baseline{}
	for name, g := range map[string]gate.Gate{
		"very_complex_functions": {Name: gate.Complexity, Threshold: veryComplex}, "import_cycles": {Name: gate.Cycles},
		"critical_findings": {Name: gate.Critical}, "antipatterns": {Name: gate.Antipatterns},
	} {
		r, err := gate.Project{Snapshot: s}.Check(ctx, g)
		if err != nil {
			return nil, err
		}
		counts[name] = len(r.Findings)
	}
	liveness, err := quality.LivenessOf(ctx, s)
	if err == nil {
		counts["dead_symbols"] = len(liveness.Dead(quality.Scope{}, quality.Medium))
	}
	return counts, err
}

// baselineFile is empty if nothing is kept on disk.
func (s *Subject) baselineFile() string {
	return s.Settings.StateFile("baselines/" + change.Digest([]byte(s.Snapshot.Checkout().Root))[:16] + ".json")
}

// SaveBaseline stores the counts of the subject for [Subject.Regressions], and returns where.
func (s *Subject) SaveBaseline(ctx context.Context) (file string, err error) {
	if file = s.baselineFile(); file == "" {
		return "", errors.New("there is no folder to keep a baseline in; set HOME or TRACE_MCP_DATA_DIR")
	}
	counts, err := measure(ctx, s.Snapshot)
	if err != nil {
		return "", err
	}
	return file, baselineFormat.Update(file, func(f *jsonc.File) error { return f.Set(counts, "counts") })
}

// Regressions returns the counts that are higher than in the saved baseline or, without one, at the base.
func (s *Subject) Regressions(ctx context.Context) (grown []Regression, err error) {
	before, err := s.baseline(ctx)
	if err != nil {
		return nil, err
	}
	after, err := measure(ctx, s.Snapshot)
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if was, known := before[name]; known && after[name] > was {
			grown = append(grown, Regression{name, was, after[name]})
		}
	}
	return grown, err
}

func (s *Subject) baseline(ctx context.Context) (counts baseline, err error) {
	if file, err := baselineFormat.Read(s.baselineFile()); err != nil {
		return nil, err
	} else if file.Get().Exists() {
		if err := file.Get("counts").Decode(&counts); err != nil || counts == nil {
			return nil, fmt.Errorf("the baseline %s is damaged; save it again", file.Path)
		}
		return counts, nil
	}
	if _, err := s.Diff(ctx); err != nil {
		return nil, err
	}
	before, err := s.Index.At(ctx, s.fork)
	if err != nil {
		return nil, err
	}
	return measure(ctx, before)
}
