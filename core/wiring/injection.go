package wiring

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/folders"
)

// A Consumer is a class or a function whose dependencies a container supplies. Most are supplied to others in turn.
type Consumer struct {
	Name, Framework string
	Site
	Needs []Need

	// A Spring bean has the type that it provides and the name that it goes by, and may be preferred to others.
	provides  Ref
	qualifier string
	primary   bool
}

// A Need is one injected dependency.
type Need struct {
	// Name is that of the parameter or the field.
	Name string
	Site
	// Token is the type or the key that is asked for.
	Token Ref
	// Providers are what may be supplied for it. There are none if it comes from a library.
	Providers []graph.Symbol
	// Via is the decorator that derives something else from the token, as InjectRepository does.
	Via string

	qualifier string
	// all is set if it takes every bean that fits.
	all bool
}

// A binding says what is supplied for a token.
type binding struct {
	Site
	token, to Ref
}

// A Module is one of NestJS or Angular.
type Module struct {
	Name, Framework string
	Site
	// Lists has "imports", "providers" and so on, in the order of the source.
	Lists []ModuleList
}

// A ModuleList is one of the lists of a module.
type ModuleList struct {
	Key   string
	Items []Ref
}

func (w *Wiring) joinInjection(found *findings) {
	w.Consumers, w.Modules = copies(found.consumers), copies(found.modules)
	bound, beans := map[Ref][]binding{}, map[Ref][]*Consumer{}
	for _, b := range found.bindings {
		bound[b.token] = append(bound[b.token], b)
	}
	for _, c := range w.Consumers {
		beans[c.provides] = append(beans[c.provides], c)
		if provided := w.Symbol(c.provides); !provided.IsZero() {
			for _, base := range provided.AllSupertypes() {
				if !base.IsExternal() {
					beans[refTo(base)] = append(beans[refTo(base)], c)
				}
			}
		}
	}
	for _, c := range w.Consumers {
		c.Needs = slices.Clone(c.Needs)
		for i := range c.Needs {
			need := &c.Needs[i]
			if c.Framework == spring.framework {
				need.Providers = w.beansFor(c, *need, beans[need.Token])
			} else {
				need.Providers = w.boundTo(*need, bound[need.Token])
			}
			if own := w.Symbol(need.Token); len(need.Providers) == 0 && !own.IsZero() {
				need.Providers = []graph.Symbol{own}
			}
			for _, provider := range need.Providers {
				w.link(need.Site, graph.References, provider)
			}
		}
	}
}

// boundTo returns what the bindings of a token supply. Those of tests count only for tests.
func (w *Wiring) boundTo(need Need, bindings []binding) (providers []graph.Symbol) {
	for _, b := range bindings {
		if !graph.IsTestPath(b.Path) || b.Path == need.Path {
			providers = append(providers, cmp.Or(w.Symbol(b.to), w.At(b.Site)))
		}
	}
	return graph.Distinct(providers)
}

// beansFor picks among the beans of the right type: by name, then by @Primary.
func (w *Wiring) beansFor(c *Consumer, need Need, beans []*Consumer) (providers []graph.Symbol) {
	beans = slices.DeleteFunc(slices.Clone(beans), func(b *Consumer) bool { return b == c || graph.IsTestPath(b.Path) && !graph.IsTestPath(c.Path) })
	named := func(b *Consumer) bool { return strings.EqualFold(b.qualifier, need.qualifier) }
	for _, fits := range [...]func(*Consumer) bool{
		func(b *Consumer) bool { return need.qualifier != need.Name && named(b) }, func(b *Consumer) bool { return b.primary }, named,
	} {
		if !need.all && slices.ContainsFunc(beans, fits) {
			beans = slices.DeleteFunc(beans, func(b *Consumer) bool { return !fits(b) })
		}
	}
	if need.Token.key == 0 { // A library's type may be that of beans in each of several applications.
		beans = folders.AllNearest(c.Path, beans, (*Consumer).path)
	}
	for _, b := range beans {
		providers = append(providers, w.At(b.Site))
	}
	return providers
}
