package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// An npmPackage is a pinned release.
type npmPackage struct{ name, version, sha256 string }

// read returns the files of the package whose paths start with any of the prefixes.
func (p npmPackage) read(cache string, prefixes ...string) (map[string]string, error) {
	tarball, err := p.fetch(cache)
	if err != nil {
		return nil, err
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(tarball))
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			return nil, err
		}
		for _, prefix := range prefixes {
			if name := strings.TrimPrefix(header.Name, "package/"); strings.HasPrefix(name, prefix) {
				text, err := io.ReadAll(archive)
				if err != nil {
					return nil, err
				}
				files[name] = strings.ReplaceAll(string(text), "\r\n", "\n")
			}
		}
	}
}

func (p npmPackage) fetch(cache string) ([]byte, error) {
	path := filepath.Join(cache, p.name+"-"+p.version+".tgz")
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := os.MkdirAll(cache, 0o755); err != nil {
			return nil, err
		}
		if _, err := output(exec.Command("npm", "pack", "--loglevel=error", "--pack-destination", cache, p.name+"@"+p.version)); err != nil {
			return nil, err
		}
	}
	tarball, err := os.ReadFile(path)
	if sum := fmt.Sprintf("%x", sha256.Sum256(tarball)); err == nil && sum != p.sha256 {
		return nil, fmt.Errorf("%s has the SHA-256 %s, not the pinned %s", path, sum, p.sha256)
	}
	return tarball, err
}

func output(cmd *exec.Cmd) (string, error) {
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", cmd, err)
	}
	return strings.TrimSpace(string(out)), nil
}
