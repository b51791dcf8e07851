package service

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/service/contract"
)

// The names that gRPC's generators give to what serves and what calls a service, for which "*" stands, without case and punctuation.
// A pattern with a dot is two names in a row, of which the second has "service" or "stub" in it.
const (
	serverNames = "*implbase *coroutineimplbase *base *servicer add*servicertoserver register*server unimplemented*server *server " +
		"new*handler unimplemented*handler *controller *.service *.asyncservice *.callbackservice"
	clientNames = "*client new*client *asyncclient *promiseclient *clientimpl *stub *asyncstub *blockingstub *blockingv2stub *futurestub *coroutinestub " +
		"*.stub *.stubinterface *.newstub *grpc.newstub *grpc.newblockingstub *grpc.newfuturestub"
)

// addService is what registers a contract that was loaded at run time, as in addService(shop.Cart.service, {add: addItem}).
const addService = "addService"

// An rpcService is a service of Protobuf, with every copy of its contract.
type rpcService struct {
	// name is "shop.Cart", and short "Cart".
	name, short string
	copies      []*Contract
	// endpoints are by the folded name of the procedure. Several services may serve it.
	endpoints map[string][]*Endpoint
	// server is the first of those.
	server *Service
}

// An rpcIndex finds them by the folded names that code has for them.
type rpcIndex struct {
	all                          []*rpcService
	servers, clients, procedures map[string][]*rpcService
	// mentions has, for each file that has any of those names, its edges.
	mentions map[*Service][][]graph.Edge
}

func (b *builder) indexRPCs() {
	x := &b.rpcs
	x.servers, x.clients, x.procedures = map[string][]*rpcService{}, map[string][]*rpcService{}, map[string][]*rpcService{}
	byName := map[string]*rpcService{}
	note := func(index map[string][]*rpcService, key string, r *rpcService) {
		if !slices.Contains(index[key], r) {
			index[key] = append(index[key], r)
		}
	}
	for _, c := range b.ofType(contract.GRPC) {
		for _, op := range c.Operations {
			name, procedure, _ := strings.Cut(op.Path, "/")
			if strings.HasPrefix(name, "grpc.") { // Health and reflection, which every server has.
				continue
			}
			r := byName[name]
			if r == nil {
				r = &rpcService{name: name, short: dotted.Last(name), endpoints: map[string][]*Endpoint{}}
				byName[name], x.all = r, append(x.all, r)
			}
			if !slices.Contains(r.copies, c) {
				r.copies = append(r.copies, c)
			}
			note(x.procedures, fold(procedure), r)
		}
	}
	for _, r := range x.all {
		for pattern := range strings.FieldsSeq(serverNames) {
			note(x.servers, strings.Replace(pattern, "*", fold(r.short), 1), r)
		}
		for pattern := range strings.FieldsSeq(clientNames) {
			note(x.clients, strings.Replace(pattern, "*", fold(r.short), 1), r)
		}
	}
	b.rpcServices, x.mentions = x.all, b.mentioning(x.vocabulary())
}

// vocabulary returns the folded names of which a file has one if it serves or calls any.
func (x *rpcIndex) vocabulary() (names []string) {
	for _, index := range []map[string][]*rpcService{x.servers, x.clients, x.procedures} {
		for _, key := range slices.Sorted(maps.Keys(index)) {
			first, _, _ := strings.Cut(key, ".")
			names = append(names, first, first+"async")
		}
	}
	if len(names) > 0 {
		names = append(names, fold(addService))
	}
	return names
}

// namedAt returns the services that an edge names, alone or with the name before it.
func namedAt(index map[string][]*rpcService, e graph.Edge) []*rpcService {
	name := fold(e.Name())
	if found := index[name]; found != nil || !strings.HasSuffix(name, "service") && !strings.Contains(name, "stub") {
		return found
	}
	return index[fold(qualifier(e))+"."+name]
}

// qualifier returns the name before that of an edge: of what its target is in, or else as it is written.
func qualifier(e graph.Edge) string {
	if e.To.InProject() && !e.To.Owner().IsZero() {
		return e.To.Owner().Name()
	}
	line := e.Text()
	before := strings.TrimRight(line[:min(e.Column, len(line))], ".:")
	return before[strings.LastIndexFunc(before, func(r rune) bool { return !graph.IsNamePart(r) })+1:]
}

func (b *builder) addGRPC(ctx context.Context) {
	b.indexRPCs()
	served := map[*rpcService]bool{}
	for _, s := range b.Services {
		evidence := map[*rpcService][]graph.Edge{}
		for _, edges := range b.rpcs.mentions[s] {
			for _, e := range edges {
				found := namedAt(b.rpcs.servers, e)
				if e.Kind == graph.Implements && found == nil { // as tonic's traits are
					found = b.rpcs.servers[fold(e.Name())+"base"]
				}
				if e.Name() == addService && e.IsCall() {
					name, _ := registeredAt(ctx, e)
					found = b.rpcs.servers[name+"base"]
				}
				for _, r := range nearest(found, e) {
					if e.Kind != graph.Imports && !graph.IsTestPath(e.From.Path()) {
						evidence[r] = append(evidence[r], e)
					}
				}
			}
		}
		for _, r := range b.rpcs.all {
			if handlers := s.handlersOf(ctx, r, evidence[r]); len(handlers) > 0 {
				served[r] = true
				r.addTo(s, handlers)
			}
		}
	}
	for _, r := range b.rpcs.all {
		if s := b.presumedServer(r); !served[r] && s != nil {
			r.addTo(s, nil)
		}
	}
}

// presumedServer returns the service that has the name of one whose handlers were not found, or alone holds its contract and does not call it.
func (b *builder) presumedServer(r *rpcService) *Service {
	if namesakes := b.stems[stem(r.short)]; len(namesakes) > 0 {
		return namesakes[0].code()
	}
	if c := r.copies[0]; len(r.copies) == 1 && (c.isDeclared || b.withCode < 2 || !c.isShared() && !b.rpcs.clientsIn(b.rpcs.mentions[c.holder]...)[r]) {
		return c.holder
	}
	return nil
}

// nearest chooses among namesakes, such as those of two versions, the ones whose package shows most in the place of an edge's target or in its file's imports.
func nearest(namesakes []*rpcService, e graph.Edge) (best []*rpcService) {
	if len(namesakes) < 2 {
		return namesakes
	}
	hints := e.From.Path()
	if !e.To.IsZero() {
		hints = e.To.ID()
	} else if file, ok := e.From.Snapshot().File(e.From.Path()); ok {
		for _, binding := range file.Bindings() {
			hints += " " + binding.Specifier
		}
	}
	known, most := terms.Split(hints), -1
	for _, r := range namesakes {
		count := len(slices.DeleteFunc(terms.Split(r.name), func(word string) bool { return !slices.Contains(known, word) }))
		if count > most {
			best, most = nil, count
		}
		if count == most {
			best = append(best, r)
		}
	}
	return best
}

// contractFor returns the copy of the contract that a server goes by: its own, or else a shared one.
func (r *rpcService) contractFor(s *Service) *Contract {
	own := slices.IndexFunc(r.copies, func(c *Contract) bool { return c.holder == s })
	if own < 0 {
		own = slices.IndexFunc(r.copies, (*Contract).isShared)
	}
	return r.copies[max(own, 0)]
}

// procedures returns those that a copy of the contract has, by their folded names.
func (r *rpcService) procedures(c *Contract) map[string]contract.Operation {
	all := map[string]contract.Operation{}
	for _, op := range c.Operations {
		if procedure, ok := strings.CutPrefix(op.Path, r.name+"/"); ok {
			all[fold(procedure)] = op
		}
	}
	return all
}

func (r *rpcService) addTo(s *Service, handlers map[string]graph.Symbol) {
	c := r.contractFor(s)
	s.serve(c)
	r.server = cmp.Or(r.server, s)
	for key, op := range r.procedures(c) {
		e := &Endpoint{Service: s, Protocol: GRPC, Method: op.Method, Path: op.Path, Declared: c.placeOf(op)}
		e.handleBy(handlers[key])
		r.endpoints[key], s.Endpoints = append(r.endpoints[key], e), append(s.Endpoints, e)
	}
}

func (e *Endpoint) handleBy(handler graph.Symbol) {
	if !handler.IsZero() {
		e.Handler, e.Code = handler, Place{e.Service.home.path(handler.Path()), handler.Line()}
	}
}
