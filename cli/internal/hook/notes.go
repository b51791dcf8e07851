package hook

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// The kinds of note.
const (
	navigated = "navigated"
	steered   = "steered"
	// asked has the key "relationship" for a prompt about who uses what.
	asked    = "asked"
	recalled = "recalled"
)

// notes are what the hooks of one agent remember. They only append, as several run at once.
type notes struct {
	path string
	all  []note
}

type note struct {
	time      time.Time
	kind, key string
}

func digest(parts ...string) string {
	return fmt.Sprintf("%.12x", sha256.Sum256([]byte(strings.Join(parts, "\x00"))))
}

func (r *run) folder() string { return filepath.Join(r.settings.DataDir, "hooks") }

func (r *run) notes() *notes {
	if r.settings.DataDir == "" {
		return &notes{}
	}
	n := &notes{path: filepath.Join(r.folder(), digest(r.Session, r.Agent)+".notes")}
	text, _ := os.ReadFile(n.path) // At first there are none.
	for line := range strings.Lines(string(text)) {
		var one note
		var ms int64
		if _, err := fmt.Sscan(line, &ms, &one.kind, &one.key); err == nil {
			one.time = time.UnixMilli(ms)
			n.all = append(n.all, one)
		}
	}
	return n
}

// add reports whether the note was kept.
func (n *notes) add(kind, key string) bool {
	if n.path == "" || os.MkdirAll(filepath.Dir(n.path), 0o700) != nil {
		return false
	}
	file, err := os.OpenFile(n.path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return false
	}
	defer file.Close()
	n.all = append(n.all, note{time.Now(), kind, key})
	_, err = fmt.Fprintln(file, time.Now().UnixMilli(), kind, key)
	return err == nil
}

func (n *notes) has(kind, key string) bool {
	return slices.ContainsFunc(n.all, func(one note) bool { return one.kind == kind && one.key == key })
}

func (n *notes) last(kind string) (last note) {
	for _, one := range n.all {
		if one.kind == kind {
			last = one
		}
	}
	return last
}

// count returns the number of notes of a kind in the seconds before a time.
func (n *notes) count(kind string, seconds float64, before time.Time) (count int) {
	for _, one := range n.all {
		if one.kind == kind && before.Sub(one.time).Seconds() <= seconds {
			count++
		}
	}
	return count
}

// keptFor is how long notes and the mirror's files stay, so that a session can be resumed.
const keptFor = 7 * 24 * time.Hour

func (r *run) sweep() {
	entries, _ := os.ReadDir(r.folder())
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keptFor {
			os.Remove(filepath.Join(r.folder(), entry.Name()))
		}
	}
}
