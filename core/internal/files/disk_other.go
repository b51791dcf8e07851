//go:build !linux && !darwin

package files

import (
	"io/fs"
	"os"
)

const nonBlocking = 0

func stampOf(info fs.FileInfo) (stamp Stamp, shared bool) {
	modified := info.ModTime().UnixNano()
	return Stamp{Size: info.Size(), Modified: modified, Changed: modified}, false
}

func (d Disk) open(path string) (*os.File, error) { return d.openInRoot(path) }
