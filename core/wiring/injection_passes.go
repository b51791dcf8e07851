package wiring

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/wiring/internal/read"
)

func (r *reader) consumer(d read.Declaration) Consumer {
	return Consumer{Name: d.Name, Framework: r.framework, Site: r.declared(d)}
}

// need is that of a parameter or a field, by the token of its decorator or else by its type.
func (r *reader) need(d read.Declaration, decorator read.Call) Need {
	need := Need{Name: d.Name, Site: r.declared(d), Token: r.token(cmp.Or(decorator.Arg("0"), read.Head(d.Type)))}
	if decorator.Name != "Inject" {
		need.Via = decorator.Name
	}
	return need
}

var nestInjection = pass{framework: "nestjs", dialects: script, packages: "@nestjs", read: func(r *reader) {
	r.injectables("@nestjs", "Injectable Controller Resolver WebSocketGateway Catch Processor", "Module")
}}

var angular = pass{framework: "angular", dialects: script, packages: "@angular/core", read: func(r *reader) {
	r.injectables("@angular/core", "Injectable Component Directive Pipe", "NgModule")
	r.angularComponents()
	for c := range r.calls("inject") {
		if !c.From("@angular/core") {
			continue
		}
		at := r.Enclosing(c.Node)
		owner := cmp.Or(at.Owner(), at)
		i := slices.IndexFunc(r.found.consumers, func(known Consumer) bool { return known.around == owner.Decl() })
		if i < 0 {
			i, r.found.consumers = len(r.found.consumers), append(r.found.consumers, Consumer{Name: owner.Name(), Framework: r.framework, Site: siteOf(owner)})
		}
		need := Need{Site: r.site(c.Node), Token: r.token(c.Arg("0"))}
		if d := r.Declared(c.Node.Parent); d.Value == c.Node {
			need.Name = d.Name
		}
		r.found.consumers[i].Needs = append(r.found.consumers[i].Needs, need)
	}
}}

// injectables reads a container in which decorators mark the classes and the modules, and object literals bind tokens.
func (r *reader) injectables(packages, decorators, moduleDecorator string) {
	for _, class := range r.Classes() {
		if module := read.Find(class.Decorators(), packages, moduleDecorator); module.Node != nil {
			r.module(class, module)
		} else if read.Find(class.Decorators(), packages, decorators).Node == nil {
			continue
		}
		c := r.consumer(class)
		for _, d := range class.Members() {
			if d.Name == "constructor" {
				r.keep(d.Symbol())
				for _, p := range d.Parameters() {
					c.Needs = append(c.Needs, r.need(p, injectDecorator(p)))
				}
			} else if inject := injectDecorator(d); inject.Node != nil && !d.IsMethod() {
				c.Needs = append(c.Needs, r.need(d, inject))
			} else if d.IsMethod() && isLifecycleHook(d.Name) {
				r.keep(d.Symbol())
			}
		}
		r.found.consumers = append(r.found.consumers, c)
	}
	r.Tree.Root.Walk(func(n node) bool {
		if !read.Is(n, "object") {
			return true
		}
		entries := r.Entries(n)
		if token := read.Get(entries, "provide"); token != nil {
			to := r.ref(cmp.Or(read.Get(entries, "useClass"), read.Get(entries, "useExisting"), read.Get(entries, "useFactory"), read.Get(entries, "useValue")))
			r.found.bindings = append(r.found.bindings, binding{r.site(token), r.token(token), to})
		}
		return true
	})
}

// token returns a key of a container. A constant and its string are the same one.
func (r *reader) token(n node) Ref {
	if text := r.String(n); text != "" {
		return Ref{Name: text}
	}
	return r.ref(n)
}

func isLifecycleHook(name string) bool {
	return strings.HasPrefix(name, "ngOn") || strings.HasPrefix(name, "ngAfter") || strings.HasPrefix(name, "onModule") || strings.HasPrefix(name, "onApplication")
}

// injectDecorator returns @Inject, or one like @InjectRepository.
func injectDecorator(d read.Declaration) read.Call {
	for _, c := range d.Decorators() {
		if strings.HasPrefix(c.Name, "Inject") && c.External != "" {
			return c
		}
	}
	return read.Call{}
}

func (r *reader) module(class read.Declaration, decorator read.Call) {
	m := Module{Name: class.Name, Framework: r.framework, Site: r.declared(class)}
	for _, e := range r.Entries(decorator.Arg("0")) {
		list := ModuleList{Key: e.Key}
		for _, item := range read.Elements(e.Value) {
			// Of a binding it is the token, and of ConfigModule.forRoot() the module.
			list.Items = append(list.Items, r.token(cmp.Or(read.Get(r.Entries(item), "provide"), first(r.Chain(item)).Receiver, item)))
		}
		m.Lists = append(m.Lists, list)
	}
	r.found.modules = append(r.found.modules, m)
}

const (
	springPackages = "org.springframework jakarta.inject javax.inject jakarta.annotation javax.annotation"
	// springMarkers are those of them that have stereotypes and events. Other files are not worth parsing.
	springMarkers = "org.springframework.stereotype org.springframework.context org.springframework.web.bind org.springframework.boot.autoconfigure " +
		"org.springframework.transaction.event jakarta.inject javax.inject"
	springStereotypes = "Component Service Repository Controller RestController Configuration ControllerAdvice RestControllerAdvice SpringBootApplication Named"
	springInjects     = "Autowired Inject Resource"
)

var spring = pass{framework: "spring", dialects: "java kotlin", packages: springMarkers, needs: springPackages, read: func(r *reader) {
	for _, class := range r.Classes() {
		if stereotype := read.Find(class.Decorators(), springPackages, springStereotypes); stereotype.Node != nil {
			r.springClass(class, stereotype)
		}
	}
	r.channels(channel{from: "org.springframework.context", names: "publishEvent", key: "0"})
	for c := range r.calls("EventListener TransactionalEventListener") {
		d := c.Decorated()
		if key := r.ref(cmp.Or(first(read.Elements(c.Arg("0 classes value"))), r.Element(first(d.Parameters()).Type))); c.From(springPackages) && d.Node != nil && key.Name != "" {
			r.found.messages = append(r.found.messages, message{Site: r.declared(d), framework: r.framework, key: key, handler: refTo(d.Symbol()), listens: true})
		}
	}
}}

func (r *reader) bean(d read.Declaration, marker read.Call, provides Ref) Consumer {
	c := r.consumer(d)
	c.provides, c.primary = provides, read.Find(d.Decorators(), springPackages, "Primary").Node != nil
	c.qualifier = cmp.Or(read.Find(d.Decorators(), springPackages, "Qualifier").String("0 value"), marker.String("0 value name"), d.Name)
	r.keep(d.Symbol())
	return c
}

func (r *reader) springNeeds(declarations ...read.Declaration) (needs []Need) {
	for _, d := range declarations {
		if read.Find(d.Decorators(), springPackages, "Value").Node == nil {
			need := r.need(d, read.Call{})
			need.qualifier = cmp.Or(read.Find(d.Decorators(), springPackages, "Qualifier Named Resource").String("0 value name"), d.Name)
			need.all = wordlist.Has("List Set Collection Map", need.Token.Name) || strings.HasSuffix(d.Type.Text(), "]")
			if need.all || wordlist.Has("Optional Provider ObjectProvider", need.Token.Name) {
				need.Token = r.ref(r.Element(d.Type))
			}
			needs = append(needs, need)
		}
	}
	return needs
}

func (r *reader) springClass(class read.Declaration, stereotype read.Call) {
	c, members := r.bean(class, stereotype, refTo(class.Symbol())), class.Members()
	constructors := slices.DeleteFunc(slices.Clone(members), func(d read.Declaration) bool { return !read.Is(d.Node, "constructor_declaration") })
	lombok := read.Find(class.Decorators(), "lombok", "RequiredArgsConstructor AllArgsConstructor")
	for _, d := range members {
		isInjected := read.Find(d.Decorators(), springPackages, springInjects).Node != nil
		isGenerated := lombok.Node != nil && !d.Has("static") && d.Value == nil && (d.Has("final") || lombok.Name == "AllArgsConstructor")
		if marker := read.Find(d.Decorators(), springPackages, "Bean"); marker.Node != nil {
			bean := r.bean(d, marker, r.ref(read.Head(d.Type)))
			bean.Needs = r.springNeeds(d.Parameters()...)
			r.found.consumers = append(r.found.consumers, bean)
		} else if d.IsMethod() && (isInjected || len(constructors) == 1 && d.Node == constructors[0].Node) {
			c.Needs = append(c.Needs, r.springNeeds(d.Parameters()...)...)
			r.keep(d.Symbol())
		} else if !d.IsMethod() && (isInjected || isGenerated || read.Is(d.Node, "class_parameter")) {
			c.Needs = append(c.Needs, r.springNeeds(d)...)
		}
	}
	r.found.consumers = append(r.found.consumers, c)
}

// FastAPI's dependencies are in the parameters and the decorators of functions, and in the aliases of types that those use.
var fastAPI = pass{framework: "fastapi", dialects: "python", packages: "fastapi.Depends fastapi.Security fastapi.params", read: func(r *reader) {
	needs := map[graph.Symbol][]Need{}
	r.Tree.Root.Walk(func(n node) bool {
		if c := r.Call(n); c.Node == n && c.Is("fastapi", "Depends Security") {
			parameter := r.parameterAround(n)
			at := r.Enclosing(n)
			needs[at] = append(needs[at], Need{Name: parameter.Name, Site: r.site(n), Token: r.ref(cmp.Or(c.Arg("0 dependency"), r.Element(parameter.Type)))})
			if !at.IsCallable() {
				r.follow(at)
			}
		} else if read.Is(n, "typed_parameter") {
			d := r.Declared(n)
			in, alias := r.Follow(d.Type)
			for c := range in.Calls(alias, "Depends Security") {
				if to := in.Named(c.Arg("0 dependency")); alias != d.Type && c.From("fastapi") && !to.IsZero() {
					at := r.Enclosing(n)
					needs[at] = append(needs[at], Need{Name: d.Name, Site: r.declared(d), Token: refTo(to)})
				}
			}
		}
		return true
	})
	for _, s := range r.Within() {
		if needs[s] != nil && s.IsCallable() {
			owner := s
			if s.Name() == "__init__" {
				owner = cmp.Or(s.Owner(), s)
			}
			r.found.consumers = append(r.found.consumers, Consumer{Name: owner.Name(), Framework: r.framework, Site: siteOf(owner), Needs: needs[s]})
		}
	}
}}

func (r *reader) parameterAround(n node) read.Declaration {
	for ; n != nil; n = n.Parent {
		if read.Is(n.Parent, "parameters") {
			return r.Declared(n)
		}
	}
	return read.Declaration{}
}
