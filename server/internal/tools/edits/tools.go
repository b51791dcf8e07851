package edits

import (
	"context"
	"errors"
	"strings"

	"github.com/trace/trace/core/refactor"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// previewTokens leaves room for the diff of an edit in a few dozen places.
const previewTokens = 4000

// Rename is apply_rename.
var Rename = &tool.Tool{
	Name: "apply_rename",
	Description: "What changes if this symbol gets another name? Renames it with its overrides, imports and resolved uses, " +
		"and refuses a name that collides. Previews unless dry_run is false.",
	Scope: tool.Graph, Effect: tool.Overwrites, Presets: tool.Dev, Tokens: previewTokens,
	Handler: tool.Handle(rename),
}

type renameInput struct {
	tool.Target
	Name string `json:"new_name" also:"target_name" arg:"required"`
	writing
}

func rename(ctx context.Context, env *tool.Env, in renameInput) (*answer.Answer, error) {
	s, err := env.Target(in.Target)
	if err != nil {
		return nil, err
	}
	return in.carryOut(ctx, env, func(e *refactor.Editor) (*refactor.Plan, error) { return e.Rename(ctx, s, in.Name) })
}

// Move is apply_move.
var Move = &tool.Tool{
	Name: "apply_move",
	Description: "What changes if this symbol or file moves? Give symbol_id and target_file, or source_file and new_path. " +
		"Mends the imports. Go, TypeScript, JavaScript, Python. Previews unless dry_run is false.",
	Scope: tool.Graph, Effect: tool.Overwrites, Presets: tool.Dev, Tokens: previewTokens,
	Handler: tool.Handle(move),
}

type moveInput struct {
	Symbol  string `json:"symbol_id" also:"fqn,symbol" doc:"a top-level symbol"`
	Target  string `json:"target_file" doc:"made if it does not exist"`
	Source  string `json:"source_file" also:"file_path"`
	NewPath string `json:"new_path"`
	writing
}

func move(ctx context.Context, env *tool.Env, in moveInput) (*answer.Answer, error) {
	if (in.Symbol == "" && in.Source == "") || (in.Target == "") == (in.NewPath == "") {
		return nil, errors.New("give symbol_id and target_file, or source_file and new_path")
	}
	s, err := env.Target(tool.Target{Symbol: in.Symbol, File: in.Source})
	if err != nil {
		return nil, err
	}
	to, err := env.Project.Rel(in.Target + in.NewPath)
	if err != nil {
		return nil, err
	}
	return in.carryOut(ctx, env, func(e *refactor.Editor) (*refactor.Plan, error) { return e.Move(ctx, s, to) })
}

// Extract is extract_function.
var Extract = &tool.Tool{
	Name: "extract_function",
	Description: "What would these statements be as a function of their own? Works out its parameters and results, and calls it in their place. " +
		"Go, TypeScript, JavaScript, Python. Previews unless dry_run is false.",
	Scope: tool.Graph, Effect: tool.Overwrites, Presets: tool.Dev, Tokens: previewTokens,
	Handler: tool.Handle(extract),
}

type extractInput struct {
	File  string `json:"file_path" also:"path" arg:"required"`
	First int    `json:"start_line" arg:"required" min:"1"`
	Last  int    `json:"end_line" arg:"required" min:"1"`
	Name  string `json:"function_name" arg:"required"`
	writing
}

func extract(ctx context.Context, env *tool.Env, in extractInput) (*answer.Answer, error) {
	file, err := env.File(in.File)
	if err != nil {
		return nil, err
	}
	return in.carryOut(ctx, env, func(e *refactor.Editor) (*refactor.Plan, error) {
		return e.Extract(ctx, file, in.First, in.Last, in.Name)
	})
}

// Remove is remove_dead_code.
var Remove = &tool.Tool{
	Name: "remove_dead_code",
	Description: "Can this symbol be deleted? If nothing uses it, removes it with its comment and the imports that only it needed; " +
		"otherwise says what does. Previews unless dry_run is false.",
	Scope: tool.Graph, Effect: tool.Overwrites, Presets: tool.Dev, Tokens: previewTokens,
	Handler: tool.Handle(remove),
}

type removeInput struct {
	tool.Target
	writing
}

func remove(ctx context.Context, env *tool.Env, in removeInput) (*answer.Answer, error) {
	s, err := env.Target(in.Target)
	if err != nil {
		return nil, err
	}
	return in.carryOut(ctx, env, func(e *refactor.Editor) (*refactor.Plan, error) { return e.Remove(ctx, s) })
}

// Codemod is apply_codemod.
var Codemod = &tool.Tool{
	Name: "apply_codemod",
	Description: "What changes if all code of this shape is rewritten? The pattern is code, in which $A is one node and $$$A any number, " +
		"or a regular expression. Refuses a result that does not parse. Previews unless dry_run is false.",
	Scope: tool.Graph, Effect: tool.Overwrites, Presets: tool.Dev, Tokens: previewTokens,
	Handler: tool.Handle(codemod),
}

type codemodInput struct {
	Pattern     string `json:"pattern" arg:"required" doc:"log($MSG, $$$REST), or an RE2 regex"`
	Replacement string `json:"replacement" doc:"with $MSG, or for a regex $1; empty deletes"`
	Files       string `json:"file_pattern" arg:"required" doc:"glob or part of a path"`
	Engine      string `json:"engine" enum:"auto,ast,regex" default:"auto" doc:"auto is ast if the pattern has a $NAME"`
	Containing  string `json:"filter_content" doc:"only files with this text"`
	Multiline   bool   `json:"multiline" doc:"a regex may span lines"`
	writing
}

func codemod(ctx context.Context, env *tool.Env, in codemodInput) (*answer.Answer, error) {
	keep, err := tool.PathTest(env.Snapshot, in.Files)
	if err != nil {
		return nil, err
	}
	isRegex := in.Engine == "regex" || in.Engine == "auto" && (!refactor.HasMetavariables(in.Pattern) || strings.Contains(in.Pattern, `\$`))
	return in.carryOut(ctx, env, func(e *refactor.Editor) (*refactor.Plan, error) {
		return e.Rewrite(ctx, refactor.Codemod{
			Pattern: in.Pattern, Replacement: in.Replacement, Regex: isRegex, Multiline: in.Multiline,
			Keep: keep, Containing: in.Containing, Redact: env.Session.Redactor().Text,
		})
	})
}

// CheckRename is check_rename: the preview of a rename, which is refused if the name collides.
var CheckRename = tool.Alias{Name: "check_rename", Tool: Rename, Rename: map[string]string{"dry_run": ""}}

// PlanRefactoring is plan_refactoring: the preview of the edit that its type names.
var PlanRefactoring = tool.Alias{
	Name: "plan_refactoring", Tool: Rename, Rename: map[string]string{"dry_run": "", "type": ""},
	By: "type", Choices: []tool.Choice{{Value: "rename", Tool: Rename}, {Value: "move", Tool: Move}, {Value: "extract", Tool: Extract}, {Value: "signature", Tool: Signature}},
}
