// Package topology gives tools the services of a session's project, as its settings and its user's additions make them.
package topology

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/service"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/registry"
)

// ErrOff is the answer of every tool of services while they are turned off.
var ErrOff = errors.New("services are turned off by the setting topology.enabled")

// Map returns the services of a call's project. It warns in the answer of the subprojects that it had to leave out.
func Map(ctx context.Context, env *tool.Env, a *answer.Answer) (*service.Map, error) {
	options, err := optionsOf(ctx, env, a)
	if err != nil {
		return nil, err
	}
	return service.Of(ctx, env.Snapshot, options)
}

func optionsOf(ctx context.Context, env *tool.Env, a *answer.Answer) (service.Options, error) {
	t := env.Settings.Topology
	if !t.Enabled {
		return service.Options{}, ErrOff
	}
	all, err := registry.Of(env.Settings).Subprojects()
	if err != nil {
		return service.Options{}, err
	}
	root := env.Project.Root
	bound := BoundTo(all, root)
	options := service.Options{NoDiscovery: !t.AutoDiscover, NoCompose: !t.AutoDetect, ContractGlobs: t.ContractGlobs, Removed: all[bound].Removed}
	added := slices.Clone(all[bound].Added)
	for _, folder := range t.Repos {
		added = append(added, registry.Subproject{Name: filepath.Base(folder), Path: config.RealPath(folder)})
	}
	for _, entry := range added {
		sub := service.Subproject{Name: entry.Name, Contracts: entry.Contracts}
		for _, top := range []string{bound, root} {
			if folder, err := core.RelativeTo(top, entry.Path); err == nil && len(env.Snapshot.Checkout().Below(folder)) > 0 {
				sub.Folder = folder
			}
		}
		if sub.Folder == "" && env.Session.Remote { // It may read the project, and nothing else of the host.
			continue
		} else if sub.Folder == "" {
			if sub.Snapshot, err = env.Session.SnapshotOf(ctx, entry.Path); err != nil {
				a.Warn("the subproject %s is left out: %v", entry.Name, err)
				continue
			}
		}
		options.Added = append(options.Added, sub)
	}
	return options, ctx.Err()
}

// BoundTo returns the root whose entries hold for a project: a linked worktree without any has those of its main checkout.
func BoundTo(all map[string]registry.Subprojects, root string) string {
	if _, ok := all[root]; !ok && len(all) > 0 {
		if main := config.MainCheckout(root); main != "" {
			return config.RealPath(main)
		}
	}
	return root
}

// A Client is a call as answers show it.
type Client struct {
	Service string `json:"service"`
	service.Place
	// Name is the symbol around the call.
	Name       string  `json:"name,omitempty"`
	Request    string  `json:"request"`
	Confidence float64 `json:"confidence"`
}

// ClientOf returns a call as answers show it.
func ClientOf(c *service.Call) Client {
	client := Client{Service: c.Service.Name, Place: c.Place, Request: c.Method + " " + c.Target, Confidence: c.Confidence}
	if !c.From.IsFile() {
		client.Name = c.From.QualifiedName()
	}
	return client
}

func (c Client) String() string {
	return answer.Location{Path: c.Path, Line: c.Line, Name: c.Name, Note: fmt.Sprintf("%s, %.2g", c.Service, c.Confidence)}.String()
}

// Clients is the part that lists the calls of some endpoints, which in text are grouped under each.
func Clients(section answer.Section, endpoints []*service.Endpoint) answer.Part {
	type row struct {
		Endpoint string `json:"endpoint"`
		Server   string `json:"endpoint_service"`
		Client
		isFirst bool
	}
	var rows []row
	for _, e := range endpoints {
		for i, c := range e.Clients {
			rows = append(rows, row{e.String(), e.Service.Name, ClientOf(c), i == 0})
		}
	}
	return answer.List(section, rows, func(r row) (string, any) {
		if r.isFirst {
			return fmt.Sprintf("%s of %s\n  %s", r.Endpoint, r.Server, r.Client), r
		}
		return "  " + r.String(), r
	})
}
