package sieve

import (
	"iter"
	"math/bits"

	"github.com/trace/trace/core/internal/link"
)

// A Filter is a Bloom filter for each file, over hashes that its owner chooses.
// The filters of a chunk are stored sliced, so that a probe reads one word for all its files.
type Filter struct {
	Digest[Signature]
}

// NewFilter returns the filter over the hashes that appendHashes gives for each file.
// They may repeat, and need only 32 significant bits.
func NewFilter(appendHashes func(hashes []uint64, f *link.File) []uint64) *Filter {
	return &Filter{Digest[Signature]{Make: func(files []*link.File) Signature {
		var hashes []uint64
		var ends [ChunkSize + 1]int
		for i, f := range files {
			if f != nil {
				hashes = appendHashes(hashes, f)
			}
			ends[i+1] = len(hashes)
		}
		rows := make(Signature, 1<<bits.Len(uint(len(hashes)*bitsPerHash/ChunkSize)))
		for i := range files {
			for _, hash := range hashes[ends[i]:ends[i+1]] {
				a, b, c := rows.probes(hash)
				*a, *b, *c = *a|1<<i, *b|1<<i, *c|1<<i
			}
		}
		return rows
	}}}
}

// bitsPerHash is generous because it holds for the average file, and the largest have many times its hashes.
const bitsPerHash = 24

// Files yields, by id, every file that has the hash and a few that do not.
func (f *Filter) Files(chunks Chunks, hash uint64) iter.Seq[*link.File] {
	return func(yield func(*link.File) bool) {
		for _, c := range chunks {
			for found := f.Of(c).Match(hash); found != 0; found &= found - 1 {
				if !yield(c.Files[bits.TrailingZeros64(found)]) {
					return
				}
			}
		}
	}
}

// A Signature is the filters of one chunk: bit i of each row belongs to file i.
type Signature []uint64

// Match returns a bit for each file of the chunk that may have the hash.
func (s Signature) Match(hash uint64) uint64 {
	a, b, c := s.probes(hash)
	return *a & *b & *c
}

func (s Signature) probes(hash uint64) (a, b, c *uint64) {
	hi, lo := bits.Mul64(hash, 0x9e3779b97f4a7c15)
	mixed, mask := hi^lo, uint64(len(s)-1)
	return &s[mixed&mask], &s[mixed>>21&mask], &s[mixed>>42&mask]
}
