// Package arch describes the structure of a whole project: what depends on what, and which parts belong together.
// Only resolved edges count. Results are kept with their snapshot, and callers must not change them.
package arch

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// A Graph is files or symbols, and how they use each other. Nodes are numbered in the order of their places.
type Graph struct {
	Nodes []graph.Symbol
	// Out and In hold the links of each node, by the number of the other. None leads from a node to itself.
	Out, In [][]Link

	// Ranks returns the PageRank of each node. They add up to 1.
	Ranks func() []float64
	// kept holds the results of the slow analyses, by their options.
	kept sync.Map
}

// A Link stands for all the edges from one node to another.
type Link struct {
	// Node is the other end.
	Node int32
	// Uses counts the edges, and Line is that of the first.
	Uses, Line int32
}

// Files returns the graph of the files of code, tests aside unless there is nothing else.
// A file uses those that declare what it names, wherever it imports that from.
func Files(ctx context.Context, s *graph.Snapshot) (*Graph, error) { return mainFiles.Of(ctx, s) }

// FilesWithTests is [Files] with the tests.
func FilesWithTests(ctx context.Context, s *graph.Snapshot) (*Graph, error) {
	return allFiles.Of(ctx, s)
}

// FilesWithNotes is [Files] with the Markdown files.
func FilesWithNotes(ctx context.Context, s *graph.Snapshot) (*Graph, error) {
	return withNotes.Of(ctx, s)
}

// Symbols returns the graph of the types, functions and top-level values outside tests. Fields and
// locals count as what they are declared in, and a method uses its type.
func Symbols(ctx context.Context, s *graph.Snapshot) (*Graph, error) { return mainSymbols.Of(ctx, s) }

var (
	mainFiles   = &derive.Whole[*Graph]{Make: recipe{}.build}
	allFiles    = &derive.Whole[*Graph]{Make: recipe{tests: true}.build}
	withNotes   = &derive.Whole[*Graph]{Make: recipe{notes: true}.build}
	mainSymbols = &derive.Whole[*Graph]{Make: recipe{symbols: true}.build}
)

type recipe struct{ tests, notes, symbols, calls bool }

const noNode = -1

func (r recipe) build(ctx context.Context, s *graph.Snapshot) (*Graph, error) {
	files, g := r.files(s), new(Graph)
	nodes := make([][]int32, len(files)) // by file and declaration
	for i, f := range files {
		nodes[i] = r.number(g, s, f)
	}
	targets := newDirectory(s.Program(), files)
	g.Out = make([][]Link, len(g.Nodes))
	err := derive.InParallel(ctx, len(files), func(i int) {
		links := files[i].Links
		for t, target := range links.Targets {
			at, ok := targets.find(target)
			for _, site := range links.SitesOf(t) {
				if ok && (!r.calls || runs(site, &files[at.file].Facts.Decls[at.decl])) {
					g.add(nodes[i][site.From], nodes[at.file][at.decl], site.Line)
				}
			}
		}
		for id, d := range files[i].Facts.Decls {
			if r.symbols && !r.calls && d.Kind == facts.Method {
				if at, ok := targets.find(link.Target{Key: ownerKey(files[i], &d)}); ok {
					g.add(nodes[i][id], nodes[at.file][at.decl], d.Line)
				}
			}
		}
	})
	g.finish()
	return g, err
}

// runs reports whether an edge calls a function, or passes it on.
func runs(site link.Site, target *facts.Decl) bool {
	kind := facts.EdgeKind(site.Kind)
	return (target.Kind.IsCallable() || target.Is(facts.Getter)) && (kind == facts.Calls || kind == facts.Constructs || kind == facts.References)
}

// ownerKey returns the key of the type that a method belongs to.
func ownerKey(f *link.File, d *facts.Decl) link.Key {
	if d.Owner != 0 {
		return f.Keys()[0].Member(f.Facts.Names.Get(d.Owner))
	}
	return f.Keys()[d.Parent]
}

func (r recipe) files(s *graph.Snapshot) []*link.File {
	files := slices.DeleteFunc(slices.Clone(s.Program().Files()), func(f *link.File) bool {
		return f == nil || slices.Contains([]string{"yaml", "toml", "html", "css"}, f.Dialect) || f.Dialect == "markdown" && !r.notes
	})
	slices.SortFunc(files, func(a, b *link.File) int { return cmp.Compare(a.Path, b.Path) })
	if main := slices.DeleteFunc(slices.Clone(files), func(f *link.File) bool { return graph.IsTestPath(f.Path) }); !r.tests && len(main) > 0 {
		return main
	}
	return files
}

// number adds the nodes of a file to g, and returns the node that each of its declarations counts as.
func (r recipe) number(g *Graph, s *graph.Snapshot, f *link.File) []int32 {
	nodes := make([]int32, len(f.Facts.Decls))
	for i := range nodes {
		id, d := facts.DeclID(i), &f.Facts.Decls[i]
		symbol := s.Symbol(link.Decl{Unit: f.Unit, ID: id})
		isNode := id == 0 && !r.symbols
		if r.symbols && f.Facts.IsSymbol(id) && d.Kind != facts.Namespace && !symbol.IsLocal() {
			isNode = symbol.IsType() || symbol.IsCallable() || nodes[d.Parent] == noNode
		}
		switch {
		case isNode:
			nodes[i], g.Nodes = int32(len(g.Nodes)), append(g.Nodes, symbol)
		case id == 0:
			nodes[i] = noNode
		default:
			nodes[i] = nodes[d.Parent]
		}
	}
	return nodes
}

// add may be called at once for nodes of different files.
func (g *Graph) add(from, to int32, line uint32) {
	if from == to || from == noNode || to == noNode {
		return
	}
	if out := g.Out[from]; len(out) > 0 && out[len(out)-1].Node == to { // This only saves memory.
		out[len(out)-1].Uses++
		out[len(out)-1].Line = min(out[len(out)-1].Line, int32(line))
		return
	}
	g.Out[from] = append(g.Out[from], Link{to, 1, int32(line)})
}

// finish merges the links that have the same ends, and derives the rest of g from Out.
func (g *Graph) finish() {
	g.In = make([][]Link, len(g.Out))
	for from, links := range g.Out {
		slices.SortFunc(links, func(a, b Link) int { return int(cmp.Or(a.Node-b.Node, a.Line-b.Line)) })
		merged := links[:0]
		for _, l := range links {
			if last := len(merged) - 1; last >= 0 && merged[last].Node == l.Node {
				merged[last].Uses += l.Uses
			} else {
				merged = append(merged, l)
			}
		}
		g.Out[from] = merged
		for _, l := range merged {
			g.In[l.Node] = append(g.In[l.Node], Link{int32(from), l.Uses, l.Line})
		}
	}
	g.Ranks = sync.OnceValue(g.pageRank)
}

// Find returns the number of the file at a path, in a graph of files.
func (g *Graph) Find(path string) (node int, ok bool) {
	return slices.BinarySearchFunc(g.Nodes, path, func(s graph.Symbol, path string) int { return cmp.Compare(s.Path(), path) })
}

// Uses reports whether one node has a link to another.
func (g *Graph) Uses(from, to int) bool {
	_, ok := slices.BinarySearchFunc(g.Out[from], to, func(l Link, to int) int { return int(l.Node) - to })
	return ok
}

// Links counts the links.
func (g *Graph) Links() (count int) {
	for _, links := range g.Out {
		count += len(links)
	}
	return count
}

// Group returns the graph in which the nodes of each group are one, and the names of the groups, sorted.
// A group is represented by its first node. Nodes whose group is "" are left out.
func (g *Graph) Group(groupOf func(node int) string) (grouped *Graph, names []string) {
	groups := make([]string, len(g.Nodes))
	for node := range groups {
		groups[node] = groupOf(node)
	}
	names = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(groups))), func(name string) bool { return name == "" })
	grouped = &Graph{Nodes: make([]graph.Symbol, len(names)), Out: make([][]Link, len(names))}
	numbers := make([]int32, len(g.Nodes))
	for node, name := range slices.Backward(groups) {
		numbers[node] = noNode
		if i, ok := slices.BinarySearch(names, name); ok {
			numbers[node], grouped.Nodes[i] = int32(i), g.Nodes[node]
		}
	}
	for node, links := range g.Out {
		for _, l := range links {
			if from, to := numbers[node], numbers[l.Node]; from != to && from != noNode && to != noNode {
				grouped.Out[from] = append(grouped.Out[from], Link{to, l.Uses, l.Line})
			}
		}
	}
	grouped.finish()
	return grouped, names
}

// keep returns what work gave when g was last asked with a key of that type, if it was the same key.
func keep[K comparable, T any](g *Graph, key K, work func() (T, error)) (T, error) {
	type result struct {
		key   K
		value T
	}
	if known, ok := g.kept.Load(*new(K)); ok && known.(result).key == key {
		return known.(result).value, nil
	}
	value, err := work()
	if err == nil {
		g.kept.Store(*new(K), result{key, value})
	}
	return value, err
}
