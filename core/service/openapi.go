package service

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/terms"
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
		byID := sync.OnceValue(server.controllers)
		for _, op := range c.Operations {
			found := routesOf(server, c, op)
			if len(found) == 0 {
				found = []*Endpoint{{Service: server, Protocol: HTTP, Method: op.Method, Path: c.Base + op.Path}}
				if op.ID != "" {
					found[0].handleBy(byID()[fold(dotted.Last(op.ID))])
				}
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

// controllers returns, by folded name, the functions whose type or file is named as those of handlers are.
// Where the routes are generated from a contract, a handler has the name of its operation.
func (s *Service) controllers() map[string]graph.Symbol {
	isRole := func(word string) bool {
		return slices.Contains([]string{"controller", "handler", "resource", "server", "api", "delegate", "view"}, strings.TrimSuffix(word, "s"))
	}
	return s.functions(func(f, around graph.Symbol) (string, bool) {
		return fold(f.Name()), around.Kind() != "interface" && slices.ContainsFunc(terms.Split(path.Base(around.Name())), isRole)
	})
}

// functions returns those that were written by hand, tests aside, and that key accepts, each with its type or else what it is written in.
func (s *Service) functions(key func(f, around graph.Symbol) (string, bool)) map[string]graph.Symbol {
	found := map[string]graph.Symbol{}
	for _, file := range s.files {
		if isGenerated(file) || graph.IsTestPath(file.Path()) {
			continue
		}
		for _, f := range file.Within() {
			if !f.IsCallable() {
				continue
			}
			if name, ok := key(f, cmp.Or(f.Owner(), f.Parent())); ok && found[name].IsZero() {
				found[name] = f
			}
		}
	}
	return found
}
