package read

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/inventory"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetEnvVars lists the keys of environment files.
var GetEnvVars = &tool.Tool{
	Name:        "get_env_vars",
	Description: "Which variables do the .env files set? Their keys and the types of their values, never the values.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Security,
	Handler: tool.Handle(getEnvVars),
}

type envInput struct {
	Pattern string `json:"pattern" doc:"glob or part of a key"`
	File    string `json:"file" doc:"part of a path"`
	// Values are never shown, whatever this says.
	Redacted bool `json:"redacted" arg:"hidden"`
}

func getEnvVars(_ context.Context, env *tool.Env, in envInput) (*answer.Answer, error) {
	a, pattern := answer.New(), strings.ToLower(in.Pattern)
	var keys []answer.Location
	files := slices.DeleteFunc(inventory.EnvFiles(env.Snapshot.Checkout()), func(f inventory.EnvFile) bool { return !strings.Contains(f.Path, in.File) })
	for _, file := range files {
		if file.Problem != "" {
			a.Warn("%s: %s", file.Path, file.Problem)
		}
		for _, key := range file.Keys {
			name := strings.ToLower(key.Name)
			if matched, _ := path.Match(pattern, name); matched || strings.Contains(name, pattern) {
				keys = append(keys, answer.Location{Path: file.Path, Name: key.Name, Kind: key.Type})
			}
		}
	}
	if len(files) == 0 {
		a.Add(answer.Note("no environment file was found; search_text finds where code reads a variable"))
	} else if len(keys) == 0 {
		a.Add(answer.Note("no such key in %s; search_text finds where code reads a variable", answer.Count(len(files), "environment file")))
	}
	last := ""
	a.Add(answer.List(answer.Section{Key: "variables"}, keys, func(key answer.Location) (string, any) {
		text := " " + key.Name + " (" + key.Kind + ")"
		if key.Path != last {
			text, last = key.Path+"\n"+text, key.Path
		}
		return text, map[string]string{"file": key.Path, "key": key.Name, "type": key.Kind}
	}))
	return a, nil
}

// GetArtifacts lists what is declared outside the source.
var GetArtifacts = &tool.Tool{
	Name:        "get_artifacts",
	Description: "What does the project declare besides symbols? Tables and migrations, routes and API schemas, containers and cloud resources, CI jobs, and config files.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Security,
	Handler: tool.Handle(getArtifacts),
}

type artifactsInput struct {
	Category string `json:"category" enum:"database,api,infra,ci,config,all"`
	Query    string `json:"query" doc:"part of a name, kind or path"`
}

func getArtifacts(ctx context.Context, env *tool.Env, in artifactsInput) (*answer.Answer, error) {
	found, err := inventory.Artifacts(ctx, env.Snapshot, strings.TrimPrefix(in.Category, "all"))
	if err != nil {
		return nil, err
	}
	if in.Category == "" || in.Category == "all" || in.Category == "api" {
		routing, err := framework.Routes(ctx, env.Snapshot)
		if err != nil {
			return nil, err
		}
		for _, r := range routing.Routes {
			found = append(found, inventory.Artifact{Category: "api", Kind: "route", Name: r.String(), Path: r.In.Path(), Line: r.Line})
		}
	}
	byCategory := map[string][]inventory.Artifact{}
	for _, item := range found {
		if strings.Contains(strings.ToLower(item.Path+" "+item.Kind+" "+item.Name), strings.ToLower(in.Query)) {
			byCategory[item.Category] = append(byCategory[item.Category], item)
		}
	}
	a := answer.New()
	if len(byCategory) == 0 {
		a.Add(answer.Note("no such artifact; search_text looks in all files"))
	}
	more := func(int) string { return "pass category or query, or raise token_budget" }
	for _, category := range []string{"database", "api", "infra", "ci", "config"} {
		a.Add(answer.Locations(answer.Section{Key: category, Title: category, More: more}, byCategory[category], func(item inventory.Artifact) answer.Location {
			l := answer.Location{Path: item.Path, Line: item.Line, Name: item.Name, Kind: item.Kind}
			if item.Kind != category {
				l.Note = item.Kind
			}
			return l
		}))
	}
	return a, nil
}
