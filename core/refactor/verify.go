package refactor

import (
	"fmt"
	"maps"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/refactor/internal/patch"
)

// An intent is how the graph may differ after an edit. With the zero value, every name
// that is kept must mean what it did, and every name that is added must mean something.
type intent struct {
	// renamed gives the new names of symbols.
	renamed map[graph.Key]string
	// movedFile is the old path of a file that gets another.
	movedFile string
	// exempt are the names that may come to mean something else.
	exempt map[patch.Place]bool
	// loosensTypes lets a member become unresolved or resolved, as when a value passes through a new parameter.
	loosensTypes bool
	// rewrites says that meanings may change. Names that lose theirs are then doubtful, and no reason to refuse.
	rewrites bool
}

// A comparison holds the graph after an edit against the one before.
type comparison struct {
	*job
	result *patch.Result
	after  *graph.Snapshot
	// followed holds the places, afterwards, of the names that had an edge before.
	followed map[patch.Place]bool
	sites    map[string]map[uint32][]graph.Edge // afterwards, by path
}

// verify refuses an edit after which a file does not parse, or a name means something else.
func (j *job) verify(result *patch.Result, after *graph.Snapshot) {
	c := comparison{j, result, after, map[patch.Place]bool{}, map[string]map[uint32][]graph.Edge{}}
	edited := map[string]bool{}
	for _, f := range result.Files {
		edited[f.Path] = true
		old, existed := j.snapshot.File(f.Path)
		if now, ok := after.File(f.NewPath); ok && now.IsPartial() && (!existed || !old.IsPartial()) {
			refuse("%s would no longer parse", f.NewPath)
		} else if ok && now.IsPartial() {
			j.note("%s had syntax errors before, so the edit could not be checked for new ones", f.NewPath)
		}
		c.sitesOf(f.NewPath)
	}
	for _, was := range j.snapshot.Program().Files() {
		if was == nil || !edited[was.Path] && haveSameLinks(was, after.Program().File(was.Path)) {
			continue
		}
		check(j.ctx.Err())
		c.sitesOf(was.Path)
		c.compareKept(j.snapshot.Symbol(link.Decl{Unit: was.Unit}))
	}
	c.compareAdded()
}

func haveSameLinks(a, b *link.File) bool {
	return a.Links == b.Links || slices.Equal(a.Links.Targets, b.Links.Targets) && slices.Equal(a.Links.Sites, b.Links.Sites)
}

func (c *comparison) sitesOf(path string) map[uint32][]graph.Edge {
	if file, ok := c.after.File(path); ok && c.sites[path] == nil {
		c.sites[path] = edgesByOffset(file.Outgoing())
	}
	return c.sites[path]
}

// compareKept checks the names of a file that had an edge and are still written somewhere.
func (c *comparison) compareKept(file graph.Symbol) {
	edges := file.Outgoing()
	sites := edgesByOffset(edges)
	for _, e := range edges {
		from := patch.Place{Path: file.Path(), Offset: e.Offset()}
		to, isKept := c.result.Follow(from)
		if !isKept || e.Kind == graph.Overrides {
			continue
		}
		c.followed[to] = true
		now := c.sitesOf(to.Path)[to.Offset]
		resolved := slices.IndexFunc(now, func(f graph.Edge) bool { return !f.To.IsZero() })
		switch {
		case c.intent.exempt[from]:
		case e.To.IsZero():
			if resolved >= 0 && len(sites[from.Offset]) == 1 && !c.intent.rewrites && !c.isMemberUse(e) && e.Kind != graph.Imports {
				refuse("%s at %s would come to mean %s", e.Name(), placeOfEdge(e), describe(now[resolved].To))
			}
		case slices.ContainsFunc(now, func(f graph.Edge) bool { return c.isSame(e.To, f.To) }):
		case c.intent.rewrites:
			if resolved < 0 && !e.To.IsExternal() && !c.isMemberUse(e) {
				c.doubt(file.Path(), e.Line, e.Name()+" would no longer resolve")
			}
		case c.intent.loosensTypes && (c.isMemberUse(e) || e.Kind == graph.Constructs || !isTopLevel(e.To) && !e.To.IsExternal()):
		case resolved >= 0:
			refuse("%s at %s would mean %s instead of %s", e.Name(), placeOfEdge(e), describe(now[resolved].To), describe(e.To))
		case len(now) == 0:
			refuse("%s at %s would mean a local variable instead of %s", e.Name(), placeOfEdge(e), describe(e.To))
		default:
			refuse("%s at %s would no longer mean %s", e.Name(), placeOfEdge(e), describe(e.To))
		}
	}
}

// compareAdded checks the edges that are new: those in new text, and those of names that were local variables.
func (c *comparison) compareAdded() {
	isKept := c.result.Kept()
	for _, path := range slices.Sorted(maps.Keys(c.sites)) {
		for _, offset := range slices.Sorted(maps.Keys(c.sites[path])) {
			edges := c.sites[path][offset]
			place, e := patch.Place{Path: path, Offset: offset}, edges[0]
			isOpen := !slices.ContainsFunc(edges, func(e graph.Edge) bool { return !e.To.IsZero() })
			switch {
			case c.followed[place] || c.isMemberUse(e) || e.Name() == "":
			case c.intent.rewrites:
				if isOpen && !isKept(place) {
					c.note("%s is not declared or imported in %s", e.Name(), path)
				}
			case isKept(place) && !isOpen && (e.To.IsFile() || isTopLevel(e.To)) && e.Kind != graph.Imports:
				refuse("%s at %s would come to mean %s", e.Name(), placeOfEdge(e), describe(e.To))
			case isOpen:
				refuse("%s would not be declared or imported at %s", e.Name(), placeOfEdge(e))
			}
		}
	}
}

// isSame reports whether a symbol of the edited graph is what became of one of the old.
func (c *comparison) isSame(old, now graph.Symbol) bool {
	switch {
	case now.IsZero() || old.IsExternal() != now.IsExternal() || old.IsFile() != now.IsFile():
		return false
	case old.IsExternal():
		return old.Key() == now.Key()
	case old.IsFile():
		moved := slices.IndexFunc(c.result.Files, func(f patch.File) bool { return f.Path == old.Path() && f.NewPath == now.Path() })
		return moduleOf(old) == moduleOf(now) || moved >= 0
	}
	name, isRenamed := c.intent.renamed[old.Key()]
	if !isRenamed && old.Key() == now.Key() && !old.IsLocal() {
		return true
	} else if !isRenamed {
		name = bare(old)
	}
	if name != bare(now) {
		return false
	}
	text, _ := c.snapshot.Text(old.Path())
	start := max(factsOf(old).Start, text.Offset(old.Line()))
	at := start
	for at = range python.occurrences(text.String(), bare(old), start, lineEnd(text.String(), start)) {
		break
	}
	to, isKept := c.result.Follow(patch.Place{Path: old.Path(), Offset: at})
	text, _ = c.after.Text(to.Path)
	return isKept && slices.ContainsFunc(now.Twins(), func(twin graph.Symbol) bool { return twin.Path() == to.Path && twin.Line() == text.LineAt(to.Offset) })
}

// isMemberUse reports whether the name of an edge is looked up in a value or a module, rather than in a scope.
func (j *job) isMemberUse(e graph.Edge) bool {
	unit := e.From.Decl().Unit
	if j.memberUses[unit] == nil {
		j.memberUses[unit] = map[[2]int]bool{}
		code := unit.Facts.Code()
		for _, ref := range code.Refs {
			use := code.Exprs[ref.Expr]
			for use.Op == facts.OpCall || use.Op == facts.OpNew || use.Op == facts.OpApply {
				use = code.Exprs[use.A]
			}
			if use.Op == facts.OpMember {
				j.memberUses[unit][[2]int{int(ref.Line), int(ref.Column)}] = true
			}
		}
	}
	return j.memberUses[unit][[2]int{e.Line, e.Column}]
}

func describe(s graph.Symbol) string {
	if s.IsExternal() {
		return "the library's " + s.ID()
	} else if s.IsFile() {
		return s.ID()
	}
	return fmt.Sprintf("the %s %s (%s)", s.Kind(), s.QualifiedName(), placeOf(s))
}
