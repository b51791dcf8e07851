//go:build unix

package daemon

import (
	"errors"
	"io/fs"
	"net"
	"os"
	"syscall"
)

// shortFolder is not $TMPDIR, in which the clients of one user may differ.
func shortFolder() string { return "/tmp" }

func isPrivate(info fs.FileInfo) bool {
	return info.IsDir() && info.Mode().Perm()&0o077 == 0 && int(info.Sys().(*syscall.Stat_t).Uid) == os.Geteuid()
}

// listen replaces the socket of a daemon that died in one step: to a client, none means that it was stopped.
func listen(path string) (*net.UnixListener, error) {
	fresh := path + ".new"
	listener, err := listenAnew(fresh)
	if err != nil {
		return nil, err
	}
	return listener, errors.Join(os.Chmod(fresh, 0o600), os.Rename(fresh, path))
}

// detached keeps the signals of a client's terminal and process group from the daemon.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
