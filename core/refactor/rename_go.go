package refactor

import (
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// followGo sees to what a name means in Go besides its uses.
func (r *renaming) followGo(s graph.Symbol) {
	for _, place := range slices.SortedFunc(maps.Keys(r.places), patch.Place.Compare) {
		if f := r.files[place.Path]; !token.IsExported(r.name) && moduleOf(f.Symbol) != moduleOf(s) {
			refuse("%s would not be exported, and %s uses it from another package", r.name, f.at(f.nodeAt(place.Offset)))
		}
	}
	for _, member := range r.family {
		r.checkPinned(member)
		r.renameExamples(member)
		if factsOf(member).Kind == facts.Property && member.IsExported() && !strings.Contains(r.open(member).Declaration(member).Text(), "`") {
			r.note("%s has no tag, so JSON, XML and templates know it by its name", member.QualifiedName())
		}
	}
	if !isTopLevel(s) {
		return
	} else if s.IsCallable() && isGoTest(s) && testPrefix(r.old) != testPrefix(r.name) {
		refuse("go test finds its functions by how their names start, so the rename would change what it runs")
	}
	for _, file := range filesOfModule(s) {
		for _, b := range file.Bindings() {
			if b.Name == r.name {
				refuse("%s is taken by the import at %s:%d", r.name, file.Path(), b.Line)
			}
		}
	}
}

func isGoTest(s graph.Symbol) bool { return strings.HasSuffix(s.Path(), "_test.go") }

// testPrefix returns the start of a name by which go test knows a function, or "".
func testPrefix(name string) string {
	for _, prefix := range [...]string{"Test", "Benchmark", "Fuzz", "Example"} {
		if rest, ok := strings.CutPrefix(name, prefix); ok && (rest == "" || rest[0] < 'a' || rest[0] > 'z') {
			if prefix == "Example" { // The rest names what it is an example of.
				subject, _, _ := strings.Cut(rest, "_")
				return prefix + subject
			}
			return prefix
		}
	}
	return ""
}

// checkPinned refuses to touch a Go symbol that assembly, C or the linker knows by name.
func (j *job) checkPinned(s graph.Symbol) {
	if !isTopLevel(s) {
		return
	}
	for _, twin := range s.Twins() {
		f := j.open(twin)
		isBare := twin.IsCallable() && scope.Child(f.Declaration(twin), "block") == nil
		if text := f.Tree.Source; isBare || strings.Contains(text, "\n//go:linkname "+s.Name()+" ") || strings.Contains(text, "\n//export "+s.Name()+"\n") {
			refuse("%s is known by its name to assembly, C or the linker", describe(twin))
		}
	}
}

// examplesOf returns the functions that go test takes for examples of s.
func (j *job) examplesOf(s graph.Symbol) (examples []graph.Symbol) {
	for _, path := range j.snapshot.Checkout().Below(folderOf(s.Path())) {
		if file, ok := j.snapshot.File(path); ok && s.IsExported() && isGoTest(file) && folderOf(path) == folderOf(s.Path()) {
			for _, test := range file.Public() {
				if strings.HasPrefix(test.Name()+"_", examplePrefix(s)+s.Name()+"_") {
					examples = append(examples, test)
				}
			}
		}
	}
	return examples
}

// examplePrefix returns what comes before the name of s in that of an example of it.
func examplePrefix(s graph.Symbol) string {
	if owner := s.Owner(); !owner.IsZero() {
		return "Example" + owner.Name() + "_"
	}
	return "Example"
}

func (r *renaming) renameExamples(s graph.Symbol) {
	for _, example := range r.examplesOf(s) {
		f := r.open(example)
		if at, ok := f.nameOffset(example); ok && example.UseCount() == 0 {
			r.places[patch.Place{Path: f.Path(), Offset: at + uint32(len(examplePrefix(s)))}] = asBoth
		}
	}
}

// ambient names an interface in each package of Go's library that asks values for methods, whoever imports it.
const ambient = "fmt.Stringer io.Reader sort.Interface encoding.TextMarshaler encoding/json.Marshaler encoding/xml.Marshaler " +
	"encoding/gob.GobEncoder database/sql.Scanner database/sql/driver.Valuer log/slog.LogValuer"

// goRelatives returns the methods that a Go method must agree with, beyond those that the graph has: of interfaces
// that its own may be assigned to or from. It refuses one that serves an interface of the library.
func (v *survey) goRelatives(s graph.Symbol) (relatives []graph.Symbol) {
	owner := holderOf(s)
	if factsOf(s).Kind != facts.Method || owner.IsZero() {
		return nil
	}
	for _, other := range v.namesakes {
		if theirs := holderOf(other); isInterface(owner) && !theirs.IsZero() && isInterface(theirs) &&
			(v.inspect.Satisfies(owner.Decl(), theirs.Decl()) || v.inspect.Satisfies(theirs.Decl(), owner.Decl())) {
			relatives = append(relatives, other)
		}
	}
	if !s.IsExported() {
		return relatives
	}
	types := []graph.Symbol{owner}
	if !isInterface(owner) {
		types = append(types, owner.AllSubtypes()...)
	}
	for _, required := range v.libraryTypes() {
		if isInterface(required) && slices.ContainsFunc(types, func(t graph.Symbol) bool { return v.inspect.Satisfies(t.Decl(), required.Decl()) }) {
			refuse("%s is part of what makes its type a %s, which is outside the project", describe(s), v.inspect.ExternalName(required.Decl()))
		}
	}
	if isInterface(owner) {
		v.doubtForeignValues(s, owner)
	}
	if s.UseCount() == 0 && len(s.Supertypes()) == 0 && !isInterface(owner) && importsDependency(s) {
		v.doubt(s.Path(), s.Line(), "nothing here calls it, so it may serve an interface of a dependency")
	}
	return relatives
}

// doubtForeignValues doubts the method of an interface if its values may be of types from outside the project.
func (v *survey) doubtForeignValues(method, owner graph.Symbol) {
	named := map[string]bool{} // the packages that the code around the interface draws on
	for key := range v.handlers(owner) {
		if handler := v.snapshot.ByKey(key); !handler.IsZero() && !handler.IsFile() {
			for _, e := range handler.Outgoing() {
				if !e.To.IsZero() && e.To.IsExternal() {
					named[packageIn(e.To.ID())] = true
				}
			}
		}
	}
	for _, t := range v.libraryTypes() {
		if name := v.inspect.ExternalName(t.Decl()); named[packageIn(name)] && v.inspect.Satisfies(t.Decl(), owner.Decl()) {
			v.doubt(method.Path(), method.Line(), name+" fits its interface, and may be given for it")
			return
		}
	}
	isOwn := func(s graph.Symbol) bool { return !isGoTest(s) && !isInterface(holderOf(s)) }
	isDependency := func(name string) bool { return !isStandardPath(name) }
	if !slices.ContainsFunc(method.Subtypes(), isOwn) && slices.ContainsFunc(slices.Collect(maps.Keys(named)), isDependency) {
		v.doubt(method.Path(), method.Line(), "nothing here implements its interface, so a type of a dependency may")
	}
}

// packageIn returns the import path that an external name starts with.
func packageIn(name string) string {
	folder, last := path.Split(name)
	last, _, _ = strings.Cut(last, ".")
	return folder + last
}

// importsDependency reports whether the Go file of s imports a package that is neither the project's nor the library's.
func importsDependency(s graph.Symbol) bool {
	file, _ := s.Snapshot().File(s.Path())
	return slices.ContainsFunc(file.Outgoing(graph.Imports), func(e graph.Edge) bool { return e.To.IsExternal() && !isStandardPath(e.To.ID()) })
}

func isStandardPath(importPath string) bool {
	host, _, _ := strings.Cut(importPath, "/")
	return !strings.Contains(host, ".")
}

// libraryTypes returns those with a method of the surveyed name, in the packages that the project draws on.
func (v *survey) libraryTypes() []graph.Symbol {
	if v.library != nil {
		return v.library
	}
	names, seen := strings.Fields(ambient), map[string]bool{}
	for _, external := range v.snapshot.Externals() {
		names = append(names, external.ID())
	}
	v.library = []graph.Symbol{}
	for _, name := range names {
		from, _, _ := strings.Cut(name, ".")
		if seen[from] {
			continue
		}
		if d, ok := v.inspect.External(v.rules, name); ok {
			seen[from] = true
			for member := range everyDecl(v.snapshot.Symbol(d)) {
				if member.Name() == v.old && isMember(member) && !holderOf(member).IsZero() {
					v.library = append(v.library, holderOf(member))
				}
			}
		}
	}
	return v.library
}
