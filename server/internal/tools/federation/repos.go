// Package federation holds the tools that search many repositories at once, under trelix's names.
package federation

import (
	"context"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/registry"
)

// AddRepo registers a repository.
var AddRepo = &tool.Tool{
	Name:        "federation_add_repo",
	Description: "How do I search another repository too? Registers it for federation_search_all. It is not indexed by this: `trace index PATH` does that.",
	Scope:       tool.Global, Effect: tool.Adds,
	Handler: tool.Handle(addRepo),
}

// ListRepos lists them.
var ListRepos = &tool.Tool{
	Name:        "federation_list_repos",
	Description: "Which repositories does federation_search_all search?",
	Scope:       tool.Global, Effect: tool.Reads,
	Tokens:  4000,
	Handler: tool.Handle(listRepos),
}

// RemoveRepo unregisters one.
var RemoveRepo = &tool.Tool{
	Name:        "federation_remove_repo",
	Description: "How do I stop searching a repository? Takes its alias off the list, and leaves its files and index alone.",
	Scope:       tool.Global, Effect: tool.Overwrites,
	Handler: tool.Handle(removeRepo),
}

// A list names a federation.
type list struct {
	ConfigPath string `json:"config_path" doc:"another list than the user's"`
}

func (l list) open(env *tool.Env) (registry.Federation, error) {
	root := ""
	if p, err := env.Session.Project(); err == nil { // Only a list in the project needs one.
		root = p.Root
	}
	return registry.Of(env.Settings).Federation(l.ConfigPath, root)
}

// repos returns the members, and what an answer says of those that are out of reach.
func (l list) repos(env *tool.Env) ([]registry.Repo, answer.Part, error) {
	federation, err := l.open(env)
	if err != nil {
		return nil, answer.Part{}, err
	}
	repos, outside, err := federation.Repos()
	if !env.Settings.IsConfined() {
		return repos, answer.Note(""), err
	}
	return repos, answer.Field("repos_outside_roots", "outside the allowed roots: "+answer.Count(outside, "repo"), outside), err
}

type addInput struct {
	Alias  string  `json:"alias" arg:"required"`
	Path   string  `json:"path" arg:"required" doc:"absolute"`
	Weight float64 `json:"weight" default:"1" max:"1000" doc:"higher ranks its hits higher"`
	list
}

func addRepo(_ context.Context, env *tool.Env, in addInput) (*answer.Answer, error) {
	federation, err := in.open(env)
	if err != nil {
		return nil, err
	}
	repo, err := federation.Add(registry.Repo{Alias: in.Alias, Path: in.Path, Weight: in.Weight})
	if err != nil {
		return nil, err
	}
	a := answer.Record(struct {
		Added bool `json:"added"`
		registry.Repo
	}{true, repo})
	if !env.Session.IsIndexed(repo.Path) {
		a.Warn("it has no index, and is not searched until `trace index %s` has made one", repo.Path)
	}
	return a, nil
}

func listRepos(_ context.Context, env *tool.Env, in list) (*answer.Answer, error) {
	repos, outside, err := in.repos(env)
	if err != nil {
		return nil, err
	}
	a := answer.Record(map[string]int{"count": len(repos)})
	a.Add(outside, answer.Records(answer.Section{Key: "repos"}, repos))
	return a, nil
}

type removeInput struct {
	Alias string `json:"alias" arg:"required"`
	list
}

func removeRepo(_ context.Context, env *tool.Env, in removeInput) (*answer.Answer, error) {
	federation, err := in.open(env)
	if err != nil {
		return nil, err
	}
	removed, err := federation.Remove(in.Alias)
	return answer.Record(map[string]any{"removed": removed, "alias": in.Alias}), err
}
