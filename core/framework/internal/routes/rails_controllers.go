package routes

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

// railsAction returns the method of an action, and the filters that run before it.
func (h *host) railsAction(s railsScope, controller, action string) (handler value.Value, filters []value.Value) {
	if !strings.HasPrefix(controller, "/") {
		controller = path.Join(s.module, controller)
	}
	file, _ := h.snapshot.File(s.root + path.Join("app/controllers", controller) + "_controller.rb")
	class := h.classIn(file)
	if class.IsZero() {
		return label(controller + "#" + action), nil
	}
	h.keep(s.router.pass, class)
	for _, filter := range h.railsFilters(s.router.pass, class, action) {
		if name, isName := filter.(value.Text); !isName {
			filters = append(filters, filter)
		} else if method := h.Member(class, string(name)); method.IsZero() {
			filters = append(filters, label(name))
		} else {
			filters = append(filters, method)
		}
	}
	return h.railsMethod(s.root, class, action), filters
}

// railsMethod returns what answers for an action: its method, or else action_missing, or else its template.
func (h *host) railsMethod(root string, class graph.Symbol, action string) value.Value {
	if method := cmp.Or(h.Member(class, action), h.Member(class, "action_missing")); !method.IsZero() {
		return method
	}
	var sources []string
	for _, owner := range h.Lineage(class) {
		if !owner.InProject() || owner.Kind() != "class" {
			continue
		}
		folder := strings.TrimSuffix(strings.TrimPrefix(owner.Path(), root+"app/controllers/"), "_controller.rb")
		paths, start := h.snapshot.Checkout().Paths, root+path.Join("app/views", folder, action)+"."
		if i, _ := slices.BinarySearch(paths, start); i < len(paths) && strings.HasPrefix(paths[i], start) {
			return undeclared{class.Name() + "." + action, "renders " + paths[i] + " without a method"}
		}
		// Ruby imports no names, so a library's class is known only by how it is written.
		_, base, _ := strings.Cut(owner.Signature(), "<")
		if base, _, _ = strings.Cut(strings.Trim(base, " :"), " "); base != "" && !strings.HasPrefix(base, "ActionController::") &&
			!slices.ContainsFunc(owner.Supertypes(), func(s graph.Symbol) bool { return s.InProject() && s.Kind() == "class" }) {
			sources = append(sources, base)
		}
	}
	for _, c := range h.railsBody(class) {
		if name := c.Named().Name; wordlist.Has("include prepend", name) {
			sources = append(sources, value.Source(c.Arg(0)))
		} else if wordlist.Has("define_method alias_method", name) && h.paths(c.Arg(0))[0] == action {
			sources = append(sources, name)
		}
	}
	return notDeclared(class, action, sources)
}

// railsFilters returns the names and the blocks of those that run before an action, in their order.
func (h *host) railsFilters(p *Pass, class graph.Symbol, action string) (filters []value.Value) {
	for _, c := range h.railsBody(class) {
		words := strings.Split(c.Named().Name, "_") // as in prepend_before_action
		if len(words) < 2 || len(words) > 3 || !wordlist.Has("action filter", words[len(words)-1]) {
			continue
		}
		how, when := words[0], words[len(words)-2]
		for _, filter := range h.flattened(append(slices.Clip(c.Args), c.Block)) {
			name, ok := filter.(value.Text)
			_, isBlock := filter.(*value.Function)
			remove := func() { filters = slices.DeleteFunc(filters, func(other value.Value) bool { return other == filter }) }
			switch {
			case ok && when == "after" && how != "skip":
				h.keep(p, h.Member(class, string(name)))
			case !ok && !isBlock || when != "before" && when != "around":
			case how == "skip":
				if h.selects(c, action) && c.Arg(-1, "if", "unless") == nil {
					remove()
				}
			case how == "prepend" || how == "append" || how == when:
				remove() // To name a filter again replaces it, with its options.
				if h.selects(c, action) && how == "prepend" {
					filters = slices.Insert(filters, 0, filter)
				} else if h.selects(c, action) {
					filters = append(filters, filter)
				}
			}
		}
	}
	return filters
}

// railsBody returns the calls that set up a controller, from its farthest base on.
// In place of the inclusion of one of the project's modules stands what that runs.
func (h *host) railsBody(class graph.Symbol) []*value.Call {
	calls, ok := h.bodies[class.Key()]
	if ok {
		return calls
	}
	scopes := h.scopes
	h.scopes = nil // What a controller calls is no route.
	included := map[graph.Key]bool{}
	for _, owner := range slices.Backward(h.Lineage(class)) {
		if d := h.definition(owner); d != nil && owner.Kind() == "class" {
			calls = append(calls, h.withModules(d.Calls, included)...)
		}
	}
	h.scopes, h.bodies[class.Key()] = scopes, calls
	return calls
}

func (h *host) withModules(calls []*value.Call, included map[graph.Key]bool) (all []*value.Call) {
	for _, c := range calls {
		if !isInclusion(c) {
			all = append(all, c)
			continue
		}
		for _, arg := range slices.Backward(c.Args) { // Ruby takes the last first.
			if module := h.Symbol(arg); !module.InProject() {
				all = append(all, &value.Call{Callee: c.Callee, Args: []value.Value{arg}})
			} else if !included[module.Key()] {
				included[module.Key()] = true
				all = append(all, h.withModules(h.onInclusion(module, c.Named().Name), included)...)
			}
		}
	}
	return all
}

func isInclusion(c *value.Call) bool { return wordlist.Has("include prepend", c.Named().Name) }

// onInclusion returns the calls that a module makes on a class which includes or prepends it: first those of its own modules.
func (h *host) onInclusion(module graph.Symbol, verb string) []*value.Call {
	var calls []*value.Call
	name := strings.TrimSuffix(verb, "e") + "ed"
	for _, part := range module.Twins() {
		h.Load(part)
		file, _ := h.snapshot.File(part.Path())
		hook := &railsHook{path: part.Path(), base: &value.Named{Name: "base"}}
		for _, c := range h.mixing[part.Path()] {
			if file.At(c.At.Line()).Key() != part.Key() {
				continue
			} else if isInclusion(c) {
				calls = append(calls, c)
			} else if c.Named().Name == name {
				hook.run(h, c.Block)
			}
		}
		for _, method := range part.Members() {
			if method.Name() == name && method.Path() == part.Path() {
				hook.run(h, h.Of(method))
			}
		}
		calls = append(calls, hook.calls...)
	}
	return calls
}

// A railsHook gathers the calls of "included do", or of "def self.included(base)".
type railsHook struct {
	path  string
	base  *value.Named
	calls []*value.Call
}

func (k *railsHook) run(h *host, body value.Value) {
	h.hook = k
	h.Apply(body, k.base)
	h.hook = nil
}

func (k *railsHook) record(h *host, c *value.Call) {
	switch n := c.Named(); {
	case c.At.Path() != k.path || n.Of != nil && n.Of != value.Value(k.base):
	case wordlist.Has("class_eval class_exec instance_eval", n.Name):
		h.Apply(c.Block)
	case n.Name == "send" && len(c.Args) > 0:
		k.calls = append(k.calls, &value.Call{Callee: &value.Named{Name: h.paths(c.Args[0])[0]}, Args: c.Args[1:], Keywords: c.Keywords})
	default:
		k.calls = append(k.calls, c)
	}
}
