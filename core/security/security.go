// Package security finds injections, weak cryptography and credentials in a project.
// Results are kept with the snapshot, so asking again costs nothing.
package security

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/taint"
)

// A Flow is the way of untrusted input from one source to one sink, which is the place of its finding.
type Flow struct {
	finding.Finding
	// Source is "http_param", "http_body", "http_header", "cookie", "browser", "env" or "user_input".
	Source string
	// Sanitized is set if the code makes the input safe on the way. Such a flow is no fault.
	Sanitized bool
}

// Coverage says how much of a project flows were looked for in.
type Coverage struct {
	// Files counts the files, tests aside, in JavaScript, TypeScript, Python, PHP, Go and Java.
	// Parsed counts those that input may reach, and that were therefore read closely.
	Files, Parsed int
	// Cut lists the files with a function that was too long, or too deep among calls, to follow in full.
	Cut []string
}

var (
	remoteFlows = &derive.Whole[taint.Result]{Make: func(ctx context.Context, s *graph.Snapshot) (taint.Result, error) {
		return taint.Analyze(ctx, s, false)
	}}
	localFlows = &derive.Whole[taint.Result]{Make: func(ctx context.Context, s *graph.Snapshot) (taint.Result, error) {
		return taint.Analyze(ctx, s, true)
	}}
)

// FlowOptions say which input is untrusted.
type FlowOptions struct {
	// Local adds the environment, the command line and standard input to what comes over the network.
	Local bool
}

// Flows returns each pair of a source and a sink that it reaches, by the shortest way, the most severe first.
func Flows(ctx context.Context, s *graph.Snapshot, o FlowOptions) (flows []Flow, c Coverage, err error) {
	result, err := remoteFlows.Of(ctx, s)
	all := result.Flows
	if o.Local && err == nil {
		var local taint.Result
		local, err = localFlows.Of(ctx, s)
		all = slices.Concat(all, local.Flows)
	}
	for _, f := range all {
		if f.Class != taint.Crypto && f.Kind != taint.Parameter {
			flows = append(flows, Flow{findingOf(f), string(f.Kind), f.Sanitized})
		}
	}
	slices.SortStableFunc(flows, func(a, b Flow) int { return int(b.Severity) - int(a.Severity) })
	return flows, Coverage{result.Files, result.Parsed, result.Cut}, err
}

// Scan returns the findings of all rules, the most severe first. A line has one for each rule, with the shortest of its flows.
func Scan(ctx context.Context, s *graph.Snapshot) ([]finding.Finding, Coverage, error) {
	result, err := remoteFlows.Of(ctx, s)
	if err != nil {
		return nil, Coverage{}, err
	}
	written, err := secrets.Of(ctx, s)
	all := slices.Clone(written)
	for _, f := range result.Flows {
		if !f.Sanitized {
			all = append(all, findingOf(f))
		}
	}
	finding.Sort(all)
	type key struct {
		rule *finding.Rule
		path string
		line int
	}
	seen := map[key]bool{}
	all = slices.DeleteFunc(all, func(f finding.Finding) bool {
		k := key{f.Rule, f.Path, f.Line}
		repeats := seen[k]
		seen[k] = true
		return repeats
	})
	return all, Coverage{result.Files, result.Parsed, result.Cut}, err
}

// Findings is [Scan] for those who want only the findings, such as a quality gate.
func Findings(ctx context.Context, s *graph.Snapshot) ([]finding.Finding, error) {
	findings, _, err := Scan(ctx, s)
	return findings, err
}

func findingOf(flow taint.Flow) finding.Finding {
	f := finding.Finding{Place: flow.Steps[len(flow.Steps)-1].Place, Message: fmt.Sprintf("%s (%s) reaches %s", flow.Source, flow.Kind, flow.Sink)}
	if f.Rule, f.Severity = ruleOf(flow.Class); len(flow.Steps) > 1 {
		f.Steps = flow.Steps
	}
	switch {
	case flow.Class == taint.Crypto:
		f.Message = flow.Sink + " " + flow.Source
		// Most such hashes are checksums and keys of caches.
		if text := strings.ToLower(f.Text + f.Symbol); flow.Source == taint.WeakHash && !strings.Contains(text, "pass") && !strings.Contains(text, "pwd") {
			f.Severity, f.Message = finding.Low, f.Message+", which matters if it guards anything"
		}
	case flow.Sanitized:
		f.Severity, f.Message = finding.Low, f.Message+", sanitized"
	case flow.Kind == taint.Parameter:
		f.Severity, f.Message = finding.Medium, fmt.Sprintf("the parameter %s is built into the text for %s; no untrusted source of it was found", flow.Source, flow.Sink)
	case flow.Kind.IsLocal():
		f.Severity = finding.Medium
	}
	return f
}
