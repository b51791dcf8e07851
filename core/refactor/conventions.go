package refactor

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// followConventions sees to the ways in which code reaches a symbol without spelling its name.
func (r *renaming) followConventions(s graph.Symbol) {
	switch r.language.dialects {
	case python.dialects:
		if r.followPython(s); !isPythonTest(s, r.old) {
			r.doubtBuiltNames()
		}
	case script.dialects:
		r.doubtBuiltNames()
		r.doubtLibraryShapes()
	case "php", "ruby":
		r.doubtBuiltNames()
	case "c h cpp":
		r.followC(s)
	case "java", "csharp", "rust":
		r.checkLinkage(s)
	}
}

// isPythonTest reports whether a test runner would take s for a test, if it had that name.
func isPythonTest(s graph.Symbol, name string) bool {
	return s.IsCallable() && strings.HasPrefix(name, "test") || s.IsType() && strings.HasPrefix(name, "Test")
}

// decoratorsOf returns the edges within the decorators of s.
func (j *job) decoratorsOf(s graph.Symbol) []graph.Edge {
	return slices.DeleteFunc(j.open(s).Outgoing(), func(e graph.Edge) bool { return e.Offset() < factsOf(s).Start || e.Offset() >= factsOf(s).Head })
}

// isInspected reports whether a class is handed to a decorator or a metaclass, which may go through its members.
func (j *job) isInspected(class graph.Symbol) bool {
	if class.IsExternal() {
		return false
	}
	head := j.open(class).Tree.Source[factsOf(class).Head:max(factsOf(class).Head, factsOf(class).HeadEnd)]
	return strings.Contains(head, "metaclass") && !strings.Contains(head, "ABCMeta") ||
		slices.ContainsFunc(j.decoratorsOf(class), func(e graph.Edge) bool { return !e.To.IsZero() && !e.To.IsDeclaredByLibrary() })
}

func (r *renaming) followPython(s graph.Symbol) {
	wasTest := isPythonTest(s, r.old)
	owner, hasForeignBase := s.Owner(), false
	if !owner.IsZero() {
		hasForeignBase = slices.ContainsFunc(owner.AllSupertypes(), func(base graph.Symbol) bool {
			return base.IsExternal() && strings.Contains(base.ID(), ".") && !wordlist.Has("abc builtins collections enum typing", strings.Split(base.ID(), ".")[0])
		})
		if isMangled(r.old) {
			for _, line := range r.linesWith("_" + strings.TrimLeft(owner.Name(), "_") + r.old) {
				r.doubt(line.Path, line.Number, "its name as it is outside its class")
			}
		}
	}
	switch isFoundByName := graph.IsTestPath(s.Path()) && (s.IsCallable() || len(s.Supertypes()) == 0) || hasForeignBase && s.UseCount() == 0; {
	case wasTest != isPythonTest(s, r.name) && !s.IsLocal() && isFoundByName:
		refuse("test runners find tests by how their names start, so the rename would change what they run")
	case hasForeignBase && s.IsCallable() && s.UseCount() == 0 && !wasTest:
		r.doubt(s.Path(), s.Line(), "nothing here calls it, so a base of its class may find it by name")
	case !owner.IsZero() && s.UseCount() == 0 && !wasTest && slices.ContainsFunc(kinOf(owner), r.isInspected):
		r.doubt(s.Path(), s.Line(), "nothing here uses it, so a decorator or the metaclass of its class may find it by name")
	}
	for _, e := range r.decoratorsOf(s) {
		if s.IsCallable() && !wasTest && e.To.IsExternal() && !e.To.IsDeclaredByLibrary() {
			r.doubt(s.Path(), e.Line, "a decorator from a dependency may register it under its name")
		}
	}
}

// doubtBuiltNames lists the strings from which the name may be put together, as in "visit_" + kind.
// It looks in the files of the family and of the classes that are kin to it.
func (r *renaming) doubtBuiltNames() {
	var starts []string
	for i, letter := range r.old {
		if i > 1 && (r.old[i-1] == '_' || unicode.IsUpper(letter) && unicode.IsLower(rune(r.old[i-1]))) {
			starts = append(starts, regexp.QuoteMeta(r.old[:i]))
		}
	}
	if len(starts) == 0 || !r.isMember && r.language == script {
		return
	}
	built := regexp.MustCompile("[\"'`](?:" + strings.Join(starts, "|") + `)(?:["']\s*(?:\+|\.\s*\$)|[$#]?\{|%s|\$\w)`)
	homes := slices.Clone(r.family)
	if owner := r.subject.Owner(); !owner.IsZero() {
		homes = append(homes, kinOf(owner)...)
	}
	seen := map[string]bool{}
	for _, home := range slices.DeleteFunc(homes, graph.Symbol.IsExternal) {
		if path := home.Path(); !seen[path] {
			seen[path] = true
			for _, match := range built.FindAllStringIndex(r.text(path), -1) {
				r.doubt(path, r.open(home).Text.LineAt(uint32(match[0])), "its name may be put together here")
			}
		}
	}
}

// doubtLibraryShapes lists the places where a value of a library's type may be given to one of the family's, as a Map to an interface of get and set.
func (r *renaming) doubtLibraryShapes() {
	for _, s := range r.family {
		holder := holderOf(s)
		if !isMember(s) || holder.IsZero() || !holder.IsType() || factsOf(holder).Kind == facts.Enum {
			continue
		}
		_, required := shapeOf(holder)
		for _, class := range r.snapshot.Externals() {
			lacks := func(name string) bool { _, ok := r.inspect.External(r.rules, class.ID()+"."+name); return !ok }
			if lacks(r.old) || slices.ContainsFunc(required, lacks) || len(required) == 0 {
				continue
			}
			for _, e := range class.Incoming() {
				if r.handlers(holder)[e.From.Outermost().Key()] {
					r.doubt(e.From.Path(), e.Line, "the library's "+class.ID()+" has the shape of its type, and may be used in its place")
				}
			}
		}
	}
}

// checkLinkage refuses a name that a linker reads, or that Java lets annotations leave out.
func (r *renaming) checkLinkage(s graph.Symbol) {
	f := r.open(s)
	n, above := f.Declaration(s), scope.Before(f.Declaration(s))
	at, _ := f.nameOffset(s)
	isMarked := slices.ContainsFunc(strings.Fields(f.Tree.Source[min(n.Start, at):at]), func(word string) bool {
		return word == "native" && s.Dialect() == "java" || word == "extern" && s.Dialect() == "csharp"
	})
	attributes := above[strings.LastIndexAny(above, ";}")+1:] + f.Tree.Source[min(n.Start, at):at]
	if isMarked || scope.Above(n, "foreign_mod_item") != nil || isTopLevel(s) && strings.Contains(attributes, "no_mangle") {
		refuse("%s is known by its name to native code or the linker", describe(s))
	} else if r.old == "value" && scope.Above(n, "annotation_type_declaration") != nil {
		refuse("annotations may leave out the name of %s, and of no other element", describe(s))
	}
}

func (r *renaming) followC(s graph.Symbol) {
	isDefined := func(twin graph.Symbol) bool {
		return !factsOf(twin).Is(facts.Overload) && (twin.IsCallable() || !strings.HasPrefix(r.open(twin).Declaration(twin).Text(), "extern "))
	}
	if isTopLevel(s) && !s.IsType() && !slices.ContainsFunc(s.Twins(), isDefined) {
		refuse("%s is only declared here, so the linker finds it elsewhere by that name", describe(s))
	}
	if isTopLevel(s) && (r.old == "NDEBUG" || len(r.old) > 1 && r.old[0] == '_' && (r.old[1] == '_' || unicode.IsUpper(rune(r.old[1])))) && s.UseCount() == 0 {
		refuse("%s is a name of the kind that the compiler and its library read", r.old)
	}
	pasted := regexp.MustCompile(`(\w{2,})\s*##|##\s*(\w{2,})`)
	for _, line := range r.linesWith("##") {
		if file, ok := r.snapshot.File(line.Path); ok && languageOf(file) == r.language {
			for _, match := range pasted.FindAllStringSubmatch(r.open(file).Text.Line(line.Number), -1) {
				if match[1] != "" && strings.HasPrefix(r.old, match[1]) || match[2] != "" && strings.HasSuffix(r.old, match[2]) {
					r.doubt(line.Path, line.Number, "a macro may put its name together here")
				}
			}
		}
	}
}

// mayFill reports whether a named argument in Python may set a field of the family,
// as those of cls(...), replace(...) and a constructor that takes any names do.
func (v *survey) mayFill(f *file, keyword *node) bool {
	call := scope.Above(keyword, "call")
	if v.language != python || !v.isMember || v.subject.IsCallable() || v.subject.Owner().IsZero() || call == nil {
		return false
	}
	if slices.ContainsFunc(f.Edges(call), func(e graph.Edge) bool {
		return e.To.InProject() && e.To.IsCallable() && e.To.Parameters().Has(v.old)
	}) {
		return false
	} else if class := f.Target(call); class.InProject() && class.IsType() {
		return slices.ContainsFunc(kinOf(v.subject.Owner()), func(kin graph.Symbol) bool { return kin.Key() == class.Key() })
	}
	return slices.ContainsFunc(v.family, func(s graph.Symbol) bool { return scope.Function(v.open(s).Declaration(s)) == nil })
}

// mayBeKey reports whether a string that is just the name may be used to look the family up, wherever it stands.
func (v *survey) mayBeKey(f *file, literal *node) bool {
	switch {
	case v.language == python || wordlist.Has("php ruby", v.language.dialects):
		return v.isMember || v.touches(f)
	case v.language != script:
		return factsOf(v.subject).Kind == facts.EnumCase && isOnJVM(v.subject) || scope.Above(literal, "attribute_item") != nil && !v.isMember
	case !v.isMember:
		return false
	}
	if list := scope.Above(literal, "array", "arguments"); list != nil && list.Kind == "arguments" {
		if callee := f.Target(list.Parent); !callee.IsZero() && strings.Contains(callee.Signature(), "keyof") {
			return true
		}
	}
	declaration := scope.Above(literal, "variable_declarator", "as_expression", "satisfies_expression", "statement_block")
	return isCoined(v.old) || declaration != nil && !declaration.Is(syntax.Block) && strings.Contains(declaration.Text(), "keyof")
}

// isPlaceholder reports whether the name at an offset is read by a format string, as in Python's "{0.name}" and Rust's "{name}".
func (v *survey) isPlaceholder(f *file, literal *node, at uint32) bool {
	before, after := f.Tree.Source[literal.Start:at], f.Tree.Source[int(at)+len(v.old):]
	switch v.language.dialects {
	case python.dialects:
		return v.isMember && strings.HasSuffix(before, ".") && strings.LastIndexByte(before, '{') > strings.LastIndexAny(before, "} ")
	case "rust":
		return !v.isMember && !v.subject.IsCallable() && !v.subject.IsType() && (strings.HasSuffix(before, "{") || strings.HasPrefix(after, "$"))
	}
	return false
}
