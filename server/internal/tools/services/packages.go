package services

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/sbom"
	"github.com/trace/trace/core/service"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/topology"
	"github.com/trace/trace/server/registry"
)

// GetPackageDeps joins the manifests of the user's projects.
var GetPackageDeps = &tool.Tool{
	Name:        "get_package_deps",
	Description: "Which of my projects use this package, and which packages of theirs does it use? From the manifests of this project, its subprojects and the registered ones.",
	Scope:       tool.Global, Effect: tool.Reads, Presets: tool.Security,
	Handler: tool.Handle(getPackageDeps),
}

type packagesInput struct {
	Package   string `json:"package" doc:"any, of yours or a third party's"`
	Project   string `json:"project" doc:"or all that a project publishes; this one by default"`
	Direction string `json:"direction" default:"both" enum:"dependents,dependencies,both"`
}

type manifest struct {
	sbom.Manifest
	root string
}

// A use is one manifest's need of a package.
type use struct {
	Project  string `json:"project"`
	Manifest string `json:"manifest"`
	Package  string `json:"package"`
	Version  string `json:"version,omitempty"`
	Dev      bool   `json:"dev,omitempty"`
	// From is the manifest that publishes the package, if it is one of the user's.
	From string `json:"published_by,omitempty"`
}

func (u use) show() (string, any) {
	text := fmt.Sprintf("%s: %s %s", path.Join(filepath.Base(u.Project), u.Manifest), u.Package, cmp.Or(u.Version, "*"))
	if u.Dev {
		text += " (dev)"
	}
	if u.From != "" {
		text += " from " + u.From
	}
	return text, u
}

func getPackageDeps(ctx context.Context, env *tool.Env, in packagesInput) (*answer.Answer, error) {
	a, subject := answer.New(), ""
	own, err := env.Session.Project()
	if in.Project != "" {
		p, err := registry.Of(env.Settings).Find(in.Project)
		if err != nil {
			return nil, fmt.Errorf("%w; list_projects has the roots", err)
		}
		subject = p.Root
	} else if in.Package == "" {
		if err != nil {
			return nil, err
		}
		subject = own.Root
	}
	manifests, projects, err := allManifests(ctx, env, a)
	if err != nil {
		return nil, err
	}
	isAsked := func(m manifest, name string) bool {
		return sbom.PackageKey(m.Ecosystem, name) == sbom.PackageKey(m.Ecosystem, in.Package)
	}
	isSubject := func(m manifest) bool {
		return (subject == "" || m.root == subject) && (in.Package == "" || isAsked(m, m.Name))
	}
	publishers := map[string]manifest{}
	for _, m := range manifests {
		if key := sbom.PackageKey(m.Ecosystem, m.Name); m.Name != "" && (publishers[key].root == "" || isSubject(m)) {
			publishers[key] = m
		}
	}
	var dependents, dependencies []use
	for _, m := range manifests {
		for _, need := range m.Needs {
			u := use{Project: m.root, Manifest: m.Path, Package: need.Name, Version: need.Version, Dev: need.Dev}
			publisher, isOurs := publishers[sbom.PackageKey(m.Ecosystem, need.Name)]
			if in.Package != "" && isAsked(m, need.Name) || in.Package == "" && isOurs && isSubject(publisher) {
				dependents = append(dependents, u)
			}
			if isOurs {
				u.From = path.Join(filepath.Base(publisher.root), publisher.Path)
			}
			if isSubject(m) && (isOurs || in.Package != "") {
				dependencies = append(dependencies, u)
			}
		}
	}
	slices.SortStableFunc(dependencies, func(u, v use) int { return min(len(v.From), 1) - min(len(u.From), 1) })
	text := fmt.Sprintf("read %s of %s", answer.Count(len(manifests), "manifest"), answer.Count(projects, "project"))
	a.Add(answer.Field("", text, map[string]int{"manifests": len(manifests), "projects": projects}))
	if in.Direction != "dependencies" {
		a.Add(answer.List(answer.Section{Key: "dependents", Title: "dependents"}, dependents, use.show))
	}
	if in.Direction != "dependents" {
		a.Add(answer.List(answer.Section{Key: "dependencies", Title: "dependencies"}, dependencies, use.show))
	}
	return a, nil
}

// allManifests reads those of the session's project, if it has one, and of the others that have an index.
func allManifests(ctx context.Context, env *tool.Env, a *answer.Answer) (all []manifest, projects int, err error) {
	registered, err := registry.Of(env.Settings).Projects()
	if err != nil {
		return nil, 0, err
	}
	seen := map[string]bool{}
	add := func(s *graph.Snapshot) {
		root := s.Checkout().Root
		projects, seen[root] = projects+1, true
		for _, m := range sbom.Manifests(s.Checkout(), service.IsProduct) {
			if file := filepath.Join(root, m.Path); m.Err != nil {
				a.Warn("%s cannot be read: %v", file, m.Err)
			} else if !seen[file] {
				seen[file], all = true, append(all, manifest{m, root})
			}
		}
	}
	if own, err := env.Session.Project(); err == nil {
		snapshot, snapshotErr := own.Snapshot(ctx)
		bound, err := registry.Of(env.Settings).Subprojects()
		if err = cmp.Or(snapshotErr, err); err != nil {
			return nil, 0, err
		}
		add(snapshot)
		for _, sub := range bound[topology.BoundTo(bound, own.Root)].Added {
			if _, outside := own.Rel(sub.Path); outside != nil {
				registered = append(registered, registry.Project{Name: sub.Name, Root: sub.Path})
			}
		}
	}
	var unindexed []string
	for _, p := range registered {
		if seen[p.Root] || !env.Settings.Reaches(p.Root) {
			continue
		}
		if err := env.Session.Visit(ctx, p.Root, func(v tool.Visit) { add(v.Snapshot) }); errors.Is(err, tool.ErrNotIndexed) {
			unindexed = append(unindexed, p.Name)
		} else if err != nil {
			a.Warn("%s was not read: %v", p.Name, err)
		}
	}
	if len(unindexed) > 0 {
		a.Warn("not indexed, and so not read: %s", answer.Join(unindexed, len(unindexed)))
	}
	return all, projects, ctx.Err()
}
