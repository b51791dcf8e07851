package wired

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetNavigationGraph lists the screens of a user interface.
var GetNavigationGraph = &tool.Tool{
	Name:        "get_navigation_graph",
	Description: "Which screens are there, and where does each lead? For React Navigation, Expo Router, React Router, Vue Router and Angular.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Design,
	When:    usesAny(routers),
	Handler: handle(getNavigationGraph),
}

// GetScreenContext shows one screen.
var GetScreenContext = &tool.Tool{
	Name:        "get_screen_context",
	Description: "What is this screen? Its component and what that renders, the places that navigate to it, and where it leads.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Design,
	When:    usesAny(routers),
	Handler: handle(getScreenContext),
}

const routers = "react-navigation expo-router react-router vue-router angular"

var screens = kind[*wiring.Screen]{"screen", "React Navigation, Expo Router, React Router, Vue Router and Angular",
	func(s *wiring.Screen) []string {
		if s.Component.IsZero() {
			return []string{s.Name, s.Alias}
		}
		return []string{s.Name, s.Alias, componentName(s.Component)}
	}, func(s *wiring.Screen) string { return s.Path }}

// componentName is that of its file for a default export.
func componentName(s graph.Symbol) string {
	if s.Name() == "default" {
		return path.Base(s.Path())
	}
	return s.Name()
}

// destinations returns, by file, the names of the screens that it navigates to.
func destinations(w *wiring.Wiring) map[string][]string {
	byFile := map[string][]string{}
	for _, s := range w.Screens {
		for _, from := range s.From {
			byFile[from.Path] = appendNew(byFile[from.Path], s.Name)
		}
	}
	return byFile
}

// leadsTo returns the destinations of a screen's component, and of those that it renders down to the next screens.
func leadsTo(ctx context.Context, w *wiring.Wiring, s *wiring.Screen, byFile map[string][]string) (names []string) {
	const depth = 3
	level, seen := []graph.Symbol{s.Component}, map[graph.Symbol]bool{{}: true}
	for range depth {
		var deeper []graph.Symbol
		for _, component := range level {
			if !seen[component] {
				seen[component], names = true, appendNew(names, byFile[component.Path()]...)
				for _, r := range w.Renders(ctx, component) {
					deeper = append(deeper, r.To)
				}
			}
		}
		level = deeper
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == s.Name })
}

func getNavigationGraph(ctx context.Context, _ *tool.Env, w *wiring.Wiring, _ struct{}) (*answer.Answer, error) {
	shown := slices.DeleteFunc(slices.Clone(w.Screens), func(s *wiring.Screen) bool { return graph.IsTestPath(s.Path) })
	if len(shown) == 0 {
		return nil, screens.none()
	}
	byFile := destinations(w)
	return answer.New(answer.Locations(section("screens", "screens"), shown, func(s *wiring.Screen) answer.Location {
		l := declared(s.Site, s.Name, joined(s.Alias, prefixed("in ", s.Navigator)))
		if !s.Component.IsZero() {
			l.ID, l.Text = s.Component.ID(), componentName(s.Component)+prefixed(" -> ", strings.Join(leadsTo(ctx, w, s, byFile), " "))
		}
		return l
	})), nil
}

type screenInput struct {
	Name string `json:"screen_name" arg:"required" doc:"its name, path or component"`
}

func getScreenContext(ctx context.Context, _ *tool.Env, w *wiring.Wiring, in screenInput) (*answer.Answer, error) {
	found, err := screens.all(w.Screens, in.Name)
	if err != nil {
		return nil, err
	}
	var from []wiring.Site
	for _, s := range found {
		from = append(from, s.From...)
	}
	a := answer.New(answer.Ranked(section("declared", ""), found, func(s *wiring.Screen) answer.Location {
		return declared(s.Site, s.Name, joined(s.Framework, s.Alias, prefixed("in ", s.Navigator)))
	}))
	if s := found[len(found)-1]; !s.Component.IsZero() {
		a.Add(answer.Subject(placeOr(s.Component, "", "component")), words("leads_to", leadsTo(ctx, w, s, destinations(w))), renderTree(ctx, w, s.Component, 1))
	}
	a.Add(answer.Locations(answer.Section{Key: "navigated_from", Title: "navigated to from", Weight: 3}, slices.Compact(from),
		func(s wiring.Site) answer.Location { return at(w, s, "") }))
	return a, nil
}
