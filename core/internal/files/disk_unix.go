//go:build unix

package files

import (
	"errors"
	"io/fs"

	"golang.org/x/sys/unix"
)

const nonBlocking = unix.O_NONBLOCK

// list asks for each entry by its name in the open folder, which takes half the time of os.ReadDir and Info.
func list(path string) (entries []Entry, err error) {
	defer func() {
		if err != nil {
			entries, err = nil, &fs.PathError{Op: "list", Path: path, Err: err}
		}
	}()
	var folder, n int
	if err := retry(func() (err error) {
		folder, err = unix.Open(path, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0)
		return err
	}); err != nil {
		return nil, err
	}
	defer func() { _ = unix.Close(folder) }()
	var names []string
	var buffer [8 << 10]byte
	for n = 1; n > 0; _, _, names = unix.ParseDirent(buffer[:n], -1, names) {
		if err := retry(func() (err error) {
			n, err = unix.ReadDirent(folder, buffer[:])
			return err
		}); err != nil {
			return nil, err
		}
	}
	entries = make([]Entry, 0, len(names))
	for _, name := range names {
		var s unix.Stat_t
		if err := retry(func() error { return unix.Fstatat(folder, name, &s, unix.AT_SYMLINK_NOFOLLOW) }); err == nil {
			entries = append(entries, entryOf(name, &s))
		} else if !errors.Is(err, unix.ENOENT) {
			return nil, err
		}
	}
	return entries, nil
}

// stat follows symbolic links. If it fails, the entry is zero.
func stat(path string) (Entry, error) {
	var s unix.Stat_t
	if err := retry(func() error { return unix.Stat(path, &s) }); err != nil {
		return Entry{}, err
	}
	return entryOf("", &s), nil
}

func entryOf(name string, s *unix.Stat_t) Entry {
	e := Entry{Name: name, Stamp: Stamp{s.Size, s.Mtim.Nano(), s.Ctim.Nano(), s.Ino}}
	switch s.Mode & unix.S_IFMT {
	case unix.S_IFREG:
		e.Shared = s.Nlink > 1
	case unix.S_IFDIR:
		e.Type = fs.ModeDir
	case unix.S_IFLNK:
		e.Type = fs.ModeSymlink
	default:
		e.Type = fs.ModeDevice
	}
	return e
}

func retry(call func() error) error {
	for {
		if err := call(); !errors.Is(err, unix.EINTR) {
			return err
		}
	}
}
