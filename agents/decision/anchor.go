package decision

import (
	"cmp"
	"encoding/binary"
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cespare/xxhash/v2"
)

// Code is one state of a checkout.
type Code interface {
	// Unit returns the symbol with exactly that id, or the file or folder at that path.
	Unit(id string) (Unit, bool)
	// Find returns the one unit that a name, as people write it, stands for.
	Find(name string) (Unit, bool)
	// Like returns the units of u's kind that have its name, its number of lines or its home:
	// the file of a symbol, the folder of a file. u itself need not exist.
	Like(u Unit) []Unit
	// Text returns the source of a unit, or "" if there is none to be had.
	Text(u Unit) string
}

// A Unit is a symbol, or a file or folder, whose ID is then its Path.
type Unit struct {
	ID, Path string
	// Name is the simple name, such as "save" or "models.py".
	Name, Kind string
	// Lines is zero if unknown.
	Lines int
}

func (u Unit) home() string {
	if u.ID == u.Path {
		return path.Dir(u.Path)
	}
	return u.Path
}

// An Anchor is what is needed to know a unit again after it was renamed, moved or edited. It holds none of its text.
type Anchor struct {
	Name  string `json:"name"`
	Kind  string `json:"kind"`
	Lines int    `json:"lines,omitempty"`
	// Shape is a hash of its tokens, but for its own name.
	Shape string `json:"shape,omitempty"`
	// Sketch is the lowest hashes of its runs of three tokens, four bytes each.
	Sketch []byte `json:"sketch,omitempty"`
	// Twins are the units that were already like it, and so cannot be what it became.
	Twins []string `json:"twins,omitempty"`
}

const (
	sketchSize = 32
	// With more twins than this, a unit is too ordinary to be followed.
	mostTwins = 20
	// A unit of fewer runs than this is followed only if it keeps its name or its home.
	distinctive = 12
)

// Link returns the place of a unit, with its anchor.
func Link(code Code, u Unit) Place {
	p := Place{Path: u.Path, Anchor: anchorOf(code, u)}
	if u.ID != u.Path {
		p.Symbol = u.ID
	}
	for _, twin := range p.candidates(code) {
		p.Anchor.Twins = append(p.Anchor.Twins, twin.ID)
	}
	if len(p.Anchor.Twins) > mostTwins {
		p.Anchor.Twins, p.Anchor.Sketch = nil, nil
	}
	return p
}

func anchorOf(code Code, u Unit) *Anchor {
	a := &Anchor{Name: u.Name, Kind: u.Kind, Lines: u.Lines}
	var whole xxhash.Digest
	whole.Reset()
	var runs []uint32
	var before, last uint64
	for token := range tokens(code.Text(u)) {
		if token == u.Name {
			token = ""
		}
		_, _ = whole.WriteString(token)
		_, _ = whole.WriteString(" ")
		hash := xxhash.Sum64String(token)
		runs = append(runs, uint32((before*31+last)*31+hash))
		before, last = last, hash
	}
	if len(runs) == 0 {
		return a
	}
	slices.Sort(runs)
	runs = slices.Compact(runs)
	for _, run := range runs[:min(len(runs), sketchSize)] {
		a.Sketch = binary.BigEndian.AppendUint32(a.Sketch, run)
	}
	a.Shape = strconv.FormatUint(whole.Sum64(), 36)
	return a
}

// tokens yields the words and signs of source text, in any language.
func tokens(text string) iter.Seq[string] {
	inWord := func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	return func(yield func(string) bool) {
		for field := range strings.FieldsSeq(text) {
			for field != "" {
				end := strings.IndexFunc(field, func(r rune) bool { return !inWord(r) })
				if end < 0 {
					end = len(field)
				}
				end = max(end, 1)
				if !yield(field[:end]) {
					return
				}
				field = field[end:]
			}
		}
	}
}

// similarity estimates the share of their runs that two units have in common.
func similarity(a, b []byte) float64 {
	shared, seen := 0, 0
	for ; seen < sketchSize && (len(a) >= 4 || len(b) >= 4); seen++ {
		switch {
		case len(b) < 4 || len(a) >= 4 && string(a[:4]) < string(b[:4]):
			a = a[4:]
		case len(a) < 4 || string(b[:4]) < string(a[:4]):
			b = b[4:]
		default:
			a, b, shared = a[4:], b[4:], shared+1
		}
	}
	return float64(shared) / float64(max(seen, 1))
}

// A candidate is a unit that the code of a place may have become.
type candidate struct {
	Unit
	score float64
}

// candidates returns the likeliest first. The more a unit has changed its name and home, the less else may differ.
func (p Place) candidates(code Code) (found []candidate) {
	a := p.Anchor
	if a == nil || len(a.Sketch) == 0 {
		return nil
	}
	was := Unit{ID: p.Name(), Path: p.Path, Name: a.Name, Kind: a.Kind, Lines: a.Lines}
	small := len(a.Sketch) < 4*distinctive
	for _, u := range code.Like(was) {
		named, atHome := u.Name == was.Name, u.home() == was.home()
		if u.ID == was.ID || slices.Contains(a.Twins, u.ID) || small && !named && !atHome {
			continue
		}
		now := anchorOf(code, u)
		score := similarity(a.Sketch, now.Sketch)
		switch {
		case now.Shape == a.Shape:
			score = 2
		case small || score < 0.5 || !named && !atHome:
			continue
		}
		if named {
			score += 0.2
		}
		if atHome {
			score += 0.1
		}
		found = append(found, candidate{u, score})
	}
	slices.SortFunc(found, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.ID, b.ID)) })
	return found
}

// successor returns what the code of a place has become, unless there is doubt.
func (p Place) successor(code Code) (Unit, bool) {
	if p.Anchor == nil { // It came from elsewhere, with a name in any form.
		return code.Find(p.Name())
	}
	found := p.candidates(code)
	if len(found) == 0 || len(found) > 1 && found[0].score-found[1].score < 0.09 {
		return Unit{}, false
	}
	return found[0].Unit, true
}
