// Package projects holds the tools that reach beyond the session's own project.
package projects

import (
	"context"
	"slices"
	"time"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/registry"
)

// ListProjects lists the registry.
var ListProjects = &tool.Tool{
	Name:        "list_projects",
	Description: "Which other projects can I ask about? The registered ones, whose roots call_project_tool takes.",
	Scope:       tool.Global, Effect: tool.Reads,
	Handler: tool.Handle(listProjects),
}

type listInput struct {
	Subprojects bool `json:"include_subprojects" doc:"also the repositories in a folder of them, and added subprojects"`
}

type listed struct {
	Root        string     `json:"root"`
	Name        string     `json:"name"`
	Type        string     `json:"type"`
	LastIndexed *time.Time `json:"last_indexed"`
	Missing     bool       `json:"missing,omitempty"`
	Subprojects []string   `json:"subprojects,omitempty"`
}

func listProjects(_ context.Context, env *tool.Env, in listInput) (*answer.Answer, error) {
	statuses, err := registry.Of(env.Settings).Statuses()
	if err != nil {
		return nil, err
	}
	added, err := registry.Of(env.Settings).Subprojects()
	if err != nil {
		return nil, err
	}
	statuses = slices.DeleteFunc(statuses, func(s registry.Status) bool { return !env.Settings.Reaches(s.Root) })
	projects := make([]listed, len(statuses))
	for i, s := range statuses {
		projects[i] = listed{Root: s.Root, Name: s.Name, Type: s.Type, LastIndexed: s.LastIndexed, Missing: s.Missing}
		if in.Subprojects {
			projects[i].Subprojects = s.Children
			for _, sub := range added[s.Root].Added {
				if env.Settings.Reaches(sub.Path) && !slices.Contains(s.Children, sub.Path) {
					projects[i].Subprojects = append(projects[i].Subprojects, sub.Path)
				}
			}
		}
	}
	a := answer.New(answer.Records(answer.Section{Key: "projects"}, projects))
	if a.JSON = true; len(projects) == 0 {
		a.Warn("no project is registered; the user can run `trace add DIR`")
	}
	return a, nil
}
