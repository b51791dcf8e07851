package refactor

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// An imported is one name that a file brings in.
type imported struct {
	// name is what the file calls it, and member what its module does. A whole module has none.
	name, specifier, member string
	// aliased is set if a whole module is given a name, and isType and reexport as TypeScript has them.
	aliased, isType, reexport bool
	// guard is the test, such as typing.TYPE_CHECKING, that a new Python import stands under, and needs the import of that.
	guard string
	needs []imported

	// These are nil for one that is not written yet. source is the node of the specifier.
	statement, item, source *node
}

// imports returns those that are written as statements, at any depth.
func (f *file) imports() (all []imported) {
	f.Tree.Root.Walk(func(n *node) bool {
		switch {
		case f.language == golang && n.Kind == "import_spec":
			all = append(all, f.goImport(n))
		case f.language == script && scope.Is(n, "import_statement", "export_statement"):
			all = append(all, scriptImports(n)...)
		case f.language == python && scope.Is(n, "import_statement", "import_from_statement"):
			all = append(all, pythonImports(n)...)
		}
		return f.language == python || n.Parent == nil || scope.Is(n, "import_declaration", "import_spec_list")
	})
	return all
}

func unquoted(n *node) string { return strings.Trim(n.Text(), "\"'`") }

// moduleAt returns a file of the module that a specifier stands for. It is external or zero if the project has none.
func (f *file) moduleAt(specifier *node) graph.Symbol {
	for _, e := range f.edgesAt(specifier.Start) {
		if e.Kind == graph.Imports && !e.To.IsZero() {
			return e.To
		}
	}
	return graph.Symbol{}
}

func isSource(s graph.Symbol) bool { return !s.IsZero() && s.IsFile() }

func (f *file) goImport(spec *node) imported {
	parts := scope.Children(spec)
	i := imported{statement: scope.Above(spec, "import_declaration"), item: spec, source: parts[len(parts)-1], aliased: len(parts) > 1}
	i.specifier = unquoted(i.source)
	if module := f.moduleAt(i.source); i.aliased {
		i.name = parts[0].Text()
	} else if isSource(module) {
		i.name = module.Decl().Unit.Facts.Package
	} else if at := slices.IndexFunc(f.Bindings(), func(b graph.Binding) bool { return b.Specifier == i.specifier }); at >= 0 {
		i.name = f.Bindings()[at].Name
	}
	return i
}

func scriptImports(statement *node) (all []imported) {
	source := scope.Child(statement, "string")
	if source == nil {
		return nil
	}
	isType := strings.HasPrefix(strings.TrimSpace(statement.Text()[len("import"):]), "type ")
	statement.Walk(func(n *node) bool {
		i := imported{specifier: unquoted(source), isType: isType, reexport: statement.Kind == "export_statement", statement: statement, item: n, source: source}
		switch parts := scope.Children(n); {
		case scope.Is(n, "import_specifier", "export_specifier") && len(parts) > 0:
			i.member, i.name, i.isType = parts[0].Text(), parts[len(parts)-1].Text(), isType || parts[0].Start > n.Start
		case n.Kind == "namespace_import":
			i.name = parts[0].Text()
		case n.Kind == "identifier" && n.Parent.Kind == "import_clause":
			i.member, i.name = "default", n.Text()
		default:
			return true
		}
		all = append(all, i)
		return false
	})
	return all
}

func pythonImports(statement *node) (all []imported) {
	items := scope.Children(statement)
	var source *node
	if statement.Kind == "import_from_statement" {
		source, items = items[0], items[1:]
	}
	for _, item := range items {
		name := item
		i := imported{statement: statement, item: item, aliased: item.Kind == "aliased_import"}
		if i.name, _, _ = strings.Cut(item.Text(), "."); i.aliased {
			name, i.name = item.Children[0], item.Children[len(item.Children)-1].Text()
		}
		if i.source = cmp.Or(source, name); source != nil {
			i.member = name.Text()
		}
		i.specifier = i.source.Text()
		all = append(all, i)
	}
	return all
}

// A header is what becomes of the imports of one file.
type header struct {
	path     string
	language *language
	file     *file // nil for a new one
	// like is the file whose manner the imports follow.
	like *file
	// preamble opens a new file.
	preamble string
	// wanted are added if the file comes to use their names.
	wanted  []imported
	dropped map[*node]bool
}

// header returns that of a file. Having one, the file loses the imports that the edit leaves unused.
func (f *file) header() *header {
	if f.job.headers[f.Path()] == nil {
		f.job.headers[f.Path()] = &header{path: f.Path(), language: f.language, file: f, like: f, dropped: map[*node]bool{}}
	}
	return f.job.headers[f.Path()]
}

func (h *header) want(i imported) {
	if !slices.ContainsFunc(h.wanted, func(other imported) bool {
		return other.name == i.name && other.specifier == i.specifier && other.reexport == i.reexport
	}) {
		h.wanted = append(h.wanted, i)
	}
}

// freeNames returns those that a text uses, outside its imports, and does not bind in a function.
func (l *language) freeNames(root *node) map[string]bool {
	names := map[string]bool{}
	for _, n := range l.scopes.Find(root).Free {
		statement := scope.Above(n, "import_statement", "import_from_statement", "export_statement")
		isImport := statement != nil && (statement.Kind != "export_statement" || scope.Child(statement, "string") != nil && scope.Child(statement, "export_clause") != nil)
		isQualifier := n.Parent.Kind == "qualified_type" || n.Parent.Is(syntax.Member) && n.Part == syntax.Value
		names[n.Text()] = names[n.Text()] || !isImport && (l != golang || isQualifier)
	}
	if l == python { // Strings hold annotations, and what __all__ exports.
		root.Walk(func(n *node) bool {
			if n.Kind == "string_content" && (scope.Above(n, "type") != nil || isInExportList(n)) {
				for word := range strings.FieldsFuncSeq(n.Text(), func(r rune) bool { return !l.isLetter(r) }) {
					names[word] = true
				}
			}
			return true
		})
	}
	return names
}

// settleImports adds to each header's file the wanted imports that it uses, and drops those that it no longer does.
func (j *job) settleImports(result *patch.Result) {
	for _, path := range slices.Sorted(maps.Keys(j.headers)) {
		h, text := j.headers[path], j.text(path)
		if at := slices.IndexFunc(result.Files, func(f patch.File) bool { return f.Path == path }); at >= 0 {
			text = result.Files[at].After
		}
		tree, err := j.snapshot.Checkout().Parse(j.ctx, path, text, false)
		check(err)
		used := h.language.freeNames(tree.Root)
		var kept []imported
		if h.file != nil {
			kept = h.dropUnused(used)
		}
		isThere := func(i imported) bool {
			return slices.ContainsFunc(kept, func(k imported) bool {
				isInForce := k.statement.Parent.Parent == nil || i.guard != "" && scope.Function(k.statement) == nil
				return k.name == i.name && k.reexport == i.reexport && (k.member != "" || k.specifier == i.specifier) && isInForce
			})
		}
		h.wanted = slices.DeleteFunc(h.wanted, func(i imported) bool { return isThere(i) || !used[i.name] && !i.reexport })
		for _, i := range h.wanted {
			for _, needed := range slices.DeleteFunc(slices.Clone(i.needs), isThere) {
				h.want(needed)
			}
		}
		h.add(j, kept, h.wanted)
	}
}

func (h *header) dropUnused(used map[string]bool) (kept []imported) {
	f, all := h.file, h.file.imports()
	wasUsed := f.language.freeNames(f.Tree.Root)
	for _, i := range all {
		if !i.reexport && wasUsed[i.name] && !used[i.name] && !f.mayBeNeeded(i) {
			h.dropped[i.item] = true
		} else if !h.dropped[i.item] {
			kept = append(kept, i)
		}
	}
	for len(all) > 0 {
		count := 1
		for count < len(all) && all[count].statement == all[0].statement {
			count++
		}
		h.dropItems(all[:count])
		all = all[count:]
	}
	return kept
}

// mayBeNeeded reports whether an import may serve more than the names of its file.
func (f *file) mayBeNeeded(i imported) bool {
	if f.language == script {
		return i.name == "React" || i.name == "h" // JSX stands for calls of these.
	} else if f.language != python {
		return false
	} else if i.statement.Parent.Parent != nil || strings.HasSuffix(f.Path(), "__init__.py") {
		return true
	}
	return slices.ContainsFunc(f.Incoming(graph.Imports), func(e graph.Edge) bool {
		return slices.ContainsFunc(e.From.Bindings(), func(b graph.Binding) bool { return b.Member == i.name && b.Line >= e.Line })
	})
}

// dropItems removes from one statement those that are dropped.
func (h *header) dropItems(all []imported) {
	f, statement := h.file, all[0].statement
	if !slices.ContainsFunc(all, func(i imported) bool { return !h.dropped[i.item] }) {
		f.removeLines(statement.Start, statement.End)
		return
	}
	for at, i := range all {
		if !h.dropped[i.item] {
			continue
		}
		later := slices.IndexFunc(all[at:], func(next imported) bool { return !h.dropped[next.item] && next.item.Parent == i.item.Parent })
		switch _, _, alone := f.ownLines(i.item.Start, i.item.End); {
		case alone:
			f.removeLines(i.item.Start, i.item.End)
		case later >= 0:
			f.job.Replace(f.Path(), i.item.Start, all[at+1].item.Start)
		case at > 0 && all[at-1].item.Parent == i.item.Parent:
			f.job.Replace(f.Path(), all[at-1].item.End, i.item.End)
		case i.member == "default" && i.item.Parent.Kind == "import_clause":
			f.job.Replace(f.Path(), i.item.Start, i.item.Parent.Children[1].Start)
		default:
			f.replace(i.item)
		}
	}
}

// removeLines deletes a span, with its lines if it has them to itself.
func (f *file) removeLines(start, end uint32) {
	if first, after, ok := f.ownLines(start, end); ok {
		start, end = first, after
		text := f.Tree.Source
		isLast := strings.HasPrefix(strings.TrimLeft(text[end:], " \t"), ")")
		if strings.HasSuffix(text[:start], "\n\n") && (isLast || strings.HasPrefix(text[end:], "\n")) {
			start--
		} else if (start == 0 || strings.HasSuffix(text[:start], "(\n")) && strings.HasPrefix(text[end:], "\n") {
			end += uint32(len(text[end:]) - len(strings.TrimLeft(text[end:], "\n")))
		}
	}
	f.job.Replace(f.Path(), start, end)
}
