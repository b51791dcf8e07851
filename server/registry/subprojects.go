package registry

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/trace/trace/server/internal/jsonc"
)

// Subprojects is what the user has said of the subprojects of one project. Those that are found are not stored.
type Subprojects struct {
	Added []Subproject `json:"added,omitempty"`
	// Removed has the names of those that would be found, and are not wanted.
	Removed []string `json:"removed,omitempty"`
}

// A Subproject is a folder that was added, in the project or outside it.
type Subproject struct {
	Name string `json:"name"`
	// Path is absolute.
	Path string `json:"path"`
	// Contracts are relative to Path.
	Contracts []string `json:"contracts,omitempty"`
}

func (r Registry) subprojectsPath() string { return r.settings.StateFile("subprojects.json") }

// Subprojects returns those of every project, by its root.
func (r Registry) Subprojects() (map[string]Subprojects, error) {
	return read(r.subprojectsPath(), subprojectsIn)
}

func subprojectsIn(file *jsonc.File) (map[string]Subprojects, error) {
	all := map[string]Subprojects{}
	if err := file.Get(projectsKey).Decode(&all); err != nil {
		return nil, fmt.Errorf("%s is not a list of subprojects: %w", file.Path, err)
	}
	for _, root := range slices.Sorted(maps.Keys(all)) {
		if slices.ContainsFunc(all[root].Added, func(s Subproject) bool { return s.Name == "" || !filepath.IsAbs(s.Path) }) {
			return nil, fmt.Errorf("%s: a subproject of %s lacks a name or an absolute path", file.Path, root)
		}
	}
	return all, nil
}

// AddSubproject binds a folder to the project at root, in place of any earlier entry of that folder.
func (r Registry) AddSubproject(root string, s Subproject) (_ Subproject, err error) {
	if s.Path, err = r.reachableRoot(s.Path); err != nil {
		return s, err
	}
	if s.Name == "" {
		s.Name = filepath.Base(s.Path)
	}
	return s, r.changeSubprojects(root, func(own *Subprojects) error {
		own.Added = slices.DeleteFunc(own.Added, func(other Subproject) bool { return other.Path == s.Path })
		if slices.ContainsFunc(own.Added, func(other Subproject) bool { return other.Name == s.Name }) {
			return fmt.Errorf("another subproject is named %s; give this one a name of its own", s.Name)
		}
		own.Added = append(own.Added, s)
		own.Removed = slices.DeleteFunc(own.Removed, func(name string) bool { return name == s.Name })
		return nil
	})
}

// RemoveSubproject forgets the added subproject of that name, or if there is none keeps it from being found.
func (r Registry) RemoveSubproject(root, name string) error {
	return r.changeSubprojects(root, func(own *Subprojects) error {
		if i := slices.IndexFunc(own.Added, func(s Subproject) bool { return s.Name == name }); i >= 0 {
			own.Added = slices.Delete(own.Added, i, i+1)
		} else if !slices.Contains(own.Removed, name) {
			own.Removed = append(own.Removed, name)
		}
		return nil
	})
}

func (r Registry) changeSubprojects(root string, change func(*Subprojects) error) error {
	return update(r.subprojectsPath(), func(file *jsonc.File) error {
		all, err := subprojectsIn(file)
		if err != nil {
			return err
		}
		own := all[root]
		if err := change(&own); err != nil {
			return err
		} else if len(own.Added)+len(own.Removed) == 0 {
			return file.Delete(projectsKey, root)
		}
		return file.Set(own, projectsKey, root)
	})
}
