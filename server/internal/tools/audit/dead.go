// Package audit holds the tools that judge the quality of code.
package audit

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetDeadCode lists the symbols that are not in use.
var GetDeadCode = &tool.Tool{
	Name: "get_dead_code",
	Description: "What can be deleted? Symbols that no live code uses, with a reason and a confidence. " +
		"It knows entry points, exports, interfaces, frameworks and names in strings.",
	Scope: tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Review | tool.Architecture,
	Handler: tool.Handle(getDeadCode),
}

type deadInput struct {
	Pattern   string   `json:"file_pattern" also:"file_path,path"`
	Mode      string   `json:"mode" enum:"multi-signal,reachability,exports_only" default:"multi-signal" doc:"reachability: only entry points count as users, not tests"`
	Entries   []string `json:"entry_points" max:"200" doc:"files or symbols, for reachability"`
	Threshold float64  `json:"threshold" default:"0.5" min:"0" max:"1" doc:"high is 0.95, medium 0.7, low 0.3"`
	Symbol    string   `json:"symbol_id" also:"fqn,symbol" doc:"say whether this one is dead, and why"`
	Untested  bool     `json:"include_untested" arg:"hidden"`
	answer.Listing
}

// scopeOf returns the files that fit a file_pattern, and fails if there are none. A pattern that fits only tests means them.
func scopeOf(env *tool.Env, pattern string, tests bool) (quality.Scope, []graph.Symbol, error) {
	scope := quality.Scope{Tests: tests}
	if pattern != "" && pattern != "." {
		var err error
		if scope.Keep, err = tool.PathTest(env.Snapshot, pattern); err != nil {
			return scope, nil, err
		}
	}
	files := scope.Files(env.Snapshot)
	if len(files) == 0 {
		scope.Tests = true
		files = scope.Files(env.Snapshot)
	}
	switch {
	case len(files) > 0:
		return scope, files, nil
	case scope.Keep == nil:
		return scope, nil, errors.New("the project has no code of its own in a linked language; get_index_health tells what was indexed")
	}
	return scope, nil, fmt.Errorf("no code fits %q, apart from what is generated, vendored or only outlined; get_project_map shows the folders", pattern)
}

func (in deadInput) liveness(ctx context.Context, env *tool.Env) (*quality.Liveness, error) {
	if in.Mode != "reachability" && len(in.Entries) == 0 {
		return quality.LivenessOf(ctx, env.Snapshot)
	}
	entries := make([]graph.Symbol, len(in.Entries))
	for i, name := range in.Entries {
		var err error
		if entries[i], err = env.Symbol(name); err != nil {
			return nil, err
		}
	}
	l, err := quality.LivenessFrom(ctx, env.Snapshot, entries)
	if errors.Is(err, quality.ErrNoEntryPoints) {
		err = fmt.Errorf("%w: name some in entry_points", err)
	}
	return l, err
}

func getDeadCode(ctx context.Context, env *tool.Env, in deadInput) (*answer.Answer, error) {
	scope, files, err := scopeOf(env, in.Pattern, in.Mode != "exports_only")
	if err != nil {
		return nil, err
	}
	l, err := in.liveness(ctx, env)
	if err != nil {
		return nil, err
	}
	if in.Symbol != "" {
		s, err := env.Symbol(in.Symbol)
		if err != nil {
			return nil, err
		}
		text, value := showVerdict(l.Of(s))
		return answer.New(answer.Field("symbol", text, value)), nil
	}
	var all []quality.Verdict
	if in.Mode == "exports_only" {
		all, _ = l.Exports(scope, quality.Low)
	} else {
		all = l.Dead(scope, quality.Low)
	}
	dead := slices.DeleteFunc(slices.Clone(all), func(v quality.Verdict) bool { return float64(v.Confidence) < in.Threshold })
	if in.Format == "sarif" {
		return in.Answer(env.Output, quality.Findings(dead), ""), nil
	}
	counts, lines := map[string]int{}, 0
	for i, v := range all {
		if counts[v.Confidence.String()]++; i < len(dead) {
			lines += quality.Size(v.Symbol)
		}
	}
	text := fmt.Sprintf("%s of %s, in %s; by confidence %d high, %d medium, %d low",
		answer.Count(len(dead), "unused symbol"), answer.Count(lines, "line"), answer.Count(len(files), "file"), counts["high"], counts["medium"], counts["low"])
	if len(dead) < len(all) {
		text += " (a lower threshold lists the rest)"
	}
	section, shown := answer.Top(answer.Section{Key: "dead_symbols"}, dead, in.Limit, "limit")
	a := answer.New(answer.Field("by_confidence", text, counts), answer.List(section, shown, showVerdict))
	if in.Untested {
		err = addUntested(ctx, env, a, in.Pattern, in.Limit)
	}
	return a, err
}

func showVerdict(v quality.Verdict) (string, any) {
	place := answer.Extent(v.Symbol)
	value := struct {
		answer.Location
		Confidence quality.Confidence `json:"confidence"`
		Reason     string             `json:"reason"`
	}{place, v.Confidence, v.Reason}
	place.Note, place.Text = v.Symbol.Kind()+", "+v.Confidence.String(), v.Reason
	return place.String(), value
}
