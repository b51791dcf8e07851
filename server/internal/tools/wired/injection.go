package wired

import (
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetDITree shows what is injected into a service.
var GetDITree = &tool.Tool{
	Name:        "get_di_tree",
	Description: "What is injected into this service, and where is it injected? For NestJS, Angular, Spring and FastAPI.",
	Scope:       tool.Graph, Effect: tool.Reads,
	When:    usesAny("nestjs angular spring fastapi"),
	Handler: handle(getDITree),
}

// GetModuleGraph shows a module with those that it imports.
var GetModuleGraph = &tool.Tool{
	Name:        "get_module_graph",
	Description: "What does this NestJS or Angular module import, provide and export, and which modules import it?",
	Scope:       tool.Graph, Effect: tool.Reads,
	When:    usesAny("nestjs angular"),
	Handler: handle(getModuleGraph),
}

var (
	services = kind[graph.Symbol]{"injected service", "NestJS, Angular, Spring and FastAPI",
		func(s graph.Symbol) []string { return []string{s.Name(), s.QualifiedName()} }, graph.Symbol.Path}
	modules = kind[*wiring.Module]{"module", "NestJS and Angular",
		func(m *wiring.Module) []string { return []string{m.Name} }, func(m *wiring.Module) string { return m.Path }}
)

// injectionDepth is more than any real container needs.
const injectionDepth = 12

type serviceInput struct {
	Name string `json:"service_name" arg:"required"`
}

func getDITree(_ context.Context, _ *tool.Env, w *wiring.Wiring, in serviceInput) (*answer.Answer, error) {
	var all []graph.Symbol
	needs, into := map[graph.Key][]wiring.Need{}, map[graph.Key][]answer.Location{}
	for _, c := range w.Consumers {
		all, needs[w.At(c.Site).Key()] = append(all, w.At(c.Site)), c.Needs
		for _, need := range c.Needs {
			for _, s := range graph.Distinct(append(slices.Clip(need.Providers), slices.DeleteFunc([]graph.Symbol{w.Symbol(need.Token)}, graph.Symbol.IsZero)...)) {
				all, into[s.Key()] = append(all, s), append(into[s.Key()], declared(need.Site, c.Name, need.Name))
			}
		}
	}
	service, err := services.one(graph.Distinct(all), in.Name)
	if err != nil {
		return nil, err
	}
	a := answer.New(
		answer.Subject(answer.Place(service)),
		tree(section("injects", "injects"), service, injectionDepth, func(s graph.Symbol) (branches []*branch) {
			for _, need := range needs[s.Key()] {
				if len(need.Providers) == 0 {
					branches = append(branches, &branch{place: answer.Location{Name: need.Token.Name, Note: joined(need.Name, "not provided in the project")}})
				}
				for _, provider := range need.Providers {
					note := joined(need.Name, prefixed("by @", need.Via))
					if provider.Name() != need.Token.Name {
						note = joined(note, "for "+need.Token.Name)
					}
					branches = append(branches, &branch{symbol: provider, place: placeOr(provider, "", note)})
				}
			}
			return branches
		}),
		answer.Locations(section("injected_into", "injected into"), into[service.Key()], same),
		words("modules", modulesListing(w, service, "providers", "controllers", "declarations")),
	)
	if len(needs[service.Key()]) == 0 {
		a.Add(answer.Note("nothing is injected into it"))
	}
	return a, nil
}

// modulesListing returns the names of those that have a symbol in one of some lists.
func modulesListing(w *wiring.Wiring, s graph.Symbol, keys ...string) (names []string) {
	for _, m := range w.Modules {
		if slices.ContainsFunc(m.Lists, func(list wiring.ModuleList) bool {
			return slices.Contains(keys, list.Key) && slices.ContainsFunc(list.Items, func(item wiring.Ref) bool { return w.Symbol(item) == s })
		}) {
			names = append(names, m.Name)
		}
	}
	return names
}

type moduleInput struct {
	Name string `json:"module_name" arg:"required"`
}

func getModuleGraph(_ context.Context, _ *tool.Env, w *wiring.Wiring, in moduleInput) (*answer.Answer, error) {
	m, err := modules.one(w.Modules, in.Name)
	if err != nil {
		return nil, err
	}
	imports := map[graph.Key][]wiring.Ref{}
	for _, other := range w.Modules {
		for _, list := range other.Lists {
			if list.Key == "imports" {
				imports[w.At(other.Site).Key()] = list.Items
			}
		}
	}
	a := answer.New(answer.Subject(at(w, m.Site, m.Framework+" module")))
	for _, list := range m.Lists {
		if list.Key != "imports" {
			a.Add(answer.Ranked(section(list.Key, list.Key), list.Items, func(item wiring.Ref) answer.Location { return placeOr(w.Symbol(item), item.Name, "") }))
		}
	}
	a.Add(tree(section("imports", "imports"), w.At(m.Site), injectionDepth, func(s graph.Symbol) (branches []*branch) {
		for _, item := range imports[s.Key()] {
			branches = append(branches, &branch{symbol: w.Symbol(item), place: placeOr(w.Symbol(item), item.Name, "")})
		}
		return branches
	}), words("imported_by", modulesListing(w, w.At(m.Site), "imports")))
	return a, nil
}
