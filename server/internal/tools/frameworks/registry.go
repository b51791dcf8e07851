package frameworks

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetPluginRegistry lists the frameworks that have a pass.
var GetPluginRegistry = &tool.Tool{
	Name:        "get_plugin_registry",
	Description: "Which frameworks does trace understand, and which of them does this project use? Also the kinds of edge.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(getPluginRegistry),
}

// GetCoverageReport tells the dependencies that have a pass from those that have none.
var GetCoverageReport = &tool.Tool{
	Name:        "get_coverage_report",
	Description: "Which of this project's dependencies does trace not know as frameworks? What they call by convention may look unused.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Perf,
	Handler: tool.Handle(getCoverageReport),
}

// known returns the packages of each framework that has a pass of any kind.
func known() map[string][]string {
	all := wiring.Known()
	for name, packages := range framework.Known() {
		all[name] = slices.Compact(slices.Sorted(slices.Values(append(all[name], packages...))))
	}
	return all
}

type plugin struct {
	Name     string   `json:"name"`
	Packages []string `json:"packages"`
	Routes   bool     `json:"routes"`
	Found    bool     `json:"found"`
}

func getPluginRegistry(ctx context.Context, env *tool.Env, _ struct{}) (*answer.Answer, error) {
	found, err := tool.Frameworks(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	var plugins []plugin
	all, routed, wired := known(), framework.Known(), slices.Collect(maps.Keys(wiring.Known()))
	for _, name := range slices.Sorted(maps.Keys(all)) {
		_, hasRoutes := routed[name]
		plugins = append(plugins, plugin{name, all[name], hasRoutes, slices.Contains(found, name)})
	}
	names := func(title string, fits func(plugin) bool) answer.Part {
		list := []string{}
		for _, p := range plugins {
			if fits(p) {
				list = append(list, p.Name)
			}
		}
		if len(list) == 0 {
			list = []string{"none"}
		}
		return answer.Note("%s: %s", title, strings.Join(list, ", "))
	}
	var kinds []string
	for kind := graph.References; kind <= graph.Overrides; kind++ {
		kinds = append(kinds, kind.String())
	}
	return answer.New(
		names("found in this project", func(p plugin) bool { return p.Found }),
		names("routes and middleware", func(p plugin) bool { return p.Routes }),
		names("models, events, injection, stores, rendering or navigation", func(p plugin) bool { return slices.Contains(wired, p.Name) }),
		answer.Field("plugins", "", plugins),
		answer.Field("edge_types", "edge types: "+strings.Join(kinds, ", "), kinds),
	), nil
}

func getCoverageReport(_ context.Context, env *tool.Env, _ struct{}) (*answer.Answer, error) {
	var covered, others []framework.Dependency
	for _, d := range framework.Dependencies(env.Snapshot, known()) {
		if d.Frameworks != nil {
			covered = append(covered, d)
		} else {
			others = append(others, d)
		}
	}
	show := func(d framework.Dependency) (string, any) {
		text := d.Name + ", in " + answer.Count(d.Files, "file")
		if d.Frameworks != nil {
			text += ": " + strings.Join(d.Frameworks, ", ")
		}
		return text, d
	}
	summary := fmt.Sprintf("the code imports %s, tests aside; %d of them are known as frameworks", answer.Count(len(covered)+len(others), "package"), len(covered))
	return answer.New(
		answer.Field("", summary, map[string]int{"dependencies": len(covered) + len(others), "known": len(covered)}),
		answer.List(answer.Section{Key: "unknown", Title: "known only by the calls that name them", Weight: 3}, others, show),
		answer.List(answer.Section{Key: "covered", Title: "known as frameworks"}, covered, show),
	), nil
}
