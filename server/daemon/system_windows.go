package daemon

import (
	"io/fs"
	"net"
	"os"
	"syscall"
)

func shortFolder() string { return os.TempDir() }

// isPrivate relies on the access list that a folder inherits from the user's profile.
func isPrivate(info fs.FileInfo) bool { return info.IsDir() }

func listen(path string) (*net.UnixListener, error) { return listenAnew(path) }

// detached gives the daemon no window, and keeps a client's Ctrl-C from it.
func detached() *syscall.SysProcAttr {
	const createNoWindow = 0x08000000
	return &syscall.SysProcAttr{HideWindow: true, CreationFlags: createNoWindow | syscall.CREATE_NEW_PROCESS_GROUP}
}
