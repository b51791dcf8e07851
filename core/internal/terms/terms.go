// Package terms turns source text into the terms that search ranks by.
//
// Each file carries its own small inverted index, which is part of its facts. A
// query probes the index of every file. That costs a few cache misses a file,
// and in return there is no global index to build at a start or mend after an edit.
package terms

import (
	"encoding/binary"
	"iter"
	"math/bits"

	"github.com/trace/trace/core/internal/facts"
)

// A Term is the hash of a stemmed word or of a whole name.
type Term uint32

// A Use says how one declaration uses one term.
type Use uint8

const (
	// InName marks a word of the declaration's own name.
	InName Use = 1 << 7
	// InOwner marks a word of the name of the type that the declaration is a member of.
	InOwner Use = 1 << 6

	inHead, headMask Use = 1 << 4, 3 << 4
	inBody, bodyMask Use = 1, 15
)

// Head counts, up to 3, the uses in the declaration's signature and documentation.
func (u Use) Head() int { return int(u & headMask / inHead) }

// Body counts, up to 15, the uses in the rest of the declaration.
func (u Use) Body() int { return int(u & bodyMask) }

// plus records one more use, which is a flag or the unit of a counter.
func (u Use) plus(one Use) Use {
	switch {
	case one >= InOwner:
		return u | one
	case one == inHead && u&headMask != headMask:
		return u + inHead
	case u&bodyMask != bodyMask:
		return u + inBody
	}
	return u
}

// An entry is a term, the size of its postings as a varint, and the postings.
const termSize = 4

// Postings lists the declarations of one file that use one term. Each is the
// distance from the one before it as a varint, then a Use.
type Postings []byte

// All yields the declarations in order.
func (p Postings) All() iter.Seq2[facts.DeclID, Use] {
	return func(yield func(facts.DeclID, Use) bool) {
		var decl facts.DeclID
		for rest := p; len(rest) > 0; {
			step, n := uvarint(rest)
			decl += facts.DeclID(step)
			if !yield(decl, Use(rest[n])) {
				return
			}
			rest = rest[n+1:]
		}
	}
}

// Find returns the postings of a term, which are empty if the file lacks it.
func Find(index *facts.Terms, term Term) Postings {
	if len(index.Buckets) == 0 {
		return nil
	}
	b, start := bucket(term, len(index.Buckets)), uint32(0)
	if b > 0 {
		start = index.Buckets[b-1]
	}
	for found, postings := range entries(index.Entries[start:index.Buckets[b]]) {
		if found == term {
			return postings
		}
	}
	return nil
}

// All yields every term of a file.
func All(index *facts.Terms) iter.Seq2[Term, Postings] { return entries(index.Entries) }

func entries(data []byte) iter.Seq2[Term, Postings] {
	return func(yield func(Term, Postings) bool) {
		for len(data) > 0 {
			size, n := uvarint(data[termSize:])
			end := termSize + n + int(size)
			if !yield(Term(binary.LittleEndian.Uint32(data)), data[termSize+n:end]) {
				return
			}
			data = data[end:]
		}
	}
}

func bucket(term Term, buckets int) int { return int(uint64(term) * uint64(buckets) >> 32) }

// uvarint is binary.Uvarint for trusted bytes, small enough to be inlined.
func uvarint(data []byte) (value uint32, size int) {
	for {
		b := data[size]
		value |= uint32(b&0x7f) << (7 * size)
		if size++; b < 0x80 {
			return value, size
		}
	}
}

func uvarintSize(value uint32) uint32 { return uint32(bits.Len32(value|1)+6) / 7 }
