package registry

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/jsonc"
)

const reposKey = "repos"

// A Federation is a list of repositories that are searched together. Its file has the form of trelix's repos.json.
type Federation struct {
	settings *config.Settings
	path     string
}

// A Repo is one member of a federation.
type Repo struct {
	Alias  string  `json:"alias"`
	Path   string  `json:"path"`
	Weight float64 `json:"weight"`
}

// Federation returns the user's, or if file is not empty the one there. Since an agent names
// that file, it must lie in a folder that is kept for such lists. root is the project, if there is one.
func (r Registry) Federation(file, root string) (Federation, error) {
	s := r.settings
	if file == "" {
		return Federation{s, s.StateFile("federation.json")}, nil
	}
	var folders []string
	for _, place := range [][2]string{{s.DataDir, "federations"}, {s.Home, ".config/trelix"}, {root, ".trelix"}} {
		if place[0] != "" {
			folders = append(folders, filepath.Join(place[0], place[1]))
		}
	}
	if file = s.ExpandHome(file); !filepath.IsAbs(file) {
		file = filepath.Join(root, file)
	}
	if filepath.Ext(file) != ".json" || !config.IsWithin(file, folders...) || config.IsWithin(file, filepath.Join(root, ".trelix")) && !config.IsWithin(file, root) {
		return Federation{}, fmt.Errorf("config_path must be a .json file in one of %s", strings.Join(folders, ", "))
	}
	return Federation{s, file}, nil
}

// Repos returns the members in the order in which they were added, and counts apart those outside the allowed roots.
func (f Federation) Repos() (repos []Repo, outside int, err error) {
	all, err := read(f.path, reposIn)
	count := len(all)
	repos = slices.DeleteFunc(all, func(r Repo) bool { return !f.settings.Reaches(r.Path) })
	return repos, count - len(repos), err
}

func reposIn(file *jsonc.File) ([]Repo, error) {
	repos := []Repo{}
	if err := file.Get(reposKey).Decode(&repos); err != nil {
		return nil, fmt.Errorf("%s is not a list of repositories: %w", file.Path, err)
	}
	for i, r := range repos {
		if r.Alias == "" || !filepath.IsAbs(r.Path) || r.Weight < 0 {
			return nil, fmt.Errorf("%s: entry %d needs an alias, an absolute path and a weight above 0", file.Path, i+1)
		} else if r.Weight == 0 {
			repos[i].Weight = 1
		}
	}
	return repos, nil
}

// Add registers a repository, and does not index it. It returns the entry as it is stored.
func (f Federation) Add(repo Repo) (_ Repo, err error) {
	switch repo.Alias = strings.TrimSpace(repo.Alias); {
	case repo.Alias == "":
		return repo, errors.New("alias is blank; give a short name, such as auth-service")
	case !filepath.IsAbs(repo.Path):
		return repo, fmt.Errorf("path must be absolute, not %q", repo.Path)
	case repo.Weight <= 0:
		return repo, errors.New("weight must be above 0")
	}
	if repo.Path, err = Of(f.settings).reachableRoot(repo.Path); err != nil {
		return repo, err
	}
	return repo, update(f.path, func(file *jsonc.File) error {
		repos, err := reposIn(file)
		switch limit := f.settings.Federation.MaxRepos; {
		case err != nil:
			return err
		case slices.ContainsFunc(repos, func(r Repo) bool { return r.Alias == repo.Alias }):
			return fmt.Errorf("the alias %s is taken; choose another, or remove it first", repo.Alias)
		case len(repos) >= limit:
			return fmt.Errorf("%d repositories are registered, which is federation.max_repos; remove one first", limit)
		}
		return file.Append(repo, reposKey)
	})
}

// Remove takes an alias off the list, and reports whether it was there. One outside the allowed roots counts as absent.
func (f Federation) Remove(alias string) (removed bool, err error) {
	isIt := func(r Repo) bool { return r.Alias == alias && f.settings.Reaches(r.Path) }
	if repos, _, err := f.Repos(); !slices.ContainsFunc(repos, isIt) {
		return false, err
	}
	err = update(f.path, func(file *jsonc.File) error {
		repos, err := reposIn(file)
		if removed = slices.ContainsFunc(repos, isIt); !removed {
			return err
		}
		var entries []map[string]any // These keep the fields that we do not know.
		if err := file.Get(reposKey).Decode(&entries); err != nil {
			return err
		}
		i := slices.IndexFunc(repos, isIt)
		return file.Set(slices.Delete(entries, i, i+1), reposKey)
	})
	return removed, err
}
