package audit

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/gates"
	"github.com/trace/trace/server/internal/tool"
)

// CheckQualityGates holds the project to its thresholds.
var CheckQualityGates = &tool.Tool{
	Name:        "check_quality_gates",
	Description: "Does the code pass the project's quality gates? PASS, WARNING, FAIL or NO_GATES_CONFIGURED, with what breaks each rule.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Review | tool.Dev,
	Handler: tool.Handle(checkQualityGates),
}

type gatesInput struct {
	Scope    string    `json:"scope" enum:"project,changed" default:"project"`
	Since    string    `json:"since" doc:"a revision; the default branch unless given"`
	Defaults bool      `json:"use_default_gates" doc:"if the settings have none"`
	Config   tool.Args `json:"config" doc:"in place of the settings: {fail_on, rules: {max_cyclomatic_complexity: {threshold, severity}}}"`
}

func subjectOf(env *tool.Env, base string) (*gates.Subject, error) {
	index, err := env.Project.Index()
	return &gates.Subject{Index: index, Snapshot: env.Snapshot, Settings: env.Settings, Base: base}, err
}

func checkQualityGates(ctx context.Context, env *tool.Env, in gatesInput) (*answer.Answer, error) {
	subject, err := subjectOf(env, in.Since)
	settings := env.Settings.QualityGates
	if err == nil && in.Config != nil {
		if settings, err = config.ParseGates(in.Config); settings.Rules == nil {
			settings.Rules = env.Settings.QualityGates.Rules
		}
	}
	if err != nil {
		return nil, err
	}
	if len(settings.Rules) == 0 && in.Defaults {
		settings.Rules = gates.ToolDefaults()
	}
	check, err := subject.Check(ctx, settings, in.Scope == "changed")
	if err != nil {
		return nil, err
	}
	a := answer.New(answer.Field("result", check.Verdict, check.Verdict), answer.List(answer.Section{Key: "gates", Weight: 10}, check.Gates, func(o gates.Outcome) (string, any) {
		o.Findings = nil
		return o.String(), o
	}))
	for _, o := range check.Gates {
		if len(o.Findings) > 0 {
			a.Add(answer.Findings(answer.Section{Key: o.Rule, Title: o.Rule}, o.Findings))
		}
	}
	if !settings.Enabled {
		a.Add(answer.Note("quality_gates.enabled is off"))
	} else if check.Verdict == gates.NoGates {
		a.Add(answer.Note("nothing was checked: pass use_default_gates or config, or set quality_gates.rules"))
	}
	return a, nil
}

// GetTechDebt grades folders.
var GetTechDebt = &tool.Tool{
	Name:        "get_tech_debt",
	Description: "Which parts are in the worst shape? A grade from A to F for each folder, from its complexity, coupling, test gaps and churn.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Architecture | tool.Perf,
	Handler: tool.Handle(getTechDebt),
}

type debtInput struct {
	Module  string `json:"module" also:"file_pattern,path" doc:"a folder, to grade those in it"`
	Limit   int    `json:"limit" default:"30" min:"1"`
	Refresh bool   `json:"refresh" arg:"hidden"`
}

func getTechDebt(ctx context.Context, env *tool.Env, in debtInput) (*answer.Answer, error) {
	subject, err := subjectOf(env, "")
	if err != nil {
		return nil, err
	}
	options := subject.DebtOptions(ctx)
	if options.Scope, _, err = scopeOf(env, in.Module, false); err != nil {
		return nil, err
	}
	debts, weights, err := quality.Debts(ctx, env.Snapshot, options)
	if err != nil {
		return nil, err
	}
	columns, counted := []string{"module", "grade", "score", "lines", "complexity", "coupling", "test_gap", "churn", "most_complex"}, []float64{1, 1, 1, 1, 1, 1, weights.TestGap, weights.Churn, 1}
	section, shown := answer.Top(answer.Section{Key: "modules"}, debts, in.Limit, "limit")
	a := answer.New(answer.Table(section, without(columns, counted), shown, func(d quality.Debt) []any {
		round := func(x float64) float64 { return answer.Round(x, 2) }
		worst := fmt.Sprintf("%s (%d)", strings.TrimPrefix(where(d.Worst), d.Module+"/"), d.Worst.Cyclomatic)
		return without([]any{d.Module, string(quality.Grades[d.Grade()]), round(d.Score), d.Lines, round(d.Complexity), round(d.Coupling), round(d.TestGap), round(d.Churn), worst}, counted)
	})).OrNote("there are no functions to grade")
	if weights.TestGap != options.Weights.TestGap {
		a.Warn("the index has no tests, so test gaps do not count")
	}
	if options.Commits == nil {
		a.Warn("there is no git history, or the clone is shallow or partial, so churn does not count")
	}
	return a, nil
}

// without returns the cells whose weights are not zero.
func without[T any](cells []T, weights []float64) []T {
	cells = slices.Clone(cells)
	for i, weight := range slices.Backward(weights) {
		if weight == 0 {
			cells = slices.Delete(cells, i, i+1)
		}
	}
	return cells
}
