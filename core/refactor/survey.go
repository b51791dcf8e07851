package refactor

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/scope"
	"github.com/trace/trace/core/search"
)

// A survey is what the project holds of one name, and the family of symbols of that name that an edit is about.
type survey struct {
	*job
	language *language
	rules    *link.Rules
	inspect  *link.Inspector
	subject  graph.Symbol
	old      string
	isMember bool

	family []graph.Symbol
	keys   map[graph.Key]bool
	// sources are the files of the language that spell the name, and elsewhere the lines of other files that do.
	sources   []graph.Symbol
	elsewhere []search.Line
	// namesakes are all that the sources declare by that name, imports too.
	namesakes []graph.Symbol
	// library and handling keep what libraryTypes and handlers found.
	library  []graph.Symbol
	handling map[graph.Symbol]map[graph.Key]bool
}

func (j *job) survey(s graph.Symbol) *survey {
	v := &survey{
		job: j, language: j.open(s).language, rules: s.Decl().Unit.Rules, inspect: j.snapshot.Program().Inspect(),
		subject: s, old: bare(s), isMember: isMember(s), keys: map[graph.Key]bool{}, handling: map[graph.Symbol]map[graph.Key]bool{},
	}
	for _, line := range j.linesWith(v.old) {
		if file, ok := j.snapshot.File(line.Path); !ok || languageOf(file) == nil || file.Decl().Unit.Rules != v.rules && (!isOnJVM(file) || !isOnJVM(s)) {
			v.elsewhere = append(v.elsewhere, line)
		} else if len(v.sources) == 0 || v.sources[len(v.sources)-1] != file {
			v.sources = append(v.sources, file)
			for d := range everyDecl(file) {
				if bare(d) == v.old {
					v.namesakes = append(v.namesakes, d)
				}
			}
		}
	}
	return v
}

func isOnJVM(s graph.Symbol) bool { return wordlist.Has("java kotlin scala", s.Dialect()) }

// linesWith returns the lines of the project in which a text stands as a word.
func (j *job) linesWith(word string) []search.Line {
	const all = 1 << 24
	pattern := regexp.QuoteMeta(word)
	if !strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII || !python.isLetter(r) }) {
		pattern = `\b` + pattern + `\b`
	}
	found, err := search.Text(j.ctx, j.snapshot, search.TextQuery{Pattern: pattern, Regex: true, CaseSensitive: true, Limit: all})
	check(err)
	for _, path := range found.Unread {
		j.doubt(path, 1, "it cannot be read")
	}
	return found.Lines
}

func (v *survey) has(s graph.Symbol) bool { return v.keys[s.Key()] }

func (v *survey) join(s graph.Symbol) { v.keys[s.Key()], v.family = true, append(v.family, s) }

// declaredAt returns the namesakes whose name is written at an offset.
func (v *survey) declaredAt(f *file, at uint32) (found []graph.Symbol) {
	line := f.Text.LineAt(at)
	for _, d := range v.namesakes {
		if d.Line() == line && d.Path() == f.Path() {
			if offset, ok := f.nameOffset(d); ok && offset == at {
				found = append(found, d)
			}
		}
	}
	return found
}

// relatives returns the members that a call of s may run instead, or that it may stand in for.
func (v *survey) relatives(s graph.Symbol) []graph.Symbol {
	if !isMember(s) || factsOf(s).Is(facts.Constructor) {
		return nil
	}
	relatives := append(s.Supertypes(), s.Subtypes()...)
	if v.language == golang {
		return append(slices.DeleteFunc(relatives, func(graph.Symbol) bool { return !s.IsCallable() }), v.goRelatives(s)...)
	}
	owner := s.Owner()
	if owner.IsZero() {
		return relatives
	}
	for _, class := range kinOf(owner) {
		relatives = append(relatives, v.membersNamed(class, bare(s))...)
	}
	head := v.open(s).Tree.Source[factsOf(s).Start:max(factsOf(s).Start, factsOf(s).HeadEnd)]
	isUnknown := func(base graph.Symbol) bool { return base.IsExternal() && !base.IsDeclaredByLibrary() }
	switch {
	case slices.ContainsFunc(relatives, func(other graph.Symbol) bool { return other.Key() != s.Key() }):
	case v.language.dialects == "rust": // Only what is written in the block of a trait belongs to it.
		if block := v.open(s).Declaration(s).Parent.Parent; scope.Is(block, "impl_item") && slices.ContainsFunc(block.Children, func(n *node) bool { return strings.HasPrefix(scope.After(n), "for ") }) {
			refuse("%s implements a trait that is outside the project", describe(s))
		}
	case slices.ContainsFunc(strings.Fields(head), func(word string) bool { return wordlist.Has("override @Override @override", word) }):
		refuse("%s overrides a member that is outside the project", describe(s))
	case s.IsExported() && slices.ContainsFunc(owner.AllSupertypes(), isUnknown):
		v.doubt(s.Path(), s.Line(), "a base of its class is in a dependency, which may use it by name")
	}
	return relatives
}

// kinOf returns a type, all that derive from it, and all that any of these derives from.
func kinOf(class graph.Symbol) []graph.Symbol {
	kin := append([]graph.Symbol{class}, class.AllSubtypes()...)
	for _, heir := range slices.Clone(kin) {
		kin = append(kin, heir.AllSupertypes()...)
	}
	return graph.Distinct(kin)
}

// membersNamed returns those that a type declares. It refuses if a library's has one.
func (v *survey) membersNamed(class graph.Symbol, name string) []graph.Symbol {
	if !class.IsExternal() {
		return slices.DeleteFunc(class.Members(), func(m graph.Symbol) bool { return bare(m) != name })
	} else if _, ok := v.inspect.External(v.rules, class.ID()+"."+name); ok {
		refuse("%s derives from %s, which is outside the project and has a member %s", holderOf(v.subject).QualifiedName(), class.ID(), name)
	}
	return nil
}

// isMember reports whether s is reached through a value or a type.
func isMember(s graph.Symbol) bool {
	return !s.IsExternal() && slices.Contains([]facts.Kind{facts.Method, facts.Property, facts.EnumCase}, factsOf(s).Kind)
}

func isInterface(s graph.Symbol) bool {
	return s.InProject() && factsOf(s).Kind == facts.Interface
}

// holderOf returns the type or the object that a member belongs to, though it may have no name.
func holderOf(s graph.Symbol) graph.Symbol {
	if d := factsOf(s); d.Owner == 0 && d.Parent != 0 {
		return s.Snapshot().Symbol(link.Decl{Unit: s.Decl().Unit, ID: d.Parent})
	}
	return s.Owner()
}

// isCoined reports whether a name is unlikely to be a word of prose.
func isCoined(name string) bool {
	return len(name) > 3 && name != strings.ToUpper(name) && strings.ContainsFunc(name[1:], unicode.IsUpper) || strings.Contains(name, "_")
}

func folderOf(file string) string { return path.Dir(file) }
