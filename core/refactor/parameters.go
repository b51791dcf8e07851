package refactor

import (
	"cmp"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// A parameter is one of a declaration, as it is written.
type parameter struct {
	name string
	// node is all of it, but in Go only its name, if it has one, with typ beside it.
	node, nameNode, typ *node
	isRest, isOptional  bool
}

// parameters are those of one declaration that calls give arguments for.
type parameters struct {
	function, list *node
	// receiver is the one before them that no argument is for: self, cls or this.
	receiver *node
	all      []parameter
}

func (f *file) parametersOf(s graph.Symbol) (p parameters) {
	at, _ := f.nameOffset(s)
	contains(f.Tree.Around(min(at, factsOf(s).Head), factsOf(s).End), func(n *node) bool {
		isList := scope.Is(n, "parameter_list", "formal_parameters", "parameters", "lambda_parameters") || n.Part == syntax.Target && scope.Is(n.Parent, "arrow_function")
		if isList && n.Start >= at && p.list == nil && scope.Above(n, "type_parameters", "type_parameter_list") == nil {
			p.function, p.list = n.Parent, n
		}
		return p.list != nil
	})
	if p.list == nil {
		refuse("the parameters of %s are not written where it is declared", describe(s))
	}
	items := scope.Children(p.list)
	if p.list.Kind == "identifier" {
		items = []*node{p.list}
	}
	decorators := f.Tree.Source[factsOf(s).Start:factsOf(s).Head]
	if len(items) > 0 && (f.language == python && isMember(s) && !strings.Contains(decorators, "@staticmethod") && items[0].Text()[0] != '*' || items[0].Get(syntax.Target).Text() == "this") {
		p.receiver, items = items[0], items[1:]
	}
	for _, item := range items {
		if f.language == golang {
			p.all = append(p.all, goParameters(item)...)
			continue
		}
		name := cmp.Or(item.Get(syntax.Target), item)
		one := parameter{node: item, isRest: strings.ContainsAny(name.Text()[:1], "*./")}
		if one.isRest && len(name.Children) > 0 {
			name = name.Children[0]
		}
		parts := scope.Children(item)
		one.isOptional = item.Kind == "optional_parameter" || len(parts) > 1 && strings.HasSuffix(scope.Before(parts[len(parts)-1]), "=")
		if one.name = name.Text(); name.Is(syntax.Name) {
			one.nameNode = name
		}
		p.all = append(p.all, one)
	}
	return p
}

func goParameters(item *node) (all []parameter) {
	parts := scope.Children(item)
	one := parameter{name: "_", typ: parts[len(parts)-1], isRest: item.Kind == "variadic_parameter_declaration"}
	for _, name := range item.All(syntax.Target) {
		one.name, one.node, one.nameNode = name.Text(), name, name
		all = append(all, one)
	}
	if len(all) == 0 {
		return []parameter{one}
	}
	return all
}
