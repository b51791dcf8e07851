// Package summary has the user's model describe symbols in the background, and keeps what it wrote by their text.
package summary

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/jsonc"
	"github.com/trace/trace/server/internal/tool"
)

// A shelf is the summaries of one repository: a cache in a file of JSON lines, which its checkouts and processes share.
type shelf struct {
	path string
	// working is held by the one goroutine that asks the model.
	working sync.Mutex

	mu sync.Mutex
	// read is how much of file is known. Pruning puts another in its place.
	file  os.FileInfo
	read  int64
	known map[string]string
}

type entry struct{ Key, Text string }

// shelves holds a *shelf for each path.
type shelves struct{ sync.Map }

func (*shelves) Close() error { return nil }

var store = &tool.Store[*shelves]{ForRemote: true, Open: func(string) (*shelves, error) { return new(shelves), nil }}

// shelfOf returns nil where summaries are off, or cannot be kept.
func shelfOf(session *tool.Session, s *graph.Snapshot) *shelf {
	if ai := &session.Settings.AI; !ai.Enabled || !ai.SummarizeOnIndex || session.Settings.DataDir == "" {
		return nil
	}
	all, _ := store.Get(session) // Opening it cannot fail.
	path := filepath.Join(core.SharedFolder(session.Settings.DataDir, s.Checkout().Root), "summaries.jsonl")
	found, _ := all.LoadOrStore(path, &shelf{path: path, known: map[string]string{}})
	return found.(*shelf)
}

// Of returns the summary of a symbol as it is now, or "".
func Of(session *tool.Session, s graph.Symbol) string {
	h := shelfOf(session, s.Snapshot())
	if h == nil {
		return ""
	}
	h.catchUp()
	text, _ := h.get(keyOf(s))
	return text
}

func keyOf(s graph.Symbol) string {
	_, lines, _ := s.Source()
	return fmt.Sprintf("%.12x", sha256.Sum256([]byte(s.QualifiedName()+"\n"+strings.Join(lines, "\n"))))
}

func (h *shelf) get(key string) (text string, ok bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	text, ok = h.known[key]
	return text, ok
}

// catchUp reads the lines that were added since it last did, and returns the bytes that it has read in all.
func (h *shelf) catchUp() int64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	file, err := os.Open(h.path)
	if err != nil {
		h.file = nil
		return 0
	}
	defer file.Close()
	if info, _ := file.Stat(); !os.SameFile(info, h.file) || info.Size() < h.read {
		h.file, h.read = info, 0
		clear(h.known)
	}
	_, err = file.Seek(h.read, 0)
	for lines := bufio.NewReader(file); err == nil; {
		var line []byte
		if line, err = lines.ReadBytes('\n'); err == nil {
			var e entry
			if h.read += int64(len(line)); json.Unmarshal(line, &e) == nil { // A crash may have cut one short.
				h.known[e.Key] = e.Text
			}
		}
	}
	return h.read
}

// spareSummaries is the fewest that are kept for other branches and worktrees.
const spareSummaries = 20000

// prune keeps those that are used and the latest spare ones, once the others are twice as many as that.
func (h *shelf) prune(used map[string]bool, spare int) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.known) <= len(used)+2*spare {
		return nil
	}
	data, err := os.ReadFile(h.path)
	if err != nil {
		return err
	}
	var kept [][]byte
	for _, line := range slices.Backward(slices.Collect(bytes.Lines(data))) {
		if e := (entry{}); json.Unmarshal(line, &e) == nil && (used[e.Key] || spare > 0) {
			if kept = append(kept, line); !used[e.Key] {
				spare--
			}
		}
	}
	slices.Reverse(kept)
	return jsonc.WriteFile(h.path, slices.Concat(kept...))
}

func (h *shelf) put(e entry) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.known[e.Key] = e.Text
	if err := os.MkdirAll(filepath.Dir(h.path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(h.path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(file).Encode(e), file.Close())
}
