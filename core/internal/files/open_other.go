//go:build !linux

package files

import "os"

func (d Disk) open(path string) (*os.File, error) { return d.openInRoot(path) }
