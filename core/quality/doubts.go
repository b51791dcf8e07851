package quality

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/internal/wordlist"
)

// A doubter looks for the ways in which a symbol may be used although no edge says so.
type doubter struct {
	*reach
	// closed is set if nothing outside the project counts as a user.
	closed    bool
	packageOf func(graph.Symbol) packageKind
	sightings map[word][]sighting
	// namesakes holds, by name, a member that is used or that an interface asks for.
	namesakes map[string]int32
	// folders holds the files of code in each.
	folders map[string][]*link.File
	// conformed holds the names of the types to which an extension adds a protocol.
	conformed map[string]bool
}

// newDoubter prepares for questions about the candidates.
func newDoubter(ctx context.Context, r *reach, candidates []int32, closed bool) (d *doubter, err error) {
	d = &doubter{reach: r, closed: closed, packageOf: packages(r.snapshot.Checkout()), namesakes: map[string]int32{}, folders: map[string][]*link.File{}}
	d.conformed = conformedTypes(r.files)
	for _, f := range r.files {
		folder, _ := path.Split(f.Path)
		d.folders[folder] = append(d.folders[folder], f)
	}
	wanted := map[word]bool{}
	for name := range strings.FieldsSeq(typeListers) {
		wanted[wordOf(name)] = true
	}
	for _, n := range candidates {
		node := r.nodes[n]
		wanted[wordOf(node.Name())], wanted[wordOf(stemOf(node.Unit.Path))] = true, true
		for _, part := range affixes(node.Name()) {
			wanted[affixOf(part)] = true
		}
	}
	for i, node := range r.nodes {
		if n := int32(i); !node.Unit.Rules.Structural && r.isMember(n) && r.has(n) {
			d.namesakes[node.Name()] = n
		}
	}
	d.sightings, err = sightings(ctx, r.snapshot, wanted)
	return d, err
}

// registered says how a symbol may be in use even if its type is not, or returns "".
func (d *doubter) registered(n int32) string {
	s := d.symbol(n)
	if conventionsOf(s).complete {
		return directive(s)
	} else if d.isStray(n) {
		return "its file is alone among code of another language, which may read it as data"
	}
	if isExtension := s.Decl().Facts().Receiver != 0 && s.Decl().Unit.Rules.Extensions; isExtension && d.foreignUses[facts.Hash(s.Name())] {
		return "it is an extension, and its name is used on a library's type"
	} else if isExtension && s.IsExported() {
		if why := d.mentioned(s, false); why != "" {
			return why
		}
	}
	for _, twin := range s.Twins() {
		h := headOf(twin)
		if name := h.decorator(); name != "" {
			return "it is marked " + name + ", which may register it"
		} else if h.says("extern") && !twin.Decl().Unit.Rules.Includes || h.says("native") || h.says("implicit") || h.says("given") || h.says("declare") {
			return "it can be used without being named here"
		} else if twin.Decl().Unit.Rules.Includes && isKeptByLinker(twin, h) {
			return "an attribute has it run at the start or the end, or exported"
		} else if twin.Decl().Unit.Rules.Includes && isHeadedByMacro(twin) {
			return "a macro declares it, and may register it"
		}
	}
	return ""
}

// isHeadedByMacro reports whether a function of C is written as TEST(Suite, Case) is.
func isHeadedByMacro(s graph.Symbol) bool {
	before, _, found := strings.Cut(s.Signature(), "(")
	words := strings.Fields(before)
	return found && s.IsCallable() && len(words) > 0 && !strings.Contains(before, s.Name()) && words[len(words)-1] == strings.ToUpper(words[len(words)-1])
}

// isKeptByLinker reports whether a declaration of C has such an attribute, or a macro that is named as one.
func isKeptByLinker(s graph.Symbol, h head) bool {
	text, _ := s.Snapshot().Text(s.Path())
	line, _, _ := strings.Cut(text.Line(s.Line()), "{")
	line = strings.ReplaceAll(string(h)+line, s.Name(), "")
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(line, word) })
	}
	return has("EXPORT", "KEEPALIVE") || has("__attribute", "__declspec", "[[") && has("structor", "(used", " used", ":used", "__used", "export", "section", "interrupt")
}

// isStray reports whether a node is in a file that no manifest builds, nothing uses and that runs nothing, in a package of another language.
func (d *doubter) isStray(n int32) bool {
	s, module := d.symbol(n), n
	for ; d.nodes[module].owner != none; module = d.nodes[module].owner {
	}
	if d.nodes[module].marks&usedElsewhere != 0 || conventionsOf(s).script && len(d.out.of(module)) > 0 || d.packageOf(s) != unstated {
		return false
	}
	folder, _ := path.Split(s.Path())
	hosted := false
	for _, f := range d.folders[folder] {
		if other := d.snapshot.Symbol(link.Decl{Unit: f.Unit}); conventionsOf(other) != conventionsOf(s) {
			hosted = hosted || d.packageOf(other) != unstated
		} else if f.Path != s.Path() {
			return false
		}
	}
	return hosted
}

// directives holds, by name, the comment to the compiler that gives a symbol of a file to other code.
var directives = &derive.PerText[map[string]string]{Make: func(_, text string) map[string]string {
	found := map[string]string{}
	for line := range strings.Lines(text) {
		if mark, rest, _ := strings.Cut(line, " "); mark == "//go:linkname" || mark == "//export" || mark == "//go:wasmexport" {
			start, end := nextWord(rest, 0)
			found[strings.Clone(rest[start:end])] = "it is named by " + mark
		}
	}
	return found
}}

// directive says which of them names s, or returns "".
func directive(s graph.Symbol) string {
	if s.IsExported() && !isInternal(s) {
		return ""
	}
	return directives.Of(s)[s.Name()]
}

// doubt says how a symbol whose type or module is in use may be so too, or returns "".
func (d *doubter) doubt(n int32) string {
	s := d.symbol(n)
	if !d.closed && d.isAPI(n) {
		return "it is public in a package that others may use"
	}
	// A private method of Ruby is open to the bases of its class and to all that opens it again.
	private := !isPublic(s) && !conventionsOf(s).complete && conventionsOf(s) != &rubyConventions && (s.Name()[0] == '#' || headOf(s).says("private"))
	if why := d.mentioned(s, private); why != "" {
		return why
	} else if strings.HasSuffix(s.Path(), ".d.ts") || path.Ext(s.Path()) == ".pyi" || s.Dialect() == "jupyter" {
		return "its file describes code that is elsewhere, or is run by hand"
	} else if s.IsPartial() {
		return "its file has syntax errors, so uses may have been missed"
	} else if why := cmp.Or(d.protocolDoubt(n, private), d.discoveryDoubt(n)); why != "" {
		return why
	} else if d.isMember(n) {
		return d.memberDoubt(n, private)
	}
	return d.topDoubt(n)
}

// isAPI reports whether the users of a published package can name a symbol.
func (d *doubter) isAPI(n int32) bool {
	s, module := d.symbol(n), n
	for ; d.nodes[module].owner != none; module = d.nodes[module].owner {
		if outer := d.symbol(module); !isPublic(outer) && (conventionsOf(s) != &jsConventions || !headOf(outer).says("protected")) {
			return false
		}
	}
	passedOn := d.nodes[module].marks&starExported != 0
	if kind := d.packageOf(s); kind == application || kind == unstated && !passedOn {
		return false
	}
	// A member of an internal type is there for all who get a value of it.
	return !isInternal(s) || passedOn || d.isMember(n) && d.nodes[d.nodes[n].owner].marks&usedElsewhere != 0
}

func (d *doubter) mentioned(s graph.Symbol, private bool) string {
	first, last := s.Lines()
	for _, m := range d.sightings[wordOf(s.Name())] {
		line := int(m.first)
		if m.path == s.Path() && line >= first {
			line = int(m.last)
		}
		if (m.path != s.Path() || line < first || line > last) && m.mayMean(s, private) {
			return fmt.Sprintf("its name is at %s:%d, where it could not be resolved", m.path, line)
		}
	}
	for _, part := range affixes(s.Name()) {
		for _, m := range d.sightings[affixOf(part)] {
			if m.file != nil && conventionsOf(s).script && m.mayMean(s, private) {
				return fmt.Sprintf("%s:%d may build its name from %q", m.path, m.first, part)
			}
		}
	}
	return ""
}

// mayMean reports whether the file of a sighting could get at s.
func (m sighting) mayMean(s graph.Symbol, private bool) bool {
	unit := s.Decl().Unit
	switch language := conventionsOf(s); {
	case language.complete && (m.file == nil || m.file.Rules != unit.Rules): // such as assembly
		return path.Dir(m.path) == path.Dir(s.Path()) && wordlist.Has(".s .S .c .h .y", path.Ext(m.path))
	case m.file == nil || m.file.Rules != unit.Rules:
		return !private && (isPublic(s) || language != &jsConventions) || m.file == nil && stemOf(m.path) == stemOf(s.Path())
	case m.file.Unit == unit:
		return true
	case private: // Partial classes have files of one stem.
		return stemOf(m.path) == stemOf(s.Path())
	case !s.IsExported() && (language.complete || language == &jsConventions && s.Parent().IsFile()):
		return m.file.Module == unit.Module
	}
	return true
}

func (d *doubter) memberDoubt(n int32, private bool) string {
	s, owner := d.symbol(n), d.nodes[n].owner
	switch {
	case conventionsOf(s).complete && s.IsExported():
		return "an interface or reflection outside the project may use it"
	case s.IsAssignment() || isPublic(s) && (holdsValue(s.Decl().Facts()) || s.Kind() == "property" && !conventionsOf(s).script):
		return "fields are often read by reflection"
	case conventionsOf(s) == &jvmConventions && isPublic(s) && isAccessor(s):
		return "getters and setters are often called by reflection"
	case holdsValue(s.Decl().Facts()) && d.registered(owner) != "":
		return "its type has a decorator, which may use its fields"
	case holdsValue(s.Decl().Facts()) && conventionsOf(s).complete && isBuiltByPosition(d.symbol(owner)):
		return "values of its type are made without naming their fields"
	case s.Name()[0] != '#' && d.reflects(owner, 0):
		return "its class gets at its members by computed names"
	case private || conventionsOf(s).complete || s.Decl().Unit.Rules.ImplBlocks:
		return ""
	case headOf(s).says("override") || headOf(s).says("operator"):
		return "it overrides a member that could not be found"
	}
	if base := d.foreignHeir(owner, 0); base != none && d.nodes[base].ID == 0 {
		return "it extends a library's type, which may call it"
	} else if base != none {
		return d.nodes[base].Name() + " derives from a library's class, which may call it"
	} else if other, ok := d.namesakes[s.Name()]; ok && d.nodes[other].Unit.Rules == s.Decl().Unit.Rules {
		return "it may stand in for " + d.symbol(other).QualifiedName()
	} else if d.foreignUses[facts.Hash(s.Name())] && conventionsOf(s).script {
		return "it may stand in for a library's member of its name"
	}
	return d.scriptDoubt(n)
}

// scriptDoubt is for the members of classes that a library may use without their deriving from one of its own.
func (d *doubter) scriptDoubt(n int32) string {
	s, owner := d.symbol(n), d.symbol(d.nodes[n].owner)
	outermost, _, isNested := strings.Cut(owner.QualifiedName(), ".")
	switch language := conventionsOf(s); {
	case !language.script || owner.IsFile():
	case language == &rubyConventions && (isNested && !strings.Contains(terms.Fold(s.Path()), terms.Fold(outermost)) || isUnder(s.Path(), "initializers", "core_ext", "patches")):
		return "its class may be a library's, opened again"
	case isPublic(s) && !s.Decl().Facts().Is(facts.Static) && d.nodes[d.nodes[n].owner].marks&called == 0:
		return "the project never constructs " + owner.Name() + ", so whatever does may call it"
	}
	return ""
}

// reflects reports whether a class, or one of its bases, names members by an expression.
func (d *doubter) reflects(n int32, depth int) bool {
	s := d.symbol(n)
	if conventionsOf(s).reflects == "" || depth == deepestBase {
		return false
	}
	return readOnce(s, "reflects", computesNames) || slices.ContainsFunc(d.bases.of(n), func(base int32) bool { return d.reflects(base, depth+1) })
}

func computesNames(s graph.Symbol) bool {
	text, _ := s.Snapshot().Text(s.Path())
	first, last := s.Lines()
	body := text.String()[text.Offset(first):text.Offset(last+1)]
	for way := range strings.FieldsSeq(conventionsOf(s).reflects) {
		for _, rest := range strings.Split(body, way)[1:] {
			if rest = strings.TrimSpace(rest); rest != "" && strings.IndexByte(`"':`, rest[0]) < 0 { // A literal is a mention.
				return true
			}
		}
	}
	return false
}

// deepestBase bounds the way up a hierarchy, which in broken code may be a circle.
const deepestBase = 12

// isBuiltByPosition reports whether a type is converted to, or has a literal that does not start with the name of a field.
func isBuiltByPosition(typ graph.Symbol) bool {
	return slices.ContainsFunc(typ.Incoming(), func(e graph.Edge) bool {
		text, _ := typ.Snapshot().Text(e.From.Path())
		rest := text.String()[min(int(e.Offset())+len(typ.Name()), len(text.String())):]
		if rest == "" || rest[0] != '{' {
			return rest != "" && strings.IndexByte("([", rest[0]) >= 0 || strings.HasPrefix(rest, ")(")
		}
		rest = strings.TrimLeft(rest, "{ \t\r\n")
		return !strings.HasPrefix(rest, "}") && !strings.HasPrefix(strings.TrimLeftFunc(rest, graph.IsNamePart), ":")
	})
}

// topDoubt is for what is no member of a type.
func (d *doubter) topDoubt(n int32) string {
	s := d.symbol(n)
	language := conventionsOf(s)
	switch {
	case language.complete && s.IsExported() && d.isPlugin(n):
		return "its program runs none of its own code, so it may be a plugin"
	case language.complete:
		return d.seriesDoubt(n)
	}
	if doubt := languageDoubt(s); doubt != "" {
		return doubt
	}
	switch {
	case s.IsType() && d.foreignHeir(n, 0) != none && (isPublic(s) || !language.script) && language != &rustConventions:
		return "it derives from a library's class, by which it may be found"
	case !language.script || !isPublic(s) || d.closed || d.nodes[d.nodes[n].owner].marks&usedElsewhere != 0 && !isLoadedByPath(s.Path()):
		return ""
	case isLoadedByPath(s.Path()):
		return "files of such a path are loaded by convention"
	}
	for _, m := range d.sightings[wordOf(stemOf(s.Path()))] {
		if m.path != s.Path() {
			return fmt.Sprintf("%s:%d may load its file by name", m.path, m.first)
		}
	}
	return ""
}

// languageDoubt tells how the language of a top-level symbol lets it be used without being named.
func languageDoubt(s graph.Symbol) string {
	switch language := conventionsOf(s); {
	case language == &cConventions && (s.Dialect() == "h" || holdsValue(s.Decl().Facts())) && headOf(s).says("#define"):
		return "a macro may be for headers and tools outside the project"
	case language == &pythonConventions && (fileSays(s, "globals()") || fileSays(s, "modules[__name__]")):
		return "its module gets at its names by computed ones"
	case language == &pythonConventions && holdsValue(s.Decl().Facts()) && isPublic(s):
		return "the values of a module are often read as settings"
	case language == &jsConventions && s.Decl().Unit.Facts.Traits&facts.Script != 0 && !s.IsExported():
		return "it is global, as its file is no module"
	case language == &jsConventions && !s.IsExported() && (fileSays(s, "declare global") || fileSays(s, "declare module")):
		return "it may add to a declaration that is elsewhere"
	}
	return ""
}

// isPlugin reports whether a top-level node is in a Go program whose main function is missing or uses nothing of the project.
func (d *doubter) isPlugin(n int32) bool {
	return d.nodes[n].Unit.Facts.Package == "main" && !slices.ContainsFunc(d.members.of(d.nodes[n].owner), func(other int32) bool {
		return d.nodes[other].Name() == "main" && len(d.out.of(other)) > 0
	})
}

// isAccessor reports whether a method has the name and the parameters of a bean's getter or setter.
func isAccessor(s graph.Symbol) bool {
	is := func(prefix string, parameters int) bool {
		rest, ok := strings.CutPrefix(s.Name(), prefix)
		return ok && rest != "" && rest[0] <= 'Z' && s.IsCallable() && s.Parameters().Len() == parameters
	}
	return is("get", 0) || is("is", 0) || is("set", 1)
}

func fileSays(s graph.Symbol, phrase string) bool {
	return readOnce(declared(s, 0), phrase, func(file graph.Symbol) bool {
		text, _ := file.Snapshot().Text(file.Path())
		return strings.Contains(text.String(), phrase)
	})
}

// seriesDoubt is for a constant that is declared in one run with others, whose values may depend on its place.
func (d *doubter) seriesDoubt(n int32) string {
	node := d.nodes[n]
	if node.Facts().Kind != facts.Constant {
		return ""
	}
	text, _ := d.snapshot.Text(node.Unit.Path)
	first, last := int(node.Facts().Line), int(node.Facts().Line)
	isInside := func(line int) bool {
		return line >= 1 && line <= text.Len() && (text.Line(line) == "" || text.Line(line)[0] == '\t' || text.Line(line)[0] == ' ')
	}
	for ; isInside(first); first-- {
	}
	for ; isInside(last); last++ {
	}
	for id, other := range node.Unit.Facts.Decls {
		sibling, ok := d.byKey[node.Unit.Keys()[id]]
		if ok && other.Kind == facts.Constant && int(other.Line) > first && int(other.Line) < last && d.nodes[sibling].marks&usedAnywhere != 0 && sibling != n {
			return "it is one of a group of constants with " + d.nodes[sibling].Name() + ", which is used"
		}
	}
	return ""
}
