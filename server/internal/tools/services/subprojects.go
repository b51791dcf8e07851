package services

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/service"
	"github.com/trace/trace/core/service/contract"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/topology"
	"github.com/trace/trace/server/registry"
)

// AddRepo binds a subproject.
var AddRepo = &tool.Tool{
	Name:        "subproject_add_repo",
	Description: "How do I count another folder or repository among this project's services? Adds it as a subproject, and indexes it.",
	Scope:       tool.Global, Effect: tool.Adds,
	Handler: tool.Handle(addRepo),
}

// RemoveRepo unbinds one.
var RemoveRepo = &tool.Tool{
	Name:        "subproject_remove_repo",
	Description: "How do I drop a subproject? Forgets one that was added, or hides one that was found. Its files stay.",
	Scope:       tool.Graph, Effect: tool.Overwrites,
	Handler: tool.Handle(removeRepo),
}

// Sync brings all up to date.
var Sync = &tool.Tool{
	Name:        "subproject_sync",
	Description: "Are all subprojects readable and linked? Brings each up to date, as every tool of services does anyway, and counts what was found.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(syncAll),
}

type addInput struct {
	Path      string   `json:"repo_path" doc:"absolute, or from the project's root"`
	URL       string   `json:"git_url" doc:"or an https or ssh address to clone"`
	Ref       string   `json:"git_ref" doc:"its branch or tag"`
	Name      string   `json:"name"`
	Project   string   `json:"project" doc:"the root to bind it to, if not this one"`
	Contracts []string `json:"contract_paths" doc:"from the subproject's folder"`
}

func addRepo(ctx context.Context, env *tool.Env, in addInput) (_ *answer.Answer, err error) {
	if env, err = on(ctx, env, in.Project); err != nil {
		return nil, err
	}
	entry := registry.Subproject{Name: in.Name, Path: env.Settings.ExpandHome(in.Path)}
	switch {
	case (in.Path == "") == (in.URL == ""):
		return nil, errors.New("give repo_path or git_url, and not both")
	case in.URL != "":
		if entry.Path, err = clone(ctx, env.Settings, in.URL, in.Ref); err != nil {
			return nil, err
		}
		entry.Name = cmp.Or(entry.Name, repositoryName(in.URL))
	case !filepath.IsAbs(entry.Path):
		entry.Path = filepath.Join(env.Project.Root, entry.Path)
	}
	if !env.Settings.Reaches(entry.Path) {
		return nil, fmt.Errorf("%s is outside the allowed roots", entry.Path)
	}
	for _, file := range in.Contracts {
		relative, err := core.RelativeTo(config.RealPath(entry.Path), file)
		if err == nil {
			_, err = os.Stat(filepath.Join(entry.Path, relative))
		}
		if err != nil || contract.TypeOf(relative, true) == "" {
			return nil, fmt.Errorf("%s is no OpenAPI, GraphQL or Protobuf file in %s", file, entry.Path)
		}
		entry.Contracts = append(entry.Contracts, relative)
	}
	root, err := boundRoot(env)
	if err == nil {
		entry, err = registry.Of(env.Settings).AddSubproject(root, entry)
	}
	if err != nil {
		return nil, err
	}
	a := answer.New(answer.Field("added", "added "+entry.Name+" to "+root, entry.Name))
	m, err := topology.Map(ctx, env, a)
	if err != nil {
		return nil, err
	}
	if s := m.Service(entry.Name); s != nil {
		text, row := showService(s)
		a.Add(answer.Field("service", text, row), linksPart(where(m.Links, func(l service.Link) bool { return l.From == s || l.To == s }), env.Output.JSON))
	}
	a.Add(problemsPart(m.Problems))
	return a, nil
}

// on returns what a tool of the graph would have on the project at root, or if that is empty on the session's.
func on(ctx context.Context, env *tool.Env, root string) (_ *tool.Env, err error) {
	other := *env
	if root != "" && root != "." {
		if p, err := registry.Of(env.Settings).Find(root); err == nil {
			root = p.Root
		} else if _, findErr := core.FindRoot(root); findErr != nil || !filepath.IsAbs(root) {
			return nil, fmt.Errorf("%w; give the absolute path of its folder", err)
		}
		if other.Session, err = env.Session.On(root); err != nil {
			return nil, err
		}
	}
	if other.Settings = other.Session.Settings; !other.Settings.Topology.Enabled {
		return nil, topology.ErrOff
	}
	if other.Project, err = other.Session.Project(); err == nil {
		other.Snapshot, err = other.Project.Snapshot(ctx)
	}
	return &other, err
}

func boundRoot(env *tool.Env) (string, error) {
	all, err := registry.Of(env.Settings).Subprojects()
	return topology.BoundTo(all, env.Project.Root), err
}

type removeInput struct {
	Name string `json:"name" arg:"required" doc:"or its path"`
}

func removeRepo(ctx context.Context, env *tool.Env, in removeInput) (*answer.Answer, error) {
	all, err := registry.Of(env.Settings).Subprojects()
	if err != nil {
		return nil, err
	}
	root, name := topology.BoundTo(all, env.Project.Root), ""
	for _, entry := range all[root].Added { // Its folder may be gone, and it with that from the map.
		if entry.Name == in.Name || filepath.IsAbs(in.Name) && entry.Path == config.RealPath(in.Name) {
			name = entry.Name
		}
	}
	if name == "" {
		if name, err = foundName(ctx, env, in.Name); err != nil {
			return nil, err
		}
	}
	return answer.New(answer.Field("removed", "removed "+name, name)), registry.Of(env.Settings).RemoveSubproject(root, name)
}

func foundName(ctx context.Context, env *tool.Env, nameOrPath string) (string, error) {
	m, err := topology.Map(ctx, env, answer.New())
	if err != nil {
		return "", err
	}
	if folder, err := env.Project.Rel(nameOrPath); err == nil && filepath.IsAbs(nameOrPath) {
		nameOrPath = folder
	}
	s, err := find(m, nameOrPath)
	if err != nil {
		return "", err
	} else if s.Origin == service.Added {
		return "", fmt.Errorf("%s is in the setting topology.repos; take it out there", s.Name)
	}
	return s.Name, nil
}

func syncAll(ctx context.Context, env *tool.Env, _ struct{}) (*answer.Answer, error) {
	a := answer.New()
	m, err := topology.Map(ctx, env, a)
	if err != nil {
		return nil, err
	}
	contracts, endpoints, calls := map[*service.Contract]bool{}, 0, 0
	for _, s := range m.Services {
		for _, c := range s.Contracts {
			contracts[c] = true
		}
		for _, e := range s.Endpoints {
			endpoints, calls = endpoints+1, calls+len(e.Clients)
		}
	}
	text := fmt.Sprintf("%s, %s, %s, %s, %d unmatched", answer.Count(len(m.Services), "service"), answer.Count(len(contracts), "contract"),
		answer.Count(endpoints, "endpoint"), answer.Count(calls, "matched call"), len(m.Unmatched))
	a.Add(answer.Field("", text, map[string]int{
		"services": len(m.Services), "contracts": len(contracts), "endpoints": endpoints, "matched_calls": calls, "unmatched_calls": len(m.Unmatched),
	}), problemsPart(m.Problems))
	return a, nil
}
