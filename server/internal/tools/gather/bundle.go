package gather

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/brief"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetContextBundle shows symbols with what is needed to read them.
var GetContextBundle = &tool.Tool{
	Name:        "get_context_bundle",
	Description: "What do I need in order to edit these symbols? Their numbered source, the imports and the signatures that they use, the calls between them, and their tests.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Navigation&^tool.Minimal | tool.Design,
	Tokens:  8000,
	Handler: tool.Handle(getContextBundle),
}

type bundleInput struct {
	tool.Targets
	Callers bool `json:"include_callers"`
}

func getContextBundle(ctx context.Context, env *tool.Env, in bundleInput) (*answer.Answer, error) {
	symbols, err := env.Targets(in.Targets)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(symbols, graph.Symbol.IsExternal); i >= 0 {
		return nil, fmt.Errorf("%s is outside the project, so its source is not indexed; find_usages shows where it is used", symbols[i].ID())
	}
	b, err := brief.Of(ctx, env.Snapshot, graph.Distinct(symbols), roomForSource(env))
	if err != nil {
		return nil, err
	}
	var imports []answer.Location
	var used []graph.Symbol
	var callers []graph.Edge
	for _, e := range b.Excerpts {
		for _, place := range importsOf(e) {
			if !slices.Contains(imports, place) {
				imports = append(imports, place)
			}
		}
		for _, edge := range e.Symbol.Outgoing() {
			if to := edge.To; to.InProject() && !to.IsFile() && !b.Shows(to.Path(), to.Line()) && !to.IsLocal() && !to.IsAssignment() {
				used = append(used, to)
			}
		}
		if in.Callers {
			callers = append(callers, e.Symbol.Callers()...)
		}
	}
	slices.SortStableFunc(callers, func(a, b graph.Edge) int { return graph.TestsLast(a.From, b.From) })
	a := answerOf(ctx, b,
		answer.Locations(answer.Section{Key: "imports", Title: "imports"}, imports, func(l answer.Location) answer.Location { return l }),
		answer.Locations(answer.Section{Key: "uses", Title: "uses"}, graph.Distinct(used), answer.Declaration),
		answer.Locations(answer.Section{Key: "callers", Title: "certain callers"}, callers, answer.Usage),
	)
	for _, s := range b.Symbols() {
		if open := s.Unresolved(graph.Calls); in.Callers && len(open) > 0 {
			a.Warn("%s of the name %s could not be resolved: find_usages lists them", answer.Count(len(open), "call"), s.Name())
		}
	}
	return a, nil
}

// importsOf returns the imports whose names an excerpt has.
func importsOf(e brief.Excerpt) (places []answer.Location) {
	words := strings.FieldsFunc(strings.Join(e.Lines, " "), func(r rune) bool { return !graph.IsNamePart(r) })
	for _, b := range e.Symbol.Bindings() {
		if !b.Reexport && slices.Contains(words, b.Name) && !e.Shows(e.Symbol.Path(), b.Line) {
			place := answer.Location{Path: e.Symbol.Path(), Line: b.Line, Name: b.Name}
			if b.Member != "" && b.Member != b.Name {
				place.Note = b.Member + " from " + b.Specifier
			} else if b.Specifier != b.Name {
				place.Note = "from " + b.Specifier
			}
			places = append(places, place)
		}
	}
	return places
}
