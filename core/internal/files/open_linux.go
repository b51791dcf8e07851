package files

import (
	"io"
	"io/fs"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// open has the kernel refuse symbolic links, in one call where os.Root needs two
// for each folder on the way. Old kernels and some sandboxes lack that call.
func (d Disk) open(path string) (openFile, error) {
	if !filepath.IsLocal(path) {
		return d.openInRoot(path)
	}
	how := unix.OpenHow{Flags: unix.O_RDONLY | unix.O_CLOEXEC | unix.O_NONBLOCK, Resolve: unix.RESOLVE_NO_SYMLINKS}
	switch fd, err := unix.Openat2(unix.AT_FDCWD, d.absolute(path), &how); err {
	case nil:
		return descriptor(fd), nil
	case unix.ELOOP, unix.ENOENT:
		return nil, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	return d.openInRoot(path)
}

// A descriptor spares the two calls with which an os.File tries to join the poller.
type descriptor int

func (d descriptor) Close() error { return unix.Close(int(d)) }

func (d descriptor) size() (int64, bool, error) {
	var s unix.Stat_t
	err := retry(func() error { return unix.Fstat(int(d), &s) })
	return s.Size, s.Mode&unix.S_IFMT == unix.S_IFREG, err
}

func (d descriptor) Read(p []byte) (n int, err error) {
	err = retry(func() (err error) {
		n, err = unix.Read(int(d), p)
		return err
	})
	if n == 0 && err == nil {
		err = io.EOF
	}
	return max(n, 0), err
}
