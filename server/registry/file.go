package registry

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/jsonc"
)

// format is that of all the files of this package. One that is missing, or has no data folder, reads as empty.
const format jsonc.Format = 1

// read returns what decode makes of one of our files.
func read[T any](path string, decode func(*jsonc.File) (T, error)) (none T, _ error) {
	file, err := format.Read(path)
	if err != nil {
		return none, err
	}
	return decode(file)
}

// update changes one of our files under its lock.
func update(path string, change func(*jsonc.File) error) error {
	if path == "" {
		return config.ErrNoDataDir
	}
	return format.Update(path, change)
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
