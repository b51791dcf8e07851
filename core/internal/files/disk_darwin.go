package files

import (
	"io/fs"
	"os"
	"syscall"
)

const nonBlocking = syscall.O_NONBLOCK

func stampOf(info fs.FileInfo) (stamp Stamp, shared bool) {
	s := info.Sys().(*syscall.Stat_t)
	return Stamp{s.Size, s.Mtimespec.Nano(), s.Ctimespec.Nano(), s.Ino}, s.Nlink > 1
}

func (d Disk) open(path string) (*os.File, error) { return d.openInRoot(path) }
