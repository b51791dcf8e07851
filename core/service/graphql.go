package service

import (
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/search"
	"github.com/trace/trace/core/service/contract"
	"github.com/trace/trace/core/service/internal/request"
)

// graphQLConfidence is that of a document that parses, and asks for a field of a known schema.
const graphQLConfidence = 0.85

// readSchemasInCode adds the schemas that are strings, in the files that import a library of GraphQL.
func (b *builder) readSchemasInCode(ctx context.Context) {
	for _, s := range b.Services {
		for _, file := range s.files {
			if !importsGraphQL(file) || graph.IsTestPath(file.Path()) {
				continue
			}
			for _, document := range request.InFile.Of(ctx, file).Documents {
				if c := contract.InCode(file.Path(), document.Line, document.Text); c != nil {
					b.contracts = append(b.contracts, &Contract{Contract: c, File: s.home.path(file.Path()), home: s.home, holder: s, isDeclared: true})
				}
			}
		}
	}
}

// importsGraphQLKey keeps the answer with the file, since every snapshot asks it of all.
type importsGraphQLKey struct{}

func importsGraphQL(file graph.Symbol) bool {
	kept := &file.Decl().Unit.Derived
	imports, ok := kept.Load(importsGraphQLKey{})
	if !ok {
		imports = slices.ContainsFunc(file.Bindings(), func(binding graph.Binding) bool {
			return slices.ContainsFunc([]string{"graphql", "apollo", "ariadne", "mercurius"}, func(name string) bool { return strings.Contains(binding.Specifier, name) })
		})
		kept.Store(importsGraphQLKey{}, imports)
	}
	return imports.(bool)
}

// addGraphQL gives each schema to its service. One without resolvers is a client's copy, where another service resolves its fields.
func (b *builder) addGraphQL() {
	type offer struct {
		server    *Service
		contract  *Contract
		endpoints []*Endpoint
	}
	var offers []offer
	resolved, resolvers := map[string]bool{}, map[*Service]map[string]graph.Symbol{}
	hasResolver := map[*Service]bool{}
	for _, c := range b.ofType(contract.GraphQL) {
		o := offer{server: b.likelyServer(c), contract: c}
		if resolvers[o.server] == nil {
			resolvers[o.server] = o.server.resolvers()
		}
		for _, op := range c.Operations {
			e := &Endpoint{Service: o.server, Protocol: GraphQL, Method: op.Method, Path: op.Path, Declared: c.placeOf(op)}
			for _, key := range []string{" " + fold(op.Path), op.Method + " " + fold(op.Path)} {
				e.handleBy(resolvers[o.server][key])
			}
			if o.endpoints = append(o.endpoints, e); !e.Handler.IsZero() {
				resolved[e.String()], hasResolver[o.server] = true, true
			}
		}
		offers = append(offers, o)
	}
	for _, o := range offers {
		if !hasResolver[o.server] && !o.contract.isDeclared && slices.ContainsFunc(o.endpoints, func(e *Endpoint) bool { return resolved[e.String()] }) {
			continue
		}
		o.server.serve(o.contract)
		o.server.Endpoints = append(o.server.Endpoints, o.endpoints...)
	}
}

// resolvers returns the functions that are placed as the resolvers of root fields are, by the
// method, if their place tells it, a space and the folded name.
func (s *Service) resolvers() map[string]graph.Symbol {
	return s.functions(func(f, around graph.Symbol) (string, bool) {
		name, isNamedSo := strings.CutPrefix(strings.Join(terms.Split(f.Name()), " "), "resolve ")
		method, isRoot := rootOf(f, around)
		return method + " " + fold(name), isRoot || isNamedSo
	})
}

// rootOf returns the root type that a function resolves a field of, by the name around it or its decorator.
func rootOf(f, around graph.Symbol) (method string, ok bool) {
	names := terms.Split(around.Name())
	for _, root := range []string{"Query", "Mutation", "Subscription"} {
		if !around.IsFile() && slices.Contains(names, strings.ToLower(root)) || search.HasDecorator(f, root) || search.HasDecorator(f, root+"Mapping") {
			return strings.ToUpper(root), true
		}
	}
	return "", !around.IsFile() && slices.ContainsFunc(names, func(name string) bool { return name == "root" || name == "resolvers" })
}

// addDocuments lists the operations that lie in files of their own with the fields that they ask for.
func (b *builder) addDocuments(fields map[string][]*Endpoint) {
	for _, h := range b.homes {
		for file := range h.Files() {
			s := b.ownerOf(h, file.Path())
			if s == nil || contract.TypeOf(file.Path(), false) != contract.GraphQL {
				continue
			}
			text, _ := h.Text(file.Path()) // One that cannot be read is among the problems.
			for _, op := range contract.Requests(text.String()) {
				b.addField(fields, Call{Service: s, Place: Place{h.path(file.Path()), op.Line}, From: file.At(op.Line), Method: op.Method, Target: op.Path})
			}
		}
	}
}

func (b *builder) addField(fields map[string][]*Endpoint, call Call) {
	call.Protocol, call.Confidence = GraphQL, graphQLConfidence
	if endpoints := fields[call.Method+" "+call.Target]; len(endpoints) > 0 {
		call.reaches(endpoints...)
	} else {
		b.Unmatched = append(b.Unmatched, &call)
	}
}
