package value

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
)

// links is what the graph knows of the names of one file.
type links struct {
	// targets is by the offset of a name, and imports by line.
	targets map[uint32]*target
	imports map[uint32][]imported
	// variables are by where they are declared, and declared has the nodes of functions and types.
	variables map[nameAt]*target
	declared  map[*syntax.Node]facts.DeclID
}

type nameAt struct {
	name string
	line uint32
}

type imported struct {
	offset uint32
	to     *target
}

func newLowerer(f *source.File) *lowerer {
	l := &lowerer{
		file: f, dialect: f.Dialect(),
		code: &code{
			source: f.Tree.Source, functions: map[graph.Key]*expr{}, writes: map[graph.Key][]write{},
			entries: map[entry][]*expr{}, mutable: map[string]bool{}, names: map[string]graph.Key{}, aliases: map[string]*target{},
		},
		links: links{map[uint32]*target{}, map[uint32][]imported{}, map[nameAt]*target{}, map[*syntax.Node]facts.DeclID{}},
	}
	l.readEdges(f.Snapshot().Program().File(f.Path()).Links)
	l.readDeclarations(f.Decl().Unit)
	return l
}

func (l *lowerer) readEdges(segment *link.Segment) {
	for i, t := range segment.Targets {
		to := &target{key: graph.Key(t.Key)}
		if t.Key.IsOpen() {
			continue
		} else if t.Key.IsExternal() {
			to = &target{library: LibraryName(segment.Externals[t.Variant])}
		}
		for _, site := range segment.SitesOf(i) {
			switch offset := l.file.Text.Offset(int(site.Line)) + uint32(site.Column); facts.EdgeKind(site.Kind) {
			case facts.Imports:
				l.imports[site.Line] = append(l.imports[site.Line], imported{offset, to})
			case facts.Constructs, facts.Overrides:
			default:
				// Of several targets, the choice must not depend on anything but the file's links.
				if known := l.targets[offset]; known == nil || known.library != "" && to.library == "" {
					l.targets[offset] = to
				}
			}
		}
	}
}

// LibraryName returns an external name as [Named.Library] has it: "a/b/v5.New" is "a/b.New", and "node:path" is "path".
func LibraryName(external string) string {
	external = strings.TrimPrefix(external, "node:")
	if at := strings.LastIndex(external, "/v"); at >= 0 {
		if rest := strings.TrimLeft(external[at+2:], "0123456789"); len(rest) < len(external)-at-2 && (rest == "" || rest[0] == '.' || rest[0] == '/') {
			return external[:at] + rest
		}
	}
	return external
}

func (l *lowerer) readDeclarations(unit *link.Unit) {
	for i := range unit.Facts.Decls {
		id, d := facts.DeclID(i), &unit.Facts.Decls[i]
		name, key := unit.Facts.Names.Get(d.Name), graph.Key(unit.Keys()[i])
		if d.Kind == facts.Alias && !d.Is(facts.ExportOnly) {
			l.aliases[name] = l.importOf(name, d.Line)
		}
		if !unit.Facts.IsSymbol(id) || int(d.End) > len(l.source) {
			continue
		}
		if l.variables[nameAt{strings.TrimPrefix(name, "$"), d.Line}] = (&target{key: key}); d.Parent == 0 && d.Owner == 0 {
			l.names[name] = key
		}
		n, hasBody := l.file.Tree.Around(d.Head, d.End), d.Kind.IsCallable() || d.Is(facts.Getter)
		if hasBody {
			n = n.Find(syntax.Function)
		}
		for n != nil && len(n.Children) > 0 && (n.Kind == "export_statement" || n.Kind == "decorated_definition") {
			n = last(n)
		}
		if n != nil && n != l.file.Tree.Root && (hasBody || d.Kind.IsType() && n.Role == syntax.Plain) {
			l.declared[n] = id
		}
	}
}

// importOf returns the import on a line that is written as a name, or else the last one.
func (l *lowerer) importOf(name string, line uint32) (to *target) {
	furthest := uint32(0)
	for _, i := range l.imports[line] {
		rest := l.source[min(int(i.offset), len(l.source)):]
		if rest[:len(rest)-len(strings.TrimLeftFunc(rest, graph.IsNamePart))] == name {
			return i.to
		} else if i.offset >= furthest {
			furthest, to = i.offset, i.to
		}
	}
	if to != nil && strings.HasPrefix(to.library, name+".") { // "import a.b" binds a.
		return &target{library: name}
	}
	return to
}

// importAt returns the module that a call such as require("a") stands for, or nil.
func (l *lowerer) importAt(call *syntax.Node) *expr {
	for _, i := range l.imports[uint32(l.file.LineOf(call))] {
		if call.Start <= i.offset && i.offset < call.End {
			e := l.expr(opName, call)
			e.to = i.to
			l.mention(e)
			return e
		}
	}
	return nil
}

// name lowers n, which is a name or a member that ends in one.
func (l *lowerer) name(op op, n, name *syntax.Node, receiver ...*expr) *expr {
	e := l.expr(op, n, receiver...)
	if e.text, e.to = name.Text(), l.targets[name.Start]; name != n {
		e.line = uint32(l.file.LineOf(name))
	}
	if e.to == nil && op == opName {
		e.to = l.aliases[e.text]
	}
	l.mention(e)
	return e
}

// mention tells the functions around a name of it.
func (l *lowerer) mention(e *expr) {
	const maxMentions = 500 // which keeps a generated function from taking quadratic time
	for _, outer := range slices.Backward(l.open) {
		switch f := outer.function; {
		case e.to != nil && len(f.targets) < maxMentions && !slices.Contains(f.targets, e.to):
			f.targets = append(f.targets, e.to)
		case e.to == nil && e.op == opName && len(f.names) < maxMentions && !slices.Contains(f.names, e.text):
			f.names = append(f.names, e.text)
		default:
			return
		}
	}
}

// noteWrite gives the names of a pattern the symbols that they declare, and records where those get a value.
func (l *lowerer) noteWrite(pattern, value *expr) {
	switch pattern.op {
	case opList, opRecord:
		for _, part := range pattern.args {
			l.noteWrite(part, nil)
		}
		return
	case opPair:
		l.noteWrite(pattern.args[1], nil)
		return
	case opIndex:
		if e, ok := l.entryOf(pattern); ok {
			l.entries[e] = append(l.entries[e], value)
		} else {
			l.mutable[l.source[pattern.args[0].start:pattern.args[0].end]] = true
		}
	case opName, opMember:
		if declared := l.variables[nameAt{strings.TrimPrefix(pattern.text, "$"), pattern.line}]; declared != nil && (pattern.to == nil || pattern.to.key == 0) {
			pattern.to = declared
		}
	}
	if pattern.to != nil && pattern.to.key != 0 {
		w := write{value: value}
		if len(l.open) > 0 {
			w.in = l.open[0]
		}
		l.writes[pattern.to.key] = append(l.writes[pattern.to.key], w)
	}
}
