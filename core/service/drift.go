package service

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/service/contract"
)

// A Drift is one way in which a service's code, its contracts and its clients disagree.
type Drift struct {
	Kind DriftKind `json:"kind"`
	// Endpoint is such as "GET /users".
	Endpoint string `json:"endpoint"`
	Place
	Detail string `json:"detail,omitempty"`
}

// A DriftKind is a kind of drift.
type DriftKind string

// The kinds, the gravest first.
const (
	// UnknownEndpoint is a call to the service that fits none of its endpoints.
	UnknownEndpoint DriftKind = "unknown_endpoint"
	// NotImplemented is in a contract, and not in the code.
	NotImplemented DriftKind = "not_implemented"
	// StaleCopy is a difference from the service's Protobuf contract that breaks the holder of a copy.
	StaleCopy DriftKind = "stale_copy"
	// NotDeclared is a route that its OpenAPI contracts lack.
	NotDeclared DriftKind = "not_declared"
)

// Drift returns that of a service, and the protocols of whose operations none has a handler that was found, so that nothing can be said.
func (m *Map) Drift(s *Service) (drift []Drift, unchecked []Protocol) {
	implemented := map[Protocol]bool{}
	for _, e := range s.Endpoints {
		implemented[e.Protocol] = implemented[e.Protocol] || e.Code != Place{}
	}
	// Where no route at all fits the contract, they are made in a way that was not followed.
	fits := func(e *Endpoint) bool { return e.Protocol == HTTP && e.Code != Place{} && e.Declared != Place{} }
	hasOpenAPI := slices.ContainsFunc(s.Contracts, func(c *Contract) bool { return c.Type == contract.OpenAPI })
	if hasOpenAPI && !slices.ContainsFunc(s.Endpoints, fits) {
		implemented[HTTP] = false
	}
	for _, c := range m.Unmatched {
		if _, isKnown := implemented[c.Protocol]; c.To == s && isKnown {
			drift = append(drift, Drift{UnknownEndpoint, c.Method + " " + c.Target, c.Place, "called by " + c.Service.Name})
		}
	}
	for _, e := range s.Endpoints {
		if !implemented[e.Protocol] && !slices.Contains(unchecked, e.Protocol) {
			unchecked = append(unchecked, e.Protocol)
		} else if implemented[e.Protocol] && e.Code == (Place{}) {
			drift = append(drift, Drift{NotImplemented, e.String(), e.Declared, fmt.Sprint("clients: ", len(e.Clients))})
		}
	}
	drift = append(drift, m.staleCopies(s)...)
	for _, e := range s.Endpoints {
		if hasOpenAPI && e.isOwnRoute() && e.Declared == (Place{}) {
			drift = append(drift, Drift{NotDeclared, e.String(), e.Code, ""})
		}
	}
	return drift, unchecked
}

// isOwnRoute reports whether OpenAPI could describe an endpoint, and it is not one that a framework adds by itself.
func (e *Endpoint) isOwnRoute() bool {
	return e.Protocol == HTTP && strings.HasPrefix(e.Path, "/") && e.Method != "WEBSOCKET" && !e.Handler.IsZero()
}

func (m *Map) staleCopies(s *Service) (drift []Drift) {
	for _, r := range m.rpcServices {
		own := r.contractFor(s)
		if !slices.ContainsFunc(s.Endpoints, func(e *Endpoint) bool { return strings.HasPrefix(e.Path, r.name+"/") }) {
			continue
		}
		part := func(c *Contract) *contract.Contract {
			return &contract.Contract{Type: c.Type, Operations: slices.DeleteFunc(slices.Clone(c.Operations), func(op contract.Operation) bool {
				return !strings.HasPrefix(op.Path, r.name+"/")
			})}
		}
		for _, c := range r.copies {
			copied := part(c)
			for _, change := range contract.Compare(copied, part(own)) {
				if i := slices.IndexFunc(copied.Operations, func(op contract.Operation) bool { return op.String() == change.Operation }); change.Breaking && i >= 0 {
					drift = append(drift, Drift{StaleCopy, change.Operation, c.placeOf(copied.Operations[i]), "in " + own.File + ": " + change.What})
				}
			}
		}
	}
	return drift
}
