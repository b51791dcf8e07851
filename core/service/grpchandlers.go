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
	listed = map[string]graph.Symbol{}
	for key, value := range entriesOf(args[1].Value) {
		listed[fold(key)] = functionIn(f, value)
	}
	return name, listed
}

// entriesOf returns the members of an object that is written out, by name.
func entriesOf(object *syntax.Node) map[string]*syntax.Node {
	entries := map[string]*syntax.Node{}
	for entry := range object.Code() {
		switch {
		case entry.Is(syntax.Keyword):
			entries[entry.Get(syntax.Target).Text()] = entry.Get(syntax.Value)
		case entry.Is(syntax.Function) && len(entry.Children) > 0:
			entries[entry.Children[0].Text()] = entry
		case len(entry.Children) == 0:
			entries[entry.Text()] = entry
		}
	}
	return entries
}

// functionIn returns the project's function that an expression is or wraps, or else the symbol that it is written in.
func functionIn(f *source.File, n *syntax.Node) (found graph.Symbol) {
	n.Walk(func(inner *syntax.Node) bool {
		if to := f.Target(inner); !to.IsZero() && !to.IsExternal() && to.IsCallable() {
			found = to // The last is the innermost.
		}
		return !inner.Is(syntax.Function)
	})
	if found.IsZero() && n != nil {
		return f.Enclosing(n)
	}
	return found
}
