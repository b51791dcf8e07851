package refactor

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// Rename gives a symbol another name, along with all that must keep the same name as it:
// overloads, overrides, implementations and constructors.
func (e *Editor) Rename(ctx context.Context, s graph.Symbol, name string) (*Plan, error) {
	return e.run(ctx, func(j *job) { j.rename(e.own(s), name).doubtFurtherUses(s.Snapshot()) })
}

// A role is what a written name stands for. A shorthand such as `{ a }` has both.
type role uint8

const (
	asKey role = 1 << iota
	asValue
	asBoth = asKey | asValue
)

type renaming struct {
	*survey
	name string
	// places holds each name to change.
	places map[patch.Place]role
}

func (j *job) rename(s graph.Symbol, name string) *renaming {
	if s.IsFile() {
		refuse("%s is a file; apply_move renames one", s.Path())
	}
	language := j.open(s).language
	if owner := s.Owner(); !owner.IsZero() && factsOf(s).Is(facts.Constructor) && bare(s) == owner.Name() {
		s = owner
	}
	if name = strings.TrimLeft(name, "@"); language.dialects == "php" {
		name = strings.TrimPrefix(name, "$")
	}
	language.checkName(name)
	switch old := bare(s); {
	case name == old:
		refuse("%s has that name already", describe(s))
	case language.isImplied(s) && (isMember(s) || old == "main" || old == "init" || old == "TestMain" || old == "default" || old[0] == '_'):
		refuse("%s has a meaning of its own in %s, which calls or reads it by that name", old, language.name)
	case strings.HasPrefix(old, "#") != strings.HasPrefix(name, "#"):
		refuse("a name that starts with # is private, so both names must start with it or neither")
	case language == python && isMember(s) && isMangled(name) && !isMangled(old):
		refuse("Python hides a member whose name starts with two underscores from other classes")
	}
	r := &renaming{j.survey(s), name, map[patch.Place]role{}}
	j.intent.renamed, j.intent.exempt = map[graph.Key]string{}, map[patch.Place]bool{}
	r.add(s)
	r.spareAliases()
	for _, member := range r.family {
		r.checkRoom(member)
	}
	if language == golang {
		r.followGo(s)
	}
	r.followConventions(s)
	r.lookAround(func(f *file, at uint32) bool {
		return r.places[patch.Place{Path: f.Path(), Offset: at}] != 0 || r.claims(f, at)
	})
	for place, roles := range r.places {
		r.write(j.files[place.Path], place.Offset, roles)
	}
	// In each language that was tried on real projects, some uses turned out to be hidden from the graph.
	if wordlist.Has("kotlin scala csharp swift dart php ruby", s.Dialect()) {
		j.doubt(s.Path(), s.Line(), "renames in "+language.name+" may miss uses, so build and test after this one")
	}
	j.checks = append(j.checks, r.checkTwins)
	return r
}

// doubtFurtherUses lists the uses that only a fuller graph has, as a framework's by a string or a convention.
func (r *renaming) doubtFurtherUses(fuller *graph.Snapshot) {
	for _, s := range r.family {
		if further := fuller.Symbol(s.Decl()); further.UseCount() > s.UseCount() {
			known := s.Incoming()
			for _, e := range further.Incoming() {
				isKnown := slices.ContainsFunc(known, func(k graph.Edge) bool { return k.Line == e.Line && k.From.Path() == e.From.Path() })
				if !isKnown && strings.Contains(strings.ToLower(e.Text()), strings.ToLower(r.old)) && e.From.Key() != s.Key() {
					r.doubt(e.From.Path(), e.Line, "a framework or a compiler takes it for a use")
				}
			}
		}
	}
}

func isMangled(name string) bool {
	return strings.HasPrefix(name, "__") && !strings.HasSuffix(name, "__")
}

// add renames a symbol, and whatever shares a written name with it.
func (r *renaming) add(s graph.Symbol) {
	if r.has(s) || bare(s) != r.old {
		return
	} else if s.IsExternal() {
		refuse("%s must keep the name of %s, which is outside the project", describe(r.family[len(r.family)-1]), s.ID())
	}
	r.join(s)
	r.intent.renamed[s.Key()] = r.name
	for _, twin := range s.Twins() {
		r.addDeclaration(twin)
	}
	for _, other := range r.namesakes { // Local functions for different build conditions share their calls.
		if r.language.scopes == nil && s.IsLocal() && !isMember(s) && other.Parent() == s.Parent() {
			r.add(other)
		}
	}
	for _, relative := range r.relatives(s) {
		r.add(relative)
	}
	for _, other := range r.lookalikes(s) {
		if !r.has(other) && holderOf(other).Name() != "" && holderOf(s).Name() != "" {
			r.note("%s is renamed too: its type has the shape of %s, and may be used in its place", other.QualifiedName(), holderOf(s).QualifiedName())
		}
		r.add(other)
	}
	if s.IsType() {
		for _, member := range s.Members() {
			if factsOf(member).Is(facts.Constructor) || strings.HasPrefix(member.Name(), "~") {
				r.add(member)
			}
		}
		r.markConstructors(s)
	}
	for _, e := range s.Incoming() {
		if e.Kind != graph.Overrides {
			r.addUse(e)
		}
	}
}

// markConstructors renames those that are written with the name of their class, whatever the graph calls them.
func (r *renaming) markConstructors(class graph.Symbol) {
	for _, source := range r.sources {
		for d := range everyDecl(source) {
			if r.language.scopes != nil || !d.IsCallable() || holderOf(d).IsZero() || holderOf(d).Key() != class.Key() {
				continue
			}
			f, head := r.open(d), factsOf(d)
			for at := range r.language.occurrences(f.Tree.Source, r.old, head.Head, max(head.Head, head.HeadEnd)) {
				if rest := strings.TrimLeft(f.Tree.Source[int(at)+len(r.old):], " "); len(f.edgesAt(at)) == 0 && (strings.HasPrefix(rest, "(") || strings.HasPrefix(rest, ".")) {
					r.places[patch.Place{Path: f.Path(), Offset: at}] = asBoth
				}
			}
		}
	}
}

func (r *renaming) addDeclaration(s graph.Symbol) {
	f := r.open(s)
	at, ok := f.nameOffset(s)
	if !ok {
		refuse("the name of %s is not written where it is declared", describe(s))
	}
	n, roles := f.nodeAt(at), asBoth
	switch n.Kind {
	case "shorthand_property_identifier":
		roles = asKey
	case "shorthand_property_identifier_pattern":
		roles = asValue
	}
	if scope.Above(n, "ambient_declaration") != nil && !strings.Contains(path.Base(f.Path()), ".d.") {
		refuse("%s only describes something that is made elsewhere, under that name", describe(s))
	}
	r.mark(f, at, roles)
	// A local function is a variable too, and so is a parameter that declares a property.
	if r.language.scopes != nil && (s.IsLocal() && !isMember(s) || n.Parent.Is(syntax.Parameter)) && f.variables().Of(n) != nil {
		for _, use := range f.usesOf(f.variables().Of(n)) {
			r.places[patch.Place{Path: f.Path(), Offset: use.Start}] |= asValue
		}
	}
	r.markDocumentation(f, s)
	if r.language.dialects == "java" && isTopLevel(s) && path.Base(f.Path()) == r.old+".java" {
		r.Move(f.Path(), path.Join(path.Dir(f.Path()), r.name+".java"))
	}
}

// markDocumentation renames a symbol in the comment above it: as its first word, or anywhere if the name is no plain word.
func (r *renaming) markDocumentation(f *file, s graph.Symbol) {
	first, _, _ := s.Source()
	start, text := f.Text.Offset(first), f.Tree.Source
	for at := range r.language.occurrences(text, r.old, start, max(start, lineStart(text, factsOf(s).Start))) {
		lead := strings.Trim(text[start:at], "/*# \t\n")
		if f.nodeAt(at).Is(syntax.Comment) && (lead == "" || wordlist.Has("A An The", lead) || isCoined(r.old) && text[at-1] != '.' && text[at-1] != '/') {
			r.places[patch.Place{Path: f.Path(), Offset: at}] = asBoth
		}
	}
}

func (r *renaming) addUse(e graph.Edge) {
	f := r.open(e.From)
	at, ok := f.spelling(e, r.old)
	if !ok { // It goes by an alias there.
		return
	}
	roles := asBoth
	switch n := f.nodeAt(at); {
	case n.Kind == "shorthand_property_identifier_pattern" && e.Kind != graph.Imports, n.Kind == "shorthand_field_identifier":
		roles = asKey
	case n.Kind == "shorthand_property_identifier" && !isCommonExport(n) || scope.Is(n.Parent, "shorthand_field_initializer"):
		if roles = asValue; isMember(e.To) {
			roles = asKey
		}
	case scope.Above(n, "jsx_opening_element") != nil && scope.Holds(scope.Above(n, "jsx_opening_element").Children[0], n):
		opening := scope.Above(n, "jsx_opening_element")
		if closing := scope.Child(opening.Parent, "jsx_closing_element"); closing != nil && len(closing.Children) > 0 {
			r.places[patch.Place{Path: f.Path(), Offset: closing.Children[0].Start + at - opening.Children[0].Start}] = asBoth
		}
		fallthrough
	case scope.Is(n.Parent, "jsx_self_closing_element"):
		if n.Kind == "identifier" && n.Parent.Kind != "member_expression" && strings.ToLower(r.name[:1]) == r.name[:1] {
			refuse("%s is used as a tag at %s, so its name must start with a capital", r.old, f.at(n))
		}
	case n.Parent != nil && scope.Is(n.Parent.Parent, "aliased_import") && scope.Child(n.Parent.Parent, "identifier").Text() == r.old:
		r.mark(f, scope.Child(n.Parent.Parent, "identifier").Start, asBoth) // `a as a` says that a is exported.
	}
	r.mark(f, at, roles)
}

// isCommonExport reports whether a shorthand stands in `module.exports = { ... }`.
func isCommonExport(n *node) bool {
	return n.Parent.Parent.Is(syntax.Assign) && n.Parent.Parent.Get(syntax.Target).Text() == "module.exports"
}

// spelling returns where a name is written at the place of an edge, which may be a mark or a path before it.
func (f *file) spelling(e graph.Edge, name string) (at uint32, ok bool) {
	text, start := f.Tree.Source, e.Offset()
	for at = start; int(at) < len(text) && strings.Contains("$@:~`'\"", text[at:at+1]) && !f.language.isWordAt(text, name, at); at++ {
	}
	if f.language.isWordAt(text, name, at) && (e.Kind != graph.Imports || f.language.scopes != nil) {
		return at, true
	} else if e.Kind != graph.Imports && f.language.dialects != "php" || f.language.scopes != nil {
		return 0, false
	}
	rest := strings.TrimLeftFunc(text[start:], func(r rune) bool { return f.language.isLetter(r) || strings.ContainsRune(`.:\`, r) })
	for at = range f.language.occurrences(text, name, start, uint32(len(text)-len(rest))) {
		ok = true
	}
	return at, ok
}

// mark notes a name to change. All that it declares or stands for there must then change with it.
func (r *renaming) mark(f *file, at uint32, roles role) {
	place := patch.Place{Path: f.Path(), Offset: at}
	if r.places[place]&roles == roles {
		return
	}
	r.places[place] |= roles
	if roles == asValue {
		return
	}
	for _, e := range f.edgesAt(at) {
		if !e.To.IsZero() && !e.To.IsFile() && (roles == asBoth || isMember(e.To) || e.To.IsExternal() && r.isMemberUse(e)) {
			r.add(e.To)
		}
	}
	for _, d := range r.declaredAt(f, at) {
		if factsOf(d).Kind != facts.Alias && (roles == asBoth || isMember(d)) {
			r.add(d)
		}
	}
}

// spareAliases leaves `object.a` alone where `{ a }` becomes `{ a: b }`. The graph takes it for a use of the variable.
func (r *renaming) spareAliases() {
	expands := false
	for place, roles := range r.places {
		expands = expands || roles == asValue && r.files[place.Path].nodeAt(place.Offset).Kind == "shorthand_property_identifier"
	}
	if !expands || r.isMember {
		return
	}
	for place, roles := range r.places {
		f := r.files[place.Path]
		n := f.nodeAt(place.Offset)
		isModule := func(b graph.Binding) bool { return b.Member == "" && b.Name == n.Parent.Get(syntax.Value).Text() }
		if roles == asKey || scope.IsMemberName(n) && !slices.ContainsFunc(f.Bindings(), isModule) && !strings.HasSuffix(n.Parent.Get(syntax.Value).Text(), "exports") {
			delete(r.places, place)
			r.intent.exempt[place] = true
		}
	}
}

// claims marks a place that has no edge and yet can only mean the symbol, and reports whether it is one.
func (r *renaming) claims(f *file, at uint32) bool {
	n, place := f.nodeAt(at), patch.Place{Path: f.Path(), Offset: at}
	switch {
	case r.intent.exempt[place]:
		return true
	case slices.ContainsFunc(r.guarded(f, n), r.has) && r.isMadeHere():
	case keywordOf(n) != nil && r.isFieldArgument(f, keywordOf(n)):
	case isOnJVM(f.Symbol) && r.subject.IsType() && strings.HasPrefix(scope.After(n), ".") && r.importsMember(f, n):
	case r.isMember && f.isTyped() && n.Kind == "property_identifier" && n.Parent.Kind == "pair" && len(f.edgesAt(at)) == 0 && len(r.declaredAt(f, at)) == 0:
		// A key with plain data declares nothing, and goes with its object, which has the shape of the type.
		if !r.couldBeHolder(keysOf(n.Parent.Parent), 3) || !r.isNear(f, n) {
			return false
		}
	case r.language != python || r.isMember || !r.touches(f):
		return false
	case n.Kind == "string_content" && n.Text() == r.old && isInExportList(n):
	case !scope.Is(n.Parent, "global_statement"):
		return false
	}
	r.places[place] = asBoth
	return true
}

// importsMember reports whether n is in the path by which something within one of the family is imported.
func (r *renaming) importsMember(f *file, n *node) bool {
	return slices.ContainsFunc(f.Outgoing(graph.Imports), func(e graph.Edge) bool {
		for s := e.To; e.Line == f.LineOf(n) && s.InProject() && !s.IsFile(); s = s.Parent() {
			if r.has(s) {
				return true
			}
		}
		return false
	})
}

// keywordOf returns the named argument whose name is n, or nil.
func keywordOf(n *node) *node {
	if n.Parent != nil && strings.HasSuffix(n.Parent.Kind, "label") {
		n = n.Parent
	}
	if n.Part == syntax.Target && n.Parent.Is(syntax.Keyword) {
		return n.Parent
	}
	return nil
}

func isInExportList(n *node) bool {
	statement := scope.Above(n, "expression_statement", "assignment", "augmented_assignment")
	return statement != nil && strings.HasPrefix(statement.Text(), "__all__")
}

// isFieldArgument reports whether a named argument is for a constructor that its class makes from its fields.
func (r *renaming) isFieldArgument(f *file, keyword *node) bool {
	call := keyword.Parent
	for call.Is(syntax.Arguments, syntax.Plain) && call.Parent != nil {
		call = call.Parent
	}
	class := f.Target(call)
	if !call.Is(syntax.Call) || class.IsZero() || !class.IsType() {
		return false
	}
	lineage := append(class.AllSupertypes(), class)
	return slices.ContainsFunc(r.family, func(field graph.Symbol) bool {
		if owner := field.Owner(); owner.IsZero() || field.IsCallable() || !slices.ContainsFunc(lineage, func(c graph.Symbol) bool { return c.Key() == owner.Key() }) {
			return false
		}
		isParameter := field.Line() <= field.Owner().HeadEnd()
		return isParameter || !slices.ContainsFunc(f.Edges(call), func(e graph.Edge) bool { return e.Kind == graph.Constructs })
	})
}

func (r *renaming) write(f *file, at uint32, roles role) {
	pieces := []patch.Piece{patch.Successor(r.name, f.Path(), at)}
	if n := f.nodeAt(at); strings.HasPrefix(n.Kind, "shorthand_") || n.Parent != nil && n.Parent.Kind == "shorthand_field_initializer" {
		switch roles {
		case asKey:
			pieces = append(pieces, patch.Text(": "+r.old))
		case asValue:
			pieces = slices.Insert(pieces, 0, patch.Text(r.old+": "))
		}
		if roles != asBoth { // Its two meanings part ways.
			r.intent.exempt[patch.Place{Path: f.Path(), Offset: at}] = slices.ContainsFunc(f.edgesAt(at), func(e graph.Edge) bool { return e.To.IsZero() || !r.has(e.To) })
		}
	}
	r.Replace(f.Path(), at, at+uint32(len(r.old)), pieces...)
}
