package refactor

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// Move takes a top-level symbol to the end of another file, which need not exist, or gives a file another path.
// It mends the imports on all sides. The path is relative to the root, with forward slashes.
func (e *Editor) Move(ctx context.Context, s graph.Symbol, to string) (*Plan, error) {
	return e.run(ctx, func(j *job) {
		s := e.own(s)
		f := j.open(s)
		switch {
		case !fs.ValidPath(to) || to == ".":
			refuse("%s is not a path within the project", to)
		case to == s.Path():
			refuse("%s is there already", describe(s))
		case path.Ext(to) != path.Ext(s.Path()) && (f.language != script || !isCompatible(path.Ext(s.Path()), path.Ext(to))):
			refuse("%s is another kind of file than %s", to, s.Path())
		case s.IsFile():
			j.moveFile(f, to)
		default:
			f.requireScopes("Moving a symbol")
			j.moveSymbol(s, to)
		}
	})
}

func isCompatible(from, to string) bool { return from+"x" == to || from == to+"x" }

// A moving is some declarations on their way to a file.
type moving struct {
	*job
	blocks
	from *file
	// to is the header of the file that they go to.
	to *header
}

func (j *job) moveSymbol(s graph.Symbol, to string) {
	f := j.open(s)
	if !isTopLevel(s) && (f.language != golang || factsOf(s).Owner == 0) {
		refuse("%s is not at the top level of its file", describe(s))
	}
	m := &moving{job: j, blocks: j.blocksOf(s), from: f}
	if target, ok := j.snapshot.File(to); ok {
		j.open(target).requireScopes("Moving a symbol")
		m.to = j.open(target).header()
	} else if j.snapshot.Checkout().Has(to) {
		refuse("%s exists, and could not be parsed", to)
	} else {
		m.to = &header{path: to, language: f.language, like: f}
		j.headers[to] = m.to
	}
	if f.language == golang {
		m.moveGo(s)
	} else {
		m.moveModular(s)
	}
	m.cut()
	m.paste()
}

func (m *moving) paste() {
	text := m.text(m.to.path)
	var pieces []patch.Piece
	if gap := "\n" + m.from.language.gap(); text != "" {
		pieces = append(pieces, patch.Text(gap[min(len(gap), len(text)-len(strings.TrimRight(text, "\n"))):]))
	}
	for i, b := range m.blocks {
		if i > 0 && (m.blocks[i-1].file != b.file || m.blocks[i-1].end != b.start) {
			pieces = append(pieces, patch.Text(b.language.gap()))
		}
		if keyword := groupKeyword(b.node); keyword != "" {
			pieces = append(pieces, patch.Text(keyword+" (\n"), patch.Copy(b.Path(), b.start, b.end), patch.Text(")\n"))
			continue
		}
		if pieces = append(pieces, patch.Copy(b.Path(), b.start, b.end)); b.Tree.Source[b.end-1] != '\n' {
			pieces = append(pieces, patch.Text("\n"))
		}
	}
	m.Replace(m.to.path, uint32(len(text)), uint32(len(text)), pieces...)
}

// groupKeyword returns the keyword of the Go declaration that a spec is one of.
func groupKeyword(n *node) string {
	if !scope.Is(n, "var_spec", "const_spec", "type_spec", "type_alias") {
		return ""
	}
	keyword, _, _ := strings.Cut(n.Kind, "_")
	return keyword
}

// freeNames returns the names in the blocks of a file that no function binds.
func (all blocks) freeNames(f *file) []*node {
	return slices.DeleteFunc(slices.Clone(f.variables().Free), func(n *node) bool { return !all.hold(f.Path(), n.Start) })
}

// runsAtLoad reports whether a name is evaluated while its file is loaded.
func runsAtLoad(n *node) bool {
	if n.Kind == "type_identifier" || scope.Above(n, "type_annotation", "type_alias_declaration", "interface_declaration", "export_specifier", "import_statement") != nil {
		return false
	}
	for function := scope.Function(n); function != nil; function = scope.Function(function) {
		if scope.Holds(function.Get(syntax.Body), n) || !scope.Is(function, "function_definition", "lambda") {
			return false
		}
	}
	return true
}

// importRoute returns the files by which one module comes to import another, or nil if it does not.
func importRoute(from, to graph.Symbol, follows func(graph.Edge) bool) []string {
	routes := map[string][]string{moduleOf(from): {}}
	for queue := []graph.Symbol{from}; len(queue) > 0; queue = queue[1:] {
		for _, file := range filesOfModule(queue[0]) {
			for _, e := range file.Outgoing(graph.Imports) {
				if !isSource(e.To) || !follows(e) {
					continue
				}
				route := append(slices.Clip(routes[moduleOf(file)]), placeOfEdge(e))
				if moduleOf(e.To) == moduleOf(to) {
					return route
				} else if routes[moduleOf(e.To)] == nil {
					routes[moduleOf(e.To)], queue = route, append(queue, e.To)
				}
			}
		}
	}
	return nil
}

// newCycle returns the imports of a cycle through a file that the edit has made, or nil.
func (j *job) newCycle(after *graph.Snapshot, path string, follows func(graph.Edge) bool) []string {
	file, ok := after.File(path)
	if !ok {
		return nil
	}
	had := map[string]bool{}
	if old, ok := j.snapshot.File(path); ok {
		for _, e := range old.Outgoing(graph.Imports) {
			if isSource(e.To) {
				had[moduleOf(e.To)] = true
			}
		}
	}
	for _, e := range file.Outgoing(graph.Imports) {
		if isSource(e.To) && !had[moduleOf(e.To)] && follows(e) {
			if route := importRoute(e.To, file, follows); route != nil {
				return append([]string{placeOfEdge(e)}, route...)
			}
		}
	}
	return nil
}

// forbidCycles refuses an edit that makes files import each other.
func (j *job) forbidCycles(follows func(graph.Edge) bool) {
	j.checks = append(j.checks, func(after *graph.Snapshot) error {
		for _, f := range j.plan.Files {
			if route := j.newCycle(after, f.NewPath, follows); route != nil {
				refuse("the move would make a cycle of imports: %s", strings.Join(route, ", "))
			}
		}
		return nil
	})
}
