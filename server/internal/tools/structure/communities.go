package structure

import (
	"context"
	"fmt"
	"slices"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// DetectCommunities lists the clusters of files.
var DetectCommunities = &tool.Tool{
	Name:        "detect_communities",
	Description: "Which files belong together, whatever their folders? Named clusters, the largest first. get_community opens one.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(func(ctx context.Context, env *tool.Env, in communitiesInput) (*answer.Answer, error) {
		g, all, err := in.detect(ctx, env)
		if err != nil {
			return nil, err
		}
		return summarize(g, all, in.caps, "file", "communities"), nil
	}),
}

type clustering struct {
	Resolution float64 `json:"resolution" default:"1" min:"0.01" max:"100" doc:"higher gives smaller ones"`
	Seed       uint64  `json:"seed"`
}

type caps struct {
	MinSize int `json:"min_community_size" default:"2"`
	Max     int `json:"max_communities" default:"50" doc:"0 for all"`
}

type communitiesInput struct {
	clustering
	caps
}

func (in clustering) detect(ctx context.Context, env *tool.Env) (*arch.Graph, []arch.Community, error) {
	g, err := arch.Files(ctx, env.Snapshot)
	if err != nil {
		return nil, nil, err
	}
	all, err := g.Communities(ctx, in.Resolution, in.Seed)
	return g, all, err
}

type community struct {
	ID       int      `json:"id"`
	Name     string   `json:"name"`
	Size     int      `json:"size"`
	Cohesion float64  `json:"cohesion"`
	Central  []string `json:"central,omitempty"`
}

func (c community) String() string {
	return fmt.Sprintf("#%d %s: size %d, cohesion %v", c.ID, c.Name, c.Size, c.Cohesion)
}

func describe(all []arch.Community, id int) community {
	return community{ID: id, Name: all[id].Name, Size: len(all[id].Members), Cohesion: answer.Round(all[id].Cohesion, 2)}
}

func summarize(g *arch.Graph, all []arch.Community, in caps, noun, key string) *answer.Answer {
	counts := struct {
		Communities int `json:"community_count"`
		Singletons  int `json:"singleton_count"`
		Omitted     int `json:"communities_omitted"`
	}{Communities: len(all)}
	var shown []int
	for id, c := range all {
		if len(c.Members) == 1 {
			counts.Singletons++
		}
		if len(c.Members) >= in.MinSize && (in.Max == 0 || id < in.Max) {
			shown = append(shown, id)
		}
	}
	counts.Omitted = len(all) - len(shown)
	text := fmt.Sprintf("%d communities, %d of a single %s; %d left out by the caps", counts.Communities, counts.Singletons, noun, counts.Omitted)
	return answer.New(size(g, noun), answer.Field("", text, counts), answer.List(answer.Section{Key: key, Title: "largest"}, shown, func(id int) (string, any) {
		c := describe(all, id)
		for _, node := range answer.First(all[id].Members, 3) {
			c.Central = append(c.Central, g.Nodes[node].QualifiedName())
		}
		if noun == "file" {
			return c.String(), c
		}
		return c.String() + "; around " + answer.Join(c.Central, len(c.Central)), c
	}))
}

// GetCommunity opens one cluster of files.
var GetCommunity = &tool.Tool{
	Name:        "get_community",
	Description: "What is in one of detect_communities' clusters, and which others does it use and serve? Pass the same resolution and seed.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(getCommunity),
}

type communityInput struct {
	ID int `json:"id" arg:"required"`
	clustering
}

func getCommunity(ctx context.Context, env *tool.Env, in communityInput) (*answer.Answer, error) {
	g, all, err := in.detect(ctx, env)
	if err != nil {
		return nil, err
	} else if in.ID >= len(all) {
		return nil, fmt.Errorf("there are %d communities, numbered from 0; detect_communities lists them", len(all))
	}
	idOf := make([]int, len(g.Nodes))
	for id, c := range all {
		for _, node := range c.Members {
			idOf[node] = id
		}
	}
	neighbours := func(key, title string, direction [][]arch.Link) answer.Part {
		links := make([]int, len(all))
		var ids []int
		for _, node := range all[in.ID].Members {
			for _, l := range direction[node] {
				if id := idOf[l.Node]; id != in.ID {
					if links[id]++; links[id] == 1 {
						ids = append(ids, id)
					}
				}
			}
		}
		slices.SortStableFunc(ids, func(a, b int) int { return links[b] - links[a] })
		return answer.Table(answer.Section{Key: key, Title: title}, []string{"id", "name", "links"}, ids, func(id int) []any { return []any{id, all[id].Name, links[id]} })
	}
	c := describe(all, in.ID)
	return answer.New(
		answer.Field("", c.String(), c),
		answer.List(answer.Section{Key: "files", Title: "files, its hubs first", Weight: 3}, all[in.ID].Members, func(node int) (string, any) {
			return g.Nodes[node].Path(), g.Nodes[node].Path()
		}),
		neighbours("uses", "uses", g.Out), neighbours("used_by", "used by", g.In),
	), nil
}
