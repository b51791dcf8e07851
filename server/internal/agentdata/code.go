package agentdata

import (
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/config"
)

// code shows a snapshot to the decision memory, for the length of one call.
type code struct {
	snapshot *graph.Snapshot
	// symbols holds, for the files asked about, the declarations of each id.
	symbols map[string]map[string][]graph.Symbol
	// ruledOut and offered are for a follower: the far units that Like need not offer again, and those that it did offer.
	ruledOut, offered map[offer]bool
}

// An offer is a symbol that a lost one might have become.
type offer struct {
	lost   string
	symbol graph.Key
}

func newCode(snapshot *graph.Snapshot) *code {
	return &code{snapshot: snapshot, symbols: map[string]map[string][]graph.Symbol{}, offered: map[offer]bool{}}
}

const fileKind = "file"

// UnitOf returns a symbol or a file of the project as the decision memory knows it.
func UnitOf(s graph.Symbol) decision.Unit {
	first, last := s.Lines()
	return decision.Unit{ID: s.ID(), Path: s.Path(), Name: s.Name(), Kind: kindOf(s), Lines: last - first + 1}
}

func kindOf(s graph.Symbol) string {
	if s.IsFile() {
		return fileKind
	}
	return s.Kind()
}

// declarations returns those of an id, which overloads share.
func (c *code) declarations(id string) []graph.Symbol {
	name, _, _ := strings.Cut(id, "::")
	if file, ok := c.snapshot.File(name); ok && c.symbols[name] == nil {
		c.symbols[name] = map[string][]graph.Symbol{name: {file}}
		for _, s := range file.Within() {
			c.symbols[name][s.ID()] = append(c.symbols[name][s.ID()], s)
		}
	}
	return c.symbols[name][id]
}

func (c *code) Unit(id string) (decision.Unit, bool) {
	if found := c.declarations(id); len(found) > 0 {
		return UnitOf(found[0]), true
	}
	if strings.Contains(id, "::") || !filepath.IsLocal(id) {
		return decision.Unit{}, false
	}
	// It may be a folder, or a file that is not source or is ignored.
	info, err := os.Lstat(filepath.Join(c.snapshot.Checkout().Root, id))
	u := decision.Unit{ID: id, Path: id, Name: path.Base(id), Kind: fileKind}
	if err == nil && info.IsDir() {
		u.Kind = "folder"
	}
	return u, err == nil
}

func (c *code) Find(name string) (decision.Unit, bool) {
	if rel, ok := config.Below(c.snapshot.Checkout().Root, name); ok {
		name = rel
	}
	if u, ok := c.Unit(path.Clean(name)); ok && u.ID != "." {
		return u, true
	}
	s, err := c.snapshot.Lookup(name)
	if err != nil || s.IsExternal() || s.IsLocal() {
		return decision.Unit{}, false
	}
	return UnitOf(s), true
}

func (c *code) Like(u decision.Unit) (like []decision.Unit) {
	_, exists := c.Unit(u.ID)
	seen := map[string]bool{}
	consider := func(s graph.Symbol, near bool) {
		first, last := s.Lines()
		if near = near || s.Name() == u.Name; !near && last-first+1 != u.Lines || kindOf(s) != u.Kind {
			return
		}
		if far := (offer{u.ID, s.Key()}); !near && !exists {
			if c.offered[far] = true; c.ruledOut[far] {
				return
			}
		}
		if unit := UnitOf(s); !seen[unit.ID] {
			like, seen[unit.ID] = append(like, unit), true
		}
	}
	if u.Kind != fileKind {
		for file := range c.snapshot.Files() {
			for _, s := range file.Within() {
				consider(s, file.Path() == u.Path)
			}
		}
		return like
	}
	folder := u.Path[:len(u.Path)-len(path.Base(u.Path))]
	for _, name := range c.snapshot.Checkout().Paths {
		beside := strings.HasPrefix(name, folder) && !strings.Contains(name[len(folder):], "/")
		if file, ok := c.snapshot.File(name); ok {
			consider(file, beside)
		} else if beside || path.Base(name) == u.Name {
			like = append(like, decision.Unit{ID: name, Path: name, Name: path.Base(name), Kind: fileKind})
		}
	}
	return like
}

func (c *code) Text(u decision.Unit) string {
	text, _ := c.snapshot.Text(u.Path) // What cannot be read is empty.
	if u.ID == u.Path {
		return text.String()
	}
	var lines []string
	for _, s := range c.declarations(u.ID) {
		lines = append(lines, text.Lines(s.Lines())...)
	}
	return strings.Join(lines, "\n")
}
