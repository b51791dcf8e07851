package services

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/service"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/topology"
)

// GetImpact lists the clients of endpoints.
var GetImpact = &tool.Tool{
	Name:        "get_subproject_impact",
	Description: "Whose code breaks if I change this endpoint? Its client calls in every service, each with a confidence.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(getImpact),
}

type impactInput struct {
	Endpoint string `json:"endpoint" doc:"a path such as /users/{id}, Service/Method or a GraphQL field, or a part of one"`
	Method   string `json:"method"`
	Service  string `json:"service" doc:"the one that serves it"`
	Symbol   string `json:"symbol_id" also:"fqn" doc:"or its handler"`
	Event    string `json:"event" arg:"hidden"`
}

func getImpact(ctx context.Context, env *tool.Env, in impactInput) (*answer.Answer, error) {
	a := answer.New()
	m, err := topology.Map(ctx, env, a)
	if err != nil {
		return nil, err
	}
	if in.Event != "" {
		a.Warn("events are not endpoints; get_event_graph lists who sends and who takes %s", in.Event)
	}
	if verb, rest, ok := strings.Cut(strings.TrimSpace(in.Endpoint), " "); ok && in.Method == "" {
		in.Method, in.Endpoint = verb, rest
	}
	endpoints, err := in.endpoints(env, m)
	if err != nil {
		return nil, err
	}
	affected, calls := map[string]bool{}, 0
	for _, e := range endpoints {
		for _, c := range e.Clients {
			affected[c.Service.Name], calls = true, calls+1
		}
	}
	names := append([]string{}, slices.Sorted(maps.Keys(affected))...)
	summary := fmt.Sprintf("%s with %s", answer.Count(len(endpoints), "endpoint"), answer.Count(calls, "client call"))
	if calls > 0 {
		summary += " in " + strings.Join(names, ", ")
	} else if len(endpoints) == 0 {
		summary = "no endpoint fits; get_service_map with include_endpoints lists them"
	}
	slices.SortStableFunc(endpoints, func(x, y *service.Endpoint) int { return min(len(y.Clients), 1) - min(len(x.Clients), 1) })
	a.Add(answer.Field("", summary, map[string]any{"affected_services": names, "client_calls": calls}))
	a.Add(answer.List(answer.Section{Key: "endpoints", Title: "endpoints"}, endpoints, func(e *service.Endpoint) (string, any) { return rowOf(e) }))
	a.Add(topology.Clients(answer.Section{Key: "clients", Title: "clients", Weight: 4}, endpoints))
	// An endpoint that was just renamed or removed has its clients among these.
	a.Add(unmatchedPart(where(m.Unmatched, func(c *service.Call) bool {
		return in.Symbol == "" && (in.Service == "" || c.To == m.Service(in.Service)) && service.Takes(c.Method, in.Method) && service.Resembles(c.Target, in.Endpoint) > 0
	})), problemsPart(m.Problems))
	return a, nil
}

// endpoints returns those that resemble the input most.
func (in impactInput) endpoints(env *tool.Env, m *service.Map) (found []*service.Endpoint, err error) {
	services := m.Services
	if in.Service != "" {
		one, err := find(m, in.Service)
		if err != nil {
			return nil, err
		}
		services = []*service.Service{one}
	}
	var handler graph.Symbol
	if in.Symbol != "" {
		if handler, err = env.Symbol(in.Symbol); err != nil {
			return nil, err
		}
	}
	best := 1
	for _, s := range services {
		for _, e := range s.Endpoints {
			if !service.Takes(e.Method, in.Method) || !handler.IsZero() && !e.IsWithin(handler) {
				continue
			}
			if likeness := service.Resembles(e.Path, in.Endpoint); likeness > best {
				found, best = []*service.Endpoint{e}, likeness
			} else if likeness == best {
				found = append(found, e)
			}
		}
	}
	return found, nil
}
