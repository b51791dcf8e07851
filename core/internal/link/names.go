package link

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// A referent is one thing that a name may mean: a declaration, or else a value
// that has none, such as a module or a foreign name. With neither it is open.
type referent struct {
	decl Decl
	env  env // of the type that decl was found in
	// isMember is false for what a member is only an alias of.
	isMember bool
	value    *typ
	// foreign is the dotted name of something outside the project and the library.
	foreign string
}

var (
	starName    = nameOf(facts.Star)
	wholeExport = nameOf(facts.WholeExport)
	metaclass   = nameOf(facts.Metaclass)
	newMember   = nameOf(facts.NewMember)
)

func (r *resolver) push(found referent) { r.found = append(r.found, found) }

// refer pushes what a reference means: at least one referent, unless it is known to mean nothing.
func (r *resolver) refer(s *scope, id exprID) {
	switch e := s.Exprs[id]; e.Op {
	case facts.OpName:
		if n, q := s.name(e.A), (query{from: s, mode: e.Mode}); !r.inModule(s, n, q) && !r.everywhere(s, n, q) {
			r.push(referent{})
		}
	case facts.OpImplicit:
		r.implicit(s, e)
	case facts.OpDecl:
		d := Decl{s.Unit, declID(e.A)}
		if d.Facts().Is(facts.Local) {
			r.pushDecl(d, query{mode: e.Mode})
		} else {
			r.pushKey(s.module, d.Key(), query{from: s, mode: e.Mode})
		}
	case facts.OpImport:
		r.imported(s, e)
	case facts.OpMember:
		r.members(r.receiver(s, exprID(e.A)), s.name(e.B), query{from: r.asker, mode: e.Mode})
	case facts.OpClassOf:
		if t := r.bound(r.eval(s, exprID(e.A))); t.kind == instanceKind {
			r.push(referent{decl: t.decl})
		} else if t.kind == opaqueKind {
			r.push(referent{foreign: t.text})
		}
	case facts.OpSuper:
		if bases := r.ancestors(r.eval(s, exprID(e.A)).decl); len(bases) > 0 && bases[0].kind == instanceKind {
			r.push(referent{decl: bases[0].decl})
		}
	default:
		r.push(referent{})
	}
}

// inModule pushes what a name means at the top of a file, and reports whether it means anything there.
func (r *resolver) inModule(s *scope, n name, q query) bool {
	file := s.module.key.member(s.file)
	return r.pushKey(s.module, file.member(n.hash), q) || r.pushKey(s.module, s.module.key.member(n.hash), q) ||
		r.throughStars(s.module, file, n, q) || r.throughStars(s.module, s.module.key, n, q)
}

// everywhere is inModule for the names that all files see.
func (r *resolver) everywhere(s *scope, n name, q query) bool {
	for _, specifier := range s.Rules.Globals {
		if m := r.projectModule(r.asker, specifier); m != nil && m != s.module && r.pushKey(m, m.key.member(n.hash), q) {
			return true
		}
	}
	if r.libraryGlobal(n, q.mode) || r.misguessedImport(s, n) {
		return true
	}
	if q.mode&facts.OrModule == 0 || s.Rules.Includes && len(r.declsOf(nil, s.module, s.module.key.member(n.hash).scoped())) > 0 {
		return false
	}
	if m := r.importedModule(s, n.text); m != nil {
		r.push(referent{value: moduleType(m)})
	} else {
		r.push(referent{foreign: n.text, value: foreign(foreignKind, n.text)})
	}
	return true
}

func (r *resolver) libraryGlobal(n name, mode facts.Mode) bool {
	rules := r.asker.Rules
	for _, specifier := range rules.Globals {
		if m := libraryModule(rules, "", specifier); m != nil && r.pushKey(m, m.key.member(n.hash), query{from: r.asker, mode: mode}) {
			return true
		}
	}
	return false
}

// misguessedImport finds the import whose module declares the name, though its path suggests another.
func (r *resolver) misguessedImport(s *scope, n name) bool {
	// Such imports come first in a file.
	for i := 1; i < len(s.Facts.Decls) && s.Facts.Decls[i].Kind == facts.Alias; i++ {
		if d := &s.Facts.Decls[i]; d.Is(facts.GuessedName) {
			if m := r.importedAs(s, d, n.text); m != nil {
				r.push(referent{value: moduleType(m)})
				return true
			}
		}
	}
	return false
}

// importedAs returns the module of an import, if that is in the project and declares the name.
func (r *resolver) importedAs(s *scope, alias *facts.Decl, declaredName string) *module {
	if m := r.projectModule(s, s.name(s.Exprs[alias.Value].A).text); m != nil && len(m.units) > 0 && m.units[0].Facts.Package == declaredName {
		return m
	}
	return nil
}

// projectModule returns the module of the project that a file means by a specifier, or nil.
func (r *resolver) projectModule(s *scope, specifier string) *module {
	if s.library {
		return nil
	}
	m, ok := s.modules[specifier]
	if !ok {
		id := r.program.layout(s.Rules).Resolve(s.Path, specifier)
		if m = r.program.modules[id]; m == nil && id != "" && s.Rules.Submodule != nil {
			m = newModule(id, nil) // a package that has only other modules in it
		}
		if s.modules == nil {
			s.modules = map[string]*module{}
		}
		s.modules[specifier] = m
		if s == r.linking {
			r.imports = append(r.imports, Import{specifier, id})
			r.reads.add(ModuleKey(id).read()) // whether it has files
		}
	}
	return m
}

func libraryModule(rules *Rules, from, specifier string) *module {
	l := rules.Library
	if l == nil {
		return nil
	}
	question := [2]string{from, specifier}
	if m, ok := l.resolved.Load(question); ok {
		return m.(*module)
	}
	l.once.Do(func() { l.open(rules) })
	var m *module
	if load := l.modules[l.layout.Resolve(from, specifier)]; load != nil {
		m = load()
		l.resolved.Store(question, m)
	} else if l.Platform != nil {
		return libraryModule(l.Platform, from, specifier)
	}
	return m
}

// importedModule returns the module that a file means by a specifier, in the project or the library.
func (r *resolver) importedModule(s *scope, specifier string) *module {
	if s.library {
		return libraryModule(s.Rules, s.Path, specifier)
	}
	if m := r.projectModule(s, specifier); m != nil || isRelative(specifier) {
		return m
	}
	return libraryModule(s.Rules, "", specifier)
}

func isRelative(specifier string) bool { return specifier == "" || specifier[0] == '.' }

func (r *resolver) imported(s *scope, e facts.Expr) {
	specifier, member := s.name(e.A).text, s.name(e.B)
	if s.Rules.Packages {
		r.packaged(s, specifier, member)
		return
	}
	if specifier == facts.Opened {
		r.push(referent{value: r.opened(s)})
		return
	}
	if s.Rules.Includes && IsInclude(specifier) {
		r.includedFile(s, specifier)
		return
	}
	q := query{from: s, outside: true}
	switch m := r.importedModule(s, specifier); {
	case m == nil && s.Rules.Separators != "" && r.qualified(s, specifier, member.text, query{from: s}):
	case m == nil && isRelative(specifier):
		r.push(referent{})
	case m == nil:
		if member.text != "" && member.text != facts.DefaultAlias {
			specifier += "." + member.text
		}
		r.push(referent{foreign: specifier, value: foreign(foreignKind, specifier)})
	case member.text != "":
		if r.moduleMember(m, member, q) {
			return
		}
		// A project may declare into a module of the library, such as the global one.
		if extended := libraryModule(s.Rules, "", specifier); extended != nil && s.Rules.Nominal {
			m = extended
		}
		r.members(moduleType(m), member, q)
	case e.Mode&facts.Whole == 0 || !r.pushKey(m, m.key.member(wholeExport.hash), q):
		r.push(referent{value: moduleType(m)})
	}
}

// moduleMember pushes what a name means to those who import a module, and reports whether it means anything.
func (r *resolver) moduleMember(m *module, n name, q query) bool {
	q.outside = true
	if r.pushKey(m, m.key.member(n.hash), q) || r.throughStars(m, m.key, n, q) {
		return true
	}
	if child := r.submodule(m, n.text); child != nil {
		r.push(referent{value: moduleType(child)})
		return true
	}
	mark := len(r.found)
	switch whole := r.pushKey(m, m.key.member(wholeExport.hash), q); {
	case n.text == facts.DefaultAlias && !whole && r.asker.Rules.ExplicitExports:
		r.push(referent{value: moduleType(m)})
	case !whole:
		return false
	case n.text != facts.DefaultAlias:
		r.members(r.popType(mark), n, query{from: q.from})
	}
	return true
}

func (r *resolver) submodule(m *module, child string) *module {
	rules := r.asker.Rules
	if rules.Submodule == nil {
		return nil
	}
	if id, ok := strings.CutPrefix(m.id, libraryPrefix); ok {
		return libraryModule(rules, "", rules.Submodule(id, child))
	}
	return r.projectModule(r.asker, rules.Submodule(m.id, child))
}

// throughStars pushes what the wildcard imports or exports under a key offer of a name.
func (r *resolver) throughStars(m *module, parent Key, n name, q query) bool {
	var buffer [8]Decl
	stars := r.declsOf(buffer[:0], m, parent.member(starName.hash))
	if len(stars) == 0 || !r.visit(parent.member(^n.hash)) {
		return false
	}
	defer r.leave()
	for _, star := range slices.Backward(stars) { // a later one wins
		if !q.sees(star) || r.hides(star, n) || n.text == facts.DefaultAlias && star.Facts().Is(facts.ExportOnly) {
			continue
		}
		s := r.scope(star.Unit)
		public := query{from: q.from, mode: q.mode, outside: true, public: !star.Facts().Is(facts.Transparent)}
		value := s.Exprs[star.Facts().Value]
		if value.Op != facts.OpImport || value.B != 0 {
			if t := r.hopInto(s, star.Facts().Value); r.member(t, t, n, public) {
				return true
			}
			continue
		}
		source := r.importedModule(s, s.name(value.A).text)
		if source != nil && (r.pushKey(source, source.key.member(n.hash), public) || r.throughStars(source, source.key, n, public)) {
			return true
		}
	}
	return false
}

// hides reports whether a wildcard leaves a name out. Its list holds a parameter for each that it does.
func (r *resolver) hides(star Decl, n name) bool {
	code := star.Unit.Facts.Code()
	return slices.ContainsFunc(code.List(star.Facts().List), func(hidden exprID) bool { return star.Unit.hashes[code.Exprs[hidden].B] == n.hash })
}

// maxAliases bounds a chain of imports and exports.
const maxAliases = 64

// visit starts following an alias, unless that would go round in a circle. leave ends it.
func (r *resolver) visit(key Key) bool {
	if len(r.visiting) >= maxAliases || slices.Contains(r.visiting, key) || !r.spend() {
		return false
	}
	r.visiting = append(r.visiting, key)
	return true
}

func (r *resolver) leave() { r.visiting = r.visiting[:len(r.visiting)-1] }

// pushDecl pushes a declaration or, for an alias, what it leads to. It reports whether there was anything.
func (r *resolver) pushDecl(d Decl, q query) bool {
	decl := d.Facts()
	if decl.Kind != facts.Alias {
		r.push(referent{decl: d, isMember: q.member})
		return true
	}
	r.touch(d)
	s := r.scope(d.Unit)
	if decl.Is(facts.GuessedName) && r.projectModule(s, s.name(s.Exprs[decl.Value].A).text) != nil && r.importedAs(s, decl, d.Name()) == nil {
		return false
	}
	if !r.visit(Key(d.identity())) {
		return false
	}
	mark, outer := len(r.found), r.wanted
	r.wanted = q.mode
	r.refer(s, decl.Value)
	r.wanted = outer
	r.leave()
	return len(r.found) > mark
}

// popType pops the referents above a mark, and returns the type of a value that may be any of them.
func (r *resolver) popType(mark int) *typ {
	if overloads := r.overloadSet(mark); overloads != nil {
		r.found = r.found[:mark]
		return overloads
	}
	union := none
	for i := mark; i < len(r.found); i++ {
		found := r.found[i]
		if i > mark && found.decl.Unit != nil && isOneValue(r.found[i-1], found) {
			continue
		}
		union = either(union, r.typeOf(found))
	}
	if len(r.found) == mark {
		return unknown
	}
	r.found = r.found[:mark]
	return union
}

// isOneValue reports whether b only adds to a: another overload, or another part of a merged type.
func isOneValue(a, b referent) bool {
	if a.decl.Unit == nil || a.decl.Key() != b.decl.Key() || a.decl == b.decl {
		return false
	}
	first, second := a.decl.Facts(), b.decl.Facts()
	return first.Is(facts.Overload) || first.Kind == facts.Namespace || second.Kind == facts.Namespace ||
		first.Kind.IsType() && second.Kind.IsType()
}

func (r *resolver) typeOf(found referent) *typ {
	d := found.decl
	switch {
	case found.value != nil:
		return found.value
	case d.Unit == nil:
		return unknown
	}
	switch kind := d.Facts().Kind; {
	case kind == facts.Module:
		return moduleType(r.moduleOf(d.Unit))
	case kind.IsCallable():
		return declared(functionKind, d, found.env)
	case kind == facts.TypeParam:
		return classOf(substitute(declared(paramKind, d, nil), found.env))
	case d.Facts().Is(facts.Singleton):
		return declared(instanceKind, d, nil)
	case found.isMember && d.Unit.Rules.Includes && d.Facts().Is(facts.Transparent) && d.Facts().TypeParams == 0:
		return classOf(substitute(r.content(d), found.env)) // it may mention the type parameters of its class
	case kind.IsType() || kind == facts.Namespace:
		return compose(classKind, 0, declared(instanceKind, d, nil))
	case kind == facts.Property && !d.Facts().Is(facts.Getter):
		return r.described(substitute(r.content(d), found.env))
	}
	return substitute(r.content(d), found.env)
}
