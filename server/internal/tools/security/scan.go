// Package security holds the tools that check a project for weaknesses and list what it depends on.
package security

import (
	"context"
	"fmt"
	"slices"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/security"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Scan runs the rules of security.
var Scan = &tool.Tool{
	Name:        "scan_security",
	Description: "What security flaws does the code have? Injections with the path of the input, weak cryptography and written credentials, each with its CWE.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Security,
	Tokens:  4000,
	Handler: tool.Handle(scan),
}

type scanInput struct {
	Rules     []string `json:"rules" enum:"sql_injection,xss,command_injection,code_injection,path_traversal,hardcoded_secrets,insecure_crypto,open_redirect,ssrf,all" doc:"all by default"`
	Scope     string   `json:"scope" doc:"folder, glob or part of a path"`
	Threshold string   `json:"severity_threshold" enum:"low,medium,high,critical" default:"low"`
	answer.Listing
}

func scan(ctx context.Context, env *tool.Env, in scanInput) (*answer.Answer, error) {
	inScope, err := scopeTest(env, in.Scope)
	if err != nil {
		return nil, err
	}
	var least finding.Severity
	if err := least.UnmarshalText([]byte(in.Threshold)); err != nil {
		return nil, err
	}
	findings, coverage, err := security.Scan(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	findings = slices.DeleteFunc(findings, func(f finding.Finding) bool {
		return f.Severity < least || !hasRule(in.Rules, f.Rule) || !touches(f, inScope)
	})
	return in.Answer(env.Output, findings, "no findings; "+looked(coverage), warnings(coverage, inScope)...), nil
}

// hasRule reports whether a rule is among those asked for. To ask for injected commands is to ask for injected code too.
func hasRule(names []string, rule *finding.Rule) bool {
	return len(names) == 0 || slices.Contains(names, "all") || slices.Contains(names, rule.ID) ||
		rule == security.CodeInjection && slices.Contains(names, security.CommandInjection.ID)
}

// scopeTest refuses a scope that no file is in, since no findings there would pass for a clean result.
func scopeTest(env *tool.Env, scope string) (func(string) bool, error) {
	if folder, err := env.Project.Rel(scope); err == nil && folder == "." {
		scope = ""
	}
	inScope, err := tool.PathTest(env.Snapshot, scope)
	if err == nil && scope != "" && !slices.ContainsFunc(env.Snapshot.Checkout().Paths, inScope) {
		err = fmt.Errorf("no file fits the scope %q; get_project_map shows the folders", scope)
	}
	return inScope, err
}

// touches reports whether a finding ends or starts in a scope.
func touches(f finding.Finding, inScope func(string) bool) bool {
	return inScope(f.Path) || len(f.Steps) > 0 && inScope(f.Steps[0].Path)
}

func looked(c security.Coverage) string {
	return fmt.Sprintf("input was followed in the project's %s of JavaScript, TypeScript, Python, PHP, Go and Java, tests aside", answer.Count(c.Files, "file"))
}

func warnings(c security.Coverage, inScope func(string) bool) []string {
	const shown = 3
	cut := slices.DeleteFunc(slices.Clone(c.Cut), func(path string) bool { return !inScope(path) })
	if len(cut) == 0 {
		return nil
	}
	return []string{"some functions were too long or too deep to follow in full, in " + answer.JoinFirst(cut, shown)}
}
