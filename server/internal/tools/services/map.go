// Package services holds the tools that answer across the services of a project.
package services

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/service"
	"github.com/trace/trace/core/service/contract"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/topology"
)

// GetServiceMap shows the services and their links.
var GetServiceMap = &tool.Tool{
	Name:        "get_service_map",
	Description: "Which services are there, and which call which? From Compose files, the workspace, contracts, routes and HTTP, gRPC and GraphQL calls.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Tokens:  4000,
	Handler: tool.Handle(getServiceMap),
}

type mapInput struct {
	Endpoints bool   `json:"include_endpoints" doc:"also each endpoint with its clients, and the requests that fit none"`
	Service   string `json:"service" doc:"only this one and its neighbours"`
	Direction string `json:"direction" default:"both" enum:"outgoing,incoming,both"`
}

func getServiceMap(ctx context.Context, env *tool.Env, in mapInput) (*answer.Answer, error) {
	a := answer.New()
	m, err := topology.Map(ctx, env, a)
	if err != nil {
		return nil, err
	}
	services, links, focus := m.Services, m.Links, m.Services
	if in.Service != "" {
		one, err := find(m, in.Service)
		if err != nil {
			return nil, err
		}
		focus = []*service.Service{one}
		links = where(links, func(l service.Link) bool {
			return l.From == one && in.Direction != "incoming" || l.To == one && in.Direction != "outgoing"
		})
		services = where(services, func(s *service.Service) bool {
			return s == one || slices.ContainsFunc(links, func(l service.Link) bool { return l.From == s || l.To == s })
		})
	}
	a.Add(answer.List(answer.Section{Key: "services", Title: "services", Weight: 4}, services, showService), linksPart(links, env.Output.JSON))
	if in.Endpoints {
		var endpoints []*service.Endpoint
		for _, s := range focus {
			endpoints = append(endpoints, s.Endpoints...)
		}
		a.Add(answer.List(answer.Section{Key: "endpoints", Title: "endpoints", Weight: 4}, endpoints, showEndpoint))
		a.Add(unmatchedPart(where(m.Unmatched, func(c *service.Call) bool { return slices.Contains(focus, c.Service) || slices.Contains(focus, c.To) })))
	}
	a.Add(problemsPart(m.Problems))
	return a, nil
}

func where[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !keep(one) })
}

func find(m *service.Map, name string) (*service.Service, error) {
	if s := m.Service(name); s != nil {
		return s, nil
	}
	var names []string
	for _, s := range m.Services {
		names = append(names, s.Name)
	}
	const shown = 30
	return nil, fmt.Errorf("no service is named %q%s; there are %s", name, tool.DidYouMean(name, slices.Values(names)), answer.JoinFirst(names, shown))
}

type serviceRow struct {
	Name      string         `json:"name"`
	Path      string         `json:"path,omitempty"`
	Origin    service.Origin `json:"origin"`
	Language  string         `json:"language,omitempty"`
	Files     int            `json:"files"`
	Endpoints int            `json:"endpoint_count"`
	Contracts []string       `json:"contracts,omitempty"`
}

func showService(s *service.Service) (string, any) {
	row := serviceRow{Name: s.Name, Path: s.Path, Origin: s.Origin, Language: s.Language, Files: s.Files, Endpoints: len(s.Endpoints)}
	for _, c := range s.Contracts {
		row.Contracts = append(row.Contracts, c.File)
	}
	var facts []string
	if s.Files > 0 {
		facts = append(facts, answer.Count(s.Files, s.Language+" file"))
	}
	if row.Endpoints > 0 {
		facts = append(facts, answer.Count(row.Endpoints, "endpoint"))
	}
	const shown = 2
	if facts = append(facts, answer.First(row.Contracts, shown)...); len(facts) == 0 {
		facts = []string{"no code of its own"}
	}
	text := s.Name
	if s.Path != "" && s.Path != s.Name {
		text += " in " + s.Path
	}
	return text + ": " + answer.Join(facts, len(facts)+max(len(row.Contracts)-shown, 0)), row
}

type linkRow struct {
	From       string           `json:"from"`
	To         string           `json:"to"`
	Protocol   service.Protocol `json:"protocol"`
	Calls      int              `json:"calls"`
	Confidence float64          `json:"confidence"`
}

// linksPart gives JSON a row for each link, and text a line for each service and protocol.
func linksPart(links []service.Link, asJSON bool) answer.Part {
	section := answer.Section{Key: "links", Title: "links, with calls and confidence", Weight: 4}
	if asJSON {
		return answer.List(section, links, func(l service.Link) (string, any) {
			return "", linkRow{l.From.Name, l.To.Name, l.Protocol, l.Calls, l.Confidence}
		})
	}
	var starts []string
	ends := map[string][]string{}
	for _, l := range links {
		start, end := fmt.Sprintf("%s %s: ", l.From.Name, l.Protocol), l.To.Name
		if l.Calls > 0 {
			end += fmt.Sprintf(" (%d, %.2g)", l.Calls, l.Confidence)
		}
		if ends[start] == nil {
			starts = append(starts, start)
		}
		ends[start] = append(ends[start], end)
	}
	return answer.List(section, starts, func(start string) (string, any) { return start + strings.Join(ends[start], ", "), nil })
}

type endpointRow struct {
	Service  string           `json:"service"`
	Protocol service.Protocol `json:"protocol"`
	Method   string           `json:"method"`
	Route    string           `json:"route"`
	// Place is that of the code, or else of the contract.
	service.Place
	Handler  string            `json:"handler,omitempty"`
	Declared service.Place     `json:"declared,omitzero"`
	Clients  []topology.Client `json:"clients,omitzero"`
}

func rowOf(e *service.Endpoint) (string, endpointRow) {
	row := endpointRow{Service: e.Service.Name, Protocol: e.Protocol, Method: e.Method, Route: e.Path, Place: e.Code, Declared: e.Declared}
	at := answer.Location{}
	if e.Code == (service.Place{}) {
		row.Place, at.Note = e.Declared, "no handler found"
	} else if !e.Handler.IsZero() && !e.Handler.IsFile() && e.LastLine == 0 {
		row.Handler, at.Name = e.Handler.ID(), e.Handler.QualifiedName()
	}
	at.Path, at.Line = row.Path, row.Line
	return fmt.Sprintf("%s %s at %s", row.Service, e, at), row
}

func showEndpoint(e *service.Endpoint) (string, any) {
	text, row := rowOf(e)
	row.Clients = []topology.Client{}
	for _, c := range e.Clients {
		row.Clients = append(row.Clients, topology.ClientOf(c))
		text += "\n  " + topology.ClientOf(c).String()
	}
	return text, row
}

func unmatchedPart(calls []*service.Call) answer.Part {
	type row struct {
		topology.Client
		To string `json:"to,omitempty"`
	}
	return answer.List(answer.Section{Key: "unmatched", Title: "requests that fit no endpoint"}, calls, func(c *service.Call) (string, any) {
		r := row{Client: topology.ClientOf(c)}
		note := r.Service
		if c.To != nil {
			r.To, note = c.To.Name, note+" to "+c.To.Name
		}
		return answer.Location{Path: r.Path, Line: r.Line, Note: note, Text: r.Request}.String(), r
	})
}

func problemsPart(problems []contract.Problem) answer.Part {
	return answer.List(answer.Section{Key: "problems", Title: "left out"}, problems, func(p contract.Problem) (string, any) { return p.Error(), p })
}
