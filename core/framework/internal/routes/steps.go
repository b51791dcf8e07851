package routes

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

// A label is the name of a handler or a middleware that is not in the project. A graph.Symbol stands for one that is.
type label string

// An undeclared is a method that a route names and its class does not have. note tells what is known of it.
type undeclared struct{ name, note string }

// notDeclared returns a method that a class lacks, unless one of some bases outside the project has it.
func notDeclared(class graph.Symbol, method string, bases []string) undeclared {
	u := undeclared{class.Name() + "." + value.Text(method).String(), "not declared"}
	if value.Text(method).HasHoles() {
		u.note = "named at run time"
	} else if len(bases) > 0 {
		u.note = "not declared in the project; it may come from " + strings.Join(bases, " or ")
	}
	return u
}

// libraryBases names the supertypes of a class that are outside the project, but for some that are known to have no handlers.
func (h *host) libraryBases(class graph.Symbol, without string) (names []string) {
	for _, base := range h.Lineage(class) {
		if base.IsExternal() && !wordlist.Has(without, base.Name()) {
			names = append(names, base.Name())
		}
	}
	return names
}

// handler returns the step of a route's handler, and those of the functions that it is wrapped in.
func (h *host) handler(p *Pass, v value.Value) (step Step, wrappers []Step) {
	for {
		c, ok := v.(*value.Call)
		if !ok {
			return h.step(p, v), wrappers
		}
		if n := c.Named(); n.Name == "bind" || n.Name == "as_view" {
			v = n.Of
			continue
		}
		inner := slices.IndexFunc(c.Args, h.isHandler)
		if made, ok := c.Arg(0).(*value.Call); ok && len(c.Args) == 1 && h.isHandler(made.Callee) { // wrap(makeHandler())
			inner = 0
		}
		if inner < 0 { // It makes the handler.
			return h.step(p, c.Callee), wrappers
		}
		if name := c.Named().Name; name != "HandlerFunc" && name != "WrapF" && name != "WrapH" && name != "WrapHandler" {
			wrappers = append(wrappers, h.step(p, c.Callee))
		}
		v = c.Args[inner]
	}
}

func (h *host) isHandler(v value.Value) bool {
	switch v := v.(type) {
	case *value.Function:
		return true
	case *value.Call:
		return v.Named().Name == "as_view" || v.Named().Name == "bind" || slices.ContainsFunc(v.Args, h.isHandler)
	}
	symbol := h.Symbol(v)
	if symbol.InProject() && (symbol.Kind() == "variable" || symbol.Kind() == "constant") && !symbol.IsLocal() { // const jwt = authenticate("jwt")
		_, isFunction := h.Force(v).(*value.Function)
		return isFunction
	}
	return !symbol.IsZero() && symbol.IsCallable()
}

// steps returns those of the values that may be middleware.
func (h *host) steps(p *Pass, values []value.Value) (steps []Step) {
	for _, v := range h.flattened(values) {
		if c, ok := v.(*value.Call); ok && wordlist.Has("Depends Security from_fn from_fn_with_state", c.Named().Name) && len(c.Args) > 0 {
			v = c.Args[len(c.Args)-1]
		} else if ok && len(c.Args) == 1 && slices.ContainsFunc(value.Alternatives(c.Args[0]), h.isHandler) { // catchAsync(auth)
			steps = append(append(steps, h.step(p, c.Callee)), h.steps(p, value.Alternatives(c.Args[0]))...)
			continue
		}
		switch v := v.(type) {
		case *value.Record:
			if v.Class != nil {
				steps = append(steps, h.step(p, v.Class))
			}
		case *value.Function, *value.Named, *value.Call, label, graph.Symbol:
			steps = append(steps, h.step(p, v))
		}
	}
	return steps
}

func (h *host) step(p *Pass, v value.Value) Step {
	const maxName = 80
	name, symbol := strings.Join(strings.Fields(value.Source(v)), " "), h.Symbol(v)
	switch v := v.(type) {
	case label:
		return Step{Name: string(v)}
	case undeclared:
		return Step{Name: v.name, Note: v.note}
	case graph.Symbol:
		symbol = v
	case *value.Function:
		if symbol.IsZero() {
			return Step{Name: "(inline)", Decl: v.At.Within().Decl(), Line: v.At.Line(), LastLine: v.LastLine()}
		}
	case *value.Named:
		if symbol.IsZero() && v.Library == "" && v.Of != nil {
			if f, ok := h.Force(v).(*value.Function); ok {
				return h.step(p, f)
			}
			symbol = h.Symbol(h.Force(v))
		}
	case *value.Call: // Its arguments tell what it asks for, as in auth("admin").
		callee := h.step(p, v.Callee)
		if len(name) <= maxName && name != "" && !strings.Contains(name, "=>") {
			callee.Name = strings.TrimPrefix(name, "@")
		}
		return callee
	}
	if symbol.IsZero() {
		if n, ok := v.(*value.Named); ok && (len(name) > maxName || name == "") {
			name = n.Name
		}
		return Step{Name: name}
	} else if symbol.IsExternal() {
		return Step{Name: symbol.Name()}
	}
	h.keep(p, symbol)
	if name = symbol.QualifiedName(); symbol.Name() == "default" {
		name = symbol.Path()
	} else if owner := symbol.Owner(); !owner.IsZero() && strings.Count(name, ".") > 1 { // A namespace is the same for all.
		name = owner.Name() + "." + symbol.Name()
	}
	return Step{Name: name, Decl: symbol.Decl()}
}

// memberOr returns a method of a class, or where the project has none, the class.
func (h *host) memberOr(class graph.Symbol, name string) graph.Symbol {
	if member := h.Member(class, name); !member.IsZero() {
		return member
	}
	return class
}

// classOf returns the class behind a value such as View.as_view(), with the calls around it.
func (h *host) classOf(v value.Value) (class graph.Symbol, asView *value.Call, wrappers []value.Value) {
	for {
		c, ok := v.(*value.Call)
		if !ok {
			break
		} else if c.Named().Name == "as_view" {
			v, asView = c.Named().Of, c
			break
		}
		inner := slices.IndexFunc(c.Args, h.isHandler)
		if inner < 0 {
			break
		}
		v, wrappers = c.Args[inner], append(wrappers, c.Callee)
	}
	if class = h.Symbol(v); class.IsZero() || !class.IsType() {
		return graph.Symbol{}, asView, nil
	}
	return class, asView, wrappers
}

// viewMethods returns the HTTP methods that a class answers: by its methods of those names, and by a table of the library's bases.
func (h *host) viewMethods(class graph.Symbol, inherited func(base string) string) (verbs []string) {
	var library string
	for _, base := range h.Lineage(class) {
		if base.IsExternal() && inherited != nil {
			library += " " + inherited(base.Name())
		}
	}
	for verb := range strings.FieldsSeq(httpMethods) {
		if wordlist.Has(library, verb) || !h.Member(class, strings.ToLower(verb)).IsZero() {
			verbs = append(verbs, verb)
		}
	}
	return verbs
}
