package topology

import (
	"context"
	"errors"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/service"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Reached returns the part that lists the requests to the endpoints whose handlers a change
// reaches, and the paths of their files. If there are none it returns no paths, and no part to add.
func Reached(ctx context.Context, env *tool.Env, a *answer.Answer, changed []graph.Symbol, impact graph.Impact) (part answer.Part, paths []string) {
	if changed[0].Snapshot() != env.Snapshot { // The services are those of the present.
		return part, nil
	}
	endpoints, err := handled(ctx, env, a, changed, impact)
	if err != nil && !errors.Is(err, ErrOff) {
		a.Warn("clients in other services were not looked for: %v", err)
	}
	for _, e := range endpoints {
		for _, c := range e.Clients {
			paths = append(paths, c.Path)
		}
	}
	slices.Sort(paths)
	section := answer.Section{Key: "service_clients", Title: "clients of the endpoints", Weight: 4}
	return Clients(section, endpoints), slices.Compact(paths)
}

func handled(ctx context.Context, env *tool.Env, a *answer.Answer, changed []graph.Symbol, impact graph.Impact) ([]*service.Endpoint, error) {
	options, err := optionsOf(ctx, env, a)
	if err != nil {
		return nil, err
	}
	// What registers a handler depends on it too, and has others within it. So a dependent counts by its line.
	lines := map[string][]int{}
	for _, d := range impact.Dependents {
		lines[d.From.Path()] = append(lines[d.From.Path()], d.Line)
	}
	return service.HandledBy(ctx, env.Snapshot, options, func(e *service.Endpoint) bool {
		first, last := e.Handler.Lines()
		if e.LastLine > 0 {
			first, last = e.Code.Line, e.LastLine
		}
		return slices.ContainsFunc(changed, e.IsWithin) || slices.ContainsFunc(lines[e.Handler.Path()], func(line int) bool { return first <= line && line <= last })
	})
}
