package registry

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/jsonc"
)

// read returns one of our files. It is empty if there is none, or no data folder.
func read(path string) (*jsonc.File, error) {
	file, err := jsonc.Read(path)
	if err != nil {
		return nil, err
	}
	return file, checkVersion(file)
}

// update changes one of our files under its lock. One that we cannot read is left alone.
func update(path string, change func(*jsonc.File) error) error {
	if path == "" {
		return config.ErrNoDataDir
	}
	return jsonc.Update(path, func(file *jsonc.File) error {
		if err := checkVersion(file); err != nil {
			return err
		}
		if err := change(file); err != nil || !file.Changed() {
			return err
		}
		return file.Set(formatVersion, "version")
	})
}

func checkVersion(file *jsonc.File) error {
	version := formatVersion
	if err := file.Get("version").Decode(&version); err != nil || version != formatVersion {
		return fmt.Errorf("%s is not in format %d: it needs a newer trace", file.Path, formatVersion)
	}
	return nil
}

func timestamp(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000Z") }

// timeOf returns the zero time for text that is none.
func timeOf(timestamp string) time.Time {
	t, _ := time.Parse(time.RFC3339, timestamp)
	return t
}

// isMissing is false for a folder that merely cannot be read.
func isMissing(root string) bool {
	_, err := os.Stat(root)
	return errors.Is(err, fs.ErrNotExist)
}

func isCheckout(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, ".git"))
	return err == nil
}

// within reports whether path is folder or lies below it.
func within(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}
