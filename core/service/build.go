package service

import (
	"cmp"
	"context"
	"math"
	"reflect"
	"slices"
	"sync"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/service/contract"
)

// Options say which services there are. The zero value finds them all.
type Options struct {
	// NoDiscovery leaves only the added ones and the project itself. NoCompose leaves Compose files unread.
	NoDiscovery, NoCompose bool
	// ContractGlobs match, from the root, the contracts whose names do not say that they are.
	ContractGlobs []string
	Added         []Subproject
	// Removed has the names of those to leave out.
	Removed []string
}

// A Subproject is a service that the user has named.
type Subproject struct {
	Name string
	// Folder is its place in the project, with slashes. One that lies outside has a Snapshot instead.
	Folder   string
	Snapshot *graph.Snapshot
	// Contracts are paths from its folder.
	Contracts []string
}

func (o Options) equal(p Options) bool {
	same := slices.EqualFunc(o.Added, p.Added, func(a, b Subproject) bool {
		return a.Name == b.Name && a.Folder == b.Folder && a.Snapshot == b.Snapshot && slices.Equal(a.Contracts, b.Contracts)
	})
	o.Added, p.Added = nil, nil
	return same && reflect.DeepEqual(o, p)
}

// A builder makes a map in stages, since most questions about a symbol end before the costly ones.
type builder struct {
	Map
	options Options
	project *home
	homes   []*home
	stage   stage
	// named finds a service by its name or that in a Compose file, and owners by its folder.
	named  map[string]*Service
	owners map[folder]*Service
	stems  map[string][]*Service
	// withCode counts the services that have any.
	withCode  int
	endpoints []*Endpoint
	// contracts has all that were read, copies too.
	contracts []*Contract
	rpcs      rpcIndex
	// mu is held while a stage is made. An error spoils the builder, which is then replaced.
	mu      sync.Mutex
	spoiled bool
}

type stage int

const (
	discovered stage = iota + 1
	withEndpoints
	withCalls
)

type builderKey struct{}

// reach returns the builder of a snapshot at a stage or beyond. A snapshot keeps that of the latest options.
func reach(ctx context.Context, s *graph.Snapshot, options Options, want stage) (*builder, error) {
	fresh := &builder{options: options, project: &home{Snapshot: s}}
	stored, _ := s.Derived().LoadOrStore(builderKey{}, fresh)
	b := stored.(*builder)
	b.mu.Lock()
	if b.spoiled || !b.options.equal(options) {
		b.mu.Unlock()
		b = fresh
		b.mu.Lock()
		s.Derived().Store(builderKey{}, b)
	}
	defer b.mu.Unlock()
	for stages := [...]func(context.Context) error{b.discover, b.findEndpoints, b.findCalls}; b.stage < want; b.stage++ {
		b.spoiled = true
		if err := cmp.Or(stages[b.stage](ctx), ctx.Err()); err != nil {
			return nil, err
		}
		b.spoiled = false
	}
	return b, nil
}

// Of returns the map of a project.
func Of(ctx context.Context, s *graph.Snapshot, options Options) (*Map, error) {
	b, err := reach(ctx, s, options, withCalls)
	if err != nil {
		return nil, err
	}
	return &b.Map, nil
}

// HandledBy returns the endpoints whose handlers are in the project and affected.
// It costs little if there are none, and a project of one service has none.
func HandledBy(ctx context.Context, s *graph.Snapshot, options Options, isAffected func(*Endpoint) bool) (handled []*Endpoint, err error) {
	b, err := reach(ctx, s, options, discovered)
	if err != nil || len(b.owners) < 2 {
		return nil, err
	}
	for _, want := range []stage{withEndpoints, withCalls} {
		if b, err = reach(ctx, s, options, want); err != nil {
			return nil, err
		}
		handled = slices.DeleteFunc(slices.Clone(b.endpoints), func(e *Endpoint) bool {
			return e.Handler.IsZero() || e.Handler.Snapshot() != s || !isAffected(e)
		})
		if len(handled) == 0 {
			break
		}
	}
	return handled, nil
}

func (b *builder) findEndpoints(ctx context.Context) error {
	b.survey()
	if err := b.addRoutes(ctx); err != nil {
		return err
	}
	if err := b.readContracts(ctx); err != nil {
		return err
	}
	b.readSchemasInCode(ctx)
	b.addOpenAPI()
	b.addGraphQL()
	b.addGRPC(ctx)
	for _, s := range b.Services {
		slices.SortStableFunc(s.Endpoints, func(x, y *Endpoint) int {
			return cmp.Or(cmp.Compare(x.Protocol, y.Protocol), cmp.Compare(x.Path, y.Path), cmp.Compare(x.Method, y.Method))
		})
		b.endpoints = append(b.endpoints, s.Endpoints...)
	}
	slices.SortStableFunc(b.Problems, func(p, q contract.Problem) int { return Place{p.Path, p.Line}.compare(Place{q.Path, q.Line}) })
	b.Problems = slices.Compact(b.Problems)
	return nil
}

func (b *builder) findCalls(ctx context.Context) error {
	b.addGRPCCalls(ctx)
	if err := b.addRequests(ctx); err != nil {
		return err
	}
	calls := slices.Clone(b.Unmatched)
	for _, e := range b.endpoints {
		slices.SortStableFunc(e.Clients, func(x, y *Call) int {
			return cmp.Or(x.rank()-y.rank(), cmp.Compare(y.Confidence, x.Confidence), x.compare(y.Place))
		})
		calls = append(calls, e.Clients...)
	}
	b.link(calls)
	isIdle := func(s *Service) bool {
		return s.Origin == AtRoot && b.withCode > 1 && len(s.Endpoints) == 0 && !slices.ContainsFunc(calls, func(c *Call) bool { return c.Service == s })
	}
	b.Services = slices.DeleteFunc(b.Services, isIdle)
	return nil
}

// rank puts the calls of tests after the product's.
func (c Call) rank() int {
	if graph.IsTestPath(c.Path) {
		return 1
	}
	return 0
}

// reaches lists a call with the endpoints that it fits equally well, which share its confidence if they are of several services.
func (c Call) reaches(endpoints ...*Endpoint) {
	services := map[*Service]bool{}
	for _, e := range endpoints {
		services[e.Service] = true
	}
	c.Confidence = math.Round(c.Confidence/float64(len(services))*100) / 100
	for _, e := range endpoints {
		own := c
		own.To, e.Clients = e.Service, append(e.Clients, &own)
	}
}

func (b *builder) link(calls []*Call) {
	type ends struct {
		from, to *Service
		protocol Protocol
	}
	links, counted := map[ends]Link{}, map[[2]any]bool{}
	for _, c := range calls {
		key := ends{c.Service, c.To, c.Protocol}
		if once := [2]any{key, c.Place}; c.To != nil && c.To != c.Service && !counted[once] {
			counted[once], links[key] = true, Link{c.Service, c.To, c.Protocol, links[key].Calls + 1, max(links[key].Confidence, c.Confidence)}
		}
	}
	for _, s := range b.Services {
		for _, name := range s.dependsOn {
			if to := b.named[name]; to != nil && to != s {
				links[ends{s, to, DependsOn}] = Link{From: s, To: to, Protocol: DependsOn, Confidence: 1}
			}
		}
	}
	for _, l := range links {
		b.Links = append(b.Links, l)
	}
	slices.SortFunc(b.Links, func(x, y Link) int {
		return cmp.Or(cmp.Compare(x.From.Name, y.From.Name), cmp.Compare(x.To.Name, y.To.Name), cmp.Compare(y.Protocol, x.Protocol))
	})
}
