package files

import (
	"errors"
	"os"
	"path/filepath"
)

// Replace has write fill a new, private file, and then puts that in the place of path.
func Replace(path string, write func(draft string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "draft-*"+filepath.Ext(path))
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(draft.Close(), write(draft.Name())); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
