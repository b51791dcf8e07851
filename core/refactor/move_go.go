package refactor

import (
	"go/build"
	"go/token"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// A goPackage is one that exists, or that a move makes.
type goPackage struct{ name, path, module string }

func (j *job) packageOf(s graph.Symbol) goPackage {
	_, importPath := j.snapshot.Program().ModuleName(s.Decl().Unit)
	return goPackage{s.Decl().Unit.Facts.Package, importPath, moduleOf(s)}
}

// packageAt returns the package that a Go file at a path belongs to, if its code comes from another.
func (j *job) packageAt(to string, from *file) goPackage {
	if file, ok := j.snapshot.File(to); ok {
		return j.packageOf(file)
	} else if folderOf(to) == folderOf(from.Path()) {
		return j.packageOf(from.Symbol)
	}
	for _, sibling := range j.snapshot.Checkout().Below(folderOf(to)) {
		if file, ok := j.snapshot.File(sibling); ok && file.Dialect() == "go" && folderOf(sibling) == folderOf(to) && !isGoTest(file) && !strings.Contains(file.Decl().Unit.Facts.Constraint, "ignore") {
			return j.packageOf(file)
		}
	}
	name := path.Base(folderOf(to))
	golang.checkName(name)
	return goPackage{name: name, path: path.Join(j.packageOf(from.Symbol).path, relative(from.Path(), folderOf(to)))}
}

func (p goPackage) imported() imported { return imported{name: p.name, specifier: p.path} }

// buildsOf returns a mark of the builds that take a Go file by its name: those of tests, or of one system or processor.
func buildsOf(file string) string {
	stem, isTest := strings.CutSuffix(strings.TrimSuffix(path.Base(file), ".go"), "_test")
	nowhere := build.Context{GOOS: "none", GOARCH: "none", OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader("package p")), nil }}
	mark := ""
	for matches, _ := nowhere.MatchFile(".", stem+".go"); !matches && stem != ""; matches, _ = nowhere.MatchFile(".", stem+".go") {
		cut := max(strings.LastIndexByte(stem, '_'), 0)
		stem, mark = stem[:cut], stem[cut:]+mark
	}
	if isTest {
		mark += "_test"
	}
	return mark
}

func checkSameBuilds(from *file, to, constraint string) {
	if buildsOf(from.Path()) != buildsOf(to) || from.Decl().Unit.Facts.Constraint != constraint {
		refuse("%s is not built under the same conditions as %s", to, from.Path())
	}
}

func (m *moving) moveGo(s graph.Symbol) {
	target, constraint := m.packageAt(m.to.path, m.from), m.from.Decl().Unit.Facts.Constraint
	isWithin := target.module == moduleOf(s)
	if isWithin { // Methods and variants in other files stay where they are.
		m.blocks = slices.DeleteFunc(m.blocks, func(b block) bool { return b.file != m.from })
	} else if factsOf(s).Owner != 0 {
		refuse("a method cannot leave the package of its type")
	}
	if m.to.file != nil {
		constraint = m.to.file.Decl().Unit.Facts.Constraint
	} else if m.to.preamble = licenceOf(m.from) + "package " + target.name + "\n\n"; constraint != "" {
		m.to.preamble = licenceOf(m.from) + "//go:build " + constraint + "\n\npackage " + target.name + "\n\n"
	}
	for _, b := range m.blocks {
		checkSameBuilds(b.file, m.to.path, constraint)
		if !isWithin && len(m.examplesOf(b.symbol)) > 0 {
			refuse("%s has examples in its package, which would be left without it", describe(b.symbol))
		}
		for _, i := range b.imports() {
			if i.name == "." || i.specifier == "C" {
				refuse("%s imports %s in a way that hides which names come from there", b.Path(), i.specifier)
			} else if i.specifier == "embed" && strings.Contains(b.Tree.Source[b.start:b.end], "//go:embed") {
				refuse("%s embeds files; move it by hand, with the import of embed", describe(s))
			} else if i.specifier != target.path && slices.ContainsFunc(m.freeNames(b.file), func(n *node) bool { return n.Text() == i.name }) {
				m.to.want(i)
			}
		}
	}
	if !isWithin {
		m.changePackage(target)
	}
}

// licenceOf returns the comment that opens a file and is about its copyright, with the blank line after it.
func licenceOf(f *file) string {
	head, _, _ := strings.Cut(f.Tree.Source, "\n\n")
	if !strings.Contains(head, "opyright") || int(scope.Children(f.Tree.Root)[0].Start) < len(head) {
		return ""
	}
	return head + "\n\n"
}

func (j *job) moveGoFile(f *file, to string) {
	checkSameBuilds(f, to, f.Decl().Unit.Facts.Constraint)
	for _, line := range j.linesWith("//go:embed") {
		for _, embedded := range strings.Fields(line.Text) {
			if was, _ := path.Match(path.Join(folderOf(line.Path), embedded), f.Path()); was && strings.HasPrefix(line.Text, "//go:embed") {
				refuse("%s is embedded by its name at %s:%d", f.Path(), line.Path, line.Number)
			}
		}
	}
	if folderOf(to) == folderOf(f.Path()) {
		return
	}
	end := uint32(len(f.Tree.Source))
	m := &moving{job: j, blocks: blocks{{file: f, symbol: f.Symbol, end: end}}, from: f, to: f.header()}
	for d := range everyDecl(f.Symbol) {
		if owner := d.Owner(); factsOf(d).Owner != 0 && !m.declare(owner) || d.IsType() && isTopLevel(d) && slices.ContainsFunc(d.Members(), func(member graph.Symbol) bool { return !m.declare(member) }) {
			refuse("%s would be parted from its type or its methods", describe(d))
		} else if factsOf(d).Parent == 0 && (d.Name() == "init" || d.Name() == "main") || isTopLevel(d) && len(j.examplesOf(d)) > 0 {
			refuse("%s belongs to its package, and means something else in another", describe(d))
		}
	}
	if strings.Contains(f.Tree.Source, "//go:embed") || isGoTest(f.Symbol) {
		refuse("%s reads files of its folder, or tests its package", f.Path())
	}
	clause := scope.Child(f.Tree.Root, "package_clause")
	if clause == nil || len(clause.Children) == 0 {
		refuse("%s does not name its package", f.Path())
	}
	target := j.packageAt(to, f)
	f.replace(clause.Children[0], patch.Text(target.name))
	m.changePackage(target)
}

// changePackage qualifies anew the names that cross between the moved code and the rest.
func (m *moving) changePackage(target goPackage) {
	source := m.packageOf(m.from.Symbol)
	if target.name == "main" || strings.HasSuffix(target.name, "_test") || strings.HasSuffix(source.name, "_test") {
		refuse("%s cannot be imported", target.path)
	}
	for _, b := range m.blocks {
		for _, e := range b.Outgoing() {
			if b.holds(b.Path(), e.Offset()) && e.To.InProject() && !e.To.IsFile() && !m.declare(e.To) {
				m.requalify(e, m.to, target, m.packageOf(e.To))
			}
		}
		for d := range everyDecl(b.Symbol) {
			if !m.declare(d) || !b.holds(d.Path(), factsOf(d).Head) || !d.Decl().Unit.Facts.IsSymbol(d.Decl().ID) || d.IsLocal() {
				continue
			}
			m.checkRoomIn(target, d)
			for _, e := range d.Incoming() {
				if user := m.open(e.From); !m.hold(user.Path(), e.Offset()) {
					m.requalify(e, user.header(), m.packageOf(e.From), target)
				}
			}
		}
	}
	m.forbidCycles(func(graph.Edge) bool { return true })
	m.checks = append(m.checks, m.checkImportable)
}

// checkRoomIn refuses a declaration that cannot be in a package: its name is taken, or its meaning depends on the old one.
func (m *moving) checkRoomIn(target goPackage, d graph.Symbol) {
	if factsOf(d).Kind == facts.Method && !d.IsExported() && slices.ContainsFunc(append(d.Supertypes(), d.Subtypes()...), func(other graph.Symbol) bool { return !m.declare(other) }) {
		refuse("%s is not exported, and belongs with an interface or a method that stays", describe(d))
	} else if factsOf(d).Kind == facts.Class && isTopLevel(d) && slices.ContainsFunc(d.Incoming(), func(e graph.Edge) bool { return !m.hold(e.From.Path(), e.Offset()) }) && m.isFilledByPosition(d) {
		refuse("%s is filled by position, which only its own package should do", describe(d))
	}
	for _, unit := range m.snapshot.Program().Units(target.module) {
		file, _ := m.snapshot.File(unit.Path)
		for other := range everyDecl(file) {
			if isTopLevel(d) && isTopLevel(other) && other.Name() == d.Name() {
				refuse("%s is taken by %s", d.Name(), describe(other))
			}
		}
	}
}

// requalify mends a name that, after the move, is written in one package and declared in another or the same.
func (m *moving) requalify(e graph.Edge, h *header, in, of goPackage) {
	f := m.open(e.From)
	n := f.NodeOf(e)
	if isAcross := in.path != of.path || in.name != of.name; isAcross && !token.IsExported(e.To.Name()) {
		refuse("%s is not exported, and would be used from another package at %s; apply_rename can export it", e.To.QualifiedName(), placeOfEdge(e))
	} else if !isTopLevel(e.To) || m.respelled[n] {
		if factsOf(e.To).Kind == facts.Class && isAcross && m.declare(e.From) && m.isFilledByPosition(e.To) {
			refuse("%s is filled by position, which only its own package should do", describe(e.To))
		}
		return
	}
	m.respelled[n] = true
	whole := n
	if scope.IsMemberName(n) || n.Parent.Kind == "qualified_type" {
		whole = n.Parent
	}
	switch {
	case in.path == of.path && in.name == of.name:
		f.replace(whole, f.copy(n))
	case whole != n && !m.declare(e.To): // It stays as qualified as it was.
	case whole == n && moduleOf(e.From) != moduleOf(e.To):
		refuse("%s is used through a dot import at %s", e.To.Name(), placeOfEdge(e))
	case of.name == "main":
		refuse("%s would have to import a program for %s", in.path, e.To.Name())
	default:
		if factsOf(e.To).Kind == facts.Class && !m.declare(e.To) && m.isFilledByPosition(e.To) {
			refuse("%s is filled by position, which only its own package should do", describe(e.To))
		}
		arrival := of.imported()
		if h.file != nil {
			if at := slices.IndexFunc(h.file.imports(), func(i imported) bool { return i.specifier == of.path && i.name != "_" && i.name != "." }); at >= 0 {
				arrival = h.file.imports()[at]
			}
		}
		h.want(arrival)
		f.replace(whole, patch.Text(arrival.name+"."), f.copy(n))
	}
}

// checkImportable refuses imports that Go's rule on internal packages forbids.
func (m *moving) checkImportable(after *graph.Snapshot) error {
	for _, edited := range m.plan.Files {
		file, _ := after.File(edited.NewPath)
		_, own := after.Program().ModuleName(file.Decl().Unit)
		for _, b := range file.Bindings() {
			if at := strings.LastIndex(b.Specifier+"/", "/internal/"); at >= 0 && !strings.HasPrefix(strings.TrimSuffix(own, "_test")+"/", b.Specifier[:at+1]) {
				refuse("%s may not import %s, which is internal", edited.NewPath, b.Specifier)
			}
		}
	}
	return nil
}
