package search

import (
	"sync"
	"sync/atomic"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/grep"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/sieve"
)

// A sketched is a source file with its sketch, which the first search to read the file leaves.
type sketched struct {
	*link.File
	sketch atomic.Pointer[grep.Sketch]
	// claimed is set once some search has taken on the sketch.
	claimed atomic.Bool
}

var sketches = &sieve.Digest[[]sketched]{Make: func(files []*link.File) []sketched {
	shelf := make([]sketched, len(files))
	for i, f := range files {
		shelf[i].File = f
	}
	return shelf
}}

// draw leaves the file to a later search if it has changed since the snapshot.
func (s *sketched) draw(text []byte) {
	if facts.Hash(asString(text)) == s.Facts.Sum {
		s.sketch.Store(new(grep.NewSketch(text)))
	} else {
		s.claimed.Store(false)
	}
}

// sketchedAtOnce is the bytes that a search sketches before it answers. Sketching costs more than searching.
const sketchedAtOnce = 1 << 20

// A sketcher makes the sketches that one search finds missing. It is safe for concurrent use.
type sketcher struct {
	offered atomic.Int64 // bytes
	mu      sync.Mutex
	later   []*sketched
}

func (k *sketcher) offer(s *sketched, text []byte) {
	switch {
	case s.claimed.Swap(true):
	case k.offered.Add(int64(len(text))) <= sketchedAtOnce:
		s.draw(text)
	default:
		k.mu.Lock()
		defer k.mu.Unlock()
		k.later = append(k.later, s)
	}
}

// finish makes the rest in the background, on one processor.
func (k *sketcher) finish(checkout graph.Checkout) {
	if len(k.later) == 0 {
		return
	}
	go func() {
		var text []byte
		for _, s := range k.later {
			text, _ = checkout.ReadInto(s.Path, text) // What cannot be read has another hash.
			s.draw(text)
		}
	}()
}
