package files

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/git"
)

// A Commit is the Volume of a project as a git commit has it. Its stamps hold only sizes, and prove nothing.
type Commit struct {
	Objects     git.Objects
	maxFileSize int64
	folders     map[string][]Entry
	files       map[string]git.File
}

// NewCommit lists the part of a commit that lies in the folder of disk.
func NewCommit(ctx context.Context, disk Disk, id string) (*Commit, error) {
	listed, err := git.Files(ctx, disk.Root, id)
	if err != nil {
		return nil, err
	}
	c := &Commit{Objects: git.Objects{Folder: disk.Root}, maxFileSize: disk.MaxFileSize, folders: map[string][]Entry{"": nil}, files: map[string]git.File{}}
	for _, file := range listed {
		if !fs.ValidPath(file.Path) {
			continue
		}
		c.files[file.Path] = file
		e := Entry{Stamp: Stamp{Size: file.Size, Changed: unsure}}
		if file.Symlink {
			e.Type = fs.ModeSymlink
		}
		for at, known := file.Path, false; !known; at, e = folders.Parent(at), (Entry{Type: fs.ModeDir}) {
			var siblings []Entry
			siblings, known = c.folders[folders.Parent(at)]
			e.Name = path.Base(at)
			c.folders[folders.Parent(at)] = append(siblings, e)
		}
	}
	for _, entries := range c.folders {
		slices.SortFunc(entries, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	}
	return c, nil
}

// List implements Volume.
func (c *Commit) List(folder string) ([]Entry, error) { return c.folders[folder], nil }

// Read implements Volume.
func (c *Commit) Read(path string, buffer []byte) ([]byte, error) {
	file, ok := c.files[path]
	switch {
	case !ok:
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	case file.Size > c.maxFileSize:
		return nil, fmt.Errorf("%s: %s", path, reasonSize(c.maxFileSize))
	}
	return c.Objects.Read(file.Object, buffer)
}
