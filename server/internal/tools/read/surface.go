package read

import (
	"context"
	"fmt"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetAPISurface lists what is exported.
var GetAPISurface = &tool.Tool{
	Name:        "get_api_surface",
	Description: "What do these files export? Signatures of public declarations and re-exports, the most used files first, without tests.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Tokens:  4000,
	Handler: tool.Handle(getAPISurface),
}

type surfaceInput struct {
	Pattern string `json:"file_pattern" doc:"glob or part of a path"`
	Members bool   `json:"members" doc:"also the public members of types"`
	Offset  int    `json:"offset"`
}

func getAPISurface(_ context.Context, env *tool.Env, in surfaceInput) (*answer.Answer, error) {
	files, err := env.MainFiles(in.Pattern)
	if err != nil {
		return nil, err
	}
	var places []func() answer.Location
	var add func(outer graph.Symbol)
	add = func(outer graph.Symbol) {
		for _, s := range outer.Public() {
			if owner := s.Owner(); owner.IsZero() || in.Members && owner.IsExported() {
				places = append(places, func() answer.Location { return answer.Declaration(s) })
			}
			if in.Members && s.IsType() || s.Kind() == "namespace" {
				add(s)
			}
		}
	}
	for _, file := range files {
		add(file)
		for _, b := range file.Bindings() {
			if b.Reexport {
				places = append(places, func() answer.Location {
					return answer.Location{Path: file.Path(), Line: b.Line, Name: b.Name, Note: "from " + b.Specifier}
				})
			}
		}
	}
	if len(places) == 0 {
		return answer.New(answer.Note("nothing is exported from %s", answer.Count(len(files), "file"))), nil
	}
	section := answer.Section{Key: "exports", Title: "exports", Offset: min(in.Offset, len(places)), More: func(next int) string {
		return fmt.Sprintf("narrow file_pattern, or pass offset %d", next)
	}}
	return answer.New(answer.Locations(section, places[section.Offset:], func(place func() answer.Location) answer.Location { return place() })), nil
}
