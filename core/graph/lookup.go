package graph

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/spell"
)

// A LookupError says why a name does not stand for one symbol.
type LookupError struct {
	Name string
	// Ambiguous tells whether Choices all have that name, or are only the nearest to it.
	Ambiguous bool
	// Choices has the likeliest first.
	Choices []Symbol
}

func (e *LookupError) Error() string {
	if e.Ambiguous {
		return fmt.Sprintf("%d symbols are named %q", len(e.Choices), e.Name)
	}
	return fmt.Sprintf("no symbol is named %q", e.Name)
}

// Lookup returns the symbol that a name stands for, or a [*LookupError]. A name is
// an [Symbol.ID], "path:line", a path or the end of one, or the last parts of a
// dotted name: "save", "Model.save", "models.Model.save", "os.Exit". Without a path,
// it stands for a heading or a key of a settings file only if it fits nothing in the code.
func (s *Snapshot) Lookup(name string) (Symbol, error) {
	name = strings.TrimSpace(name)
	found, dotted := s.matches(name)
	switch len(found) {
	case 1:
		return found[0], nil
	case 0:
		return Symbol{}, &LookupError{Name: name, Choices: s.nearest(splitName(dotted))}
	}
	return Symbol{}, &LookupError{Name: name, Ambiguous: true, Choices: likeliestFirst(found)}
}

// Matches returns all the symbols that a name may stand for. Unlike [Snapshot.Lookup], it spends no time on suggestions.
func (s *Snapshot) Matches(name string) []Symbol {
	found, _ := s.matches(name)
	return found
}

func (s *Snapshot) matches(name string) (found []Symbol, dotted string) {
	if found, dotted = s.lookupPlace(name); len(found) == 0 && dotted == name {
		parts := splitName(name)
		if found = s.lookupDotted(parts, false); len(found) == 0 {
			found = s.lookupDotted(parts, true)
		}
		if len(found) == 0 && len(parts) > 1 {
			found = s.lookupWhole(name)
		}
	}
	return Distinct(found), dotted
}

// lookupPlace finds a name that starts with a path. It also returns the name without that path.
func (s *Snapshot) lookupPlace(name string) (found []Symbol, dotted string) {
	place, rest, _ := strings.Cut(name, ":")
	files := s.filesEndingIn(place)
	if rest == "" || len(files) == 0 && path.Ext(place) == "" {
		return files, name
	}
	number, _, _ := strings.Cut(strings.ReplaceAll(rest, "-", ":"), ":")
	line, err := strconv.Atoi(number)
	rest, at, _ := strings.Cut(rest, "@")
	dotted, kind := splitKind(strings.ReplaceAll(strings.TrimPrefix(rest, ":"), "::", "."))
	for _, file := range files {
		if _, last := file.Lines(); err == nil && line >= 1 && line <= last {
			found = append(found, file.At(line))
		} else if err != nil {
			found = append(found, file.find(dotted, kind, at)...)
		}
	}
	if err == nil {
		return found, ""
	}
	return found, dotted
}

// splitKind cuts "#kind" from the end of an id. Any other "#" is part of a name, as in JavaScript.
func splitKind(id string) (dotted, kind string) {
	i := strings.LastIndexByte(id, '#')
	for k := facts.Module; k <= facts.Tag && i >= 0; k++ {
		if id[i+1:] == k.String() {
			return id[:i], id[i+1:]
		}
	}
	return id, ""
}

// find returns the symbols of a file that have a qualified name, or else that simple name. kind and line only break ties.
func (s Symbol) find(dotted, kind, line string) []Symbol {
	return best(s.Within(), func(inner Symbol) int {
		switch {
		case !strings.HasSuffix(dotted, inner.Name()):
			return noMatch
		case inner.QualifiedName() == dotted && strconv.Itoa(inner.Line()) == line:
			return 0
		case inner.QualifiedName() == dotted && inner.Kind() == kind && !inner.IsLocal():
			return 1
		case inner.QualifiedName() == dotted && inner.Kind() == kind:
			return 2
		case inner.Name() == dotted && inner.Kind() == kind:
			return 3
		case inner.QualifiedName() == dotted:
			return 4
		case inner.Name() == dotted:
			return 5
		}
		return noMatch
	})
}

// filesEndingIn returns the source file at a path, or else those whose paths end in it.
func (s *Snapshot) filesEndingIn(end string) []Symbol {
	end = path.Clean(strings.ReplaceAll(end, `\`, "/"))
	if file, ok := s.File(end); ok {
		return []Symbol{file}
	}
	var files []Symbol
	end = "/" + end
	for _, name := range s.checkout.Paths {
		if !strings.HasSuffix(name, end) {
			continue
		}
		if file, ok := s.File(name); ok {
			files = append(files, file)
		}
	}
	return files
}

// splitName returns the parts of a name, however a language joins them: "a.b", "a/b.c", "A::b", "(*A).b()".
func splitName(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(`./\:()* `, r) })
}

// inDocument reports whether s is part of a text or of settings rather than of code.
func (s Symbol) inDocument() bool {
	switch s.Dialect() {
	case "markdown", "html", "css", "yaml", "toml":
		return true
	}
	return false
}

// lookupDotted looks either in the documents or in the code.
func (s *Snapshot) lookupDotted(parts []string, documents bool) []Symbol {
	if len(parts) == 0 {
		return nil
	}
	name, qualifier := parts[len(parts)-1], parts[:len(parts)-1]
	candidates := slices.DeleteFunc(s.named(name), func(c Symbol) bool { return c.inDocument() != documents })
	found := best(slices.Clone(candidates), func(c Symbol) int { return c.match(qualifier) })
	if len(found) > 0 || len(qualifier) == 0 || len(candidates) == 0 {
		return found
	}
	// The name may be that of a member which the type inherits.
	for _, owner := range Distinct(s.lookupDotted(qualifier, documents)) {
		for _, base := range closure(declaredAbove, owner) {
			if i := slices.IndexFunc(candidates, func(c Symbol) bool { return c.isMemberOf(base) }); i >= 0 {
				found = append(found, candidates[i])
				break
			}
		}
	}
	return found
}

// lookupWhole finds what has dots or spaces in its own name, such as a heading or a block of Terraform.
// Terraform refers to some blocks by another name than it declares them by.
func (s *Snapshot) lookupWhole(name string) []Symbol {
	if found := s.named(name); len(found) > 0 {
		return found
	}
	var found []Symbol
	switch kind, rest, _ := strings.Cut(name, "."); kind {
	case "var":
		found = s.named("variable." + rest)
	case "local":
		found = s.lookupDotted([]string{"locals", rest}, false)
	default:
		found = s.named("resource." + name)
	}
	return slices.DeleteFunc(found, func(c Symbol) bool { return c.IsExternal() || c.Dialect() != "hcl" })
}

// match ranks s for the parts that were given before its simple name. Lower is better.
func (s Symbol) match(qualifier []string) int {
	rank := 0
	switch {
	case s.IsExternal() && len(qualifier) == 0:
		rank = 3
	case s.IsLocal():
		rank = 2
	case len(qualifier) == 0 && s.facts().Kind == facts.Property:
		rank = 1 // Fields are often named after the type or function that they hold.
	}
	if len(qualifier) == 0 {
		return rank
	}
	if owner := s.ownerName(); owner != "" && owner != qualifier[len(qualifier)-1] {
		return noMatch
	}
	outer := splitName(s.QualifiedName())
	outer = outer[:max(len(outer)-1, 0)]
	if hasSuffix(outer, qualifier) {
		return rank
	} else if s.IsExternal() || !hasSuffix(qualifier, outer) {
		return noMatch
	}
	module := qualifier[:len(qualifier)-len(outer)]
	folders := splitName(strings.TrimSuffix(s.Path(), path.Ext(s.Path())))
	if hasSuffix(folders, module) || len(module) == 1 && module[0] == s.decl.Unit.Facts.Package {
		return rank
	}
	// A package offers the names of the files in it, and importers may know it by a longer name.
	if isSubsequence(module, folders) {
		return rank + 4
	}
	if _, full := s.snapshot.program.ModuleName(s.decl.Unit); hasSuffix(splitName(full), module) {
		return rank
	}
	return noMatch
}

// ownerName returns the simple name of what s is declared in, if that has one.
func (s Symbol) ownerName() string {
	if s.IsExternal() {
		return ""
	}
	f := s.decl.Unit.Facts
	if d := s.facts(); d.Owner != 0 || d.Parent == 0 {
		return f.Names.Get(d.Owner)
	}
	return dotted.Last(f.Names.Get(f.Decls[s.facts().Parent].Name))
}

func hasSuffix(parts, end []string) bool {
	return len(parts) >= len(end) && slices.Equal(parts[len(parts)-len(end):], end)
}

func isSubsequence(some, all []string) bool {
	for _, part := range all {
		if len(some) > 0 && part == some[0] {
			some = some[1:]
		}
	}
	return len(some) == 0
}

const noMatch = -1

// best returns the symbols of the lowest rank. It reuses the slice.
func best(symbols []Symbol, rank func(Symbol) int) []Symbol {
	found, lowest := symbols[:0], noMatch
	for _, s := range symbols {
		switch r := rank(s); {
		case r == noMatch:
		case r == lowest:
			found = append(found, s)
		case lowest == noMatch || r < lowest:
			found, lowest = append(found[:0], s), r
		}
	}
	return found
}

// likeliestFirst sorts symbols so that the most used come first, and tests and documents last.
func likeliestFirst(symbols []Symbol) []Symbol {
	weights := make(map[Symbol]int, len(symbols))
	for _, s := range symbols {
		if weights[s] = s.UseCount(); IsTestPath(s.Path()) || s.inDocument() {
			weights[s] = -1
		}
	}
	slices.SortStableFunc(symbols, func(a, b Symbol) int { return cmp.Compare(weights[b], weights[a]) })
	return symbols
}

// maxNearest bounds the suggestions for an unknown name.
const maxNearest = 5

// nearest returns the symbols that an unknown name may have meant.
func (s *Snapshot) nearest(parts []string) []Symbol {
	if len(parts) == 0 {
		return nil
	}
	var candidates []Symbol
	for _, name := range spell.Nearest(parts[len(parts)-1], s.symbolNames, 4*maxNearest) {
		candidates = append(candidates, likeliestFirst(Distinct(s.named(name)))...)
	}
	// Those whose qualifier is right, or nearly so, come first.
	if qualifier := parts[:len(parts)-1]; len(qualifier) > 0 {
		isFar := func(c Symbol) bool {
			outer := slices.Values(splitName(c.QualifiedName()))
			return c.match(qualifier) == noMatch && len(spell.Nearest(qualifier[len(qualifier)-1], outer, 1)) == 0
		}
		if near := slices.DeleteFunc(slices.Clone(candidates), isFar); len(near) > 0 {
			candidates = near
		}
	}
	return candidates[:min(len(candidates), maxNearest)]
}

// symbolNames yields the simple name of every declaration.
func (s *Snapshot) symbolNames(yield func(string) bool) {
	for _, f := range s.program.Files() {
		for id := 1; f != nil && id < len(f.Facts.Decls); id++ {
			if d := &f.Facts.Decls[id]; d.Kind != facts.Alias && !yield(f.Facts.Names.Get(d.Name)) {
				return
			}
		}
	}
}
