package quality

import (
	"context"
	"slices"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/wiring"
)

// uses is the graph of all that is not local, numbered densely so that it can be walked whole.
// Twins are one node, and so are the files of a module. What is local counts as the symbol that it is in.
type uses struct {
	snapshot *graph.Snapshot
	wiring   *wiring.Wiring
	routing  *framework.Routing
	files    []*link.File
	nodes    []node
	byKey    map[link.Key]int32
	// holders gives, for each file, the node of each declaration.
	holders [][]int32
	// out holds what each node uses, and imports what it only imports.
	out, imports, members, overriders, bases adjacency
	// foreignUses holds the hashes of the simple names of all that is used outside the project.
	foreignUses map[uint64]bool
}

type node struct {
	link.Decl
	// owner is the type, namespace or module that it is a member of. A module has none.
	owner int32
	marks marks
}

const none = -1

// marks are what the edges say of a node.
type marks uint8

const (
	usedAnywhere  marks = 1 << iota // by any code, live or not
	usedElsewhere                   // from another module; a module is if any of its symbols is
	called                          // or for a class, constructed
	read                            // for certain, by where the use stands
	namesBase
	hasForeignBase
	overridesForeign
	starExported // a module, all of whose exports another passes on
)

// A pair is an edge between nodes.
type pair struct{ from, to int32 }

// An adjacency lists the neighbours of each node.
type adjacency struct{ starts, all []int32 }

func newAdjacency(nodes int, groups ...[]pair) adjacency {
	a := adjacency{starts: make([]int32, nodes+2)}
	for _, pairs := range groups {
		for _, p := range pairs {
			a.starts[p.from+2]++
		}
	}
	for i := 1; i < len(a.starts); i++ {
		a.starts[i] += a.starts[i-1]
	}
	a.all = make([]int32, a.starts[nodes+1])
	for _, pairs := range groups {
		for _, p := range pairs {
			a.all[a.starts[p.from+1]] = p.to
			a.starts[p.from+1]++
		}
	}
	return a
}

func (a adjacency) of(n int32) []int32 { return a.all[a.starts[n]:a.starts[n+1]] }

func (u *uses) symbol(n int32) graph.Symbol { return u.snapshot.Symbol(u.nodes[n].Decl) }

// nodeOf returns the node that is s or holds it.
func (u *uses) nodeOf(s graph.Symbol) (int32, bool) {
	if !s.InProject() {
		return none, false
	}
	n, ok := u.byKey[s.Outermost().Decl().Key()]
	return n, ok
}

// isMember reports whether a node belongs to a type.
func (u *uses) isMember(n int32) bool {
	owner := u.nodes[n].owner
	return owner != none && u.nodes[owner].Facts().Kind.IsType() || u.nodes[n].Facts().Kind == facts.Method
}

// isWithin reports whether n is outer or one of its members, at any depth.
func (u *uses) isWithin(n, outer int32) bool {
	for ; n != none && n != outer; n = u.nodes[n].owner {
	}
	return n == outer
}

// foreignHeir returns the type, n or one of its bases, that derives from a class outside the project.
func (u *uses) foreignHeir(n int32, depth int) int32 {
	if u.nodes[n].marks&hasForeignBase != 0 {
		return n
	} else if u.nodes[n].ID == 0 || depth == deepestBase {
		return none
	}
	for _, base := range u.bases.of(n) {
		if found := u.foreignHeir(base, depth+1); found != none {
			return found
		}
	}
	return none
}

var usesOf = &derive.Whole[*uses]{Make: func(ctx context.Context, s *graph.Snapshot) (*uses, error) {
	w, err := wiring.Of(ctx, s)
	if err != nil {
		return nil, err
	}
	routing, err := framework.Routes(ctx, s)
	if err != nil {
		return nil, err
	}
	s = w.Graph()
	u := &uses{snapshot: s, wiring: w, routing: routing, foreignUses: map[uint64]bool{}}
	count := 0
	for f := range s.Files() {
		if conventionsOf(f) != nil {
			u.files, count = append(u.files, s.Program().File(f.Path())), count+len(f.Decl().Unit.Facts.Decls)
		}
	}
	if err := derive.InParallel(ctx, len(u.files), func(i int) { u.files[i].Keys() }); err != nil {
		return nil, err
	}
	u.byKey, u.nodes = make(map[link.Key]int32, count), make([]node, 0, count)
	for _, f := range u.files {
		u.holders = append(u.holders, u.addNodes(f))
	}
	u.findOwners()
	return u, u.addEdges(ctx)
}}

func (u *uses) addNodes(f *link.File) (holders []int32) {
	holders, local := make([]int32, len(f.Facts.Decls)), make([]bool, len(f.Facts.Decls))
	for i, key := range f.Keys() {
		id, d := facts.DeclID(i), &f.Facts.Decls[i]
		if local[i] = i > 0 && (d.Is(facts.Local) || local[d.Parent]); i > 0 && (local[i] || !f.Facts.IsSymbol(id)) {
			holders[i] = holders[d.Parent]
			continue
		}
		n, known := u.byKey[key]
		if !known {
			n = int32(len(u.nodes))
			u.byKey[key], u.nodes = n, append(u.nodes, node{Decl: link.Decl{Unit: f.Unit, ID: id}, owner: holders[d.Parent]})
		} else if first := u.nodes[n].Facts(); first.Is(facts.Overload|facts.Assigned) && !d.Is(facts.Overload|facts.Assigned) ||
			first.Kind == d.Kind && !first.Is(facts.Exported) && d.Is(facts.Exported) && !d.Is(facts.Overload|facts.Assigned) || // The most open overload stands for all.
			first.Kind == facts.Property && d.Kind.IsType() { // A nested type that has a field's name still owns its members.
			u.nodes[n].Decl = link.Decl{Unit: f.Unit, ID: id}
		}
		if holders[i] = n; i == 0 {
			u.nodes[n].owner, u.byKey[link.Key(u.snapshot.Symbol(link.Decl{Unit: f.Unit}).Key())] = none, n
		}
	}
	return holders
}

// findOwners gives the members that are written outside their types to those types.
func (u *uses) findOwners() {
	inspector := u.snapshot.Program().Inspect()
	var members []pair
	for i := range u.nodes {
		n := &u.nodes[i]
		if d := n.Facts(); n.ID != 0 && (d.Owner != 0 || n.Unit.Facts.Decls[d.Parent].Is(facts.StandIn)) {
			if owner, ok := inspector.Owner(n.Decl); ok {
				if found, ok := u.byKey[owner.Key()]; ok && !u.isWithin(found, int32(i)) {
					n.owner = found
				}
			}
		}
		if n.owner != none {
			members = append(members, pair{n.owner, int32(i)})
		}
	}
	u.members = newAdjacency(len(u.nodes), members)
}

// fileEdges is what one file adds to the graph.
type fileEdges struct {
	out, imports, overriders, bases []pair
	marks                           []marking
}

type marking struct {
	node  int32
	marks marks
}

func (u *uses) addEdges(ctx context.Context) error {
	all := make([]fileEdges, len(u.files))
	err := derive.InParallel(ctx, len(all), func(i int) { all[i] = u.edgesOf(u.files[i], u.holders[i]) })
	join := func(pairs func(fileEdges) []pair) adjacency {
		groups := make([][]pair, len(all))
		for i, edges := range all {
			groups[i] = pairs(edges)
		}
		return newAdjacency(len(u.nodes), groups...)
	}
	u.out, u.imports = join(func(e fileEdges) []pair { return e.out }), join(func(e fileEdges) []pair { return e.imports })
	u.overriders, u.bases = join(func(e fileEdges) []pair { return e.overriders }), join(func(e fileEdges) []pair { return e.bases })
	for i, edges := range all {
		for _, m := range edges.marks {
			u.nodes[m.node].marks |= m.marks
		}
		if f := u.files[i]; !f.Rules.Structural {
			for _, name := range f.Links.Externals {
				u.foreignUses[facts.Hash(lastWord(name))] = true
			}
		}
	}
	for i := len(u.nodes) - 1; i >= 0; i-- {
		n := &u.nodes[i]
		if n.owner != none {
			u.nodes[n.owner].marks |= n.marks & usedElsewhere
		}
		if d := n.Facts(); d.Kind == facts.Class && d.List != 0 && n.marks&namesBase == 0 && conventionsOf(u.symbol(int32(i))).script {
			n.marks |= hasForeignBase // Its base is computed.
		}
		if n.marks&called != 0 {
			u.markBasesCalled(int32(i))
		}
	}
	return err
}

func (u *uses) markBasesCalled(n int32) {
	for _, base := range u.bases.of(n) {
		if u.nodes[base].marks&called == 0 {
			u.nodes[base].marks |= called
			u.markBasesCalled(base)
		}
	}
}

func (u *uses) edgesOf(f *link.File, holders []int32) (e fileEdges) {
	e.out = make([]pair, 0, len(f.Links.Sites))
	for i, target := range f.Links.Targets {
		to, isOwn := u.byKey[target.Key]
		var marks marks
		for _, site := range f.Links.SitesOf(i) {
			from, kind := holders[site.From], graph.EdgeKind(site.Kind)
			switch isDirect := u.nodes[from].Key() == f.Keys()[site.From]; {
			case !isOwn && isDirect && kind == graph.Overrides:
				e.marks = append(e.marks, marking{from, overridesForeign})
			case !isOwn && isDirect && (kind == graph.Extends || kind == graph.Implements):
				e.marks = append(e.marks, marking{from, namesBase})
				if !target.Key.IsExternal() || !wordlist.Has(inertBases, lastWord(f.Links.Externals[target.Variant])) {
					e.marks = append(e.marks, marking{from, hasForeignBase})
				}
			case isOwn && from != to:
				if marks |= usedAnywhere | e.add(f, site, pair{from, to}, isDirect); site.Column > deepestStatement {
					marks |= read
				}
			}
		}
		if marks != 0 && (u.nodes[to].Unit.Module != f.Module || !f.Rules.Structural && u.nodes[to].Unit != f.Unit) {
			marks |= usedElsewhere
		}
		if marks != 0 {
			e.marks = append(e.marks, marking{to, marks})
		}
	}
	for i := range f.Facts.Decls { // An extension needs the class that it is written in.
		if d := &f.Facts.Decls[i]; d.Receiver != 0 && f.Facts.Decls[d.Parent].Kind.IsType() {
			e.out = append(e.out, pair{holders[i], holders[d.Parent]})
		}
	}
	e.out = slices.Compact(e.out)
	return e
}

// inertBases are the library classes that look for no members of those that derive from them.
const inertBases = "object Object Generic ABC Exception Error"

// add adds an edge within the project, and returns what it says of its target.
func (e *fileEdges) add(f *link.File, site link.Site, edge pair, isDirect bool) marks {
	switch kind := graph.EdgeKind(site.Kind); {
	case kind == graph.Imports:
		e.imports = append(e.imports, edge)
		if slices.ContainsFunc(f.Facts.Decls, func(d facts.Decl) bool {
			return d.FirstLine == site.Line && d.Kind == facts.Alias && d.Is(facts.Exported) && f.Facts.Names.Get(d.Name) == facts.Star
		}) {
			return starExported
		}
		return 0
	case kind == graph.Overrides && isDirect:
		e.overriders = append(e.overriders, pair{edge.to, edge.from})
	case (kind == graph.Extends || kind == graph.Implements) && isDirect:
		e.bases, e.marks = append(e.bases, edge), append(e.marks, marking{edge.from, namesBase})
	}
	if e.out = append(e.out, edge); graph.EdgeKind(site.Kind) == graph.Calls {
		return called
	}
	return 0
}

// lastWord returns what follows the last separator of a qualified name.
func lastWord(name string) string {
	i := len(name)
	for i > 0 && isWordByte(name[i-1]) {
		i--
	}
	return name[i:]
}
