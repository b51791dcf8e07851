package audit

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// CheckDuplication looks for what a new symbol would repeat.
var CheckDuplication = &tool.Tool{
	Name:        "check_duplication",
	Description: "Does this exist already? Ask before you write a function or a type. Symbols with a like name and, given a symbol_id, with the same body.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard,
	Tokens:  800,
	Handler: tool.Handle(checkDuplication),
}

type duplicationInput struct {
	Name      string  `json:"name" doc:"of what you mean to write"`
	Symbol    string  `json:"symbol_id" also:"fqn,symbol" doc:"or one that exists"`
	Kind      string  `json:"kind" doc:"such as function or class"`
	Threshold float64 `json:"threshold" default:"0.6" min:"0" max:"1"`
}

func checkDuplication(ctx context.Context, env *tool.Env, in duplicationInput) (*answer.Answer, error) {
	var found []quality.Likeness
	switch {
	case in.Symbol != "":
		s, err := env.Symbol(in.Symbol)
		if err == nil {
			found, err = quality.Like(ctx, s, in.Threshold)
		}
		if err != nil {
			return nil, err
		}
	case in.Name != "":
		found = quality.NamedLike(env.Snapshot, in.Name, in.Threshold)
	default:
		return nil, errors.New("give a name or a symbol_id")
	}
	found = slices.DeleteFunc(found, func(l quality.Likeness) bool {
		return in.Kind != "" && l.Symbol.Kind() != in.Kind && (in.Kind != "function" || !l.Symbol.IsCallable())
	})
	return answer.New(answer.List(answer.Section{Key: "duplicates", Title: "alike"}, found, func(l quality.Likeness) (string, any) {
		place, score := answer.Declaration(l.Symbol), answer.Round(l.Score, 2)
		value := struct {
			answer.Location
			Score  float64 `json:"score"`
			Reason string  `json:"reason"`
		}{place, score, l.Reason}
		place.Note, place.Declares = fmt.Sprint(l.Reason, ", ", score), l.Symbol.Name() == place.Name
		return place.String(), value
	})).OrNote("nothing is that much alike; search finds code by what it does"), nil
}

// DetectClones lists functions with bodies of one shape.
var DetectClones = &tool.Tool{
	Name:        "detect_ast_clones",
	Description: "Which functions were copied? Groups whose bodies differ at most in names, literals and layout, those that repeat the most first.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(detectClones),
}

type clonesInput struct {
	MinLines int    `json:"min_loc" default:"10"`
	MinNodes int    `json:"min_nodes" default:"30"`
	Pattern  string `json:"file_pattern" also:"file_path,path" doc:"one of each group must fit it"`
	Tests    bool   `json:"include_tests"`
	Limit    int    `json:"limit" default:"30" min:"1"`
}

func detectClones(ctx context.Context, env *tool.Env, in clonesInput) (*answer.Answer, error) {
	scope, _, err := scopeOf(env, in.Pattern, in.Tests)
	if err != nil {
		return nil, err
	}
	groups, err := quality.FindClones(ctx, quality.Scope{Tests: scope.Tests}.Files(env.Snapshot), quality.CloneOptions{MinLines: in.MinLines, MinNodes: in.MinNodes})
	groups = slices.DeleteFunc(groups, func(g quality.Clones) bool {
		return scope.Keep != nil && !slices.ContainsFunc(g.Functions, func(f quality.Function) bool { return scope.Keep(f.Symbol.Path()) })
	})
	section, shown := answer.Top(answer.Section{Key: "groups", Title: "groups of clones"}, groups, in.Limit, "limit")
	return answer.New(answer.List(section, shown, showClones)).OrNote("no clones of %d lines or more", in.MinLines), err
}

func showClones(g quality.Clones) (string, any) {
	const named = 10
	value := struct {
		Size      int             `json:"size"`
		Lines     int             `json:"lines"`
		Identical bool            `json:"identical"`
		Symbols   []finding.Place `json:"symbols"`
	}{Size: len(g.Functions), Lines: g.Lines, Identical: g.Identical}
	text := fmt.Sprintf("%d of %s, identical", value.Size, answer.Count(g.Lines, "line"))
	if !g.Identical {
		text += " but for names and literals"
	}
	for _, f := range g.Functions[:min(value.Size, named)] {
		text, value.Symbols = text+"\n  "+where(f), append(value.Symbols, f.Place())
	}
	if value.Size > named {
		text += fmt.Sprintf("\n  and %d more", value.Size-named)
	}
	return text, value
}
