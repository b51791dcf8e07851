//go:build unix

package journal

import (
	"io/fs"
	"syscall"
)

func accessOf(info fs.FileInfo) access {
	owner := info.Sys().(*syscall.Stat_t)
	return access{info.Mode(), int(owner.Uid), int(owner.Gid)}
}
