package compiler

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/link"
)

// A record is what one source has told of one file. It is immutable.
type record struct {
	// Sum is that of the file's content.
	Sum uint64
	// Context digests what else the answers may depend on. When it differs they still hold, and are asked for again.
	Context  uint64    `json:",omitempty"`
	Targets  []content `json:",omitempty"`
	Upgrades []upgrade `json:",omitempty"`
}

// A content is a file as it was.
type content struct {
	Path string
	Sum  uint64
}

// An upgrade is one target of a site: the declaration of Name on the line At of Targets[In], or with In outside one in a library.
type upgrade struct {
	Line   uint32 `json:"l"`
	Column uint16 `json:"c"`
	Name   string `json:"n"`
	In     int    `json:"i"`
	At     uint32 `json:"a,omitempty"`
}

const outside = -1

func sumOf(u *link.Unit) uint64 { return u.Facts.Sum }

// unitIn returns the file if its content is still the same, or else nil.
func (c content) unitIn(program *link.Program) *link.Unit {
	if f := program.File(c.Path); f != nil && sumOf(f.Unit) == c.Sum {
		return f.Unit
	}
	return nil
}

// add records a target of a site. The zero Decl stands for one in a library.
func (r *record) add(s site, to link.Decl) {
	u := upgrade{Line: s.Line, Column: s.Column, Name: s.name, In: outside}
	if to.Unit != nil {
		target := content{to.Unit.Path, sumOf(to.Unit)}
		if !slices.Contains(r.Targets, target) {
			r.Targets = append(r.Targets, target)
		}
		u.Name, u.In, u.At = to.Name(), slices.Index(r.Targets, target), to.Facts().Line
	}
	r.Upgrades = append(r.Upgrades, u)
}

// pages are the content of a ledger at one time. They are immutable.
type pages struct {
	Format string
	// Source identifies the indexes that the records were read from.
	Source string `json:",omitempty"`
	// Problems tell what was wrong with them.
	Problems []string `json:",omitempty"`
	Records  map[string]*record
}

// format changes with the meaning of a record. The ledger is a cache: one of another format is dropped.
func format() string { return fmt.Sprint("1.", facts.Version) }

// A ledger holds the records of one source, by path.
type ledger struct {
	tier link.Tier
	path string // empty if nothing is kept on disk

	mu      sync.Mutex
	current *pages
	stamp   string // of the file, when it was last read or written
}

// read returns the present pages, which another process may have written. A nil ledger has none.
func (l *ledger) read() *pages {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if stamp := stampOf(l.path); l.current == nil || stamp != l.stamp && stamp != "" {
		l.current, l.stamp = new(pages), stamp
		if data, _ := os.ReadFile(l.path); json.Unmarshal(data, l.current) != nil || l.current.Format != format() {
			l.current = new(pages)
		}
		maps.DeleteFunc(l.current.Records, func(_ string, r *record) bool {
			return r == nil || slices.ContainsFunc(r.Upgrades, func(u upgrade) bool { return u.In < outside || u.In >= len(r.Targets) })
		})
	}
	return l.current
}

// edit replaces the pages by a copy that change has edited, and stores them.
func (l *ledger) edit(change func(*pages)) error {
	l.read()
	l.mu.Lock()
	defer l.mu.Unlock()
	next := &pages{Format: format(), Records: map[string]*record{}}
	maps.Copy(next.Records, l.current.Records)
	change(next)
	if l.current = next; l.path == "" {
		return nil
	}
	data, _ := json.Marshal(next) // It holds only plain values.
	err := files.Replace(l.path, func(draft string) error { return os.WriteFile(draft, data, 0o600) })
	l.stamp = stampOf(l.path)
	return err
}

// stampOf changes when a file does. It is empty if there is none.
func stampOf(path string) string {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	return fmt.Sprintf("%s %d %d\n", path, info.Size(), info.ModTime().UnixNano())
}

// kept returns the path of a file in the cache, or "" if there is none.
func (p *Pass) kept(name string) string {
	if p.options.CacheDir == "" {
		return ""
	}
	return filepath.Join(p.options.CacheDir, name)
}
