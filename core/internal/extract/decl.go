package extract

import (
	"math"

	"github.com/trace/trace/core/internal/facts"
)

type declarations struct {
	decls []facts.Decl
	// firsts gives, for each declaration, the first that will have the same link.Key.
	firsts  []facts.DeclID
	twins   map[path]twins
	frames  []frame
	results []Expr // what the open functions return
	yields  []Expr // and yield
}

// A path is what a link.Key is made from, in the terms of one file.
type path struct {
	parent      facts.DeclID
	name, owner facts.Name
	local       bool
}

type twins struct {
	first facts.DeclID
	count uint16
}

// A frame is an open declaration.
type frame struct {
	decl, from      facts.DeclID
	results, yields int // where its own start
	body            Fork
}

func (b *Builder) resetDeclarations() {
	b.decls = append(b.decls[:0], facts.Decl{Line: 1, FirstLine: 1, LastLine: b.File.Lines, End: uint32(len(b.source))})
	b.firsts, b.twins = append(b.firsts[:0], 0), emptied(b.twins)
	b.frames, b.results, b.yields = append(b.frames[:0], frame{}), b.results[:0], b.yields[:0]
}

func (b *Builder) frame() *frame { return &b.frames[len(b.frames)-1] }

// Current returns the innermost open declaration.
func (b *Builder) Current() facts.DeclID { return b.frame().decl }

// Decl returns a declaration to read or complete. The pointer is valid until the next is declared.
func (b *Builder) Decl(id facts.DeclID) *facts.Decl { return &b.decls[id] }

// Text returns the text of a name.
func (b *Builder) Text(name facts.Name) string { return b.names[name] }

// TopLevel calls visit for each declaration so far that is a member of the file.
func (b *Builder) TopLevel(visit func(id facts.DeclID, d *facts.Decl)) {
	for i := 1; i < len(b.decls); i++ {
		if d := &b.decls[i]; d.Parent == 0 && d.Owner == 0 && !d.Is(facts.Local) {
			visit(facts.DeclID(i), d)
		}
	}
}

// TopLevelNamed returns how many members of the file so far have the name, and the first of them.
func (b *Builder) TopLevelNamed(name string) (first *facts.Decl, count int) {
	seen := b.twins[path{name: b.Name(name)}]
	return &b.decls[seen.first], int(seen.count)
}

// A Spec describes a declaration.
type Spec struct {
	Kind  facts.Kind
	Flags facts.Flags
	// At is the name. Name stands in for its text if it is set.
	At   Node
	Name string
	// Whole spans the declaration. Lead, if any, is where its decorators or keywords start it earlier.
	Whole, Lead Node
	// Body, if any, is where the signature ends.
	Body Node
	// Owner names the top-level type that this is a member of.
	Owner string
	// Parent is the declaration that this is a member of, if not the open one.
	Parent facts.DeclID
	// InFile makes it a member of the file, whatever is open.
	InFile bool
}

// Declare adds a declaration that code around it can name: a local one within a
// function or a block, and otherwise a member of the open declaration.
func (b *Builder) Declare(spec Spec) facts.DeclID {
	if b.InBody() {
		spec.Flags |= facts.Local
	}
	id := b.Member(spec)
	b.Bind(id)
	return id
}

// Bind lets the code that follows in the innermost scope name a declaration.
func (b *Builder) Bind(id facts.DeclID) {
	if d := &b.decls[id]; d.Name != 0 && len(b.scopes) > 1 {
		typeOnly := b.TypesApart && (d.Kind == facts.Interface || d.Kind == facts.Type || d.Kind == facts.TypeParam)
		b.set(b.declare(d.Name, len(b.scopes)-1, typeOnly), b.Of(facts.OpDecl, id))
	}
}

// Member adds a declaration that is reached only through its parent, or that has no name.
func (b *Builder) Member(spec Spec) facts.DeclID {
	if spec.Name == "" {
		spec.Name = spec.At.Text()
	}
	if spec.Name == "" {
		spec.Flags |= facts.Local
	}
	if spec.Parent == 0 && spec.Owner == "" && !spec.InFile {
		spec.Parent = b.Current()
	}
	d := facts.Decl{Kind: spec.Kind, Flags: spec.Flags, Name: b.Name(spec.Name), Owner: b.Name(spec.Owner), Parent: spec.Parent}
	b.locate(&d, spec)

	id := facts.DeclID(len(b.decls))
	key := path{b.firsts[d.Parent], d.Name, d.Owner, d.Is(facts.Local)}
	seen, ok := b.twins[key]
	if !ok || key.local {
		seen.first = id
	}
	d.Ordinal = seen.count
	b.twins[key] = twins{seen.first, min(seen.count+1, math.MaxUint16-1)}
	b.decls, b.firsts = append(b.decls, d), append(b.firsts, seen.first)
	return id
}

// maxSignature bounds the signature of a declaration that has no body to end it.
const maxSignature = 400

func (b *Builder) locate(d *facts.Decl, spec Spec) {
	d.Head, d.End = spec.Whole.Span()
	d.Start, d.HeadEnd = d.Head, min(d.End, d.Head+maxSignature)
	if start, _ := spec.Lead.Span(); spec.Lead.Exists() {
		d.Start = min(start, d.Start)
	}
	if start, _ := spec.Body.Span(); spec.Body.Exists() {
		d.HeadEnd = max(start, d.Head)
	}
	d.FirstLine = b.lineAt(d.Start)
	d.Line = d.FirstLine
	if start, _ := spec.At.Span(); spec.At.Exists() {
		d.Line = b.lineAt(start)
	}
	d.LastLine = b.lineAt(max(d.Start+1, d.End) - 1)
}

// Open makes a declaration the parent of those that follow and, if it is a
// symbol, the source of the references, until Close. It opens a scope as well.
func (b *Builder) Open(id facts.DeclID, kind ScopeKind) {
	f := frame{decl: id, from: b.frame().from, results: len(b.results), yields: len(b.yields)}
	if d := &b.decls[id]; d.Name != 0 && !facts.IsSpecialName(b.names[d.Name]) {
		f.from = id
	}
	b.frames = append(b.frames, f)
	if b.OpenScope(kind); kind == FunctionScope {
		b.StartBody()
	}
}

// StartBody turns the SignatureScope of the open function into its FunctionScope.
func (b *Builder) StartBody() {
	b.scope().kind, b.scope().function = FunctionScope, len(b.scopes)-1
	b.serial++ // what the body binds is not what the signature meant
	b.scope().serial, b.scope().free = b.serial, len(b.free)
	b.frame().body = b.Fork()
	b.unreachable = false
}

// Close ends the declaration opened last.
func (b *Builder) Close() {
	f := *b.frame()
	b.frames, b.results, b.yields = b.frames[:len(b.frames)-1], b.results[:f.results], b.yields[:f.yields]
	isFunction := b.scope().kind == FunctionScope
	b.CloseScope()
	if isFunction {
		// What a function assigns outside itself may or may not have happened.
		b.unreachable = false
		b.Arm(f.body)
		b.Arm(f.body)
		b.Join(f.body)
	}
}

// Flag runs describe, and gives flags to all that it declares directly in the open declaration.
func (b *Builder) Flag(flags facts.Flags, describe func()) {
	first := len(b.decls)
	describe()
	for i := first; i < len(b.decls) && flags != 0; i++ {
		if b.decls[i].Parent == b.Current() {
			b.decls[i].Flags |= flags
		}
	}
}

// Credit runs describe with its references credited to a declaration, as those of an initialiser are.
func (b *Builder) Credit(id facts.DeclID, describe func()) {
	outer := b.frame().from
	b.frame().from = id
	describe()
	b.frame().from = outer
}

// Return records a result of the open function, and that nothing follows it.
func (b *Builder) Return(value Expr) {
	b.results = append(b.results, value)
	b.Stop()
}

// Yield records a value that the open function generates.
func (b *Builder) Yield(value Expr) { b.yields = append(b.yields, value) }

// Results returns what the open function has returned and, if it is a generator, yielded.
func (b *Builder) Results() (returned, yielded Expr, generator bool) {
	f := b.frame()
	return b.Union(b.results[f.results:]...), b.Union(b.yields[f.yields:]...), len(b.yields) > f.yields
}

// Param returns a parameter, for the list of a function.
func (b *Builder) Param(name string, typ Expr, mode facts.Mode) Expr {
	return b.Add(facts.OpParam, mode, uint32(typ), uint32(b.Name(name)))
}

// Alias declares another name for target.
func (b *Builder) Alias(spec Spec, target Expr) {
	spec.Kind = facts.Alias
	var id facts.DeclID
	if spec.Flags&facts.ExportOnly != 0 {
		id = b.Member(spec)
	} else {
		id = b.Declare(spec)
	}
	b.decls[id].Value = target
}
