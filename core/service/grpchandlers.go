package service

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/value"
)

// handlersOf returns the handlers of a service that some edges extend or register, by the folded names of their procedures.
func (s *Service) handlersOf(ctx context.Context, r *rpcService, evidence []graph.Edge) (best map[string]graph.Symbol) {
	if len(evidence) == 0 {
		return nil
	}
	procedures := r.procedures(r.contractFor(s))
	offer := func(found map[string]graph.Symbol) {
		maps.DeleteFunc(found, func(name string, handler graph.Symbol) bool { return procedures[name].Path == "" || handler.IsZero() })
		if len(found) > len(best) {
			best = found
		}
	}
	for _, e := range evidence {
		if owner := cmp.Or(e.From.Owner(), e.From); (e.From.IsType() || !e.From.IsRunnable()) && owner.IsType() {
			offer(methodsOf(e.From))
			offer(methodsOf(owner))
		}
		if e.Name() == addService {
			_, listed := registeredAt(ctx, e)
			offer(listed)
		}
	}
	if best != nil {
		return best
	}
	// What is registered is a value, whose type is the one with the most of the procedures.
	for _, file := range s.files {
		if isGenerated(file) || graph.IsTestPath(file.Path()) || !slices.ContainsFunc(evidence, graph.Edge.IsCall) {
			continue
		}
		for _, t := range file.Within() {
			if t.IsType() && t.Kind() != "interface" {
				offer(methodsOf(t))
			}
		}
	}
	return best
}

func methodsOf(t graph.Symbol) map[string]graph.Symbol {
	methods := map[string]graph.Symbol{}
	for _, member := range t.Members() {
		if name := fold(member.Name()); member.IsCallable() && (methods[name].IsZero() || member.IsExported() && !methods[name].IsExported()) {
			methods[name] = member.Body()
		}
	}
	return methods
}

// registeredAt returns the folded name of the service that a call of addService is given, and the functions that it lists.
func registeredAt(ctx context.Context, e graph.Edge) (name string, listed map[string]graph.Symbol) {
	f, err := source.Open(ctx, e.From)
	if err != nil {
		return "", nil
	}
	args := f.CallOf(e).Arguments()
	if len(args) != 2 {
		return "", nil
	}
	names := strings.Split(strings.TrimSuffix(args[0].Value.Text(), ".service"), ".")
	if name = fold(names[len(names)-1]); !strings.HasSuffix(args[0].Value.Text(), ".service") {
		name = strings.TrimSuffix(name, "service") // Generated code has CartService for Cart.service.
	}
	r := value.NewReader(ctx, f)
	object, _ := r.Force(r.Value(args[1].Value)).(*value.Record)
	if object == nil {
		return name, nil
	}
	listed = map[string]graph.Symbol{}
	if class := r.Symbol(object.Class); !class.IsZero() {
		listed = methodsOf(class)
	}
	for i, key := range object.Keys {
		listed[fold(key)] = cmp.Or(functionIn(r, object.Values[i], 0), listed[fold(key)], e.From)
	}
	return name, listed
}

// functionIn returns the project's function that a value is, binds or wraps, or the zero Symbol.
func functionIn(r *value.Reader, v value.Value, depth int) graph.Symbol {
	const maxWrappers = 4
	c, isCall := v.(*value.Call)
	if !isCall || depth == maxWrappers {
		return r.Symbol(v)
	} else if c.Named().Name == "bind" {
		return r.Symbol(c.Named().Of)
	}
	return functionIn(r, c.Arg(0), depth+1)
}
