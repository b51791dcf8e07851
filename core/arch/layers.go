package arch

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// A Layer is some files, and the layers that they must not use.
type Layer struct {
	Name string
	// Paths are folders from the root, or globs. A file is in the layer whose path fits the longest part of its own, counted from the root.
	Paths []string
	// Forbidden holds the names of other layers.
	Forbidden []string
}

// Preset returns the layers of "clean-architecture" or "hexagonal", which are folders of the usual names at any depth.
func Preset(name string) []Layer {
	layer := func(name, folders string, forbidden ...string) Layer {
		return Layer{name, []string{"**/{" + folders + "}"}, forbidden}
	}
	if name == "hexagonal" {
		return []Layer{
			layer("domain", "domain,core", "ports", "application", "adapters"),
			layer("ports", "ports,port", "adapters"),
			layer("application", "application,usecases,use_cases,use-cases", "adapters"),
			layer("adapters", "adapters,adapter,infrastructure,infra"),
		}
	}
	return []Layer{
		layer("domain", "domain,entities,Domain", "application", "infrastructure", "presentation"),
		layer("application", "application,usecase,usecases,use_cases,use-cases,Application", "infrastructure", "presentation"),
		layer("infrastructure", "infrastructure,infra,persistence,Infrastructure", "presentation"),
		layer("presentation", "presentation,controllers,ui,Presentation"),
	}
}

// A Violation is a link that a layer forbids.
type Violation struct {
	From int
	Link
	FromLayer, ToLayer string
}

// CheckLayers returns the violations in a graph of files, by place, and the number of files in each layer.
func (g *Graph) CheckLayers(layers []Layer) (violations []Violation, sizes []int, err error) {
	for _, l := range layers {
		for _, name := range l.Forbidden {
			if !slices.ContainsFunc(layers, func(other Layer) bool { return other.Name == name }) {
				return nil, nil, fmt.Errorf("the layer %q forbids %q, which is no layer", l.Name, name)
			}
		}
		if i := slices.IndexFunc(l.Paths, func(p string) bool { return !doublestar.ValidatePattern(p) }); i >= 0 {
			return nil, nil, fmt.Errorf("the path %q of the layer %q is not a valid glob", l.Paths[i], l.Name)
		}
	}
	sizes = make([]int, len(layers))
	layerOf, known := make([]int, len(g.Nodes)), map[string]int{}
	for node, file := range g.Nodes {
		if layerOf[node] = findLayer(layers, file.Path(), known); layerOf[node] >= 0 {
			sizes[layerOf[node]]++
		}
	}
	for node, links := range g.Out {
		for _, l := range links {
			if from, to := layerOf[node], layerOf[l.Node]; from >= 0 && to >= 0 && slices.Contains(layers[from].Forbidden, layers[to].Name) {
				violations = append(violations, Violation{node, l, layers[from].Name, layers[to].Name})
			}
		}
	}
	return violations, sizes, nil
}

// findLayer returns the index of the layer of a file or a folder, or -1.
func findLayer(layers []Layer, name string, known map[string]int) int {
	layer, ok := known[name]
	if ok {
		return layer
	}
	layer = slices.IndexFunc(layers, func(l Layer) bool {
		return slices.ContainsFunc(l.Paths, func(p string) bool {
			return doublestar.MatchUnvalidated(strings.TrimSuffix(strings.TrimPrefix(p, "./"), "/"), name)
		})
	})
	if slash := strings.LastIndexByte(name, '/'); layer < 0 && slash > 0 {
		layer = findLayer(layers, name[:slash], known)
	}
	known[name] = layer
	return layer
}
