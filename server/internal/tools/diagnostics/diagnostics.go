// Package diagnostics holds the tool that runs type checkers.
package diagnostics

import (
	"context"
	"fmt"
	"strings"

	"github.com/trace/trace/core/compiler"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/compilers"
	"github.com/trace/trace/server/internal/tool"
)

// Get reports type errors.
var Get = &tool.Tool{
	Name:        "get_diagnostics",
	Description: "Does it type-check? Runs the installed tsc, pyright, mypy or go, and gives each error with the symbol around it.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Review | tool.Dev,
	Tokens:  3000,
	Handler: tool.Handle(get),
}

type input struct {
	Path       string `json:"file_path" also:"path" doc:"only this file or folder"`
	Checker    string `json:"checker" enum:"tsc,pyright,mypy,go"`
	MaxPerFile int    `json:"max_per_file" default:"10" min:"1"`
	MaxFiles   int    `json:"max_files" default:"15" min:"1"`
}

type summary struct {
	Checkers []string `json:"checkers"`
	Errors   int      `json:"errors"`
	Warnings int      `json:"warnings"`
	Files    int      `json:"files"`
}

func get(ctx context.Context, env *tool.Env, in input) (*answer.Answer, error) {
	path, err := in.scope(env)
	if err != nil {
		return nil, err
	}
	report, err := compilers.Check(ctx, env, compiler.CheckOptions{Checker: in.Checker, Path: path})
	if err != nil {
		return nil, err
	}
	sum, perFile := summary{Checkers: report.Checkers}, map[string]int{}
	var shown []compiler.Diagnostic
	for _, d := range report.Diagnostics {
		if d.Severity == "error" {
			sum.Errors++
		} else {
			sum.Warnings++
		}
		if perFile[d.Path]++; len(perFile) <= in.MaxFiles && perFile[d.Path] <= in.MaxPerFile {
			shown = append(shown, d)
		}
	}
	sum.Files = len(perFile)
	text := strings.Join(sum.Checkers, ", ") + ": no errors"
	if len(shown) > 0 {
		text = fmt.Sprintf("%s: %s and %s in %s", strings.Join(sum.Checkers, ", "),
			answer.Count(sum.Errors, "error"), answer.Count(sum.Warnings, "warning"), answer.Count(sum.Files, "file"))
	}
	section := answer.Section{Key: "diagnostics", Total: len(report.Diagnostics), More: func(int) string {
		return "give a file_path, or raise max_per_file, max_files and token_budget"
	}}
	a := answer.New(answer.Field("", text, sum), answer.List(section, shown, func(d compiler.Diagnostic) (string, any) { return show(env.Snapshot, d) }))
	for _, failure := range report.Failures {
		a.Warn("not checked, as it failed: %v", failure)
	}
	return a, nil
}

// scope returns the file or folder that is asked about, or "" for the whole project.
func (in input) scope(env *tool.Env) (string, error) {
	if in.Path == "" {
		return "", nil
	}
	rel, err := env.Project.Rel(in.Path)
	if err != nil || rel == "." {
		return "", err
	} else if len(env.Snapshot.Checkout().Below(rel)) > 0 {
		return rel, nil
	}
	file, err := env.File(rel)
	if err != nil {
		return "", err
	}
	return file.Path(), nil
}

func show(snapshot *graph.Snapshot, d compiler.Diagnostic) (string, any) {
	place := answer.Location{Path: d.Path}
	if file, ok := snapshot.File(d.Path); ok {
		place = answer.Place(around(file, d.Line))
	}
	place.Line = d.Line
	value := struct {
		answer.Location
		Column   int    `json:"column,omitempty"`
		Severity string `json:"severity"`
		Code     string `json:"code,omitempty"`
		Message  string `json:"message"`
		Checker  string `json:"checker"`
	}{place, d.Column, d.Severity, d.Code, d.Message, d.Checker}
	place.Note, place.Text = strings.TrimSpace(d.Severity+" "+d.Code), d.Message
	return place.String(), value
}

// around returns the symbol whose code a line is part of. An attribute that is assigned there is not that.
func around(file graph.Symbol, line int) graph.Symbol {
	innermost := file
	for _, s := range file.Within() {
		if first, last := s.Lines(); first <= line && line <= last && (!s.IsAssignment() || !innermost.IsCallable()) {
			innermost = s
		}
	}
	return innermost
}
