// Package registry keeps the list of the user's projects, and their named workspaces.
//
// The list is trace-mcp's registry.json, and either program can use what the other wrote:
// fields that we do not know are left as they are. Any number of processes may use it at once.
package registry

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/spell"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/jsonc"
)

const projectsKey = "projects"

// The types of a project.
const (
	Single = "single"
	// MultiRoot is a folder of repositories, which are its Children.
	MultiRoot = "multi-root"
)

// A Registry is that of one data folder. It holds no state, and is safe for concurrent use.
type Registry struct {
	settings *config.Settings
}

// Of returns the registry of a client's data folder.
func Of(settings *config.Settings) Registry { return Registry{settings} }

// A Project is one entry of the registry.
type Project struct {
	Name     string   `json:"name"`
	Root     string   `json:"root"`
	Type     string   `json:"type"`
	Children []string `json:"children,omitempty"`
	AddedAt  string   `json:"addedAt"`
	// AutoAdded is set if a client's connection added the project, and the user has not since.
	AutoAdded bool `json:"autoAdded,omitempty"`
	// MissingSince is when a sweep first found that Root does not exist.
	MissingSince string `json:"missingRootSince,omitempty"`
}

// A record is a new entry with the fields that only trace-mcp uses. They describe
// its own database, which it would open for writing, so they never point at ours.
type record struct {
	Project
	DBPath      string  `json:"dbPath"`
	LastIndexed *string `json:"lastIndexed"`
}

func (r Registry) path() string { return r.settings.StateFile("registry.json") }

// Projects returns all entries, sorted by root.
func (r Registry) Projects() ([]Project, error) {
	return read(r.path(), projectsIn)
}

func projectsIn(file *jsonc.File) ([]Project, error) {
	var byRoot map[string]Project
	if err := file.Get(projectsKey).Decode(&byRoot); err != nil {
		return nil, fmt.Errorf("%s is not a list of projects: %w", file.Path, err)
	}
	projects := make([]Project, 0, len(byRoot))
	for _, root := range slices.Sorted(maps.Keys(byRoot)) {
		p := byRoot[root]
		if p.Root = root; p.Type == "" {
			p.Type = Single
		}
		if filepath.IsAbs(root) {
			projects = append(projects, p)
		}
	}
	return projects, nil
}

// Find returns the project with that root or, if only one has it, that name.
func (r Registry) Find(rootOrName string) (Project, error) {
	projects, err := r.Projects()
	if err != nil {
		return Project{}, err
	}
	found, ok := at(projects, r.settings.ExpandHome(rootOrName))
	if ok {
		return found, nil
	}
	var roots, names []string
	for _, p := range projects {
		if names = append(names, p.Name); p.Name == rootOrName {
			found, roots = p, append(roots, p.Root)
		}
	}
	if len(roots) == 1 {
		return found, nil
	} else if len(roots) > 1 {
		return Project{}, fmt.Errorf("several projects are named %s; give one of their roots: %s", rootOrName, strings.Join(roots, ", "))
	}
	return Project{}, &NotRegisteredError{rootOrName, spell.Nearest(rootOrName, slices.Values(names), 1)}
}

// A NotRegisteredError says that no project has a root or name.
type NotRegisteredError struct {
	Asked string
	near  []string
}

func (e *NotRegisteredError) Error() string {
	if len(e.near) > 0 {
		return fmt.Sprintf("%s is not a registered project (did you mean %s?)", e.Asked, e.near[0])
	}
	return e.Asked + " is not a registered project"
}

// at returns the project whose root is that folder, however either is spelled.
func at(projects []Project, root string) (Project, bool) {
	resolved := config.RealPath(root)
	i := slices.IndexFunc(projects, func(p Project) bool { return p.Root == root || p.Root == resolved })
	if folder, err := os.Stat(root); i < 0 && err == nil {
		i = slices.IndexFunc(projects, func(p Project) bool {
			other, err := os.Stat(p.Root)
			return err == nil && os.SameFile(folder, other)
		})
	}
	if i < 0 {
		return Project{}, false
	}
	return projects[i], true
}

// A Status is a project together with what is on disk for it.
type Status struct {
	Project
	// LastIndexed is when a change to its index was last stored, or nil if it has no index.
	LastIndexed *time.Time `json:"lastIndexed"`
	Missing     bool       `json:"missing,omitempty"`
}

// Statuses is Projects with the state of each.
func (r Registry) Statuses() ([]Status, error) {
	projects, err := r.Projects()
	statuses := make([]Status, len(projects))
	for i, p := range projects {
		statuses[i] = Status{Project: p, Missing: isMissing(p.Root)}
		if stored, ok := core.Stored(r.settings.DataDir, p.Root); ok {
			statuses[i].LastIndexed = new(stored.Saved.UTC().Truncate(time.Second))
		}
	}
	return statuses, err
}

func (r Registry) newRecord(root string, auto bool) record {
	name := filepath.Base(root)
	p := Project{Name: name, Root: root, Type: Single, AddedAt: timestamp(time.Now()), AutoAdded: auto}
	if p.Children = repositoriesIn(root); p.Children != nil {
		p.Type = MultiRoot
	}
	database := fmt.Sprintf("%s-%.6x.db", name, sha256.Sum256([]byte(root)))
	return record{Project: p, DBPath: filepath.Join(filepath.Dir(r.path()), "index", database)}
}

// repositoriesIn returns the checkouts directly in a folder that is not one itself.
func repositoriesIn(folder string) (roots []string) {
	if isCheckout(folder) {
		return nil
	}
	entries, _ := os.ReadDir(folder)
	for _, e := range entries {
		if child := filepath.Join(folder, e.Name()); e.IsDir() && isCheckout(child) {
			roots = append(roots, child)
		}
	}
	return roots
}
