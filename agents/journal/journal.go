// Package journal records tool calls, so that a session can be told what it has done.
//
// [Recent] is in memory. A [Journal] is a folder with a file of JSON lines for each day. A call costs one append and waits for no lock.
package journal

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"time"

	"github.com/trace/trace/agents/internal/daily"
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

func (j Journal) log() daily.Log {
	return daily.Log{Folder: string(j), KeptDays: KeptDays, MaxBytes: maxDay}
}

// Add records a call.
func (j Journal) Add(e Entry) error { return j.log().Add(e.Time, e) }

// Since returns the calls from a time on, the oldest first: those on the project at root, or on all if that is empty.
func (j Journal) Since(t time.Time, root string) (entries []Entry, err error) {
	quotedRoot, _ := json.Marshal(root)
	for _, day := range j.log().Files(t) {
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
