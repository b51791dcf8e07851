package taint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/internal/wordlist"
)

// Bounds on following calls.
const (
	maxDepth     = 16 // calls within calls
	maxContexts  = 32 // summaries of one function
	maxOverrides = 4  // bodies behind one abstract method
	maxHits      = 64 // in one summary
)

// A summary says what a function does with input in some of its parameters. The receiver is parameter 0.
type summary struct {
	hits   []hit
	result value
	basis  basis
	// after has what each parameter holds at the end.
	after []value
	// checks has the classes that it checks any parameter for, and ensures those that hold of each whenever it returns.
	checks  Class
	ensures []Class
	// sought has the keys of the input that it searches for in a loop.
	sought []string
}

func (s *summary) add(h hit) {
	isKnown := func(old hit) bool { return old.same(h.taint) && old.sink == h.sink && old.trail.node == h.trail.node }
	if len(s.hits) < maxHits && !slices.ContainsFunc(s.hits, isKnown) {
		s.hits = append(s.hits, h)
	}
}

// A parameter is one that a function declares.
type parameter struct {
	// whole has its type and its annotations, and pattern what it binds.
	whole, pattern *syntax.Node
	name           string
}

func (p parameter) isRest() bool {
	return mentions(p.whole.Kind+p.pattern.Kind, "splat rest_ variadic spread")
}

// parametersOf returns those of a function, and the variable of its receiver.
func (l *language) parametersOf(function *syntax.Node) (all []parameter, self string) {
	self = l.self
	if first := function.Children[0]; first.Kind == "parameter_list" && first.Part != syntax.Target && first.Find(syntax.Name) != nil {
		self = first.Find(syntax.Name).Text()
	}
	list := function.Get(syntax.Target)
	if list == nil {
		return nil, self
	} else if list.Is(syntax.Name) {
		return []parameter{{list, list, list.Text()}}, self
	}
	for whole := range list.Code() {
		patterns := whole.All(syntax.Target)
		if len(patterns) == 0 && !strings.HasSuffix(whole.Kind, "_separator") {
			patterns = []*syntax.Node{whole}
		}
		for _, pattern := range patterns {
			all = append(all, parameter{whole, pattern, strings.TrimLeft(pattern.Text(), "*.&")})
		}
	}
	if l == python && len(all) > 0 && wordlist.Has("self cls", all[0].name) {
		return all[1:], all[0].name
	}
	return all, self
}

// enter binds the parameters of a function and reads its body. given has the receiver, and then what each parameter is given.
func (r *run) enter(function *syntax.Node, given []value) []parameter {
	parameters, self := r.lang.parametersOf(function)
	r.function, r.self = function, cmp.Or(self, r.self)
	if _, ok := r.variables[self]; !ok && self != "" {
		r.variables[self] = value{name: "self", taints: given[0].taints}
	}
	r.route = r.routeOf(function)
	conventional := ""
	for i, p := range parameters {
		var v value
		if i+1 < len(given) {
			v = given[i+1]
		}
		var name string
		name, conventional = r.nameOf(parameters[i:], conventional)
		if v.name = cmp.Or(v.name, name); v.name == "" && r.route != nil && wordlist.Has("express fastify", r.route.Framework) && i < 2 {
			v.name = [...]string{"express.Request", "express.Response"}[i]
		}
		if declared := declaredType(p.whole); declared != nil && isNumeric(declared.Text()) {
			v = r.cleaned(v, anyClass, p.whole)
		} else if a := r.sourceOf(p, v.name); a != nil {
			v = r.withInput(v, p.pattern, a)
			r.trustValidated(declared, brief(p.pattern))
		} else if r.suspects && len(v.taints) == 0 && !wordlist.Has(r.lang.carriers, v.name) {
			v = r.withInput(v, p.pattern, &api{kind: Parameter})
		}
		if p.pattern.Kind == "object_pattern" || p.pattern.Kind == "array_pattern" {
			r.store(p.pattern, v)
		} else {
			r.variables[p.name] = v
		}
	}
	if body := function.Get(syntax.Body); body.Is(syntax.Block) {
		r.eval(body)
	} else if body != nil {
		r.give(body, r.eval(body))
	}
	r.state = join(r.state, r.returned)
	return parameters
}

// nameOf returns what the first of some parameters stands for, and what by convention the next does.
func (r *run) nameOf(parameters []parameter, conventional string) (name, next string) {
	if declared := declaredType(parameters[0].whole); declared != nil && !strings.HasSuffix(declared.Text(), "any") {
		name = r.typeName(declared)
		// A project may extend the type of a request.
		if name != "" || !mentions(declared.Text(), "Request Response") || r.lang == java || r.lang == golang {
			return name, ""
		}
	}
	for _, c := range r.lang.conventions {
		if conventional == "" && wordlist.Has(c.called, parameters[0].name) && (c.next == "" || len(parameters) > 1 && wordlist.Has(c.next, parameters[1].name)) {
			return c.is, c.nextIs
		}
	}
	return conventional, ""
}

// closure reads a function where it is written, with what it can see there and given as its first argument. It returns its result.
func (r *run) closure(function *syntax.Node, given value) value {
	if r.state == nil {
		return value{}
	}
	inner := r.start(r.file)
	inner.summary, inner.suspects = r.summary, r.suspects
	if r.function != nil {
		inner.state, inner.self, inner.work = r.fork(), r.self, r.work
	}
	inner.enter(function, []value{{}, given})
	for _, name := range inner.grown {
		if old, ok := r.variables[name]; ok && inner.state != nil {
			r.variables[name] = old.or(inner.variables[name])
		}
	}
	r.noteYield(function, inner.result)
	return value{taints: inner.result.taints}
}

// noteYield keeps the input that a named function finds by itself and returns, and has its callers read again.
func (r *run) noteYield(function *syntax.Node, result value) {
	if result = result.only(func(t taint) bool { return isInput(t) && !t.isParameter() }); len(result.taints) == 0 {
		return
	}
	s := r.file.Enclosing(function)
	if s.IsFile() || r.file.Declaration(s).Find(syntax.Function) != function {
		return
	}
	r.restsOn(nil)
	old := r.yields[s.Key()]
	if r.yields[s.Key()] = old.with(result.taints...); len(old.taints) == 0 {
		for _, e := range s.Callers() {
			r.enqueue(e.From)
		}
	}
}

// projectCall returns the result of a function of the project. Its body is read only if it is given something of note.
func (r *run) projectCall(c *call) (v value) {
	given := append([]value{c.receiver}, c.values...)
	if r.lang == python && len(c.values) > 0 && slices.ContainsFunc(r.file.Edges(c.node), graph.Edge.PassesReceiver) {
		c.args, given = c.args[1:], given[1:]
	}
	matters := false
	for i := range given {
		if given[i] = given[i].only(isInput); !wordlist.Has(r.lang.carriers, given[i].name) {
			given[i].name = ""
		}
		matters = matters || given[i].name != "" || len(given[i].taints) > 0
	}
	if v = r.yields[c.to.Key()]; len(v.taints) > 0 {
		r.restsOn(nil)
		v = r.fetched(c, v)
	}
	bodies := 0
	if matters {
		callees := []graph.Symbol{c.to.Body()}
		for i := 0; i < len(callees); i++ {
			if result, ok := r.follow(c, callees[i], given); ok {
				v, bodies = v.with(result.taints...), bodies+1
			} else if i == 0 && c.to.IsCallable() {
				r.restsOn(nil) // Any file may add an override.
				overrides := slices.DeleteFunc(c.to.AllSubtypes(), func(s graph.Symbol) bool { return graph.IsTestPath(s.Path()) })
				if len(overrides) <= maxOverrides {
					callees = append(callees, overrides...)
				}
			}
		}
	}
	if bodies == 0 && len(c.values) == len(c.args) {
		r.callSinks(c, true)
		if c.to.IsType() && len(c.values) == 1 && r.lang == golang { // a conversion
			v = c.values[0]
		}
		for i, arg := range c.args { // a record
			if c.to.IsType() && arg.Keyword != "" {
				v = v.with(c.values[i].into(arg.Keyword).taints...)
			}
		}
	}
	return r.stillUnchecked(value{taints: v.taints, name: c.name}, c.node)
}

// fetched returns the input that a function finds by itself. In get_param("id") that is the piece of that name,
// and a function that is named as one that filters or checks has made it safe.
func (r *run) fetched(c *call, v value) value {
	if len(c.values) == 0 || c.values[0].field() == anyField {
		return v
	}
	v = v.changed(func(t *taint) {
		if t.within == "" && r.lang.find(t.key, yields) != nil {
			t.key += "." + c.values[0].field()
		}
	})
	if name := c.to.Name(); slices.Contains(terms.Split(name), "filter") || r.checkedBy("", name)|cleanedBy(name) == anyClass {
		r.clear(v.changed(func(t *taint) { t.safe = 0 }), anyClass, c.node) // Later reads of that piece are safe too.
	}
	return v
}

// follow applies the summary of a function to a call. It reports false if the function has no body.
func (r *run) follow(c *call, callee graph.Symbol, given []value) (v value, ok bool) {
	if callee.IsType() || callee.IsFile() || languageOf(callee.Dialect()) != r.lang {
		return v, false
	}
	f := r.open(callee)
	if f == nil {
		return v, false
	}
	function := f.Declaration(callee).Find(syntax.Function)
	if function.Get(syntax.Body) == nil {
		return v, false
	}
	parameters, _ := r.lang.parametersOf(function)
	bound, nodes := bind(parameters, c, given)
	s := r.summarize(r.start(f), function, bound)
	note := "passed to " + callee.QualifiedName()
	for _, h := range s.hits {
		for _, t := range r.substitute(h.taint, bound, c.node, note) {
			r.reach(hit{t, h.sink})
		}
	}
	isConstructor := wordlist.Has("__init__ constructor __construct", callee.Name()) || function.Kind == "constructor_declaration"
	for _, t := range s.result.taints {
		v = v.with(r.substitute(t, bound, c.node, note)...)
	}
	for i, held := range s.after {
		var added value
		for _, t := range held.taints {
			if t.within != "" && (!t.isParameter() || t.parameter != i) {
				added = added.with(r.substitute(t, bound, c.node, note)...)
			}
		}
		switch {
		case len(added.taints) == 0 || r.state == nil:
		case i == 0 && isConstructor:
			v = v.with(added.taints...)
		case i == 0 && nodes[0] == nil:
			r.variables[r.self] = r.variables[r.self].with(added.taints...)
		default:
			r.grow(nodes[i], added, anyField)
		}
	}
	for i, class := range s.ensures {
		r.clear(bound[i].only(func(t taint) bool { return t.within == "" }), class, c.node)
	}
	if r.checks[c.node] |= s.checks; judgesArgument(callee.Name()) && len(bound[0].taints) == 0 {
		r.checks[c.node] = anyClass
	}
	return v, true
}

// bind returns what the receiver and each parameter are given, and by which node.
func bind(parameters []parameter, c *call, given []value) ([]value, []*syntax.Node) {
	bound, nodes := make([]value, len(parameters)+1), make([]*syntax.Node, len(parameters)+1)
	bound[0], nodes[0] = given[0], c.receiverNode
	rest := slices.IndexFunc(parameters, parameter.isRest)
	for i, arg := range c.args {
		at, v := i, given[i+1]
		switch {
		case arg.Keyword != "":
			at = slices.IndexFunc(parameters, func(p parameter) bool { return strings.TrimPrefix(p.name, "$") == arg.Keyword })
			if last := len(parameters) - 1; at < 0 && last >= 0 && parameters[last].isRest() {
				at, v = last, v.into(arg.Keyword)
			}
		case arg.Value.Is(syntax.Spread):
			at = rest
		case rest >= 0 && i >= rest:
			at, v = rest, v.into(fmt.Sprint(i-rest))
		}
		if at >= 0 && at < len(parameters) {
			bound[at+1], nodes[at+1] = value{name: v.name, taints: bound[at+1].taints}.with(v.taints...), arg.Value
		}
	}
	return bound, nodes
}

// summarize reads a function once for each set of places in which it is given input. A call within itself finds the summary so far.
func (a *analysis) summarize(r *run, function *syntax.Node, bound []value) *summary {
	given, context := make([]value, len(bound)), ""
	for i, v := range bound {
		given[i].name = v.name
		for _, t := range v.taints {
			given[i] = given[i].with(taint{origin: origin{parameter: i, field: t.within}, key: parameterKey(i, t.within), whole: true, within: t.within})
		}
		context += "," + v.name
		for _, t := range given[i].taints {
			context += t.key
		}
	}
	if s := a.summaries[function][context]; s != nil {
		maps.Copy(a.basis, s.basis)
		return s
	} else if a.depth >= maxDepth || len(a.summaries[function]) >= maxContexts {
		a.giveUp(r.file)
		return new(summary)
	} else if a.summaries[function] == nil {
		a.summaries[function] = map[string]*summary{}
	}
	a.summaries[function][context] = r.summary
	var parameters []parameter
	r.summary.basis = a.apart(func() { parameters = r.enter(function, given) })
	if r.summary.result = r.result; r.state != nil {
		r.summary.after = []value{r.variables[r.self]}
		for _, p := range parameters {
			v := r.variables[p.name]
			if p.whole.Kind == "property_promotion_parameter" || len(p.whole.Children) > 0 && p.whole.Children[0].Kind == "accessibility_modifier" {
				r.summary.after[0] = r.summary.after[0].with(v.into(strings.TrimPrefix(p.name, "$")).taints...)
			}
			r.summary.after = append(r.summary.after, v)
		}
		for i := range r.summary.after {
			class := r.checked[parameterKey(i, "")]
			if slices.Contains(r.summary.sought, parameterKey(i, "")) && function.Find(syntax.Throw) != nil { // It fails for what it does not find.
				class = anyClass
			}
			r.summary.ensures = append(r.summary.ensures, class)
		}
	}
	return r.summary
}

func parameterKey(i int, field string) string { return fmt.Sprint("#", i, field) }

// substitute returns a taint of a summary as the caller sees it: once for each input that was given in its place.
func (r *run) substitute(t taint, bound []value, at *syntax.Node, note string) (taints []taint) {
	if !t.isParameter() {
		return []taint{t}
	}
	for _, u := range bound[t.parameter].taints {
		if u.within != t.field {
			continue
		}
		if u.whole && len(u.key) < maxText {
			u.key += strings.TrimPrefix(t.key, parameterKey(t.parameter, t.field))
		}
		u.whole, u.within, u.safe, u.marks = u.whole && t.whole, t.within, u.safe|t.safe, u.marks|t.marks
		u.trail = u.trail.then(r.file, at, note).followedBy(t.trail)
		taints = append(taints, u)
	}
	return r.stillUnchecked(value{taints: taints}, at).taints // The caller may have checked the field that the callee took.
}
