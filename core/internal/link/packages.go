package link

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// packaged pushes what a dotted name means where Rules.Packages holds: a package, a
// member of one, or a member of a class. The member may be empty.
func (r *resolver) packaged(s *scope, specifier string, member name) {
	if member.text == "" {
		if m := r.packageNamed(s, specifier); m != nil {
			r.push(referent{value: moduleType(m)})
			return
		}
		dot := strings.LastIndexByte(specifier, '.')
		specifier, member = specifier[:max(dot, 0)], nameOf(specifier[dot+1:])
	}
	q := query{from: s, outside: true}
	for _, m := range [...]*module{r.packageNamed(s, specifier), libraryModule(s.Rules, "", specifier)} {
		if m != nil && r.pushKey(m, m.key.member(member.hash), q) || r.facade(s, m, member) {
			return
		}
	}
	full := strings.TrimPrefix(specifier+"."+member.text, ".")
	if s.Rules.RelativePackages {
		if m := r.packageNamed(s, full); m != nil {
			r.push(referent{value: moduleType(m)})
			return
		}
	}
	if specifier != "" && strings.Count(specifier, ".") < maxAliases {
		mark, wanted := len(r.found), r.wanted
		r.wanted = facts.NotCalled
		r.packaged(s, specifier, name{})
		r.wanted = wanted
		if outer := r.popType(mark); outer.kind != foreignKind && (outer.kind != moduleKind || isFacade(s, specifier)) {
			r.members(outer, member, query{from: s})
			return
		}
	}
	r.push(referent{foreign: full, value: foreign(foreignKind, full)})
}

// packageNamed returns the package that a file means by a name, or nil.
func (r *resolver) packageNamed(s *scope, specifier string) *module {
	if specifier == "" && s.Rules.RelativePackages {
		return s.module
	}
	if m := r.importedModule(s, specifier); m != nil || !s.Rules.RelativePackages {
		return m
	}
	for outer := s.Facts.Package; outer != ""; outer = outer[:max(strings.LastIndexByte(outer, '.'), 0)] {
		if m := r.projectModule(s, outer+"."+specifier); m != nil {
			return m
		}
	}
	return nil
}

func isFacade(s *scope, name string) bool {
	return s.Rules.Facade != "" && strings.HasSuffix(name, s.Rules.Facade)
}

// facade pushes a package of the project, if a name that it lacks may stand for it.
func (r *resolver) facade(s *scope, m *module, n name) bool {
	if m == nil || s.library || !isFacade(s, n.text) {
		return false
	}
	r.push(referent{value: moduleType(m)})
	return true
}

// seesExtension reports whether the asking file has an extension of another in scope.
func (r *resolver) seesExtension(d Decl) bool {
	s, decls := r.asker, d.Unit.Facts.Decls
	if !d.Facts().Is(facts.Exported) && d.Facts().Is(facts.FileScoped|facts.Local) {
		return false
	}
	for id := d.Facts().Parent; id != 0; id = decls[id].Parent {
		switch holder := (Decl{d.Unit, id}); {
		case isSingleton(holder): // it must be imported from, or opened
			return strings.Contains(s.Facts.Names.Text, holder.Name())
		case decls[id].Parent == 0 && (id != d.Facts().Parent || !s.Rules.BareCalls): // it may be inherited
			return d.Facts().Is(facts.Exported)
		}
	}
	return d.Unit.Module == s.Module || slices.ContainsFunc(s.Exprs, func(e facts.Expr) bool {
		return e.Op == facts.OpImport && (e.B == 0 || s.name(e.B).text == d.Name() || d.Facts().Parent != 0) &&
			r.packageNamed(s, s.name(e.A).text) == r.moduleOf(d.Unit)
	})
}

// importedOrRelaxed pushes what a member that t lacks may still be: a variable that
// is called, or an extension that the file imports from elsewhere or under another name.
func (r *resolver) importedOrRelaxed(t *typ, n name, q query) bool {
	s, mark := r.asker, len(r.found)
	if !s.Rules.Packages || !s.Rules.Extensions || t.kind <= noneKind || t.kind == foreignKind || isCapitalized(n.text) {
		return false
	}
	if q.isInvoked() && r.memberOrExtension(t, n, q.relaxed()) {
		return true
	}
	r.pushKey(s.module, s.module.key.member(s.file).member(n.hash), q)
	r.found = r.found[:mark+len(slices.DeleteFunc(r.found[mark:], func(f referent) bool {
		if f.decl.Unit == nil || f.decl.Facts().Receiver == 0 {
			return f.foreign == ""
		}
		receiver := r.hop(f.decl, f.decl.Facts().Receiver)
		return receiver.kind != opaqueKind && r.fits(t, receiver) == no
	}))]
	return len(r.found) > mark
}

// twinsRead is read by whatever chose between twins by the manifests.
const twinsRead readKey = 1
