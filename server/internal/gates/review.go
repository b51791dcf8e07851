package gates

import (
	"cmp"
	"context"
	"slices"

	"github.com/trace/trace/core/change"
	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/core/quality/gate"
	"github.com/trace/trace/server/config"
)

// Risks are those of a change, the least first.
var Risks = []string{"low", "medium", "high", "critical"}

// A Review is what a change does to a project.
type Review struct {
	// Base is the last commit that the change shares with its base.
	Base string `json:"base"`
	Head string `json:"head"`
	Risk string `json:"risk"`
	// Files are the changed source files, and Symbols counts the changed symbols by the kind of change.
	Files   []string            `json:"files"`
	Symbols map[change.Kind]int `json:"symbols"`
	// Affected are the other files, tests aside, that depend on a changed symbol, and Tests those of tests that do. The nearest come first.
	Affected []string `json:"affected_files"`
	Tests    []string `json:"tests_to_run"`
	// Unresolved counts the uses of changed names whose target is unknown.
	Unresolved int               `json:"unresolved"`
	Broken     []finding.Finding `json:"broken"`
	Untested   []finding.Finding `json:"untested"`
	// Dead has the touched symbols that nothing uses.
	Dead        []finding.Finding `json:"dead"`
	Check       *Check            `json:"quality_gates"`
	Regressions []Regression      `json:"regressions,omitempty"`
	Warnings    []string          `json:"warnings,omitempty"`
}

var (
	brokenUse = &finding.Rule{ID: "broken_reference", Summary: "The change leaves a use that no longer fits its target.", Fix: "Change the use too."}
	untested  = &finding.Rule{ID: "untested_change", Summary: "No test leads to a changed function.", Fix: "Add a test that calls it."}
)

// Findings returns all that has a place.
func (r *Review) Findings() []finding.Finding {
	return slices.Concat(r.Broken, r.Check.Findings(), r.Dead, r.Untested)
}

// Review judges the change from the base, with the gates on the changed code.
func (s *Subject) Review(ctx context.Context, gates config.QualityGates) (*Review, error) {
	diff, err := s.Diff(ctx)
	if err != nil {
		return nil, err
	}
	r := &Review{
		Base: s.fork, Head: cmp.Or(s.Head, "the files on disk"), Files: append([]string{}, diff.Files...), Symbols: map[change.Kind]int{},
		Affected: []string{}, Tests: []string{}, Broken: []finding.Finding{}, Untested: []finding.Finding{}, Dead: []finding.Finding{},
	}
	for _, b := range diff.Breaks {
		place := finding.At(b.From)
		place.Line = b.Line
		r.Broken = append(r.Broken, finding.Finding{Rule: brokenUse, Severity: finding.High, Place: place, Message: b.Reason})
	}
	if r.Check, err = s.Check(ctx, gates, true); err != nil {
		return nil, err
	}
	if err = r.addImpact(ctx, s.Snapshot, diff); err == nil {
		err = r.addGaps(ctx, s.Snapshot, gate.TouchedBy(diff, s.Snapshot, false))
	}
	r.Risk = r.risk()
	return r, err
}

func (r *Review) addImpact(ctx context.Context, s *graph.Snapshot, diff *change.Diff) error {
	const depth, limit = 3, 20000
	var changed []graph.Symbol
	for _, c := range diff.Symbols {
		if c.Latest().IsFile() {
			continue
		}
		if r.Symbols[c.Kind]++; !c.After.IsZero() {
			changed = append(changed, c.After)
		}
	}
	impact, err := s.Impact(ctx, changed, depth, limit)
	seen := map[string]bool{}
	for _, d := range impact.Dependents {
		switch path := d.From.Path(); {
		case seen[path]:
		case graph.IsTestPath(path):
			r.Tests = append(r.Tests, path)
		case !slices.Contains(diff.Files, path):
			r.Affected = append(r.Affected, path)
		}
		seen[d.From.Path()] = true
	}
	if r.Unresolved = impact.Unresolved; impact.Cut {
		r.Warnings = append(r.Warnings, "the change has more dependents than were followed")
	}
	return err
}

func (r *Review) addGaps(ctx context.Context, s *graph.Snapshot, touched *gate.Touched) error {
	liveness, err := quality.LivenessOf(ctx, s)
	if err != nil {
		return err
	}
	for _, v := range liveness.Dead(touched.Scope(), quality.Medium) {
		if touched.HasSymbol(v.Symbol) {
			r.Dead = append(r.Dead, v.Finding())
		}
	}
	tested, err := quality.TestedOf(ctx, s)
	if err != nil {
		return err
	} else if !tested.Any() {
		r.Warnings = append(r.Warnings, "the project has no tests, so test gaps are not listed")
		return nil
	}
	for _, gap := range tested.Gaps(touched.Scope(), false).List {
		if touched.HasSymbol(gap.Symbol) && !liveness.Of(gap.Symbol).IsDead() {
			r.Untested = append(r.Untested, finding.Finding{Rule: untested, Place: finding.At(gap.Symbol), Message: "no test leads to it"})
		}
	}
	return nil
}

// risk is critical if the change breaks a use. Otherwise it goes by the files affected, and is a step higher if some of the change is untested.
func (r *Review) risk() string {
	const several, many = 3, 10
	level := 0
	switch affected := len(r.Affected); {
	case len(r.Broken) > 0:
		return Risks[3]
	case affected >= many:
		level = 2
	case affected >= several:
		level = 1
	}
	return Risks[min(level+min(len(r.Untested), 1), 2)]
}
