package registry

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/jsonc"
)

// The bounds on what grows by itself.
const (
	sweepInterval = time.Hour
	// grace lets the projects of an unmounted drive stay registered.
	grace = 7 * 24 * time.Hour
	// DefaultThrowawayAge is how long the unchanged index of an excluded root is kept.
	DefaultThrowawayAge = 7 * 24 * time.Hour
	maxAutoAdded        = 100
	maxUnclaimed        = 100
	// temporaryAge is longer than any process works on one.
	temporaryAge = 24 * time.Hour
)

// SweepOptions say how far a sweep goes. The zero value is the one that runs by itself.
type SweepOptions struct {
	// Preview changes nothing.
	Preview bool
	// Missing drops every project whose folder is missing, at once and whoever added it.
	Missing bool
	// Unregistered drops the index of every folder that is not registered.
	Unregistered bool
	// ThrowawayAge is zero for DefaultThrowawayAge.
	ThrowawayAge time.Duration
}

// A Drop is one thing that a sweep removes.
type Drop struct {
	// What is "project" for an entry of the registry, "index", or "section" for one of the configuration.
	What   string `json:"what"`
	Root   string `json:"root"`
	Reason string `json:"reason"`
}

// SweepIfDue sweeps, unless some process has within the last hour.
func (r Registry) SweepIfDue() error {
	stamp := filepath.Join(r.settings.DataDir, "swept")
	info, err := os.Stat(stamp)
	if r.settings.DataDir == "" || isMissing(r.settings.DataDir) || err == nil && time.Since(info.ModTime()).Abs() < sweepInterval {
		return nil
	}
	if err := os.WriteFile(stamp, []byte(timestamp(time.Now())+"\n"), 0o600); err != nil {
		return err
	}
	_, err = r.Sweep(SweepOptions{})
	return err
}

// Sweep bounds the registry, the generated sections of the configuration, and the stored indexes.
// It never touches a project's own files. A step that fails does not stop the others.
func (r Registry) Sweep(opts SweepOptions) ([]Drop, error) {
	stored, storeErr := core.StoredCheckouts(r.settings.DataDir)
	kept, projects, err := r.sweepProjects(opts, stored)
	if err != nil { // What is registered is unknown, so nothing can be called unregistered.
		return nil, errors.Join(storeErr, err)
	}
	sections, sectionErr := r.sweepSections(opts, kept)
	indexes, indexErr := r.sweepIndexes(opts, kept, stored)
	if !opts.Preview {
		r.sweepTemporaries()
	}
	return slices.Concat(projects, sections, indexes), errors.Join(storeErr, sectionErr, indexErr)
}

func (r Registry) sweepProjects(opts SweepOptions, stored []core.StoredCheckout) (kept []Project, drops []Drop, err error) {
	sweep := func(file *jsonc.File) error {
		projects, err := projectsIn(file)
		errs, autoAdded := []error{err}, 0
		for _, p := range latestFirst(projects, stored) {
			missing, reason := isMissing(p.Root), ""
			switch {
			case missing && (opts.Missing || p.AutoAdded && p.MissingSince != "" && time.Since(timeOf(p.MissingSince)) > grace):
				reason = "its folder is missing"
			case p.AutoAdded && r.excludes(p.Root):
				reason = "it is a throwaway checkout"
			case p.AutoAdded && autoAdded == maxAutoAdded:
				reason = "100 auto-added projects are more recent"
			case missing && p.MissingSince == "":
				errs = append(errs, file.Set(timestamp(time.Now()), projectsKey, p.Root, "missingRootSince"))
			case !missing && p.MissingSince != "":
				errs = append(errs, file.Delete(projectsKey, p.Root, "missingRootSince"))
			}
			if reason != "" {
				drops, errs = append(drops, Drop{"project", p.Root, reason}), append(errs, file.Delete(projectsKey, p.Root))
			} else if kept = append(kept, p); p.AutoAdded {
				autoAdded++
			}
		}
		return errors.Join(errs...)
	}
	if !opts.Preview && !isMissing(r.path()) {
		err = update(r.path(), sweep)
		return kept, drops, err
	}
	file, err := format.Read(r.path())
	if err == nil {
		err = sweep(file)
	}
	return kept, drops, err
}

// latestFirst sorts projects by when they were last indexed or, failing that, added.
func latestFirst(projects []Project, stored []core.StoredCheckout) []Project {
	latest := map[string]time.Time{}
	for _, p := range projects {
		latest[p.Root] = timeOf(p.AddedAt)
	}
	for _, c := range stored {
		if c.Saved.After(latest[c.Root]) {
			latest[c.Root] = c.Saved
		}
	}
	slices.SortStableFunc(projects, func(a, b Project) int { return latest[b.Root].Compare(latest[a.Root]) })
	return projects
}

func (r Registry) sweepIndexes(opts SweepOptions, kept []Project, stored []core.StoredCheckout) (drops []Drop, err error) {
	var errs []error
	for _, c := range stored {
		old := time.Since(c.Saved) > cmp.Or(opts.ThrowawayAge, DefaultThrowawayAge)
		switch {
		case isMissing(c.Root):
			drops = append(drops, Drop{"index", c.Root, "its folder is missing"})
			continue // Collect takes it.
		case old && r.excludes(c.Root) && !covers(kept, c.Root):
			drops = append(drops, Drop{"index", c.Root, "it is a throwaway checkout that has not changed lately"})
		case opts.Unregistered && !covers(kept, c.Root):
			drops = append(drops, Drop{"index", c.Root, "its folder is not registered"})
		default:
			continue
		}
		if !opts.Preview {
			_, err := core.Forget(r.settings.DataDir, c.Root)
			errs = append(errs, err)
		}
	}
	if !opts.Preview {
		_, err = core.Collect(r.settings.DataDir)
	}
	return drops, errors.Join(append(errs, err)...)
}

// temporaries match what a killed process may leave in the data folder: half-written caches, compiled grammars and clones.
var temporaries = []string{"derived/*/draft-*", "grammars/*/*/*.tmp", "subprojects/.clone-*"}

func (r Registry) sweepTemporaries() {
	for _, pattern := range temporaries {
		names, _ := fs.Glob(os.DirFS(r.settings.DataDir), pattern) // The pattern is valid.
		for _, name := range names {
			path := filepath.Join(r.settings.DataDir, name)
			if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()) > temporaryAge {
				_ = os.RemoveAll(path) // What stays costs only space.
			}
		}
	}
}

// sweepSections drops the oldest of the generated sections that no project claims. New ones come last in the file.
func (r Registry) sweepSections(opts SweepOptions, kept []Project) (drops []Drop, err error) {
	file, err := jsonc.Read(r.settings.UserFile())
	if err != nil {
		return nil, err
	}
	var unclaimed []string
	for root, section := range file.Get(config.ProjectsKey).Members() {
		if isGenerated(section) && !slices.ContainsFunc(kept, func(p Project) bool { return p.Root == root }) {
			unclaimed = append(unclaimed, root)
		}
	}
	unclaimed = unclaimed[:max(len(unclaimed)-maxUnclaimed, 0)]
	for _, root := range unclaimed {
		drops = append(drops, Drop{"section", root, "trace-mcp generated it, and 100 such are more recent"})
	}
	if opts.Preview {
		return drops, nil
	}
	return drops, r.dropSections(unclaimed)
}

// dropSections removes those sections of the roots that are as trace-mcp generated them.
func (r Registry) dropSections(roots []string) error {
	if len(roots) == 0 || isMissing(r.settings.UserFile()) {
		return nil
	}
	return jsonc.Update(r.settings.UserFile(), func(file *jsonc.File) (err error) {
		for _, root := range roots {
			if err == nil && isGenerated(file.Get(config.ProjectsKey, root)) {
				err = file.Delete(config.ProjectsKey, root)
			}
		}
		return err
	})
}

func isGenerated(section jsonc.Node) bool {
	var keys []string
	for key := range section.Members() {
		keys = append(keys, key)
	}
	return slices.Equal(keys, []string{"root", "include", "exclude"}) && section.IsPlain()
}
