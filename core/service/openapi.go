package service

import (
	"slices"

	"github.com/trace/trace/core/service/contract"
)

// addOpenAPI gives each contract to the service whose routes fit it best. A client's copy is left out, where the server has its own.
func (b *builder) addOpenAPI() {
	routes := map[*Service]map[string][]*Endpoint{}
	for _, s := range b.Services {
		routes[s] = map[string][]*Endpoint{}
		for _, e := range s.Endpoints {
			key := e.Method + contract.Template(e.Path)
			routes[s][key] = append(routes[s][key], e)
		}
	}
	routesOf := func(s *Service, c *Contract, op contract.Operation) []*Endpoint {
		for _, template := range []string{contract.Template(c.Base + op.Path), contract.Template(op.Path)} {
			if found := slices.Concat(routes[s][op.Method+template], routes[s][AnyMethod+template]); len(found) > 0 {
				return found
			}
		}
		return nil
	}
	all := b.ofType(contract.OpenAPI)
	for _, c := range all {
		fit := func(s *Service) (count int) {
			for _, op := range c.Operations {
				if slices.ContainsFunc(routesOf(s, c, op), func(e *Endpoint) bool { return e.Code != Place{} }) {
					count++
				}
			}
			return count
		}
		server := b.likelyServer(c)
		best := max(fit(server), (len(c.Operations)-1)/2)
		for _, s := range b.Services {
			if count := fit(s); count > best && !c.isDeclared {
				server, best = s, count
			}
		}
		if server != c.holder && !c.isShared() && slices.ContainsFunc(all, func(own *Contract) bool { return own.holder == server }) {
			continue
		}
		server.serve(c)
		for _, op := range c.Operations {
			found := routesOf(server, c, op)
			if len(found) == 0 {
				found = []*Endpoint{{Service: server, Protocol: HTTP, Method: op.Method, Path: c.Base + op.Path}}
				routes[server][op.Method+contract.Template(c.Base+op.Path)], server.Endpoints = found, append(server.Endpoints, found...)
			}
			for _, e := range found {
				if e.Declared == (Place{}) {
					e.Declared = c.placeOf(op)
				}
			}
		}
	}
}
