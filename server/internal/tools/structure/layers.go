package structure

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// CheckArchitecture holds a project to its layers.
var CheckArchitecture = &tool.Tool{
	Name:        "check_architecture",
	Description: "Does any layer use one that it must not? Give layers, or a preset that finds them by the usual folder names.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Architecture,
	Handler: tool.Handle(checkArchitecture),
}

type layersInput struct {
	Preset string  `json:"preset" enum:"clean-architecture,hexagonal" doc:"the one that fits more files unless given"`
	Layers []layer `json:"layers" max:"100"`
}

type layer struct {
	Name      string   `json:"name" arg:"required"`
	Paths     []string `json:"path_prefixes" arg:"required" also:"paths" max:"100" doc:"folders or globs"`
	Forbidden []string `json:"may_not_import" doc:"names of layers"`
}

// candidates returns the sets of layers to choose from.
func (in layersInput) candidates() [][]arch.Layer {
	var given []arch.Layer
	for _, l := range in.Layers {
		given = append(given, arch.Layer(l))
	}
	switch {
	case given != nil:
		return [][]arch.Layer{given}
	case in.Preset != "":
		return [][]arch.Layer{arch.Preset(in.Preset)}
	}
	return [][]arch.Layer{arch.Preset("clean-architecture"), arch.Preset("hexagonal")}
}

func checkArchitecture(ctx context.Context, env *tool.Env, in layersInput) (*answer.Answer, error) {
	g, err := arch.Files(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	var best *answer.Answer
	mostFiles := 0
	for _, layers := range in.candidates() {
		violations, sizes, err := g.CheckLayers(layers)
		if err != nil {
			return nil, err
		}
		files, found := 0, len(slices.DeleteFunc(slices.Clone(sizes), func(size int) bool { return size == 0 }))
		for _, size := range sizes {
			files += size
		}
		if found > 1 && files > mostFiles {
			best, mostFiles = verdict(g, layers, sizes, violations), files
		}
	}
	if best == nil {
		return nil, fmt.Errorf("fewer than two of the layers have a file, so there is nothing to check; pass layers such as %s",
			`[{"name":"domain","path_prefixes":["src/domain"],"may_not_import":["web"]},{"name":"web","path_prefixes":["src/web"]}]`)
	}
	return best, nil
}

func verdict(g *arch.Graph, layers []arch.Layer, sizes []int, violations []arch.Violation) *answer.Answer {
	var words []string
	counts := map[string]int{}
	for i, l := range layers {
		words, counts[l.Name] = append(words, l.Name+" "+answer.Count(sizes[i], "file")), sizes[i]
	}
	return answer.New(
		answer.Field("layers", "layers: "+strings.Join(words, ", "), counts),
		answer.Locations(answer.Section{Key: "violations", Title: "violations"}, violations, func(v arch.Violation) answer.Location {
			return answer.Location{Path: g.Nodes[v.From].Path(), Line: int(v.Line), Name: g.Nodes[v.Node].Path(), Note: v.FromLayer + " must not use " + v.ToLayer}
		}),
	).OrNote("no violation")
}
