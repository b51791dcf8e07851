package relations

import (
	"context"
	"strings"

	"github.com/trace/trace/core/brief"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetRelatedSymbols lists the neighbours of a symbol.
var GetRelatedSymbols = &tool.Tool{
	Name:        "get_related_symbols",
	Description: "What else should I look at with this symbol? Those that are used with it, call it, are declared beside it or have a similar name, closest first.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Dev | tool.Design,
	Handler: tool.Handle(getRelatedSymbols),
}

type relatedInput struct {
	tool.Target
	Limit int `json:"max_results" default:"20" min:"1"`
}

func getRelatedSymbols(_ context.Context, env *tool.Env, in relatedInput) (*answer.Answer, error) {
	s, err := env.Target(in.Target)
	if err != nil {
		return nil, err
	}
	related := brief.Related(s, in.Limit)
	a := answer.New(answer.Subject(subject(s)), answer.Locations(answer.Section{Key: "related", Title: "related"}, related, func(r brief.Relative) answer.Location {
		l := answer.Place(r.Symbol)
		l.Note = strings.Join(r.Reasons, ", ")
		return l
	}))
	if len(related) == 0 {
		a.Add(answer.Note("nothing is related to it"))
	}
	return a, nil
}
