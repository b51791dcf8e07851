// Package journal records tool calls, so that a session can be told what it has done.
//
// [Recent] is in memory. A [Journal] is a folder with a file of JSON lines for each day. A call costs one append and waits for no lock.
package journal

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// The bounds of a journal. Calls past the size of a day are not recorded.
const (
	KeptDays = 90
	maxDay   = 32 << 20
)

// A Journal is the path of its folder.
type Journal string

// An Entry is one call.
type Entry struct {
	Time    time.Time `json:"time"`
	Root    string    `json:"root,omitempty"`
	Session string    `json:"session"`
	Tool    string    `json:"tool"`
	Kind    Kind      `json:"kind,omitempty"`
	// Subject is what was searched for or asked about.
	Subject string `json:"subject,omitempty"`
	// Path is the file that was read or edited, and FileBytes its size at the time.
	Path      string `json:"path,omitempty"`
	FileBytes int    `json:"file_bytes,omitempty"`
	// File stands for Path where that is left out. It is the same within a session, and tells nothing else.
	File uint64 `json:"file,omitempty"`
	// Bytes is the size of the answer.
	Bytes  int  `json:"bytes"`
	Empty  bool `json:"empty,omitempty"`
	Failed bool `json:"failed,omitempty"`
}

// A Kind is what a call does, if it is one of these.
type Kind string

// The kinds.
const (
	Read   Kind = "read"
	Search Kind = "search"
	Edit   Kind = "edit"
)

func (j Journal) file(t time.Time) string {
	return filepath.Join(string(j), t.UTC().Format(time.DateOnly)+".jsonl")
}

// Add records a call.
func (j Journal) Add(e Entry) error {
	line, err := json.Marshal(e)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(j.file(e.Time), os.O_WRONLY|os.O_APPEND, 0)
	if errors.Is(err, fs.ErrNotExist) {
		file, err = j.startDay(e.Time)
	}
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil && info.Size() < maxDay {
		_, err = file.Write(append(line, '\n'))
	}
	return errors.Join(err, file.Close())
}

func (j Journal) startDay(t time.Time) (*os.File, error) {
	if err := os.MkdirAll(string(j), 0o700); err != nil {
		return nil, err
	}
	for _, old := range j.days() {
		if old < j.file(t.AddDate(0, 0, -KeptDays)) {
			_ = os.Remove(old) // The next day tries again.
		}
	}
	return os.OpenFile(j.file(t), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
}

// days returns the files, the oldest first.
func (j Journal) days() (files []string) {
	entries, _ := os.ReadDir(string(j))
	for _, entry := range entries {
		if _, err := time.Parse(time.DateOnly+".jsonl", entry.Name()); err == nil {
			files = append(files, filepath.Join(string(j), entry.Name()))
		}
	}
	return files
}

// Since returns the calls from a time on, the oldest first: those on the project at root, or on all if that is empty.
func (j Journal) Since(t time.Time, root string) (entries []Entry, err error) {
	quotedRoot, _ := json.Marshal(root)
	for _, day := range j.days() {
		if day < j.file(t) {
			continue
		}
		file, err := os.Open(day)
		if err != nil {
			return nil, err
		}
		lines := bufio.NewScanner(file)
		for lines.Scan() {
			var e Entry
			if root != "" && !bytes.Contains(lines.Bytes(), quotedRoot) || json.Unmarshal(lines.Bytes(), &e) != nil {
				continue
			}
			if !e.Time.Before(t) && (root == "" || e.Root == root) {
				entries = append(entries, e)
			}
		}
		if err := errors.Join(lines.Err(), file.Close()); err != nil {
			return nil, err
		}
	}
	return entries, nil
}
