package daemon

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"github.com/trace/trace/server/config"
)

// A place is the folder of a daemon's files. There is one for each data folder.
type place string

func placeOf(settings *config.Settings) place { return place(filepath.Join(settings.DataDir, "run")) }

func (p place) lock() string { return filepath.Join(string(p), "daemon.lock") }
func (p place) port() string { return filepath.Join(string(p), "port") }
func (p place) log() string  { return filepath.Join(string(p), "daemon.log") }

// maxSocketPath leaves room for a suffix within the 104 bytes of macOS.
const maxSocketPath = 96

// socket lies in the place, or if that makes its path too long, in a private folder among the temporary ones.
func (p place) socket() string {
	const name = "daemon.sock"
	if path := filepath.Join(string(p), name); len(path) <= maxSocketPath {
		return path
	}
	return filepath.Join(shortFolder(), fmt.Sprintf("trace-%d-%.8x", os.Getuid(), sha256.Sum256([]byte(p))), name)
}

// prepare makes the folders.
func (p place) prepare() error {
	for _, folder := range []string{string(p), filepath.Dir(p.socket())} {
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return err
		}
	}
	return p.check()
}

// check fails unless the socket's folder is the user's alone. Otherwise another user could pose as either side.
func (p place) check() error {
	folder := filepath.Dir(p.socket())
	info, err := os.Lstat(folder)
	if err == nil && !isPrivate(info) {
		return fmt.Errorf("%s must be a folder that only you can open (mode 700)", folder)
	}
	return err
}

// clear leaves the place as a daemon does that was stopped.
func (p place) clear() {
	os.Remove(p.port())
	os.Remove(p.socket())
	os.Remove(filepath.Dir(p.socket())) // Only one among the temporary folders is empty.
}

// maxLog is the size in bytes at which the log is set aside, in place of the one before.
const maxLog = 1 << 20

// capLog copies and empties, since the log is the daemon's standard error and so cannot be renamed.
func (p place) capLog() {
	if info, err := os.Stat(p.log()); err == nil && info.Size() > maxLog {
		data, _ := os.ReadFile(p.log())
		_ = os.WriteFile(p.log()+".1", data[max(len(data)-maxLog, 0):], 0o600) // There is nowhere to report it.
		_ = os.Truncate(p.log(), 0)
	}
}
