package sieve

import (
	"iter"
	"math/bits"

	"github.com/trace/trace/core/internal/link"
)

// A Filter is a Bloom filter for each file, over hashes that its owner chooses.
// The filters of a chunk are stored sliced, so that a probe reads one word for all its files.
type Filter struct {
	Digest[*Signature]
}

// NewFilter returns the filter over the hashes that appendHashes gives for each file.
// They may repeat, and need only 32 significant bits.
func NewFilter(appendHashes func(hashes []uint64, f *link.File) []uint64) *Filter {
	return &Filter{Digest[*Signature]{Make: func(files []*link.File) *Signature {
		var hashes []uint64
		var ends [ChunkSize + 1]int
		for i, f := range files {
			if f != nil {
				hashes = appendHashes(hashes, f)
			}
			ends[i+1] = len(hashes)
		}
		s := &Signature{sliced: newWords(len(hashes))}
		crowding := 0
		for i := range files {
			if count := ends[i+1] - ends[i]; count*leastBitsPerHash > len(s.sliced) {
				s.crowded, crowding = s.crowded|1<<i, crowding+count
			}
		}
		s.shared = newWords(crowding)
		for i := range files {
			for _, hash := range hashes[ends[i]:ends[i+1]] {
				s.add(i, hash)
			}
		}
		return s
	}}}
}

const (
	// bitsPerHash holds for the average file of a chunk.
	bitsPerHash = 24
	// leastBitsPerHash is where a larger file begins to match hashes that it does not have.
	leastBitsPerHash = 12
)

func newWords(hashes int) []uint64 { return make([]uint64, 1<<bits.Len(uint(hashes*bitsPerHash/64))) }

// A Sieve is the signatures of some chunks side by side, for whoever probes them often.
type Sieve []struct {
	Signature
	chunk *Chunk
}

// Over returns the sieve of the chunks, without those that have no hash.
func (f *Filter) Over(chunks Chunks) Sieve {
	sieve, used := make(Sieve, len(chunks)), 0
	for _, c := range chunks {
		if s := f.Of(c); len(s.sliced) > 1 || s.sliced[0] != 0 {
			sieve[used].Signature, sieve[used].chunk = *s, c
			used++
		}
	}
	return sieve[:used]
}

// Files yields, by id, every file that has the hash and a few that do not.
func (s Sieve) Files(hash uint64) iter.Seq[*link.File] {
	return func(yield func(*link.File) bool) {
		for i := range s {
			for found := s[i].Match(hash); found != 0; found &= found - 1 {
				if !yield(s[i].chunk.Files[bits.TrailingZeros64(found)]) {
					return
				}
			}
		}
	}
}

// A Signature is the filters of one chunk.
type Signature struct {
	// Bit i of each word belongs to file i.
	sliced []uint64
	// The files whose bits are too few for their hashes also share a plain filter.
	// They are the largest, so a false match with them would cost the most.
	crowded uint64
	shared  []uint64
}

func (s *Signature) add(file int, hash uint64) {
	mixed := mix(hash)
	a, b, c := s.probes(mixed)
	*a, *b, *c = *a|1<<file, *b|1<<file, *c|1<<file
	if s.crowded>>file&1 != 0 {
		word, pattern := s.sharedProbe(mixed)
		*word |= pattern
	}
}

// Match returns a bit for each file of the chunk that may have the hash.
func (s *Signature) Match(hash uint64) uint64 {
	mixed := mix(hash)
	a, b, c := s.probes(mixed)
	found := *a & *b & *c
	if found&s.crowded != 0 {
		if word, pattern := s.sharedProbe(mixed); *word&pattern != pattern {
			return found &^ s.crowded
		}
	}
	return found
}

func mix(hash uint64) uint64 {
	hi, lo := bits.Mul64(hash, 0x9e3779b97f4a7c15)
	return hi ^ lo
}

func (s *Signature) probes(mixed uint64) (a, b, c *uint64) {
	mask := uint64(len(s.sliced) - 1)
	return &s.sliced[mixed&mask], &s.sliced[mixed>>21&mask], &s.sliced[mixed>>42&mask]
}

func (s *Signature) sharedProbe(mixed uint64) (word *uint64, pattern uint64) {
	m := mix(mixed)
	return &s.shared[m>>30&uint64(len(s.shared)-1)], 1<<(m&63) | 1<<(m>>6&63) | 1<<(m>>12&63) | 1<<(m>>18&63) | 1<<(m>>24&63)
}
