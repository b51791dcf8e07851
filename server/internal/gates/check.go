// Package gates runs the quality gates of the settings and reviews a change, for the tool and for the commands that CI calls.
package gates

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/change"
	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/core/quality/gate"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
)

// The verdicts of a check.
const (
	Pass    = "PASS"
	Warning = "WARNING"
	Fail    = "FAIL"
	NoGates = "NO_GATES_CONFIGURED"
)

// Rules are gates by name.
type Rules = map[string]config.GateRule

// CommandDefaults are the rules of the commands where none are set.
func CommandDefaults() Rules {
	return Rules{
		gate.Complexity: {Threshold: 30.0, Severity: "warning"}, gate.Debt: {Threshold: "D", Severity: "warning"},
		gate.Cycles: {Threshold: 0.0, Severity: "error"}, gate.Critical: {Threshold: 0.0, Severity: "error"},
	}
}

// ToolDefaults are those that the tool applies when it is asked to.
func ToolDefaults() Rules {
	return Rules{
		gate.Complexity: {Threshold: 30.0, Severity: "error"}, gate.Cycles: {Threshold: 0.0, Severity: "error"},
		gate.Instability: {Threshold: 0.9, Severity: "warning"},
	}
}

// A Subject is one state of a project, and what it is compared with where that is needed.
type Subject struct {
	Index    *core.Index
	Snapshot *graph.Snapshot
	Settings *config.Settings
	// Base is a revision, or empty for the default branch. Head names that of Snapshot, or is empty for the files on disk.
	Base, Head string

	diff *change.Diff
	// fork is the last commit that the two share.
	fork string
}

// Diff returns what has changed since the subject left its base.
func (s *Subject) Diff(ctx context.Context) (_ *change.Diff, err error) {
	if s.diff != nil {
		return s.diff, nil
	}
	if s.fork, err = s.Index.MergeBase(ctx, cmp.Or(s.Base, s.Settings.Git.DefaultBase), cmp.Or(s.Head, "HEAD")); err != nil {
		return nil, fmt.Errorf("the change cannot be told: %w", err)
	}
	before, err := s.Index.At(ctx, s.fork)
	if err == nil {
		s.diff, err = change.Between(ctx, before, s.Snapshot)
	}
	return s.diff, err
}

// DebtOptions returns those of the settings. Churn counts only if there is a whole history.
func (s *Subject) DebtOptions(ctx context.Context) quality.DebtOptions {
	p := s.Settings.Predictive
	o := quality.DebtOptions{Depth: p.ModuleDepth, Weights: quality.Signals(p.Weights.TechDebt)}
	if log, err := s.Index.Log(ctx); err == nil && !log.Shallow {
		since := time.Now().AddDate(0, 0, -p.SinceDays)
		o.Commits = func(path string) int { return log.ChurnOf(path, since, time.Time{}).Commits }
	}
	return o
}

// A Check is the outcome of some gates.
type Check struct {
	Verdict string `json:"result"`
	// Gates has the broken ones first.
	Gates []Outcome `json:"gates"`
}

// An Outcome is that of one gate.
type Outcome struct {
	Rule string `json:"rule"`
	// Status is "pass", "warning" or "error".
	Status string `json:"status"`
	// Actual and Threshold are numbers, or grades.
	Actual    any    `json:"actual"`
	Threshold any    `json:"threshold"`
	Scope     string `json:"scope"`
	Message   string `json:"message,omitempty"`
	// Findings are what broke it. They are high if that is an error, and otherwise medium.
	Findings []finding.Finding `json:"findings,omitempty"`
}

// String returns the outcome on one line.
func (o Outcome) String() string {
	text := fmt.Sprintf("%s %s: %v, limit %v", o.Status, o.Rule, o.Actual, o.Threshold)
	if o.Scope != "all" {
		text += ", in " + strings.ReplaceAll(o.Scope, "_", " ")
	}
	if o.Message != "" {
		text += ": " + o.Message
	}
	return text
}

// Findings returns those of all the gates, each once.
func (c *Check) Findings() (all []finding.Finding) {
	type identity struct {
		rule *finding.Rule
		finding.Place
	}
	seen := map[identity]bool{}
	for _, o := range c.Gates {
		for _, f := range o.Findings {
			if id := (identity{f.Rule, f.Place}); !seen[id] {
				seen[id], all = true, append(all, f)
			}
		}
	}
	return all
}

// Check runs the gates. With changed, those whose scope is all the code measure only what has changed.
func (s *Subject) Check(ctx context.Context, gates config.QualityGates, changed bool) (*Check, error) {
	if !gates.Enabled || len(gates.Rules) == 0 {
		return &Check{Verdict: NoGates, Gates: []Outcome{}}, nil
	}
	c := &Check{Verdict: Pass}
	for _, name := range slices.Sorted(maps.Keys(gates.Rules)) {
		rule := gates.Rules[name]
		if rule.Scope = cmp.Or(rule.Scope, "all"); changed && rule.Scope == "all" {
			rule.Scope = "changed_symbols"
		}
		o, err := s.outcome(ctx, name, rule)
		if err != nil {
			return nil, err
		}
		switch c.Gates = append(c.Gates, o); {
		case o.Status == "error" && gates.FailOn != "none" || o.Status == gates.FailOn:
			c.Verdict = Fail
		case o.Status != "pass" && c.Verdict == Pass:
			c.Verdict = Warning
		}
	}
	order := []string{"error", "warning", "pass"}
	slices.SortStableFunc(c.Gates, func(a, b Outcome) int { return slices.Index(order, a.Status) - slices.Index(order, b.Status) })
	return c, nil
}

func (s *Subject) outcome(ctx context.Context, name string, rule config.GateRule) (o Outcome, err error) {
	g := gate.Gate{Name: name}
	if g.Threshold, err = thresholdOf(name, rule.Threshold); err != nil {
		return o, err
	}
	if rule.Scope != "all" {
		diff, err := s.Diff(ctx)
		if err != nil {
			return o, err
		}
		g.Only = gate.TouchedBy(diff, s.Snapshot, rule.Scope == "new_symbols")
	}
	r, err := gate.Project{Snapshot: s.Snapshot, DebtOptions: func() quality.DebtOptions { return s.DebtOptions(ctx) }}.Check(ctx, g)
	if err != nil {
		return o, err
	}
	o = Outcome{Rule: name, Status: "pass", Actual: shown(name, r.Actual), Threshold: shown(name, r.Threshold), Scope: rule.Scope}
	if !r.Passed() {
		o.Status, o.Message, o.Findings = rule.Severity, rule.Message, r.Findings
	}
	for i := range o.Findings {
		if f := &o.Findings[i]; o.Status == "error" {
			f.Severity = max(f.Severity, finding.High)
		} else {
			f.Severity = finding.Medium
		}
	}
	return o, nil
}

func thresholdOf(name string, given any) (float64, error) {
	text := strings.ToUpper(fmt.Sprint(given))
	if grade := strings.Index(quality.Grades, text); name == gate.Debt && len(text) == 1 && grade >= 0 {
		return float64(grade), nil
	} else if name == gate.Debt {
		return 0, fmt.Errorf("the threshold of %s must be A, B, C, D or F", name)
	} else if number, err := strconv.ParseFloat(text, 64); err == nil && number >= 0 {
		return number, nil
	}
	return 0, fmt.Errorf("the threshold of %s must be a number of 0 or more", name)
}

func shown(name string, value float64) any {
	if name == gate.Debt {
		return string(quality.Grades[int(value)])
	}
	return answer.Round(value, 3)
}
