package security

import (
	"context"
	"slices"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/security"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// TaintAnalysis lists the flows of untrusted input.
var TaintAnalysis = &tool.Tool{
	Name:        "taint_analysis",
	Description: "Where does untrusted input reach a dangerous call? Each path from a source to a sink, across functions and files.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Security,
	Tokens:  4000,
	Handler: tool.Handle(taintAnalysis),
}

type taintInput struct {
	Scope     string   `json:"scope" doc:"folder, glob or part of a path"`
	Sources   []string `json:"sources" enum:"http_param,http_body,http_header,cookie,browser,env,user_input" doc:"by default all but env and user_input"`
	Sinks     []string `json:"sinks" enum:"sql_query,exec,eval,innerHTML,response_body,template_raw,file_path,redirect,http_request"`
	Sanitized bool     `json:"include_sanitized"`
	answer.Listing
}

func ruleOfSink(sink string) *finding.Rule {
	switch sink {
	case "sql_query":
		return security.SQLInjection
	case "exec":
		return security.CommandInjection
	case "eval":
		return security.CodeInjection
	case "file_path":
		return security.PathTraversal
	case "redirect":
		return security.OpenRedirect
	case "http_request":
		return security.SSRF
	}
	return security.XSS
}

func taintAnalysis(ctx context.Context, env *tool.Env, in taintInput) (*answer.Answer, error) {
	inScope, err := scopeTest(env, in.Scope)
	if err != nil {
		return nil, err
	}
	flows, coverage, err := security.Flows(ctx, env.Snapshot, security.FlowOptions{Local: slices.Contains(in.Sources, "env") || slices.Contains(in.Sources, "user_input")})
	if err != nil {
		return nil, err
	}
	var findings []finding.Finding
	for _, f := range flows {
		hasSink := len(in.Sinks) == 0 || slices.ContainsFunc(in.Sinks, func(sink string) bool { return ruleOfSink(sink) == f.Rule })
		if hasSink && (len(in.Sources) == 0 || slices.Contains(in.Sources, f.Source)) && (in.Sanitized || !f.Sanitized) && touches(f.Finding, inScope) {
			findings = append(findings, f.Finding)
		}
	}
	return in.Answer(env.Output, findings, "no flows; "+looked(coverage), warnings(coverage, inScope)...), nil
}
