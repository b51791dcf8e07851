package arch

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
)

// modules is the graph of imports.
type modules struct {
	names   []string
	imports [][]moduleImport
}

type moduleImport struct {
	from, to     int
	file         graph.Symbol
	line, column int
}

// runsImports reports whether importing a file of that dialect runs it.
func runsImports(dialect string) bool {
	return dialect == "python" || link.Family(dialect) == "javascript"
}

// isSubpackage reports whether the package of a file is nested in the module of a name. It is then part of that, and may use it.
func isSubpackage(f *link.File, module string) bool {
	return !runsImports(f.Dialect) && !f.Rules.Includes && f.Dialect != "ruby" && f.Dialect != "dart" && strings.HasPrefix(path.Dir(f.Path), path.Dir(module)+"/")
}

func newModules(s *graph.Snapshot, tests bool) *modules {
	m, files, numbers := new(modules), recipe{tests: tests}.files(s), map[link.Key]int{}
	for _, f := range files {
		if number, ok := numbers[f.Keys()[0]]; ok {
			m.names[number] = path.Dir(m.names[number]) + "/"
		} else {
			numbers[f.Keys()[0]], m.names = len(m.names), append(m.names, f.Path)
		}
	}
	targets := newDirectory(s.Program(), files)
	m.imports = make([][]moduleImport, len(m.names))
	for _, f := range files {
		file, from := s.Symbol(link.Decl{Unit: f.Unit}), numbers[f.Keys()[0]]
		// The tests of a Go package are built apart from it.
		if f.Dialect == "rust" || strings.HasSuffix(f.Path, "_test.go") {
			continue
		}
		first := len(m.imports[from])
		for t, target := range f.Links.Targets {
			to, ok := numbers[target.Key]
			if !ok && !runsImports(f.Dialect) { // A name is imported, rather than a module.
				at, found := targets.find(target)
				to, ok = numbers[files[at.file].Keys()[0]], found
			}
			ok = ok && !isSubpackage(f, m.names[to])
			for _, site := range f.Links.SitesOf(t) {
				if ok && to != from && facts.EdgeKind(site.Kind) == facts.Imports {
					m.imports[from] = append(m.imports[from], moduleImport{from, to, file, int(site.Line), int(site.Column)})
				}
			}
		}
		slices.SortFunc(m.imports[from][first:], func(a, b moduleImport) int { return cmp.Or(a.line-b.line, a.column-b.column) })
	}
	return m
}

// dropIdleImports removes those imports of some modules that do not run as their file loads.
func (m *modules) dropIdleImports(ctx context.Context, some []int) error {
	return derive.InParallel(ctx, len(some), func(i int) {
		m.imports[some[i]] = slices.DeleteFunc(m.imports[some[i]], func(i moduleImport) bool {
			return runsImports(i.file.Dialect()) && idleImports.Of(ctx, i.file)[[2]int{i.line, i.column}]
		})
	})
}

// idleImports holds the line and the column of each.
var idleImports = &derive.PerFile[map[[2]int]bool]{Make: func(_ context.Context, f *source.File) map[[2]int]bool {
	idle, edges, erased := map[[2]int]bool{}, f.Outgoing(graph.Imports), erasedImports(f)
	statements, byStatement := make([]*syntax.Node, len(edges)), map[*syntax.Node][]graph.Edge{}
	for i, e := range edges {
		statements[i] = f.NodeOf(e)
		for statements[i].Parent != nil && statements[i].Parent != f.Tree.Root && !statements[i].Parent.Is(syntax.Block) {
			statements[i] = statements[i].Parent
		}
		byStatement[statements[i]] = append(byStatement[statements[i]], e)
	}
	for i, e := range edges {
		if isDeferred(f.NodeOf(e)) || needsNothingOf(f, e, statements[i], byStatement[statements[i]]) || erased[statements[i]] {
			idle[[2]int{e.Line, e.Column}] = true
		}
	}
	return idle
}}

// erasedImports returns the statements of TypeScript whose names are used only as types.
func erasedImports(f *source.File) map[*syntax.Node]bool {
	if f.Dialect() != "typescript" && f.Dialect() != "tsx" {
		return nil
	}
	values, bound := map[string]bool{}, map[*syntax.Node][]string{}
	for _, statement := range f.Tree.Root.Children {
		statement.Walk(func(n *syntax.Node) bool {
			isValue := n.Kind == "identifier" || n.Kind == "shorthand_property_identifier"
			if isValue && statement.Kind == "import_statement" {
				bound[statement] = append(bound[statement], n.Text())
			} else if isValue {
				values[n.Text()] = true
			}
			return n.Kind != "type_annotation"
		})
	}
	erased := map[*syntax.Node]bool{}
	for statement, names := range bound {
		erased[statement] = !slices.ContainsFunc(names, func(name string) bool { return values[name] })
	}
	return erased
}

// isDeferred reports whether an import runs only later, or never.
func isDeferred(n *syntax.Node) bool {
	for ; n.Parent != nil; n = n.Parent {
		test := n.Parent.Get(syntax.Test).Text()
		if n.Is(syntax.Function) || n.Is(syntax.Call) && strings.HasPrefix(n.Text(), "import(") ||
			n.Parent.Is(syntax.If) && n.Part == syntax.Body && (strings.HasSuffix(test, "TYPE_CHECKING") || strings.HasPrefix(test, "__name__ ==")) {
			return true
		}
	}
	return false
}

// needsNothingOf reports whether a statement takes from the module of an edge only what exists without
// running it: in Python its submodules, and elsewhere types, which a re-export may pass on.
func needsNothingOf(f *source.File, module graph.Edge, statement *syntax.Node, edges []graph.Edge) bool {
	names := slices.DeleteFunc(slices.Clone(edges), func(e graph.Edge) bool { return e == module })
	if f.Dialect() == "python" {
		return strings.HasPrefix(statement.Text(), "from") && edges[0] == module && len(names) > 0 &&
			!slices.ContainsFunc(names, func(e graph.Edge) bool { return e.To.IsZero() || !e.To.IsFile() })
	}
	words := strings.Fields(statement.Text())
	if len(words) > 2 && words[1] == "type" && words[2] != "from" {
		return true
	}
	return len(names) > 0 && !slices.ContainsFunc(names, func(e graph.Edge) bool {
		f.Note(e.To)
		return e.To.IsZero() || slices.ContainsFunc(e.To.Twins(), func(twin graph.Symbol) bool { return twin.Kind() != "interface" && twin.Kind() != "type" })
	})
}
