package files

import (
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// open has the kernel refuse symbolic links, in one call where os.Root needs two
// for each folder on the way. Old kernels and some sandboxes lack that call.
func (d Disk) open(path string) (*os.File, error) {
	if !filepath.IsLocal(path) {
		return d.openInRoot(path)
	}
	how := unix.OpenHow{Flags: unix.O_RDONLY | unix.O_CLOEXEC | unix.O_NONBLOCK, Resolve: unix.RESOLVE_NO_SYMLINKS}
	switch fd, err := unix.Openat2(unix.AT_FDCWD, d.absolute(path), &how); err {
	case nil:
		return os.NewFile(uintptr(fd), path), nil
	case unix.ELOOP, unix.ENOENT:
		return nil, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	return d.openInRoot(path)
}
