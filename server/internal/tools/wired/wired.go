// Package wired has the tools that show what frameworks connect: models, tables, events, injection, stores, components and screens.
package wired

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// handle is [tool.Handle] for a function of the project's wiring.
func handle[In any](run func(context.Context, *tool.Env, *wiring.Wiring, In) (*answer.Answer, error)) tool.Handler {
	return tool.Handle(func(ctx context.Context, env *tool.Env, in In) (*answer.Answer, error) {
		w, err := wiring.Of(ctx, env.Snapshot)
		if err != nil {
			return nil, err
		}
		return run(ctx, env, w, in)
	})
}

// usesAny returns a [tool.Tool.When] for some frameworks, which have spaces between them.
func usesAny(frameworks string) tool.Condition {
	return tool.InCode(func(ctx context.Context, s *graph.Snapshot) bool {
		used, _ := wiring.Used(ctx, s) // With an error there are none, and the next call asks again.
		return slices.ContainsFunc(strings.Fields(frameworks), func(name string) bool { return slices.Contains(used, name) })
	})
}

// A kind is something that tools find by name.
type kind[T any] struct {
	noun, known string
	// names returns those that one goes by, the usual one first.
	names func(T) []string
	path  func(T) string
}

// none is the error for a project that has none of the kind.
func (k kind[T]) none() error {
	return fmt.Errorf("no %s was found in this project; trace knows those of %s", k.noun, k.known)
}

// all returns those of a name, which "path::" may precede. An exact name hides those that differ in case.
func (k kind[T]) all(list []T, name string) ([]T, error) {
	if len(list) == 0 {
		return nil, k.none()
	}
	path, simple, hasPath := strings.Cut(strings.Split(name, "#")[0], "::")
	if !hasPath {
		path, simple = "", name
	}
	for _, same := range [...]func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		found := slices.DeleteFunc(slices.Clone(list), func(item T) bool {
			return !strings.HasSuffix(k.path(item), path) || !slices.ContainsFunc(k.names(item), func(known string) bool { return known != "" && same(known, simple) })
		})
		if len(found) > 0 {
			return found, nil
		}
	}
	var names []string
	for _, item := range list {
		names = append(names, k.names(item)[0])
	}
	const shown = 30
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	hint := cmp.Or(tool.DidYouMean(simple, slices.Values(names)), "; there are: "+answer.JoinFirst(names, shown))
	return nil, fmt.Errorf("no %s is named %q%s", k.noun, name, hint)
}

// one returns the only one of a name, those of tests aside.
func (k kind[T]) one(list []T, name string) (item T, err error) {
	found, err := k.all(list, name)
	if err != nil {
		return item, err
	}
	if main := slices.DeleteFunc(slices.Clone(found), func(item T) bool { return graph.IsTestPath(k.path(item)) }); len(main) > 0 {
		found = main
	}
	if len(found) == 1 {
		return found[0], nil
	}
	choices := make([]string, len(found))
	for i, item := range found {
		choices[i] = k.path(item) + "::" + k.names(item)[0]
	}
	return item, fmt.Errorf("%s have the name %q; pass one of: %s", answer.Count(len(found), k.noun), name, strings.Join(choices, ", "))
}

// declared is the location of something by its own name.
func declared(s wiring.Site, name, note string) answer.Location {
	return answer.Location{Path: s.Path, Line: s.Line, Name: name, Note: note}
}

// at is the location of a site, by the symbol around it.
func at(w *wiring.Wiring, s wiring.Site, note string) answer.Location {
	l := answer.Place(w.At(s))
	l.Line, l.Note = s.Line, note
	return l
}

// placeOr is where a symbol is declared, or for none just a name.
func placeOr(s graph.Symbol, name, note string) answer.Location {
	l := answer.Location{Name: name}
	if !s.IsZero() {
		l = answer.Place(s)
	}
	l.Note = note
	return l
}

func section(key, title string) answer.Section { return answer.Section{Key: key, Title: title} }

// words is a list on one line, which is left out if it is empty.
func words(key string, list []string) answer.Part {
	if len(list) == 0 {
		return answer.Field(key, "", nil)
	}
	return answer.Field(key, key+": "+strings.Join(list, ", "), list)
}

// joined puts commas between the notes that are not empty.
func joined(notes ...string) string {
	return strings.Join(slices.DeleteFunc(notes, func(note string) bool { return note == "" }), ", ")
}

// prefixed returns a text with a prefix, or "" for none.
func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

// users returns the first edge from each symbol that uses s, by the edges of frameworks too, with tests last.
func users(w *wiring.Wiring, s graph.Symbol) []graph.Edge {
	seen := map[graph.Key]bool{s.Key(): true}
	edges := slices.DeleteFunc(w.Graph().ByKey(s.Key()).Incoming(graph.References, graph.Calls, graph.Extends), func(e graph.Edge) bool {
		isKnown := seen[e.From.Key()] || e.From.Parent() == w.Graph().Symbol(s.Decl())
		seen[e.From.Key()] = true
		return isKnown
	})
	slices.SortStableFunc(edges, func(a, b graph.Edge) int { return graph.TestsLast(a.From, b.From) })
	return edges
}

// A branch is a place in a tree. Each symbol is opened once.
type branch struct {
	symbol   graph.Symbol
	place    answer.Location
	children []*branch
}

// maxBranches is the size at which a tree stops growing. No budget could show more.
const maxBranches = 2000

// tree returns the part that shows what is reached from a symbol, breadth first.
func tree(s answer.Section, root graph.Symbol, depth int, next func(graph.Symbol) []*branch) answer.Part {
	top := &branch{symbol: root}
	seen := map[graph.Key]bool{root.Key(): true}
	for level, count := []*branch{top}, 0; depth > 0 && len(level) > 0 && count < maxBranches; depth-- {
		var deeper []*branch
		for _, b := range level {
			b.children = next(b.symbol)
			for _, child := range b.children {
				if count++; !child.symbol.IsZero() && !seen[child.symbol.Key()] {
					seen[child.symbol.Key()], deeper = true, append(deeper, child)
				}
			}
		}
		level = deeper
	}
	s.Weight = 3
	return answer.Tree(s, top.children, func(b *branch) []*branch { return b.children }, func(b *branch) answer.Location { return b.place })
}
