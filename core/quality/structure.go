package quality

import (
	"context"
	"fmt"
	"slices"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
)

var circularDependency = &finding.Rule{
	ID: "circular_dependency", Summary: "Modules import each other.", Fix: "Move what they share to a module of its own.",
}

// Cycles returns a finding for each tangle of imports whose shortest cycle passes through the scope. Its steps are that cycle.
func Cycles(ctx context.Context, s *graph.Snapshot, scope Scope) (found []finding.Finding, err error) {
	tangles, err := arch.Cycles(ctx, s, scope.Tests)
	for _, t := range tangles {
		first := slices.IndexFunc(t.Cycle, func(i arch.Import) bool { return scope.has(i.File) })
		if first < 0 {
			continue
		}
		f := finding.Finding{Rule: circularDependency, Severity: finding.Medium, Message: fmt.Sprintf("%d modules import each other", len(t.Modules))}
		for _, i := range t.Cycle {
			f.Steps = append(f.Steps, finding.Step{Place: finding.Place{Path: i.File.Path(), Line: i.Line}, Note: "imports " + i.Module})
		}
		f.Place = f.Steps[first].Place
		found = append(found, f)
	}
	return found, err
}
