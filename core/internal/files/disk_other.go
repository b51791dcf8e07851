//go:build !unix

package files

import (
	"io/fs"
	"os"
)

const nonBlocking = 0

func list(path string) ([]Entry, error) {
	listed, err := os.ReadDir(path)
	entries := make([]Entry, 0, len(listed))
	for _, item := range listed {
		if info, err := item.Info(); err == nil { // on Windows it comes with the listing
			entries = append(entries, entryOf(info))
		}
	}
	return entries, err
}

// stat follows symbolic links. If it fails, the entry is zero.
func stat(path string) (Entry, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Entry{}, err
	}
	return entryOf(info), nil
}

func entryOf(info fs.FileInfo) Entry {
	modified := info.ModTime().UnixNano()
	return Entry{Name: info.Name(), Type: info.Mode().Type(), Stamp: Stamp{Size: info.Size(), Modified: modified, Changed: modified}}
}
