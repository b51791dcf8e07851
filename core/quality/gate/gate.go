// Package gate holds a project, or a change to it, to thresholds of quality.
package gate

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/quality"
)

// The names of the gates.
const (
	Complexity   = "max_cyclomatic_complexity"
	Instability  = "max_coupling_instability"
	Cycles       = "max_circular_import_chains"
	DeadExports  = "max_dead_exports_percent"
	Debt         = "max_tech_debt_grade"
	Critical     = "max_security_critical_findings"
	Antipatterns = "max_antipattern_count"
	Smells       = "max_code_smell_count"
)

// A Gate is a limit on one measure.
type Gate struct {
	Name string
	// Threshold is the greatest value that passes. That of a grade is its index in [quality.Grades].
	Threshold float64
	// Only, if set, limits the measure to what a change touched.
	Only *Touched
}

// A Result is a gate with what was measured.
type Result struct {
	Gate
	Actual float64
	// Findings are the places that count towards Actual or, where that is a maximum, those beyond the threshold.
	Findings []finding.Finding
}

// Passed reports whether the measure is within the threshold.
func (r Result) Passed() bool { return r.Actual <= r.Threshold }

// A Project is what gates are checked on.
type Project struct {
	*graph.Snapshot
	// DebtOptions is called only if debt is measured, as it may read history.
	DebtOptions func() quality.DebtOptions
}

// Check measures one gate.
func (p Project) Check(ctx context.Context, g Gate) (r Result, err error) {
	r.Gate = g
	scope := g.Only.Scope()
	switch g.Name {
	case Complexity:
		err = p.complexity(ctx, &r)
	case Instability:
		err = p.instability(ctx, &r)
	case DeadExports:
		err = p.deadExports(ctx, &r)
	case Debt:
		err = p.debt(ctx, &r)
	case Cycles:
		err = r.count(quality.Cycles(ctx, p.Snapshot, scope))
	case Critical:
		err = r.count(criticalFindings(ctx, p.Snapshot))
	case Antipatterns:
		err = r.count(quality.Antipatterns(ctx, p.Snapshot, scope))
	case Smells:
		err = r.count(quality.Smells(ctx, scope.Files(p.Snapshot)))
	default:
		err = fmt.Errorf("there is no gate %q; the gates are %s", g.Name,
			strings.Join([]string{Complexity, Instability, Cycles, DeadExports, Debt, Critical, Antipatterns, Smells}, ", "))
	}
	return r, err
}

func (r *Result) count(found []finding.Finding, err error) error {
	r.Findings = slices.DeleteFunc(found, func(f finding.Finding) bool { return !r.Only.Has(f) })
	r.Actual = float64(len(r.Findings))
	return err
}
