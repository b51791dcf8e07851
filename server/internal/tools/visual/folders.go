package visual

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/core/graph"
)

// A part is a file, or a folder with a slash after it, and the numbers of its files in the graph.
type part struct {
	path  string
	files []int
	lines int
}

// roomy is the number of parts up to which a large one is replaced by its own.
const roomy = 28

// folderLevel has the tests only if they are asked for, or the folder has nothing else.
func folderLevel(ctx context.Context, s *graph.Snapshot, folder string, tests bool) (*level, error) {
	build := arch.Files
	if tests {
		build = arch.FilesWithTests
	}
	g, err := build(ctx, s)
	if err != nil {
		return nil, err
	}
	whole := part{path: strings.TrimPrefix(folder+"/", "./")}
	for i, _ := g.Find(whole.path); i < len(g.Nodes) && strings.HasPrefix(g.Nodes[i].Path(), whole.path); i++ {
		whole.add(g, i)
	}
	if len(whole.files) == 0 && !tests {
		return folderLevel(ctx, s, folder, true)
	}

	d, nodeOf := draft{outside: maxOutside}, make([]*node, len(g.Nodes))
	parts := whole.split(g)
	shared := sharedFolder(parts)
	for _, p := range parts {
		n := p.node(g, strings.TrimPrefix(p.path, shared))
		rank := 0.0
		for _, file := range p.files {
			nodeOf[file], rank = n, rank+g.Ranks()[file]
		}
		// Size counts beside rank, since nothing uses the programs of a project.
		n.weight = rank*float64(len(g.Nodes))/float64(len(whole.files)) + float64(p.lines)/float64(max(whole.lines, 1))
		d.nodes = append(d.nodes, n)
	}
	if err := markCommunities(ctx, g, nodeOf); err != nil {
		return nil, err
	}
	for _, p := range neighbours(g, whole.path) {
		n := p.node(g, p.path)
		for _, file := range p.files {
			nodeOf[file] = n
		}
		n.Outside, d.nodes = true, append(d.nodes, n)
	}
	for from, links := range g.Out {
		for _, l := range links {
			d.link(nodeOf[from], nodeOf[l.Node], int(l.Uses))
		}
	}
	return d.finish(trailTo(folder)), nil
}

func (p *part) add(g *arch.Graph, file int) {
	_, lines := g.Nodes[file].Lines()
	p.files, p.lines = append(p.files, file), p.lines+lines
}

func (p part) isFolder() bool { return strings.HasSuffix(p.path, "/") }

// gather adds a file to the last of the parts or to a new one, which is the entry of a folder that holds it.
func gather(parts []part, g *arch.Graph, file int, folder string) []part {
	name := g.Nodes[file].Path()
	if slash := strings.IndexByte(name[len(folder):], '/'); slash >= 0 {
		name = name[:len(folder)+slash+1]
	}
	if len(parts) == 0 || parts[len(parts)-1].path != name {
		parts = append(parts, part{path: name})
	}
	parts[len(parts)-1].add(g, file)
	return parts
}

func (p part) entries(g *arch.Graph) (parts []part) {
	for _, file := range p.files {
		parts = gather(parts, g, file, p.path)
	}
	return parts
}

// split returns the entries of a folder, with those of an entry in its place where that is
// nearly all, as src often is, or is much and there is room.
func (p part) split(g *arch.Graph) []part {
	parts := p.entries(g)
	for len(parts) > 0 {
		slices.SortStableFunc(parts, func(a, b part) int { return b.lines - a.lines })
		if !parts[0].isFolder() {
			break
		}
		inner, share := parts[0].entries(g), float64(parts[0].lines+1)/float64(p.lines+1)
		if share < 0.8 && (share < 0.3 || len(inner) == 1 || len(parts)+len(inner) > roomy) {
			break
		}
		parts = append(parts[1:], inner...)
	}
	return parts
}

// neighbours returns all that is outside a folder, as the entries of the folders above it.
func neighbours(g *arch.Graph, folder string) (parts []part) {
	for file, s := range g.Nodes {
		if above := commonFolder(folder, s.Path()); above != folder {
			parts = gather(parts, g, file, above)
		}
	}
	return parts
}

func commonFolder(folder, name string) string {
	for !strings.HasPrefix(name, folder) {
		folder, _ = path.Split(strings.TrimSuffix(folder, "/"))
	}
	return folder
}

// sharedFolder returns the one that holds all the parts, which their labels leave out.
func sharedFolder(parts []part) (folder string) {
	for i, p := range parts {
		if i == 0 {
			folder, _ = path.Split(strings.TrimSuffix(p.path, "/"))
		}
		folder = commonFolder(folder, strings.TrimSuffix(p.path, "/"))
	}
	return folder
}

func (p part) node(g *arch.Graph, label string) *node {
	if !p.isFolder() {
		return symbolNode(g.Nodes[p.files[0]], label)
	}
	n := &node{step: step{strings.TrimSuffix(p.path, "/"), label}, Kind: "folder", Lines: p.lines, Files: len(p.files), Opens: true}
	files := map[string]int{}
	for _, file := range p.files {
		language := g.Nodes[file].Language()
		if files[language]++; files[language] > files[n.Language] {
			n.Language = language
		}
	}
	return n
}

// markCommunities numbers the nodes that use each other most alike. Those that are alone share the last number.
func markCommunities(ctx context.Context, g *arch.Graph, nodeOf []*node) error {
	grouped, _ := g.Group(func(file int) string { return cmp.Or(nodeOf[file], &node{}).ID })
	communities, err := grouped.Communities(ctx, 1, 0)
	number := 0
	for _, c := range communities {
		for _, member := range c.Members {
			file, _ := g.Find(grouped.Nodes[member].Path())
			nodeOf[file].Community = number
		}
		if len(c.Members) > 1 {
			number++
		}
	}
	return err
}
