package registry

import (
	"errors"
	"fmt"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/jsonc"
)

// ErrOverlap says that the files of one project would also be those of another.
var ErrOverlap = errors.New("their files would be indexed twice")

// Add registers a folder by the user's wish, which exempts it from sweeps, and reports whether that is new.
func (r Registry) Add(folder string, allowOverlap bool) (p Project, added bool, err error) {
	root, err := usableRoot(folder)
	if err != nil {
		return Project{}, false, err
	}
	err = update(r.path(), func(file *jsonc.File) error {
		projects, err := projectsIn(file)
		if err != nil {
			return err
		}
		var known bool
		if p, known = at(projects, root); known {
			added, p.AutoAdded = p.AutoAdded, false
			return file.Delete(projectsKey, p.Root, "autoAdded")
		}
		for _, other := range projects {
			if !allowOverlap && !isMissing(other.Root) && (overlaps(root, other.Root) || overlaps(other.Root, root)) {
				return fmt.Errorf("%s overlaps the project %s: %w", root, other.Root, ErrOverlap)
			}
		}
		entry := r.newRecord(root, false)
		p, added = entry.Project, true
		return file.Set(entry, projectsKey, root)
	})
	return p, added, err
}

// usableRoot returns the real path of a folder, unless it is a home folder, one above that or a drive.
func usableRoot(folder string) (string, error) {
	_, err := core.FindRoot(folder)
	return config.RealPath(folder), err
}

// overlaps reports whether inner is just a folder of outer. A repository or worktree there is a project in its own right.
func overlaps(outer, inner string) bool { return config.Holds(outer, inner) && !isCheckout(inner) }

// reachableRoot is usableRoot for a folder that must be within the allowed roots.
func (r Registry) reachableRoot(folder string) (string, error) {
	if !r.settings.Reaches(folder) {
		return "", fmt.Errorf("%s is outside the allowed roots", folder)
	}
	return usableRoot(folder)
}
