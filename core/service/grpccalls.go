package service

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/service/contract"
)

// How sure it is that a call with the name of a procedure is one.
const (
	// resolvedStub is for a member of a generated client.
	resolvedStub = 0.95
	// stubInFile and stubInService are for a receiver of unknown type, where a client is named nearby.
	stubInFile    = 0.7
	stubInService = 0.4
)

// clientsIn returns the services whose clients some files name. A contract that is loaded at run time has only the service's own name.
func (x *rpcIndex) clientsIn(files ...[]graph.Edge) map[*rpcService]bool {
	named := map[*rpcService]bool{}
	for _, edges := range files {
		for _, e := range edges {
			found := namedAt(x.clients, e)
			if found == nil && (!e.To.InProject() || isGenerated(e.To)) && e.Kind != graph.Extends && e.Kind != graph.Implements {
				found = slices.DeleteFunc(slices.Clone(x.clients[fold(e.Name())+"client"]), func(r *rpcService) bool { return r.short != e.Name() })
			}
			for _, r := range found {
				named[r] = true
			}
		}
	}
	return named
}

func (b *builder) addGRPCCalls(ctx context.Context) {
	x := &b.rpcs
	for _, s := range b.Services {
		inService, inFiles := map[*rpcService]bool{}, make([]map[*rpcService]bool, len(x.mentions[s]))
		for i, edges := range x.mentions[s] {
			inFiles[i] = x.clientsIn(edges)
			maps.Copy(inService, inFiles[i])
		}
		for i, edges := range x.mentions[s] {
			inFile, last := inFiles[i], graph.Edge{}
			for _, e := range edges {
				name := fold(e.Name())
				if x.procedures[name] == nil {
					name = strings.TrimSuffix(name, "async")
				}
				if x.procedures[name] == nil || e.Kind != graph.Calls && e.Kind != graph.References || e.Line == last.Line && e.Column == last.Column {
					continue
				}
				if called, confidence := x.calledAt(ctx, e, x.procedures[name], inFile, inService); len(called) > 0 {
					last = e
					b.addRPC(Call{Service: s, Place: Place{s.home.path(e.From.Path()), e.Line}, From: e.From, Protocol: GRPC, Method: contract.RPC, Confidence: confidence}, name, nearest(called, e))
				}
			}
		}
	}
}

func (b *builder) addRPC(call Call, procedure string, called []*rpcService) {
	var endpoints []*Endpoint
	for _, r := range called {
		endpoints = append(endpoints, r.endpoints[procedure]...)
		for _, c := range r.copies {
			if op, ok := r.procedures(c)[procedure]; ok {
				call.Target = op.Path
			}
		}
		call.To = cmp.Or(r.server, call.To)
	}
	if len(endpoints) > 0 {
		call.reaches(endpoints...)
	} else {
		b.Unmatched = append(b.Unmatched, &call)
	}
}

// calledAt returns those of the services with a procedure of its name that an edge may call.
func (x *rpcIndex) calledAt(ctx context.Context, e graph.Edge, candidates []*rpcService, inFile, inService map[*rpcService]bool) ([]*rpcService, float64) {
	among := func(keep func(*rpcService) bool) []*rpcService {
		return slices.DeleteFunc(slices.Clone(candidates), func(r *rpcService) bool { return !keep(r) })
	}
	if !e.To.IsZero() {
		// The project's own wrapper of a client is no request. The calls within it are.
		if !e.To.IsExternal() && !isGenerated(e.To) && (e.To.Owner().IsZero() || e.To.Owner().Kind() != "interface") {
			return nil, 0
		}
		names := strings.FieldsFunc(e.To.QualifiedName(), func(r rune) bool { return !graph.IsNamePart(r) })
		if owner := e.To.Owner(); !owner.IsZero() {
			names = append(strings.FieldsFunc(owner.QualifiedName(), func(r rune) bool { return !graph.IsNamePart(r) }), "")
		}
		var clients []*rpcService
		if n := len(names); n >= 2 {
			clients = slices.Concat(x.clients[fold(names[n-2])], x.clients[fold(names[max(n-3, 0)])+"."+fold(names[n-2])])
		}
		if found := among(func(r *rpcService) bool { return slices.Contains(clients, r) }); len(found) > 0 || !e.To.IsExternal() || e.To.IsDeclaredByLibrary() {
			return found, resolvedStub
		}
	}
	near, far := among(func(r *rpcService) bool { return inFile[r] }), among(func(r *rpcService) bool { return inService[r] })
	if len(far) == 0 || e.Kind != graph.Calls {
		return nil, 0
	}
	receiver := receiverOf(ctx, e)
	isStub := strings.Contains(receiver, "stub") || strings.Contains(receiver, "client")
	isTelling := len(terms.Split(strings.TrimSuffix(e.Name(), "Async"))) > 1
	if len(near) == 0 && !isTelling {
		isStub = false // An HTTP client has a "get" too.
	}
	found, confidence := near, stubInFile
	if len(near) == 0 {
		found, confidence = far, stubInService
	}
	if named := slices.DeleteFunc(slices.Clone(found), func(r *rpcService) bool { return !strings.Contains(receiver, stem(r.short)) }); len(named) > 0 {
		return named, confidence
	} else if receiver != "" && (isStub || isTelling && len(near) > 0) {
		return found, confidence
	}
	return nil, 0
}

// receiverOf returns what the method at an edge is called on, folded, or "" for a plain function.
func receiverOf(ctx context.Context, e graph.Edge) string {
	f, err := source.Open(ctx, e.From)
	if err != nil {
		return ""
	}
	name := f.NodeOf(e)
	if member := name.Parent; member.Is(syntax.Member, syntax.Call) {
		return fold(f.Tree.Source[member.Start:name.Start])
	}
	return ""
}
