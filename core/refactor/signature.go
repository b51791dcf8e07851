package refactor

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/patch"
)

// ChangeSignature changes the parameters of a function, of those that override or implement it, and the arguments of their calls.
func (e *Editor) ChangeSignature(ctx context.Context, s graph.Symbol, changes ...Change) (*Plan, error) {
	return e.run(ctx, func(j *job) { j.changeSignature(e.own(s), changes) })
}

// A resigning is one change of signature.
type resigning struct {
	*survey
	was   []parameter
	slots []slot
	// movesArguments is false if all that changes is names.
	movesArguments bool
	// renames wait until the lists around them are rewritten, since a list of one is as long as its item.
	renames []func()
}

func (j *job) changeSignature(s graph.Symbol, changes []Change) {
	f := j.open(s)
	f.requireScopes("change_signature")
	if s.IsType() {
		if at := slices.IndexFunc(s.Members(), func(m graph.Symbol) bool { return factsOf(m).Is(facts.Constructor) || m.Name() == "__init__" }); at >= 0 {
			s = s.Members()[at]
		}
	}
	if s = s.Body(); !s.IsCallable() {
		refuse("%s is not a function", describe(s))
	} else if len(changes) == 0 {
		refuse("give at least one change")
	}
	r := &resigning{survey: j.survey(s), was: j.open(s).parametersOf(s).all}
	for i, p := range r.was {
		r.slots = append(r.slots, slot{name: p.name, from: i, isRest: p.isRest})
	}
	for _, change := range changes {
		r.slots = change.apply(r.slots)
	}
	r.checkSlots()
	j.intent.loosensTypes = true
	r.gather(s)
	for _, member := range r.family {
		for _, twin := range member.Twins() {
			r.editDeclaration(twin)
		}
	}
	r.editUses()
	for _, rename := range r.renames {
		rename()
	}
}

func isConstructor(s graph.Symbol) bool {
	return (factsOf(s).Is(facts.Constructor) || s.Name() == "__init__") && !holderOf(s).IsZero()
}

func (r *resigning) gather(s graph.Symbol) {
	switch {
	case r.has(s):
		return
	case s.IsExternal():
		refuse("%s must keep the signature of %s, which is outside the project", describe(r.subject), s.ID())
	case !s.IsCallable():
		refuse("%s must agree with %s, which is not a function", describe(r.subject), describe(s))
	}
	if r.join(s); isConstructor(s) || !r.movesArguments && r.language != python {
		return
	} else if r.language.isImplied(s) && s.Name() != "__call__" || r.language == golang && isGoTest(s) && testPrefix(s.Name()) != "" {
		refuse("%s calls %s by itself, with arguments that cannot change", r.language.name, s.Name())
	} else if r.language == golang {
		r.checkPinned(s)
	}
	for _, relative := range r.relatives(s) {
		r.gather(relative)
	}
}

func (r *resigning) checkSlots() {
	r.movesArguments = len(r.slots) != len(r.was)
	for i, s := range r.slots {
		r.movesArguments = r.movesArguments || s.from != i
		if s.isRenamed || s.from < 0 {
			r.language.checkName(s.name)
			if slices.ContainsFunc(slices.Delete(slices.Clone(r.slots), i, i+1), func(other slot) bool { return other.name == s.name }) {
				refuse("there is a parameter %s already", s.name)
			}
		}
		switch a := s.added; {
		case s.isRest && r.language != python && i != len(r.slots)-1:
			refuse("%s takes the rest of the arguments, so it must come last", s.name)
		case s.from >= 0:
		case a.Type == "" && (r.language == golang || r.open(r.subject).isTyped() && a.Default == ""):
			refuse("give the type of %s", a.Name)
		case a.Value == "" && a.Default == "" && r.subject.UseCount() > 0:
			refuse("give the value that existing calls pass for %s, or a default", a.Name)
		}
	}
}

func (r *resigning) editDeclaration(s graph.Symbol) {
	f := r.open(s)
	f.requireScopes("change_signature")
	p := f.parametersOf(s)
	if r.language == python && r.movesArguments {
		for _, decorator := range strings.Fields(f.Tree.Source[factsOf(s).Start:factsOf(s).Head]) {
			if decorator[0] == '@' && !wordlist.Has("staticmethod classmethod abstractmethod override overload final", decorator[1+strings.LastIndexAny(decorator, "@."):]) {
				r.doubt(f.Path(), s.Line(), decorator+" may call it, or change how it is called")
			}
		}
	}
	if r.language == script && r.movesArguments {
		contains(p.function, func(n *node) bool {
			if n.Kind == "identifier" && n.Text() == "arguments" {
				r.doubt(f.Path(), f.LineOf(n), "it reads the arguments by their number or their places")
			}
			return false
		})
	}
	isRenamedAlike := func(slot slot) bool {
		return slot.isRenamed && slot.from >= 0 && slot.from < len(p.all) && p.all[slot.from].name == r.was[slot.from].name
	}
	if r.movesArguments {
		f.header()
		own := *r
		own.slots = r.slotsOf(s, p)
		own.rewriteParameters(f, p)
	}
	for _, slot := range r.slots {
		if slot.from < 0 || isRenamedAlike(slot) {
			r.checkFree(f, p, slot.name)
		}
		if isRenamedAlike(slot) {
			r.renameParameter(f, p.all[slot.from], slot.name)
		}
	}
}

// slotsOf returns the new signature of one declaration. An overload or an override may end in other parameters, if the change leaves the end alone.
func (r *resigning) slotsOf(s graph.Symbol, p parameters) []slot {
	isAlike := func(a, b parameter) bool { return a.isRest == b.isRest }
	if slices.EqualFunc(p.all, r.was, isAlike) {
		return r.slots
	}
	slots, touched := slices.Clone(r.slots), len(r.was)
	for touched > 0 && len(slots) > 0 && slots[len(slots)-1].from == touched-1 {
		slots, touched = slots[:len(slots)-1], touched-1
	}
	if r.language != script || len(p.all) < touched || !slices.EqualFunc(p.all[:touched], r.was[:touched], isAlike) {
		refuse("the overload or override at %s has other parameters than %s", placeOf(s), describe(r.subject))
	}
	for i := touched; i < len(p.all); i++ {
		slots = append(slots, slot{name: p.all[i].name, from: i, isRest: p.all[i].isRest})
	}
	return slots
}

// checkFree refuses a name for a parameter that its function uses for something else.
func (r *resigning) checkFree(f *file, p parameters, name string) {
	contains(p.function, func(n *node) bool {
		if n.Start < p.list.Start || len(n.Children) > 0 || n.Text() != name || !r.language.scopes.IsName(n) || isLiteralKey(n) && len(f.edgesAt(n.Start)) > 0 {
			return false
		}
		v := f.variables().Of(n)
		if v == nil || !slices.ContainsFunc(p.all, func(old parameter) bool { return old.nameNode == v.Bindings[0] }) {
			refuse("%s is taken in the function, at %s", name, f.at(n))
		}
		return false
	})
}

func (r *resigning) renameParameter(f *file, p parameter, name string) {
	v := f.variables().Of(p.nameNode)
	if v == nil {
		refuse("%s is not a plain name", p.name)
	} else if isProperty(p) {
		refuse("%s is a property too; apply_rename renames one", p.name)
	}
	r.renames = append(r.renames, func() {
		for _, use := range f.usesOf(v) {
			if strings.HasPrefix(use.Kind, "shorthand_") {
				f.replace(use, patch.Text(p.name+": "+name))
			} else {
				f.respell(use, name)
			}
		}
		if f.language == script { // JSDoc names parameters.
			first, _, _ := f.Enclosing(p.node).Source()
			for at := range f.language.occurrences(f.Tree.Source, p.name, f.Text.Offset(first), p.node.Start) {
				if before := strings.TrimRight(f.Tree.Source[lineStart(f.Tree.Source, at):at], " ["); strings.HasSuffix(before, "@param") || strings.Contains(before, "@param {") && strings.HasSuffix(before, "}") {
					f.job.Replace(f.Path(), at, at+uint32(len(p.name)), patch.Text(name))
				}
			}
		}
	})
}

// isProperty reports whether a parameter of a TypeScript constructor declares one.
func isProperty(p parameter) bool {
	return p.nameNode != nil && p.node.Is(syntax.Parameter) && p.nameNode.Start > p.node.Start && !p.isRest
}

func (r *resigning) rewriteParameters(f *file, p parameters) {
	for i, old := range p.all {
		if !slices.ContainsFunc(r.slots, func(s slot) bool { return s.from == i }) {
			r.checkUnused(f, old)
		}
	}
	var items [][]patch.Piece
	if p.receiver != nil {
		items = append(items, []patch.Piece{f.copy(p.receiver)})
	}
	optional := ""
	for i, s := range r.slots {
		isOptional := s.from < 0 && s.added.Default != "" || s.from >= 0 && p.all[s.from].isOptional
		if s.isRest && s.name != "/" || r.language == golang {
			optional = ""
		} else if isOptional && !slices.ContainsFunc(r.slots[:i], func(s slot) bool { return s.isRest && s.name != "/" }) {
			optional = s.name
		} else if optional != "" && !s.isRest {
			refuse("%s must be given, so it cannot follow %s, which is optional", s.name, optional)
		}
		items = append(items, r.writeParameter(f, p, i))
	}
	if p.list.Kind == "identifier" {
		f.replace(p.list, slices.Concat([]patch.Piece{patch.Text("(")}, join(items, ", "), []patch.Piece{patch.Text(")")})...)
	} else {
		f.rewriteList(p.list, items)
	}
}

func (r *resigning) checkUnused(f *file, p parameter) {
	contains(cmp.Or(p.node, p.typ), func(n *node) bool {
		if v := f.variables().Of(n); v != nil && v.Bindings[0] == n && len(f.usesOf(v)) > 1 {
			refuse("%s is used at %s", v.Name, f.at(f.usesOf(v)[1]))
		} else if v != nil && len(v.Bindings) > 0 && v.Bindings[0].Parent.Kind == "type_parameter_declaration" || v != nil && v.Bindings[0].Parent.Kind == "type_parameter" {
			refuse("calls may infer %s from the parameter %s", v.Name, p.name)
		}
		return false
	})
	if p.typ != nil && p.node != nil {
		r.checkUnused(f, parameter{name: p.name, typ: p.typ})
	} else if f.language == script && isProperty(p) {
		refuse("%s is a property too", p.name)
	}
}

// writeParameter returns the text of one slot in a declaration.
func (r *resigning) writeParameter(f *file, p parameters, i int) []patch.Piece {
	s, a := r.slots[i], r.slots[i].added
	if s.from >= 0 && r.language != golang {
		return []patch.Piece{f.copy(p.all[s.from].node)}
	} else if s.from >= 0 {
		old := p.all[s.from]
		typ := []patch.Piece{f.copy(old.typ)}
		if old.isRest {
			typ = slices.Insert(typ, 0, patch.Text("..."))
		}
		if old.node == nil {
			return typ
		} else if next := i + 1; next < len(r.slots) && r.slots[next].from >= 0 && p.all[r.slots[next].from].typ == old.typ {
			return []patch.Piece{f.copy(old.node)}
		}
		return append([]patch.Piece{f.copy(old.node), patch.Text(" ")}, typ...)
	}
	text, hasBody := a.Name, p.function.Get(syntax.Body) != nil
	switch {
	case r.language == golang && len(p.all) > 0 && p.all[0].node == nil:
		text = a.Type
	case r.language == golang:
		text += " " + a.Type
	case r.language == python && a.Type == "" && a.Default != "":
		text += "=" + a.Default
	default:
		if a.Default != "" && !hasBody {
			text += "?"
		}
		if a.Type != "" && f.Dialect() != "javascript" {
			text += ": " + a.Type
		} else if f.isTyped() && !hasBody {
			refuse("give the type of %s", a.Name)
		}
		if a.Default != "" && hasBody {
			text += " = " + a.Default
		}
	}
	return []patch.Piece{patch.Text(text)}
}
