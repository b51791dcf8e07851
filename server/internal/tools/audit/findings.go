package audit

import (
	"context"
	"slices"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// DetectAntipatterns lists faults of design.
var DetectAntipatterns = &tool.Tool{
	Name:        "detect_antipatterns",
	Description: "What is badly built? Queries in loops, missing indexes, leaks, cycles, and classes and functions that are too large.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Review | tool.Architecture | tool.Security,
	Handler: tool.Handle(detectAntipatterns),
}

type antipatternsInput struct {
	Categories []string `json:"category" enum:"n_plus_one_risk,missing_eager_load,unbounded_query,event_listener_leak,circular_dependency,missing_index,memory_leak,god_class,long_method,long_parameter_list,deep_nesting"`
	Pattern    string   `json:"file_pattern" also:"file_path,path"`
	Least      string   `json:"severity_threshold" enum:"low,medium,high,critical" default:"low"`
	answer.Listing
}

func detectAntipatterns(ctx context.Context, env *tool.Env, in antipatternsInput) (*answer.Answer, error) {
	scope, files, err := scopeOf(env, in.Pattern, false)
	if err != nil {
		return nil, err
	}
	found, err := quality.Antipatterns(ctx, env.Snapshot, scope)
	return in.Answer(env.Output, among(found, in.Categories, in.Least), "none in "+answer.Count(len(files), "file")), err
}

// ScanCodeSmells lists leftovers.
var ScanCodeSmells = &tool.Tool{
	Name:        "scan_code_smells",
	Description: "What was left unfinished or left in? TODO comments, empty functions, values of one machine, and debugging code.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Security,
	Handler: tool.Handle(scanCodeSmells),
}

type smellsInput struct {
	Categories []string `json:"category" enum:"todo_comment,empty_function,hardcoded_value,debug_artifact"`
	Pattern    string   `json:"scope" also:"file_pattern,file_path,path" doc:"a folder or a glob"`
	Least      string   `json:"priority_threshold" also:"severity_threshold" enum:"low,medium,high" default:"low"`
	Tests      bool     `json:"include_tests"`
	answer.Listing
}

func scanCodeSmells(ctx context.Context, env *tool.Env, in smellsInput) (*answer.Answer, error) {
	_, files, err := scopeOf(env, in.Pattern, in.Tests)
	if err != nil {
		return nil, err
	}
	found, err := quality.Smells(ctx, files)
	return in.Answer(env.Output, among(found, in.Categories, in.Least), "none in "+answer.Count(len(files), "file")), err
}

// among keeps the findings of those rules, or with none of any, that have at least the severity of that name.
func among(found []finding.Finding, rules []string, severity string) []finding.Finding {
	var least finding.Severity
	_ = least.UnmarshalText([]byte(severity)) // The schema has checked it.
	return slices.DeleteFunc(found, func(f finding.Finding) bool {
		return f.Severity < least || len(rules) > 0 && !slices.Contains(rules, f.Rule.ID)
	})
}
