package arch

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
	"strings"
)

// A Community is nodes that use each other more than they use the rest.
type Community struct {
	// Name tells the folders that most of it is in, and its first member.
	Name string
	// Members has those first that are most tied to the others, and least to the rest.
	Members []int
	// Cohesion is the share of its members' links that stay within it.
	Cohesion float64
}

// Communities returns all, the largest first, down to those of one node. A higher resolution than 1 gives smaller ones.
func (g *Graph) Communities(ctx context.Context, resolution float64, seed uint64) ([]Community, error) {
	type options struct {
		resolution float64
		seed       uint64
	}
	return keep(g, options{resolution, seed}, func() ([]Community, error) {
		groups, err := g.web().leiden(ctx, resolution, seed)
		if err != nil {
			return nil, err
		}
		all := make([]Community, renumber(groups))
		inner, outer := g.countLinks(groups)
		for _, node := range g.Central() {
			all[groups[node]].Members = append(all[groups[node]].Members, node)
		}
		for i := range all {
			c, within, links := &all[i], 0, 0
			slices.SortStableFunc(c.Members, func(a, b int) int { return cmp.Compare(typicality(inner[b], outer[b]), typicality(inner[a], outer[a])) })
			for _, node := range c.Members {
				within, links = within+inner[node], links+inner[node]+outer[node]
			}
			c.Name, c.Cohesion = g.nameOf(c.Members), float64(within)/float64(max(links, 1))
		}
		slices.SortStableFunc(all, func(a, b Community) int { return len(b.Members) - len(a.Members) })
		return all, nil
	})
}

// countLinks returns how many links of each node stay within its group, and how many do not.
func (g *Graph) countLinks(groups []int32) (inner, outer []int) {
	inner, outer = make([]int, len(groups)), make([]int, len(groups))
	for node, links := range g.Out {
		for _, l := range links {
			counts := outer
			if groups[l.Node] == groups[node] {
				counts = inner
			}
			counts[node]++
			counts[l.Node]++
		}
	}
	return inner, outer
}

// typicality is high for a hub of its community, and low for a utility that all use.
func typicality(inner, outer int) float64 { return float64(inner*inner) / float64(max(inner+outer, 1)) }

// nameOf returns such as "django/db/models (models/query.py)" or "django/{forms, contrib/admin} (Widget)".
func (g *Graph) nameOf(members []int) string {
	folder, subfolders := g.mainFolder(members, "")
	for i, name := range subfolders {
		within := slices.DeleteFunc(slices.Clone(members), func(node int) bool { return !strings.HasPrefix(g.Nodes[node].Path(), folder+name+"/") })
		deeper, _ := g.mainFolder(within, folder+name+"/")
		subfolders[i] = strings.TrimSuffix(deeper[len(folder):], "/")
	}
	if len(subfolders) > 1 {
		folder += "{" + strings.Join(subfolders, ", ") + "}"
	}
	centre := g.Nodes[members[0]]
	name := centre.QualifiedName()
	if centre.IsFile() {
		name = path.Join(path.Base(path.Dir(name)), centre.Name())
	}
	if folder == "" {
		return name
	}
	return strings.TrimSuffix(folder, "/") + " (" + name + ")"
}

// mainFolder returns the deepest folder from the given one that holds most of the members, with a slash, and those in it that hold many.
func (g *Graph) mainFolder(members []int, folder string) (_ string, subfolders []string) {
	const most, many, named = 0.6, 0.12, 3
	for {
		counts := map[string]int{}
		for _, node := range members {
			if rest, ok := strings.CutPrefix(g.Nodes[node].Path(), folder); ok && strings.Contains(rest, "/") {
				counts[rest[:strings.IndexByte(rest, '/')]]++
			}
		}
		share := func(name string) float64 { return float64(counts[name]) / float64(len(members)) }
		subfolders = slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
		if len(subfolders) == 0 || share(subfolders[0]) < most {
			return folder, slices.DeleteFunc(subfolders[:min(len(subfolders), named)], func(name string) bool { return share(name) < many })
		}
		folder += subfolders[0] + "/"
	}
}
