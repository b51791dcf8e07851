//go:build !linux

package files

func (d Disk) open(path string) (openFile, error) { return d.openInRoot(path) }
