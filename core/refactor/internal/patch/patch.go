// Package patch applies edits to texts, and remembers where each kept byte went.
package patch

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"
)

// A Piece is part of a replacement: new text, or a span of an old one.
type Piece struct {
	text       string
	path       string
	start, end uint32
}

// Text is new text.
func Text(text string) Piece { return Piece{text: text} }

// Copy is a span of a file as it was, with the edits that lie within it.
func Copy(path string, start, end uint32) Piece { return Piece{path: path, start: start, end: end} }

// Successor is new text that takes the place of the name which started at an offset.
func Successor(text, path string, at uint32) Piece { return Piece{text, path, at, at + 1} }

type edit struct {
	start, end uint32
	with       []Piece
	// cut edits apply only where they are, and not in copies.
	cut    bool
	active bool
}

// A Set is edits to some files. One edit may lie within another, and then applies where that copies it.
type Set struct {
	edits map[string][]*edit
	moves map[string]string
}

// NewSet returns an empty set.
func NewSet() *Set { return &Set{map[string][]*edit{}, map[string]string{}} }

// Replace puts pieces in the place of a span. Those put in at one offset keep their order.
func (s *Set) Replace(path string, start, end uint32, with ...Piece) {
	s.edits[path] = append(s.edits[path], &edit{start: start, end: end, with: with})
}

// Lead puts a text in at an offset, before all else that is put in there.
func (s *Set) Lead(path string, at uint32, text string) {
	s.edits[path] = slices.Insert(s.edits[path], 0, &edit{start: at, end: at, with: []Piece{Text(text)}})
}

// Cut is Replace for a span that is copied elsewhere.
func (s *Set) Cut(path string, start, end uint32, with ...Piece) {
	s.edits[path] = append(s.edits[path], &edit{start: start, end: end, with: with, cut: true})
}

// Move gives a file another path.
func (s *Set) Move(from, to string) {
	s.moves[from] = to
	s.Replace(from, 0, 0)
}

// A Splice is one change to a text, by offsets in the old one.
type Splice struct {
	Start, End uint32
	Text       string
}

// A File is one edited text.
type File struct {
	Path, NewPath string
	Before, After string
	Splices       []Splice
}

// A Place is an offset in a file.
type Place struct {
	Path   string
	Offset uint32
}

// Compare orders places by path and offset.
func (p Place) Compare(q Place) int {
	return cmp.Or(strings.Compare(p.Path, q.Path), cmp.Compare(p.Offset, q.Offset))
}

// A run is bytes that went somewhere together.
type run struct {
	start, end uint32
	to         Place
}

// A Result is the texts after the edits.
type Result struct {
	// Files is sorted by path.
	Files []File
	runs  map[string][]run // by old path, sorted
}

// Follow returns where a byte went, or false if it is gone. Of one that was copied twice it gives one place.
func (r *Result) Follow(p Place) (Place, bool) {
	runs, isEdited := r.runs[p.Path]
	if !isEdited {
		return p, true
	}
	i := sort.Search(len(runs), func(i int) bool { return runs[i].start > p.Offset }) - 1
	if i < 0 || p.Offset >= runs[i].end {
		return Place{}, false
	}
	return Place{runs[i].to.Path, runs[i].to.Offset + p.Offset - runs[i].start}, true
}

// Kept returns a test of whether a byte of the new texts comes from the old ones.
func (r *Result) Kept() func(Place) bool {
	back := Result{runs: map[string][]run{}}
	for _, f := range r.Files {
		back.runs[f.NewPath] = nil
	}
	for _, runs := range r.runs {
		for _, one := range runs {
			back.runs[one.to.Path] = append(back.runs[one.to.Path], run{start: one.to.Offset, end: one.to.Offset + one.end - one.start})
		}
	}
	back.sort()
	return func(p Place) bool { _, ok := back.Follow(p); return ok }
}

func (r *Result) sort() {
	for _, runs := range r.runs {
		slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(a.start, b.start) })
	}
}

// maxText bounds what edits may make of one file: copies within copies can double it at each level.
const maxText = 64 << 20

type writer struct {
	*Set
	*Result
	read func(path string) string
	file *File
	out  strings.Builder
	err  error
}

// Apply returns the edited texts. read gives the old ones. It fails if two edits overlap in part.
func (s *Set) Apply(read func(path string) string) (*Result, error) {
	w := writer{Set: s, Result: &Result{runs: map[string][]run{}}, read: read}
	for path, edits := range s.edits {
		slices.SortStableFunc(edits, func(a, b *edit) int { // insertions first, then the outermost
			return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(min(a.end-a.start, 1), min(b.end-b.start, 1)), cmp.Compare(b.end, a.end))
		})
		w.runs[path] = nil
	}
	for _, path := range slices.Sorted(maps.Keys(s.edits)) {
		w.file, w.out = &File{Path: path, NewPath: cmp.Or(s.moves[path], path), Before: read(path)}, strings.Builder{}
		w.span(path, 0, uint32(len(w.file.Before)), true)
		if w.file.After = w.out.String(); w.file.After != w.file.Before || w.file.NewPath != path {
			w.Files = append(w.Files, *w.file)
		}
	}
	w.sort()
	return w.Result, w.err
}

// span writes a part of an old text with its edits.
func (w *writer) span(path string, start, end uint32, whole bool) {
	text, edits, at := w.read(path), w.edits[path], start
	first := sort.Search(len(edits), func(i int) bool { return edits[i].start >= start })
	for _, e := range edits[first:] {
		if e.start > end || w.err != nil {
			break
		}
		if !whole && (e.active || e.cut || e.end > end || e.start == e.end && (e.start == start || e.end == end)) {
			continue
		}
		if e.start < at {
			if e.end > at && whole && len(e.with) == 0 { // Two deletions may both take the blank line between them.
				w.file.Splices, at = append(w.file.Splices, Splice{at, e.end, ""}), e.end
			} else if e.end > at {
				w.err = fmt.Errorf("two edits overlap on line %d of %s", 1+strings.Count(text[:at], "\n"), path)
			}
			continue
		}
		w.keep(text[at:e.start], path, at, e.start)
		mark := w.out.Len()
		if w.replace(e); whole {
			w.file.Splices = append(w.file.Splices, Splice{e.start, e.end, w.out.String()[mark:]})
		}
		at = e.end
	}
	w.keep(text[at:end], path, at, end)
}

func (w *writer) replace(e *edit) {
	e.active = true
	for _, p := range e.with {
		if p.text != "" || p.path == "" {
			w.keep(p.text, p.path, p.start, p.end)
		} else {
			w.span(p.path, p.start, p.end, false)
		}
	}
	if e.active = false; w.out.Len() > maxText {
		w.err = fmt.Errorf("%s would grow past %d MiB", w.file.NewPath, maxText>>20)
	}
}

func (w *writer) keep(text, path string, start, end uint32) {
	if _, isEdited := w.runs[path]; isEdited && start < end {
		w.runs[path] = append(w.runs[path], run{start, end, Place{w.file.NewPath, uint32(w.out.Len())}})
	}
	w.out.WriteString(text)
}
