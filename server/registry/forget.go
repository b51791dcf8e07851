package registry

import (
	"errors"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server/internal/jsonc"
)

// A Removal says what became of a project's index.
type Removal struct {
	Root         string `json:"root"`
	IndexDeleted bool   `json:"indexDeleted"`
	// SharedWith holds the other checkouts of the repository, for which its store is kept.
	SharedWith []string `json:"sharedWith,omitempty"`
}

// Forget is Remove, and also ends the project's trust and, unless that is to be kept, deletes its index.
func (r Registry) Forget(p Project, keepIndex bool) (removal Removal, err error) {
	removal.Root = p.Root
	if err := errors.Join(r.Remove(p), r.settings.SetTrust(p.Root, false)); err != nil || keepIndex {
		return removal, err
	}
	own, _ := core.Stored(r.settings.DataDir, p.Root)
	if removal.IndexDeleted, err = core.Forget(r.settings.DataDir, p.Root); err != nil {
		return removal, err
	}
	others, err := core.StoredCheckouts(r.settings.DataDir)
	for _, other := range others {
		if other.StorePath == own.StorePath {
			removal.SharedWith = append(removal.SharedWith, other.Root)
		}
	}
	return removal, err
}

// Remove takes a project off the list, with the section of the configuration that trace-mcp
// generated for it, if the user has not edited that. Its folder and its index are left alone.
func (r Registry) Remove(p Project) error {
	if err := update(r.path(), func(file *jsonc.File) error { return file.Delete(projectsKey, p.Root) }); err != nil {
		return err
	}
	return r.dropSections([]string{p.Root})
}
