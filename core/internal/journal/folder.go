package journal

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// A folder is the root of a project. Nothing outside it can be reached through it.
type folder struct{ *os.Root }

// access is who may use a file. A zero Mode stands for what new files get.
type access struct {
	Mode        fs.FileMode
	User, Group int
}

// staged returns where the new content of a file waits.
func staged(file string) string {
	return path.Join(path.Dir(file), "."+path.Base(file)+".trace-edit")
}

// missing returns the parts of a path that do not exist, the outermost first. It refuses a path through a link.
func (f folder) missing(file string) (absent []string, err error) {
	if !fs.ValidPath(file) || slices.Contains(strings.Split(strings.ToLower(file), "/"), ".git") {
		return nil, fmt.Errorf("%s is not a file of the project", file)
	}
	at := ""
	for part := range strings.SplitSeq(file, "/") {
		at = path.Join(at, part)
		switch info, err := f.Lstat(at); {
		case errors.Is(err, fs.ErrNotExist):
			absent = append(absent, at)
		case err != nil:
			return nil, err
		case info.Mode()&fs.ModeSymlink != 0:
			return nil, fmt.Errorf("%s is a symbolic link, and nothing is written through one", at)
		case at == file && !info.Mode().IsRegular():
			return nil, fmt.Errorf("%s is not a regular file", at)
		case at == file && info.Mode()&0o200 == 0:
			return nil, fmt.Errorf("%s is read-only", at)
		}
	}
	return absent, nil
}

func (f folder) read(file string) ([]byte, error) {
	if absent, err := f.missing(file); err != nil || len(absent) > 0 {
		return nil, err
	}
	return f.ReadFile(file)
}

func (f folder) checkUnchanged(c Change) error {
	now, err := f.read(c.Path)
	if err == nil && !same(now, c.Before) {
		return fmt.Errorf("%s has changed since the edit was worked out; nothing was written", c.Path)
	}
	return err
}

func (f folder) prepare(changes []Change) (record, error) {
	r := record{Changes: changes, Access: make([]access, len(changes))}
	for i, c := range changes {
		absent, err := f.missing(c.Path)
		if err = cmp.Or(err, f.checkUnchanged(c)); err != nil {
			return r, err
		}
		if len(absent) > 0 {
			r.Folders = append(r.Folders, absent[:len(absent)-1]...)
		}
		if info, err := f.Lstat(cmp.Or(c.Like, c.Path)); err == nil {
			r.Access[i] = accessOf(info)
		}
	}
	return r, nil
}

// write does all that is slow or likely to fail before it replaces the first file.
func (f folder) write(r record) error {
	const writers = 8 // they mostly wait for the disk
	var staging errgroup.Group
	staging.SetLimit(writers)
	for i, c := range r.Changes {
		staging.Go(func() error { return f.stage(c.Path, c.After, r.Access[i]) })
	}
	if err := staging.Wait(); err != nil {
		return err
	}
	for _, c := range r.Changes {
		if err := f.checkUnchanged(c); err != nil {
			return err
		}
		if err := f.place(c.Path, c.After); err != nil {
			return err
		}
	}
	f.sync(r)
	return nil
}

func (f folder) stage(file string, content []byte, a access) error {
	if content == nil {
		return nil
	}
	if err := f.MkdirAll(path.Dir(file), 0o777); err != nil {
		return err
	}
	out, err := f.OpenFile(staged(file), os.O_WRONLY|os.O_CREATE|os.O_EXCL, cmp.Or(a.Mode.Perm(), 0o666))
	if err != nil {
		return err
	}
	if _, err = out.Write(content); err == nil && a.Mode != 0 {
		_ = out.Chown(a.User, a.Group) // Only some may give a file away.
		err = out.Chmod(a.Mode)
	}
	return errors.Join(err, out.Sync(), out.Close())
}

func (f folder) place(file string, content []byte) error {
	if content == nil {
		return f.Remove(file)
	}
	return f.Rename(staged(file), file)
}

// sync makes the renames last, so that the record may go.
func (f folder) sync(r record) {
	done := map[string]bool{}
	for _, c := range r.Changes {
		if dir := path.Dir(c.Path); !done[dir] {
			done[dir] = true
			syncFolder(f.Open(dir))
		}
	}
}

// syncFolder does what it can: not every system syncs a folder.
func syncFolder(dir *os.File, err error) {
	if err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
}
