package parsers

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// wazero checksums the machine code in a cache entry but not the offsets into it,
// so a damaged entry could crash the process. Each entry therefore has a seal
// beside it, a checksum of the whole file, and wazero sees only entries that match.
//
// Processes need no lock: wazero renames whole entries into place, and the worst
// that a race can do is remove a good entry, which is then compiled again.

const sealSuffix = ".crc"

// cacheEntries lists wazero's entries in dir. They lie in a folder for each
// version of wazero, and have no extension.
func cacheEntries(dir string) []string {
	names, _ := fs.Glob(os.DirFS(dir), "wazero-*/*") // the pattern is valid
	var entries []string
	for _, name := range names {
		if filepath.Ext(name) == "" {
			entries = append(entries, filepath.Join(dir, name))
		}
	}
	return entries
}

func sealOf(entry string) ([]byte, error) {
	file, err := os.Open(entry)
	if err != nil {
		return nil, err
	}
	checksum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	_, err = io.Copy(checksum, file)
	return checksum.Sum(nil), errors.Join(err, file.Close())
}

// dropDamagedEntries removes the entries that do not match their seals, and
// returns the rest. After an error the folder is not safe to use.
func dropDamagedEntries(dir string) (intact []string, err error) {
	for _, entry := range cacheEntries(dir) {
		stored, _ := os.ReadFile(entry + sealSuffix) // a missing seal matches nothing
		if seal, err := sealOf(entry); err == nil && bytes.Equal(seal, stored) {
			intact = append(intact, entry)
		} else if err := os.RemoveAll(entry); err != nil {
			return nil, fmt.Errorf("remove a damaged cache entry: %w", err)
		}
	}
	return intact, nil
}

// sealEntries seals the entries that have appeared besides those in sealed.
func sealEntries(dir string, sealed []string) {
	for _, entry := range cacheEntries(dir) {
		if slices.Contains(sealed, entry) {
			continue
		}
		if seal, err := sealOf(entry); err == nil {
			_ = os.WriteFile(entry+sealSuffix, seal, 0o600) // without it the next run compiles again
		}
	}
}
