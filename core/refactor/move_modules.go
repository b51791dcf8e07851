package refactor

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// moveModular is the move of a symbol in the languages whose every file is a module: TypeScript, JavaScript and Python.
func (m *moving) moveModular(s graph.Symbol) {
	f, name := m.from, s.Name()
	m.checkMovable(s)
	isType := factsOf(s).Kind == facts.Interface || factsOf(s).Kind == facts.Type
	arrival := func(in *file) imported {
		return imported{name: name, member: name, specifier: m.specifierOf(in.Path(), m.to.path, in), isType: f.language == script && isType && len(m.blocks) == 1}
	}
	isUsedAtLoad := m.bringDependencies(name)
	for _, e := range s.Incoming() {
		switch user := m.open(e.From); {
		case m.hold(user.Path(), e.Offset()):
		case user == f:
			m.export(m.blocks)
			if n := f.NodeOf(e); isAssigned(n) {
				refuse("%s is assigned at %s, which an import cannot be", name, f.at(n))
			} else {
				isUsedAtLoad = isUsedAtLoad || runsAtLoad(n)
			}
		case user == m.to.file && runsAtLoad(user.NodeOf(e)) && e.Kind != graph.Imports && (f.language == python || !isHoisted(m.blocks[0])):
			refuse("%s needs %s as it loads, at line %d, before the place where that would be", user.Path(), name, e.Line)
		case m.isMemberUse(e) && e.Kind != graph.Imports:
			m.redirectQualified(user, user.NodeOf(e), arrival(user))
		}
	}
	f.header().want(arrival(f))
	m.redirectImports(name, arrival)
	m.doubtStrings(s)
	if f.language == python || isUsedAtLoad {
		m.forbidCycles(isLoadedAtOnce)
	}
}

// isOwnPlace reports whether n is an import.meta that is asked where its file is.
func isOwnPlace(n *node) bool {
	return n.Kind == "meta_property" && wordlist.Has("url dirname filename resolve", n.Parent.Get(syntax.Target).Text())
}

func isHoisted(b block) bool {
	return contains(b.node, func(n *node) bool { return n.Kind == "function_declaration" && scope.Function(n) == nil })
}

// isLoadedAtOnce reports whether an import runs as its file loads.
func isLoadedAtOnce(e graph.Edge) bool {
	return e.From.IsFile() && !strings.HasPrefix(e.Text(), "import type ") && (e.From.Dialect() != "python" || !strings.HasPrefix(e.Text(), " "))
}

func (m *moving) checkMovable(s graph.Symbol) {
	for _, f := range []*file{m.from, m.to.file} {
		if f == nil {
			continue
		}
		isCommon := contains(f.Tree.Root, func(n *node) bool {
			return n.Is(syntax.Member) && (n.Text() == "module.exports" || n.Get(syntax.Value).Text() == "exports")
		})
		if f.language == script && (isCommon || f.Decl().Unit.Facts.Traits&facts.Script != 0 && !isBlank(f.Tree.Source)) {
			refuse("%s is a script or a CommonJS module; symbols move only between ES modules", f.Path())
		}
	}
	for _, b := range m.blocks {
		statement := b.node
		for statement.Parent != nil && statement.Parent.Parent != nil {
			statement = statement.Parent
		}
		switch {
		case b.file != m.from || statement.Start < b.start || statement.End > b.end:
			refuse("%s is declared under a condition, or in several files", describe(s))
		case strings.HasPrefix(statement.Text(), "export default"):
			refuse("%s is the default export of its file; move the file instead", describe(s))
		case b.language == python && len(m.blocks) > 1 && s.IsAssignment():
			refuse("%s is assigned more than once", describe(s))
		}
	}
	for other := range everyDeclOf(m.to.file) {
		if other.Name() == s.Name() && factsOf(other).Parent == 0 && factsOf(other).Kind != facts.Alias {
			refuse("%s is taken by %s", s.Name(), describe(other))
		}
	}
}

func everyDeclOf(f *file) func(func(graph.Symbol) bool) {
	if f == nil {
		return func(func(graph.Symbol) bool) {}
	}
	return everyDecl(f.Symbol)
}

// isAssigned reports whether a name is given a new value.
func isAssigned(n *node) bool {
	n = scope.ScriptPattern(n)
	for scope.Is(n.Parent, "pattern_list", "tuple_pattern", "expression_list") {
		n = n.Parent
	}
	return n.Part == syntax.Target && n.Parent.Is(syntax.Assign, syntax.Loop) || scope.Is(n.Parent, "update_expression", "inc_statement", "dec_statement", "global_statement")
}

// export makes declarations visible to other files, if they are not.
func (m *moving) export(all blocks) {
	for _, b := range all {
		at := b.Tree.Around(b.code, b.code+1)
		for at.Parent != nil && at.Parent.Parent != nil {
			at = at.Parent
		}
		if b.language == script && at.Kind != "export_statement" && !m.respelled[at] {
			m.respelled[at] = true
			m.Replace(b.Path(), at.Start, at.Start+1, patch.Text("export "), patch.Copy(b.Path(), at.Start, at.Start+1))
		}
	}
}

// bringDependencies has the target import what the moved code names, and reports whether that runs as a file loads.
func (m *moving) bringDependencies(moved string) (isUsedAtLoad bool) {
	f, imports := m.from, m.from.imports()
	contains(f.Tree.Root, func(n *node) bool {
		if isOwnPlace(n) && m.hold(f.Path(), n.Start) {
			m.doubt(f.Path(), f.LineOf(n), "import.meta depends on the file that it is in")
		}
		return false
	})
	for _, n := range m.freeNames(f) {
		name := n.Text()
		if wordlist.Has("__name__ __file__ __package__ globals __dirname __filename", name) {
			m.doubt(f.Path(), f.LineOf(n), name+" depends on the file that it is in")
		}
		for _, i := range imports {
			if i.name != name || i.reexport || m.hold(f.Path(), i.statement.Start) || scope.Function(i.statement) != nil {
				continue
			} else if i.statement.Parent.Parent != nil {
				i = f.withGuard(i)
			}
			if module := f.moduleAt(i.source); !isSource(module) || module.Path() != m.to.path || i.member == "" {
				i.specifier = m.carried(f, i.source, m.to.path)
				m.to.want(i)
			}
		}
		if name != moved && m.importFromSource(n, moved) && runsAtLoad(n) {
			isUsedAtLoad = true
		}
	}
	for _, source := range f.specifiers() {
		if m.hold(f.Path(), source.Start) {
			f.respecify(source, m.carried(f, source, m.to.path))
		}
	}
	if i := slices.IndexFunc(f.Tree.Root.Children, func(n *node) bool { return n.Kind == "future_import_statement" }); i >= 0 && m.to.file == nil {
		m.to.preamble = f.Tree.Root.Children[i].Text() + "\n\n"
	} else if i >= 0 && scope.Child(m.to.file.Tree.Root, "future_import_statement") == nil {
		m.doubt(m.to.path, 1, "the code was written under `"+f.Tree.Root.Children[i].Text()+"`, which this file lacks")
	}
	m.checkNoClash()
	return isUsedAtLoad
}

// importFromSource has the target import a name from the file that the code leaves, and reports whether that declares it.
func (m *moving) importFromSource(n *node, moved string) (isDeclared bool) {
	f, name := m.from, n.Text()
	for d := range everyDecl(f.Symbol) {
		if d.Name() != name || !isTopLevel(d) || factsOf(d).Kind == facts.Alias {
			continue
		} else if isAssigned(n) || f.language == python && strings.Contains(f.Tree.Source, "global "+name) {
			refuse("%s is assigned, which an import cannot be, and %s uses it", name, moved)
		}
		if !d.IsExported() || f.language == script && !strings.Contains(f.Tree.Source, "export {") {
			m.export(blocks{{file: f, code: factsOf(d).Start}})
		}
		isType := f.language == script && !slices.ContainsFunc(d.Twins(), func(t graph.Symbol) bool { return factsOf(t).Kind != facts.Interface && factsOf(t).Kind != facts.Type })
		m.to.want(imported{name: name, member: name, specifier: m.specifierOf(m.to.path, f.Path(), f), isType: isType})
		isDeclared = true
	}
	return isDeclared
}

// withGuard returns an import that is only for type checkers with its test. It refuses any other that has a condition.
func (f *file) withGuard(i imported) imported {
	block := i.statement.Parent
	test := block.Parent.Get(syntax.Test).Text()
	if block.Part != syntax.Body || block.Parent.Parent.Parent != nil || !strings.HasSuffix(test, "TYPE_CHECKING") || strings.Contains(test, " ") {
		refuse("%s is imported under a condition, at %s", i.name, f.at(i.statement))
	}
	root, _, _ := strings.Cut(test, ".")
	i.guard, i.needs = test, slices.DeleteFunc(f.imports(), func(other imported) bool { return other.name != root })
	return i
}

// checkNoClash refuses to import a name that the target declares.
func (m *moving) checkNoClash() {
	for d := range everyDeclOf(m.to.file) {
		if factsOf(d).Kind != facts.Alias && isTopLevel(d) && slices.ContainsFunc(m.to.wanted, func(i imported) bool { return i.name == d.Name() }) {
			refuse("the moved code needs another %s than %s", d.Name(), describe(d))
		}
	}
}

// redirectQualified turns `module.name` into a name that is imported from the new place.
func (m *moving) redirectQualified(user *file, name *node, arrival imported) {
	if name.Parent == nil || scope.IsFirst(name) {
		return
	}
	qualifier := user.Tree.Source[name.Parent.Start:scope.Children(name.Parent)[0].End]
	isSourceModule := func(i imported) bool {
		module := user.moduleAt(i.source)
		if user.language == python && i.member != "" {
			module = user.moduleAt(i.item)
		}
		return (i.name == qualifier || i.specifier == qualifier) && isSource(module) && module.Path() == m.from.Path()
	}
	if !slices.ContainsFunc(user.imports(), isSourceModule) {
		return
	}
	if isAssigned(name.Parent) {
		refuse("%s is assigned at %s, which an import cannot be", name.Text(), user.at(name))
	}
	if user.replace(name.Parent, user.copy(name)); user != m.to.file {
		user.header().want(arrival)
	}
	user.header()
}

// redirectImports has those who import the symbol from its old file do so from the new one.
func (m *moving) redirectImports(name string, arrival func(*file) imported) {
	done := map[*file]bool{}
	for _, e := range m.from.Incoming(graph.Imports) {
		user := m.open(e.From)
		if done[user] {
			continue
		}
		done[user] = true
		isFromSource := func(source *node) bool {
			module := user.moduleAt(source)
			return isSource(module) && module.Path() == m.from.Path()
		}
		for _, i := range user.imports() {
			if isFromSource(i.source) && (i.member == name || i.member == "*") {
				m.redirectImport(user, i, arrival(user))
			}
		}
		for statement := range user.Tree.Root.Code() {
			if source := scope.Child(statement, "string"); strings.HasPrefix(statement.Text(), "export * from") && isFromSource(source) && user != m.to.file && m.blocks[0].symbol.IsExported() {
				again := arrival(user)
				again.reexport = true
				user.header().want(again)
			}
		}
	}
}

func (m *moving) redirectImport(user *file, i, arrival imported) {
	h := user.header()
	if i.member == "*" {
		if user != m.to.file {
			h.want(arrival)
		}
		return
	}
	arrival.name, arrival.reexport, arrival.isType = i.name, i.reexport, i.isType
	switch m.export(m.blocks); {
	case user == m.to.file && i.name != i.member:
		refuse("%s calls it %s", user.Path(), i.name)
	case user == m.to.file:
		h.dropped[i.item] = true
	default:
		user.replaceImport(i, arrival)
	}
}

// replaceImport puts a statement of its own in the place of one imported name.
func (f *file) replaceImport(i, with imported) {
	h, text := f.header(), f.Tree.Source
	if !slices.ContainsFunc(f.imports(), func(other imported) bool { return other.statement == i.statement && other.item != i.item }) {
		if i.member == with.member {
			f.respecify(i.source, with.specifier)
		} else {
			f.replace(i.statement, patch.Text(h.statementOf([]imported{with})))
		}
		return
	}
	h.dropped[i.item] = true
	f.insert(lineEnd(text, i.statement.End-1), lineBreakAtEnd(text, i.statement)+indentOf(text, i.statement.Start)+h.statementOf([]imported{with})+"\n")
}

// lineBreakAtEnd returns the one that a statement on the last line of its file lacks.
func lineBreakAtEnd(text string, n *node) string {
	if !strings.Contains(text[n.End-1:], "\n") {
		return "\n"
	}
	return ""
}

// doubtStrings lists the strings that give the dotted path of a Python symbol, as settings and mocks do.
func (m *moving) doubtStrings(s graph.Symbol) {
	if m.from.language == python {
		m.doubtDotted(m.dottedName(s.Path(), m.from) + "." + s.Name())
	}
}

func (j *job) doubtDotted(name string) {
	for _, line := range j.linesWith(name) {
		rest := strings.TrimPrefix(line.Text[line.Offset:], name)
		if line.Offset > 0 && strings.ContainsAny(line.Text[line.Offset-1:line.Offset], `"'`) && rest != "" && strings.ContainsAny(rest[:1], `"'.:`) {
			j.doubt(line.Path, line.Number, "a string that gives the old place")
		}
	}
}
