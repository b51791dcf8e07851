package gate

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/core/security"
)

var (
	tooComplex  = &finding.Rule{ID: "cyclomatic_complexity", Summary: "A function has too many ways through it.", Fix: "Extract its parts, or return early."}
	tooUnstable = &finding.Rule{ID: "coupling_instability", Summary: "A file that others rely on uses many more.", Fix: "Split off the part that they need."}
	tooMuchDebt = &finding.Rule{ID: "tech_debt", Summary: "A folder has a low grade.", Fix: "Simplify its complex functions, and test it."}
)

// observe raises a maximum, and keeps the finding of a value beyond the threshold.
func (r *Result) observe(value float64, f finding.Finding, message func() string) {
	if !r.Only.Has(f) {
		return
	}
	if r.Actual = max(r.Actual, value); value > r.Threshold {
		f.Message = message()
		r.Findings = append(r.Findings, f)
	}
}

func (p Project) complexity(ctx context.Context, r *Result) error {
	functions, err := quality.Functions(ctx, r.Only.Scope().Files(p.Snapshot))
	slices.SortStableFunc(functions, func(a, b quality.Function) int { return b.Cyclomatic - a.Cyclomatic })
	for _, f := range functions {
		if value := float64(f.Cyclomatic); value > min(r.Actual, r.Threshold) {
			r.observe(value, finding.Finding{Rule: tooComplex, Place: f.Place()}, func() string { return fmt.Sprint("cyclomatic complexity ", f.Cyclomatic) })
		}
	}
	return err
}

// instability passes over the files that nothing uses: every entry point has the greatest instability, and harms no one by it.
func (p Project) instability(ctx context.Context, r *Result) error {
	g, err := arch.Files(ctx, p.Snapshot)
	if err != nil {
		return err
	}
	for _, file := range r.Only.Scope().Files(p.Snapshot) {
		if node, ok := g.Find(file.Path()); ok && g.Coupling(node).Afferent > 0 {
			c := g.Coupling(node)
			r.observe(c.Instability(), finding.Finding{Rule: tooUnstable, Place: finding.At(file)}, func() string {
				return fmt.Sprintf("instability %.2f: it uses %d files, and is used by %d", c.Instability(), c.Efferent, c.Afferent)
			})
		}
	}
	return nil
}

func (p Project) deadExports(ctx context.Context, r *Result) error {
	l, err := quality.LivenessOf(ctx, p.Snapshot)
	if err != nil {
		return err
	}
	dead, total := l.Exports(r.Only.Scope(), quality.Medium)
	err = r.count(quality.Findings(dead), nil)
	r.Actual *= 100 / math.Max(float64(total), 1)
	return err
}

// debt grades whole folders, so under a change it takes those that hold a changed file.
func (p Project) debt(ctx context.Context, r *Result) error {
	debts, _, err := quality.Debts(ctx, p.Snapshot, p.DebtOptions())
	for _, d := range debts {
		if r.Only != nil && !slices.ContainsFunc(d.Paths, r.Only.hasFile) {
			continue
		}
		if r.Actual = max(r.Actual, float64(d.Grade())); float64(d.Grade()) > r.Threshold {
			message := fmt.Sprintf("%s/ has grade %c; this is its most complex function", strings.TrimSuffix(d.Module, "/"), quality.Grades[d.Grade()])
			r.Findings = append(r.Findings, finding.Finding{Rule: tooMuchDebt, Place: d.Worst.Place(), Message: message})
		}
	}
	return err
}

func criticalFindings(ctx context.Context, s *graph.Snapshot) ([]finding.Finding, error) {
	found, err := security.Findings(ctx, s)
	return slices.DeleteFunc(slices.Clone(found), func(f finding.Finding) bool { return f.Severity != finding.Critical }), err
}
