package link

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// declTarget returns the target for a declaration. One of the library goes by its spelling, if it has one.
func (l *linker) declTarget(d Decl, spelling string) target {
	t := target{key: d.Key(), variant: d.Unit.Variant(d.ID), tier: Resolved}
	if d.Unit.library {
		if spelling == "" {
			spelling = l.externalName(d)
		}
		if t = l.externalTarget(spelling); d.Facts().Parent == 0 && d.Facts().Owner == 0 && l.isGlobal(d.Unit) {
			t.role = ifCalled
		}
	}
	if d.Facts().Kind.IsType() {
		t.class = d
	}
	return t
}

func (l *linker) externalTarget(name string) target {
	index, ok := l.externals[name]
	if !ok {
		index = uint32(len(l.externals))
		l.externals[name] = index
	}
	return target{key: ExternalKey(name), variant: index, tier: Resolved}
}

func (l *linker) moduleTarget(m *module) target {
	t := target{key: m.key, tier: Resolved}
	l.record(m.key.read())
	switch {
	case len(m.units) == 0:
		return target{}
	case m.units[0].library:
		t = l.externalTarget(libraryName(m.units[0]))
	}
	t.role = ifImported
	return t
}

// libraryName returns the name by which importers know the module of a library unit.
func libraryName(u *Unit) string {
	_, full := u.Rules.Library.layout.Name(strings.TrimPrefix(u.Module, libraryPrefix))
	return full
}

// isGlobal reports whether every file sees the names of a library unit.
func (r *resolver) isGlobal(u *Unit) bool {
	return slices.ContainsFunc(u.Rules.Globals, func(specifier string) bool {
		m := libraryModule(u.Rules, "", specifier)
		return m != nil && m.id == u.Module
	})
}

// externalName returns the dotted name of a library declaration. Built-ins go without a module,
// and a stand-in for a package's has "$$" for the dot.
func (r *resolver) externalName(d Decl) string {
	name, ok := r.externalNames[d]
	if !ok {
		if name = strings.Replace(d.Unit.Facts.QualifiedName(d.ID), "$$", ".", 1); !r.isGlobal(d.Unit) {
			name = libraryName(d.Unit) + "." + name
		}
		r.externalNames[d] = name
	}
	return name
}

// spelling returns the dotted name by which a file reaches a library declaration through
// its imports, or "". People know `os.path.join`, not the module that really declares it.
func (l *linker) spelling(s *scope, reference exprID, d Decl) string {
	if !d.Unit.library || d.Facts().Parent != 0 || d.Facts().Owner != 0 || l.isGlobal(d.Unit) {
		return ""
	}
	return l.importPath(s, s.Exprs[reference])
}

func (l *linker) importPath(s *scope, e facts.Expr) string {
	if e.Op == facts.OpMember {
		if outer := l.importPath(s, s.Exprs[e.A]); outer != "" {
			return outer + "." + s.name(e.B).text
		}
		return ""
	}
	if e = importBehind(s, e); e.Op != facts.OpImport || l.projectModule(s, s.name(e.A).text) != nil {
		return ""
	}
	return strings.TrimSuffix(s.name(e.A).text+"."+s.name(e.B).text, ".")
}

// namesModule reports whether a reference is to an imported module as a whole.
func (l *linker) namesModule(s *scope, e facts.Expr) bool {
	e = importBehind(s, e)
	return e.Op == facts.OpImport && e.B == 0
}

// importBehind returns the import of its own file that a name stands for, or else the name itself.
func importBehind(s *scope, e facts.Expr) facts.Expr {
	var buffer [8]Decl
	decls := buffer[:0]
	switch e.Op {
	case facts.OpDecl:
		decls = append(decls, Decl{s.Unit, declID(e.A)})
	case facts.OpName:
		decls = s.module.appendDecls(decls, s.module.key.member(s.file).member(s.hashes[e.A]))
		decls = s.module.appendDecls(decls, s.module.key.member(s.hashes[e.A]))
	}
	for _, d := range decls {
		if d.Unit == s.Unit && d.Facts().Kind == facts.Alias {
			return s.Exprs[d.Facts().Value]
		}
	}
	return e
}
