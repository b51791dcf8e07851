// Package journal changes several files of a project, all of them or none.
//
// It first records, outside the project, what each file holds and is to hold. It then writes each new
// content beside its file, renames them all into place, and deletes the record. A record that is found
// later is of an edit that was cut short, which is then undone.
package journal

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// A Change takes one file from one content to another. Nil is a file that does not exist.
type Change struct {
	Path          string // relative, with forward slashes
	Before, After []byte
	// Like is the file whose mode and owner a new one gets, if any.
	Like string
}

// A record is all that undoing needs.
type record struct {
	Changes []Change
	Access  []access
	// Folders are those that the edit makes, the outermost first.
	Folders []string
}

// A Journal serves one project. Its methods exclude each other, across processes too.
type Journal struct{ root, path string }

// For returns the journal of a root. Without a data folder it changes nothing.
func For(root, dataDir string) Journal {
	if dataDir == "" {
		return Journal{root: root}
	}
	sum := sha256.Sum256([]byte(root))
	return Journal{root, filepath.Join(dataDir, "edits", fmt.Sprintf("%x.json", sum[:12]))}
}

// locked runs a job on the project's folder while no other runs.
func (j Journal) locked(ctx context.Context, job func(folder) error) (err error) {
	if err := os.MkdirAll(filepath.Dir(j.path), 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	lock := flock.New(j.path + ".lock")
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); err != nil {
		return fmt.Errorf("another edit of %s is still being written: %w", j.root, err)
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	root, err := os.OpenRoot(j.root)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	return job(folder{root})
}

// Read returns the bytes of a file that may be changed, nil if it does not exist, or why it may not.
func (j Journal) Read(path string) ([]byte, error) {
	root, err := os.OpenRoot(j.root)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	return folder{root}.read(path)
}

// Apply makes all the changes, or none and says why.
func (j Journal) Apply(ctx context.Context, changes []Change) error {
	if j.path == "" {
		return errors.New("editing files needs a data folder, to keep a journal in")
	}
	return j.locked(ctx, func(f folder) error {
		if _, err := j.undo(f, true); err != nil {
			return fmt.Errorf("an earlier edit was cut short, and cannot be undone: %w", err)
		}
		r, err := f.prepare(changes)
		if err == nil {
			err = j.save(r)
		}
		if err != nil {
			return err
		}
		if err := f.write(r); err != nil {
			_, failure := j.undo(f, false)
			return errors.Join(err, failure)
		}
		return j.forget()
	})
}

func (j Journal) save(r record) error {
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(j.path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), j.path)
	}
	syncFolder(os.Open(filepath.Dir(j.path)))
	return err
}

func (j Journal) forget() error {
	defer func() { syncFolder(os.Open(filepath.Dir(j.path))) }()
	return os.Remove(j.path)
}

// Recover undoes an edit that was cut short, and says so. Where there is none it costs one stat.
func (j Journal) Recover(ctx context.Context) (report string, err error) {
	if _, err := os.Stat(j.path); err != nil {
		return "", nil
	}
	err = j.locked(ctx, func(f folder) error {
		report, err = j.undo(f, true)
		return err
	})
	return report, err
}

// undo puts back the files of the record, if there is one, but for those that somebody has written since.
func (j Journal) undo(f folder, crashed bool) (report string, err error) {
	data, err := os.ReadFile(j.path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	var r record
	if err == nil {
		err = json.Unmarshal(data, &r)
	}
	if err != nil {
		return "", err
	}
	var done []int
	var foreign []string
	for i, c := range r.Changes {
		_ = f.Remove(staged(c.Path)) // most have none
		switch now, err := f.read(c.Path); {
		case err == nil && same(now, c.After):
			done = append(done, i)
		case err != nil || !same(now, c.Before):
			foreign = append(foreign, c.Path)
		}
	}
	if crashed && len(done)+len(foreign) == len(r.Changes) && len(done) > 0 { // Only the record was left to delete.
		return "", j.forget()
	}
	for _, i := range done {
		c := r.Changes[i]
		if err := errors.Join(f.stage(c.Path, c.Before, r.Access[i]), f.place(c.Path, c.Before)); err != nil {
			return "", err
		}
	}
	for _, dir := range slices.Backward(r.Folders) {
		_ = f.Remove(dir) // one that is in use stays
	}
	f.sync(r)
	report = fmt.Sprintf("an edit of %d files was cut short, and has been undone", len(r.Changes))
	if len(foreign) > 0 {
		report += "; these were written since, and are left as they are: " + strings.Join(foreign, ", ")
	}
	return report, j.forget()
}

func same(a, b []byte) bool { return bytes.Equal(a, b) && (a == nil) == (b == nil) }
