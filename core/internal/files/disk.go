package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A Volume holds the files of a project. Paths are relative, with forward slashes;
// that of the root is empty. It is safe for concurrent use.
type Volume interface {
	// List returns the entries of a folder, sorted by name.
	List(folder string) ([]Entry, error)
	// Read returns the bytes of a file, in buffer if they fit.
	Read(path string, buffer []byte) ([]byte, error)
}

// An Entry is one name in a folder.
type Entry struct {
	Name  string
	Type  fs.FileMode
	Stamp Stamp // of a regular file
	// Shared is set if the file has other hard links, through which it can change unreported.
	Shared bool
}

// A Stamp stands for the content of a file without reading it.
type Stamp struct {
	Size, Modified, Changed int64
	// Inode is also all that identifies a folder.
	Inode uint64
}

// unsure replaces the change time of a file that is so new that another write could
// leave its times as they are.
const unsure = -1

// Same reports whether s, the older stamp, proves that a file has not changed.
func (s Stamp) Same(now Stamp) bool { return s == now && s.Changed != unsure }

// settle marks a stamp that was taken after the moment now as unsure, if need be.
func (s Stamp) settle(now time.Time) Stamp {
	tick := 20 * time.Millisecond // file times come from a coarse clock
	if s.Changed%int64(10*time.Millisecond) == 0 {
		tick = 2 * time.Second // and some file systems round them
	}
	if s.Changed > now.Add(-tick).UnixNano() {
		s.Changed = unsure
	}
	return s
}

// A Disk is the Volume of a folder. It reads nothing outside it.
type Disk struct {
	Root        string // absolute, with symbolic links resolved
	MaxFileSize int64
}

func (d Disk) absolute(path string) string { return filepath.Join(d.Root, filepath.FromSlash(path)) }

// List implements Volume.
func (d Disk) List(folder string) ([]Entry, error) {
	now := time.Now()
	entries, err := list(d.absolute(folder))
	for i := range entries {
		entries[i].Stamp = entries[i].Stamp.settle(now)
	}
	slices.SortFunc(entries, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return entries, err
}

// Read implements Volume.
func (d Disk) Read(path string, buffer []byte) ([]byte, error) {
	file, err := d.open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	size, isRegular, err := file.size()
	switch {
	case err != nil:
		return nil, err
	case !isRegular:
		return nil, fmt.Errorf("%s: %s", path, reasonSpecial)
	case size > d.MaxFileSize:
		return nil, fmt.Errorf("%s: %s", path, reasonSize(d.MaxFileSize))
	}
	buffer = slices.Grow(buffer[:0], int(size))[:size]
	n, err := io.ReadFull(file, buffer)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		err = nil // it is being written, and its stamp will say so
	}
	return buffer[:n], err
}

type openFile interface {
	io.ReadCloser
	size() (bytes int64, isRegular bool, err error)
}

type osFile struct{ *os.File }

func (f osFile) size() (int64, bool, error) {
	info, err := f.Stat()
	if err != nil {
		return 0, false, err
	}
	return info.Size(), info.Mode().IsRegular(), nil
}

// openInRoot opens a file without waiting, should it have become a pipe.
func (d Disk) openInRoot(path string) (openFile, error) {
	root, err := os.OpenRoot(d.Root)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	file, err := root.OpenFile(filepath.FromSlash(path), os.O_RDONLY|nonBlocking, 0)
	return osFile{file}, err
}

// A probe is a file whose changes matter although no watcher reports them.
type probe struct {
	path  string // absolute
	stamp Stamp  // zero if there is no such file
}

func newProbe(path string) probe {
	now := time.Now()
	e, _ := stat(path)
	if e.Type.IsDir() {
		return probe{path, Stamp{Inode: e.Stamp.Inode}}
	}
	return probe{path, e.Stamp.settle(now)}
}

func (p probe) moved() bool { return !p.stamp.Same(newProbe(p.path).stamp) }

// Reason words an error of List or Read as the reason to skip a path.
func Reason(err error) string {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return "unreadable: " + err.Error()
}
