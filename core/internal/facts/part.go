package facts

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/trace/trace/core/internal/blob"
)

// A part is some of a file's facts that stay compressed until they are read. It is safe for concurrent use.
type part[T any] struct {
	open   atomic.Pointer[T]
	mu     sync.Mutex
	packed blob.Section // set while open is not
}

func opened[T any](value *T) *part[T] {
	p := new(part[T])
	p.open.Store(value)
	return p
}

func (p *part[T]) get(read func(*blob.Reader) *T) *T {
	if value := p.open.Load(); value != nil {
		return value
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.packed != nil {
		p.open.Store(read(p.packed.Open()))
		p.packed = nil
	}
	return p.open.Load()
}

// section returns the compressed form of p, and with keep set gives up the other.
func (p *part[T]) section(write func(*T) blob.Section, keep bool) blob.Section {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.packed != nil {
		return p.packed
	}
	section := write(p.open.Load())
	if keep {
		p.packed = slices.Clone(section)
		p.open.Store(nil)
	}
	return section
}

// Code returns the expressions and references of the file.
func (f *File) Code() *Code { return f.code.get(readCode) }

// Terms returns the inverted index of the file.
func (f *File) Terms() *Terms { return f.terms.get(readTerms) }

// Complete gives a new file its Code and Terms.
func (f *File) Complete(code *Code, terms *Terms) { f.code, f.terms = opened(code), opened(terms) }

// Pack compresses Code, which few questions read, until it is next asked for.
func (f *File) Pack() { f.code.section(writeCode, true) }
