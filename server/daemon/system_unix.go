//go:build unix

package daemon

import (
	"io/fs"
	"os"
	"syscall"
)

// shortFolder is not $TMPDIR, in which the clients of one user may differ.
func shortFolder() string { return "/tmp" }

func isPrivate(info fs.FileInfo) bool {
	return info.IsDir() && info.Mode().Perm()&0o077 == 0 && int(info.Sys().(*syscall.Stat_t).Uid) == os.Geteuid()
}

// detached keeps the signals of a client's terminal and process group from the daemon.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
