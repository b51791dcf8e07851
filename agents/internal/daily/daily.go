// Package daily keeps lines of JSON in a file for each day. Adding one costs one append and waits for no lock.
package daily

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A Log is the files of a folder that are named Prefix, a date in UTC and ".jsonl".
type Log struct {
	Folder, Prefix string
	// KeptDays is the age at which a file is deleted, and MaxBytes the size at which it takes no more lines. Zero means never.
	KeptDays int
	MaxBytes int64
}

func (l Log) file(t time.Time) string {
	return filepath.Join(l.Folder, l.Prefix+t.UTC().Format(time.DateOnly)+".jsonl")
}

// Add appends a value to the file of a time.
func (l Log) Add(t time.Time, value any) error {
	line, err := json.Marshal(value)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(l.file(t), os.O_WRONLY|os.O_APPEND, 0)
	if errors.Is(err, fs.ErrNotExist) {
		file, err = l.startDay(t)
	}
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil && (l.MaxBytes == 0 || info.Size() < l.MaxBytes) {
		_, err = file.Write(append(line, '\n'))
	}
	return errors.Join(err, file.Close())
}

func (l Log) startDay(t time.Time) (*os.File, error) {
	if err := os.MkdirAll(l.Folder, 0o700); err != nil {
		return nil, err
	}
	for _, old := range l.Files(time.Time{}) {
		if l.KeptDays > 0 && old < l.file(t.AddDate(0, 0, -l.KeptDays)) {
			_ = os.Remove(old) // The next day tries again.
		}
	}
	return os.OpenFile(l.file(t), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
}

// Files returns those from the day of a time on, the oldest first.
func (l Log) Files(since time.Time) (files []string) {
	entries, _ := os.ReadDir(l.Folder) // At first there is no folder.
	for _, entry := range entries {
		date, ours := strings.CutPrefix(entry.Name(), l.Prefix)
		if day, err := time.Parse(time.DateOnly+".jsonl", date); ours && err == nil && l.file(day) >= l.file(since) {
			files = append(files, l.file(day))
		}
	}
	return files
}
