package graph

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
)

// Parameters is what a function accepts, its receiver aside.
type Parameters struct {
	all []parameter
	// rest and keywordRest are the names that take all further arguments.
	rest, keywordRest string
}

type parameter struct {
	name                  string
	optional, keywordOnly bool
}

// Parameters returns those of a function or a method.
func (s Symbol) Parameters() (p Parameters) {
	if !s.IsCallable() {
		return p
	}
	code := s.decl.Unit.Facts.Code()
	for _, id := range code.List(s.facts().List) {
		param := code.Exprs[id]
		if param.Op != facts.OpParam || id == s.facts().Receiver {
			continue
		}
		name := s.decl.Unit.Facts.Names.Get(facts.Name(param.B))
		if name == "" {
			name = fmt.Sprintf("#%d", len(p.all)+1)
		}
		switch {
		case param.Mode&facts.Rest != 0:
			p.rest = name
		case param.Mode&facts.KeywordRest != 0:
			p.keywordRest = name
		default:
			p.all = append(p.all, parameter{name, param.Mode&facts.Optional != 0, param.Mode&facts.KeywordOnly != 0})
		}
	}
	return p
}

// Len counts the parameters.
func (p Parameters) Len() int { return len(p.all) + min(len(p.rest), 1) + min(len(p.keywordRest), 1) }

// Has reports whether one of the parameters has that name.
func (p Parameters) Has(name string) bool {
	return p.Position(name) >= 0
}

// Position returns the index of the parameter of that name, or -1. One that callers cannot name is "#1", "#2" and so on.
func (p Parameters) Position(name string) int {
	return slices.IndexFunc(p.all, func(q parameter) bool { return q.name == name })
}

// Bind returns the parameter that takes each argument, or "" where that cannot be
// told, and if the arguments do not fit, a reason such as "lacks the argument b".
func (p Parameters) Bind(args []syntax.Argument) (names []string, misfit string) {
	names = make([]string, len(args))
	position, spread := 0, false
	for i, arg := range args {
		switch {
		case arg.Keyword != "" && slices.Contains(names, arg.Keyword):
			misfit = "gives " + arg.Keyword + " twice"
		case arg.Keyword != "" && p.Has(arg.Keyword):
			names[i] = arg.Keyword
		case arg.Keyword != "":
			if names[i] = p.keywordRest; names[i] == "" {
				misfit = "there is no parameter " + arg.Keyword
			}
		case spread || arg.Spread && arg.Value == nil:
		case position < len(p.all) && !p.all[position].keywordOnly:
			names[i], position = p.all[position].name, position+1
		default:
			if names[i] = p.rest; names[i] == "" && !arg.Spread {
				misfit = fmt.Sprintf("takes no more than %d by position", position)
			}
		}
		spread = spread || arg.Spread
	}
	for _, q := range p.all[position:] {
		if misfit == "" && !spread && !q.optional && (q.name == "_" || !slices.Contains(names, q.name)) {
			misfit = "lacks the argument " + q.name
		}
	}
	return names, misfit
}

// PassesReceiver reports whether the edge calls a method through its type, as
// "Base.save(self)" does, so that the first argument is no parameter's.
func (e Edge) PassesReceiver() bool {
	if e.To.IsZero() || e.To.facts().Kind != facts.Method || e.Kind != Calls {
		return false
	}
	if d := e.To.facts(); !e.To.receivesByParameter() && (d.Is(facts.Static) || d.Head > d.Start) { // A decorator may make it static.
		return false
	}
	name, owner := e.receiverName(), e.To.Owner()
	if line := e.Text(); owner.IsZero() || name == strings.ToLower(name) || !hasSuffixAt(line, e.Column, name+".") {
		return false
	}
	return name == owner.Name() || slices.ContainsFunc(closure(declaredBelow, owner), func(heir Symbol) bool { return heir.Name() == name })
}

// receivesByParameter reports whether s is an extension whose first parameter takes its receiver.
func (s Symbol) receivesByParameter() bool {
	return s.decl.Unit.Facts.Code().Exprs[s.facts().Receiver].Op == facts.OpParam
}

func hasSuffixAt(line string, end int, suffix string) bool {
	return end >= len(suffix) && end <= len(line) && line[end-len(suffix):end] == suffix
}
