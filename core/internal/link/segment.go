package link

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/blob"
	"github.com/trace/trace/core/internal/facts"
)

// A Segment is the result of linking one file. It names other files' symbols by
// Key only, so it stays valid while they are edited around those symbols.
type Segment struct {
	// Module identifies the module that the file declares into.
	Module string
	// Targets is sorted by key, then by variant.
	Targets []Target
	// Sites is grouped by target, and within a target in source order.
	Sites []Site
	// Externals holds the dotted names of the targets outside the project, such as "os.Exit".
	Externals []string
	// Imports lists every module that linking this file asked the layout for.
	Imports []Import
	// Failure says why the file has no links, if linking it failed.
	Failure string

	// reads holds the keys that were looked up, found or not, and offers what the
	// file's own keys stood for. A file is linked again when an offer that it read changes.
	reads  []readKey
	offers []offer
}

// A Target is something that a file refers to.
type Target struct {
	// Key is that of a declaration, an ExternalKey, or the OpenKey of a name that was not resolved.
	Key Key
	// Variant picks one among the declarations of the key: see [Unit.Variant].
	// For an external target it indexes Externals.
	Variant uint32
	// End is where its sites end; they begin where those of the target before it end.
	End uint32
}

// A Site is the place of one edge.
type Site struct {
	From   facts.DeclID // the innermost symbol around it
	Line   uint32
	Column uint16
	Kind   uint8 // a facts.EdgeKind
	Tier   Tier
}

// Tier says how an edge was found.
type Tier uint8

// The tiers, least certain first.
const (
	// Open sites have a name and no target: their receiver's type is unknown.
	Open Tier = iota
	// Inferred edges rest on a receiver type that was worked out, in a language that does not check it.
	Inferred
	// Resolved edges follow from scopes, imports and declared or checked types.
	Resolved
)

// An Import is one question to the layout, with its answer.
type Import struct {
	Specifier string
	Module    string // empty when the project has no such module
}

// SitesOf returns the sites of Targets[i].
func (s *Segment) SitesOf(i int) []Site {
	if i == 0 {
		return s.Sites[:s.Targets[0].End]
	}
	return s.Sites[s.Targets[i-1].End:s.Targets[i].End]
}

// Find returns the range of the Targets that have the key.
func (s *Segment) Find(key Key) (first, end int) {
	first, _ = slices.BinarySearchFunc(s.Targets, key, func(t Target, key Key) int { return cmp.Compare(t.Key, key) })
	for end = first; end < len(s.Targets) && s.Targets[end].Key == key; end++ {
	}
	return first, end
}

// separator joins the strings of a stored segment. No path or name contains it.
const separator = "\x00"

// Encode returns the stored form of s.
func (s *Segment) Encode() []byte {
	words := append([]string{s.Module, s.Failure}, s.Externals...)
	for _, imp := range s.Imports {
		words = append(words, imp.Specifier, imp.Module)
	}
	var w blob.Writer
	w.String(strings.Join(words, separator))
	w.Uint(uint64(len(s.Externals)))
	blob.Put(&w, s.Targets)
	blob.Put(&w, s.Sites)
	blob.Put(&w, s.reads)
	blob.Put(&w, s.offers)
	return blob.Seal(w.Section())
}

// DecodeSegment reverses Encode.
func DecodeSegment(data []byte) (*Segment, error) {
	sections, err := blob.Unseal(data, 1)
	if err != nil {
		return nil, err
	}
	r := sections[0].Open()
	words, imports := strings.Split(r.String(), separator), 2+int(r.Uint())
	s := &Segment{
		Module:    words[0],
		Failure:   words[1],
		Externals: words[2:imports],
		Imports:   make([]Import, 0, (len(words)-imports)/2),
		Targets:   blob.Get[Target](r),
		Sites:     blob.Get[Site](r),
		reads:     blob.Get[readKey](r),
		offers:    blob.Get[offer](r),
	}
	for pair := range slices.Chunk(words[imports:], 2) {
		s.Imports = append(s.Imports, Import{pair[0], pair[1]})
	}
	return s, nil
}
