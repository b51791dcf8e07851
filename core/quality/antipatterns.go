package quality

import (
	"context"
	"fmt"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/wiring"
)

// The rules of size.
var (
	godClass          = &finding.Rule{ID: "god_class", Summary: "A type does too much.", Fix: "Move groups of methods, with the fields that they use, to types of their own."}
	longMethod        = &finding.Rule{ID: "long_method", Summary: "A function is too long.", Fix: "Extract its steps: extract_function."}
	longParameterList = &finding.Rule{ID: "long_parameter_list", Summary: "A function has too many parameters.", Fix: "Pass those that belong together as one value."}
	deepNesting       = &finding.Rule{ID: "deep_nesting", Summary: "A function nests too deeply.", Fix: "Return early, or extract the inner levels."}
)

// The sizes from which a finding is low. From one and a half times that it is medium, and from twice that high.
const (
	manyLines   = 100
	manyParams  = 8
	manyLevels  = 6
	manyMethods = 30
	// A type with many methods is a god class only if their complexities add up to this.
	manyDecisions = 120
)

func severityOf(size, limit int) finding.Severity {
	return finding.Severity(min(2*size/limit-2, int(finding.High)))
}

// Antipatterns returns those of a scope, the most severe first.
func Antipatterns(ctx context.Context, s *graph.Snapshot, scope Scope) ([]finding.Finding, error) {
	all, err := Complexity(ctx, scope.Files(s))
	if err != nil {
		return nil, err
	}
	found, err := Cycles(ctx, s, scope)
	if err != nil {
		return nil, err
	}
	w, err := wiring.Of(ctx, s)
	if err != nil {
		return nil, err
	}
	found = append(found, missingIndexes(w, scope)...)
	for _, c := range all {
		p := profiles.Of(ctx, c.File)
		found = append(append(found, p.antipatterns...), lazyLoads(w, p.rowReads)...)
		for _, f := range c.Functions {
			found = appendOversize(found, f)
		}
	}
	found = append(found, godClasses(all)...)
	finding.Sort(found)
	return found, nil
}

func appendOversize(found []finding.Finding, f Function) []finding.Finding {
	for _, measure := range [...]struct {
		rule        *finding.Rule
		size, limit int
		unit        string
	}{{longMethod, f.Lines, manyLines, "lines of code"}, {longParameterList, f.Params, manyParams, "parameters"}, {deepNesting, f.Nesting, manyLevels, "levels"}} {
		// Length is no fault in a table of data, nor in a lambda that wraps a module.
		if measure.size >= measure.limit && (measure.rule != longMethod || f.Cyclomatic >= 5 && !f.wraps) {
			message := fmt.Sprintf("%d %s", measure.size, measure.unit)
			found = append(found, finding.Finding{Rule: measure.rule, Severity: severityOf(measure.size, measure.limit), Place: f.Place(), Message: message})
		}
	}
	return found
}

func godClasses(all []FileComplexity) (found []finding.Finding) {
	type class struct {
		module, owner string
		parent        graph.Symbol
	}
	type tally struct {
		method             graph.Symbol
		methods, decisions int
	}
	indexes, tallies := map[class]int{}, []tally{}
	for _, c := range all {
		unit := c.File.Decl().Unit
		for _, f := range c.Functions {
			d := f.Symbol.Decl().Facts()
			if f.Anonymous || d.Kind != facts.Method {
				continue
			}
			key := class{module: unit.Module, owner: unit.Facts.Names.Get(d.Owner)}
			if d.Owner == 0 {
				key.parent = declared(c.File, d.Parent)
			}
			if _, known := indexes[key]; !known {
				indexes[key], tallies = len(tallies), append(tallies, tally{method: f.Symbol})
			}
			t := &tallies[indexes[key]]
			t.methods, t.decisions = t.methods+1, t.decisions+f.Cyclomatic
		}
	}
	for _, t := range tallies {
		if t.methods < manyMethods || t.decisions < manyDecisions {
			continue
		}
		if owner := t.method.Owner(); !owner.IsZero() {
			found = append(found, finding.Finding{
				Rule: godClass, Severity: min(severityOf(t.methods, manyMethods), severityOf(t.decisions, manyDecisions)), Place: finding.At(owner),
				Message: fmt.Sprintf("%d methods, of complexity %d in all", t.methods, t.decisions),
			})
		}
	}
	return found
}
