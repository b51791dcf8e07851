package wired

import (
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetComponentTree shows what a component renders.
var GetComponentTree = &tool.Tool{
	Name:        "get_component_tree",
	Description: "What does this component, template or controller render, with which props, and what renders it? For React, Vue, Svelte, Angular, Blade and Inertia.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Design,
	When:    usesAny("react vue svelte angular laravel inertia"),
	Handler: handle(getComponentTree),
}

// GetLivewireContext shows one component of Livewire.
var GetLivewireContext = &tool.Tool{
	Name:        "get_livewire_context",
	Description: "What is this Livewire component? Its properties, actions, events, view, bindings and the places that show it.",
	Scope:       tool.Graph, Effect: tool.Reads,
	When:    usesAny("livewire"),
	Handler: handle(getLivewireContext),
}

type componentInput struct {
	Path  string `json:"component_path" arg:"required" doc:"a file, or a component's name"`
	Depth int    `json:"depth" default:"3" min:"1" max:"20"`
}

func getComponentTree(ctx context.Context, env *tool.Env, w *wiring.Wiring, in componentInput) (*answer.Answer, error) {
	root, err := env.Symbol(in.Path)
	if err != nil {
		return nil, err
	}
	a := answer.New(answer.Subject(answer.Place(root)))
	if len(w.Renders(ctx, root)) == 0 {
		a.Add(answer.Note("it renders no other component or template by name"))
	}
	a.Add(renderTree(ctx, w, root, in.Depth), renderers(w, root))
	return a, nil
}

// renderTree shows each child once, with all the props that it is given. Those that the project does not declare share a line.
func renderTree(ctx context.Context, w *wiring.Wiring, root graph.Symbol, depth int) answer.Part {
	return tree(section("renders", "renders"), root, depth, func(s graph.Symbol) (branches []*branch) {
		var foreign []string
		props := map[graph.Symbol][]string{}
		for _, r := range w.Renders(ctx, s) {
			if r.To.IsZero() {
				foreign = appendNew(foreign, r.Name)
				continue
			} else if _, ok := props[r.To]; !ok {
				branches = append(branches, &branch{symbol: r.To, place: placeOr(r.To, "", r.Via)})
			}
			props[r.To] = appendNew(props[r.To], r.Props...)
		}
		for _, b := range branches {
			b.place.Text = strings.Join(props[b.symbol], " ")
		}
		if foreign != nil {
			branches = append(branches, &branch{place: answer.Location{Name: "not in the project", Text: strings.Join(foreign, " ")}})
		}
		return branches
	})
}

func appendNew(list []string, words ...string) []string {
	for _, word := range words {
		if !slices.Contains(list, word) {
			list = append(list, word)
		}
	}
	return list
}

// renderers lists the places that show a component, or one of those of a file.
func renderers(w *wiring.Wiring, s graph.Symbol) answer.Part {
	edges := w.Graph().Symbol(s.Decl()).Incoming(graph.Calls)
	if s.IsFile() {
		edges = slices.CompactFunc(w.Graph().Symbol(s.Decl()).UsesOfFile(graph.Calls), func(a, b graph.Edge) bool { return a.From == b.From })
	}
	slices.SortStableFunc(edges, func(a, b graph.Edge) int { return graph.TestsLast(a.From, b.From) })
	return answer.Locations(section("rendered_by", "rendered by"), edges, answer.Site)
}

var livewires = kind[*wiring.Livewire]{"Livewire component", "the classes that extend Livewire\\Component",
	func(l *wiring.Livewire) []string {
		return []string{l.Name, strings.TrimSuffix(l.Path[strings.LastIndexByte(l.Path, '/')+1:], ".php")}
	}, func(l *wiring.Livewire) string { return l.Path }}

type livewireInput struct {
	Name string `json:"component_name" arg:"required" doc:"its class, or its name in templates"`
}

func getLivewireContext(ctx context.Context, _ *tool.Env, w *wiring.Wiring, in livewireInput) (*answer.Answer, error) {
	l, err := livewires.one(w.Livewire, in.Name)
	if err != nil {
		return nil, err
	}
	var sends, listens []string
	for _, e := range w.Events {
		if slices.ContainsFunc(e.Senders, func(p wiring.Party) bool { return p.Path == l.Path }) {
			sends = append(sends, e.Name)
		}
		for _, p := range e.Listeners {
			if p.Path == l.Path && !p.Handler.IsZero() {
				listens = append(listens, e.Name+" -> "+p.Handler.Name())
			}
		}
	}
	return answer.New(
		answer.Subject(at(w, l.Site, "livewire:"+l.Name)),
		words("properties", l.Properties), words("actions", l.Actions), words("dispatches", sends), words("listens", listens),
		renderTree(ctx, w, w.At(l.Site), 2),
		answer.Locations(section("bindings", "bindings"), l.Bindings, func(b wiring.WireBinding) answer.Location {
			place := answer.Location{Path: b.Path, Line: b.Line, Name: b.Attribute, Text: b.Value}
			if b.Member.IsZero() {
				place.Note = "no such member in the project's classes"
			}
			return place
		}),
		renderers(w, w.At(l.Site)),
	), nil
}
