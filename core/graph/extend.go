package graph

import (
	"math"
	"slices"
	"sync/atomic"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/sieve"
)

// WithEdges returns s with more edges between its symbols, for the other packages of this module: those
// that frameworks make. It drops one whose line already has an edge of that kind to that target, and
// one with an end outside the project. An edge to a file is to that file alone, whatever shares its module.
func (s *Snapshot) WithEdges(edges []Edge) *Snapshot {
	additions := s.additions(edges)
	if len(additions) == 0 {
		return s
	}
	var changed []*link.File
	chunks := slices.Clone(s.chunks)
	for i, chunk := range s.chunks {
		var wanted [sieve.ChunkSize][]link.Addition
		isTouched := false
		for j, f := range chunk.Files {
			wanted[j], isTouched = additions[f], isTouched || additions[f] != nil
		}
		if isTouched {
			chunks[i] = extend(chunk, wanted[:len(chunk.Files)])
			changed = append(changed, slices.DeleteFunc(slices.Clone(chunks[i].Files), func(f *link.File) bool { return f == nil })...)
		}
	}
	return &Snapshot{checkout: s.checkout, program: s.program.WithFiles(changed), chunks: chunks, templates: s.templates}
}

func (s *Snapshot) additions(edges []Edge) map[*link.File][]link.Addition {
	type use struct {
		file *link.File
		to   link.Key
		line int
		kind EdgeKind
	}
	additions, seen := map[*link.File][]link.Addition{}, map[use]bool{}
	for _, e := range edges {
		if e.From.IsZero() || e.To.IsZero() || e.From.IsExternal() || e.To.IsExternal() {
			continue
		}
		u := use{s.program.File(e.From.Path()), link.Key(e.To.Key()), e.Line, e.Kind}
		isSame := func(site link.Site) bool { return int(site.Line) == e.Line && EdgeKind(site.Kind) == e.Kind }
		if seen[u] || slices.ContainsFunc(sitesTo(u.file, u.to), isSame) {
			continue
		}
		seen[u], additions[u.file] = true, append(additions[u.file], link.Addition{
			Target: link.Target{Key: u.to, Variant: e.To.decl.Unit.Variant(e.To.decl.ID)},
			Site: link.Site{
				From: e.From.decl.ID, Line: uint32(e.Line), Column: uint16(min(e.Column, math.MaxUint16)), Kind: uint8(e.Kind), Tier: link.Tier(e.Tier),
			},
		})
	}
	return additions
}

// An extension is a chunk with additions to its files.
type extension struct {
	additions [][]link.Addition
	chunk     *sieve.Chunk
}

// lastExtension lets the snapshots that share a chunk share its extension, and all that is derived from that.
var lastExtension = &sieve.Digest[*atomic.Pointer[extension]]{Make: func([]*link.File) *atomic.Pointer[extension] {
	return new(atomic.Pointer[extension])
}}

func extend(chunk *sieve.Chunk, additions [][]link.Addition) *sieve.Chunk {
	last := lastExtension.Of(chunk)
	if known := last.Load(); known != nil && slices.EqualFunc(known.additions, additions, slices.Equal) {
		return known.chunk
	}
	extended := &sieve.Chunk{Files: slices.Clone(chunk.Files)}
	for i, f := range chunk.Files {
		if additions[i] != nil {
			extended.Files[i] = f.Extend(additions[i])
		}
	}
	last.Store(&extension{additions, extended})
	return extended
}

// ByKey returns the declaration or the file of a key, or the zero Symbol. Of twins it returns the first.
func (s *Snapshot) ByKey(key Key) Symbol {
	if link.Key(key).IsExternal() {
		return Symbol{}
	}
	return s.resolve(nil, link.Target{Key: link.Key(key)})
}

func fileKey(path string) link.Key { return link.ModuleKey("file:" + path) }

// edgesToFile returns the edges that [Snapshot.WithEdges] made to the file s, unless they are among those to its module.
func (s Symbol) edgesToFile(kinds ...EdgeKind) []Edge {
	if !s.IsFile() || fileKey(s.Path()) == s.target() {
		return nil
	}
	return s.snapshot.edgesTo(fileKey(s.Path()), s, kinds...)
}
