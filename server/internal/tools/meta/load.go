package meta

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// LoadTools adds tools to the list of a session.
var LoadTools = &tool.Tool{
	Name:        "load_tools",
	Description: "Which other tools are there? With no arguments, their names; else adds those to the list and gives their schemas.",
	Scope:       tool.Global, Effect: tool.Reads, Presets: tool.Every,
	Tokens:  8000,
	Handler: tool.Handle(loadTools),
}

type loadInput struct {
	Tools  []string `json:"tools" max:"500"`
	Preset string   `json:"preset"`
}

type loadResult struct {
	Loaded        []string `json:"loaded"`
	AlreadyLoaded []string `json:"already_loaded,omitempty"`
	Blocked       []string `json:"blocked,omitempty"`
	Unknown       []string `json:"unknown,omitempty"`
}

func loadTools(ctx context.Context, env *tool.Env, in loadInput) (*answer.Answer, error) {
	session, profile := env.Session, env.Session.Profile(ctx)
	if len(in.Tools) == 0 && in.Preset == "" {
		deferred := names("deferred", session.Tools(profile, tool.Deferred, tool.Hidden))
		return answer.New(deferred, presets(), answer.Note("batch runs any tool without loading it")), nil
	}
	asked, err := in.names(session.Host.Catalog)
	if err != nil {
		return nil, err
	}
	result, a := loadResult{Loaded: []string{}}, &answer.Answer{JSON: true}
	var schemas []tool.Description
	for i, name := range asked {
		alias, err := session.Find(name)
		switch t := alias.Tool; {
		case t == nil:
			result.Unknown = append(result.Unknown, name)
			a.Warn("%v", err)
		case err != nil:
			result.Blocked = append(result.Blocked, name)
		case !slices.Contains(session.Host.Catalog.Tools, t):
			result.Unknown = append(result.Unknown, name)
		case slices.Contains(result.Loaded, t.Name) || slices.Contains(result.AlreadyLoaded, t.Name):
		case session.Exposure(t, profile) != tool.Listed:
			session.Load(t)
			result.Loaded, schemas = append(result.Loaded, t.Name), append(schemas, session.Describe(t))
		default:
			if result.AlreadyLoaded = append(result.AlreadyLoaded, t.Name); i < len(in.Tools) { // Whoever names it wants its schema.
				schemas = append(schemas, session.Describe(t))
			}
		}
	}
	if client := tool.ClientOf(ctx); client != nil && len(result.Loaded) > 0 {
		client.ToolsChanged()
	}
	more := func(int) string { return "name a tool in tools for its schema" }
	a.Add(append(answer.Record(result).Parts, answer.Records(answer.Section{Key: "tools", More: more}, schemas))...)
	return a, nil
}

// names returns the tools that are named, then those of the preset.
func (in loadInput) names(catalog *tool.Catalog) ([]string, error) {
	preset, known := tool.PresetNamed(in.Preset)
	if !known && in.Preset != "" {
		return nil, fmt.Errorf("unknown preset %q; the presets are %s", in.Preset, strings.Join(tool.PresetNames[:], ", "))
	}
	names := slices.Clone(in.Tools)
	for _, t := range catalog.Tools {
		if known && t.In(preset) {
			names = append(names, t.Name)
		}
	}
	return names, nil
}
