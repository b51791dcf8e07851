package parsers

import (
	"errors"
	"fmt"

	"github.com/tetratelabs/wazero/experimental"
)

// memory is an instance's WASM memory, outside Go's heap. Its addresses are
// reserved at once, so growing copies nothing and leaves no garbage, only the
// pages that are touched are resident, and closing returns them at once.
type memory struct {
	reserved []byte
	bytes    []byte // the part of reserved that may be used
	initial  int
}

// newMemory returns a memory of initial bytes that can grow by at most growth.
func newMemory(initial, growth int) (*memory, error) {
	reserved, err := reservePages(initial + growth)
	if err != nil {
		return nil, fmt.Errorf("reserve memory: %w", err)
	}
	m := &memory{reserved: reserved, initial: initial}
	if m.Reallocate(uint64(initial)) == nil {
		return nil, errors.Join(ErrMemory, m.close())
	}
	return m, nil
}

func (m *memory) growth() int { return len(m.bytes) - m.initial }

func (m *memory) close() error { return releasePages(m.reserved) }

// Allocate implements [experimental.MemoryAllocator] for a single instance.
func (m *memory) Allocate(_, _ uint64) experimental.LinearMemory { return m }

// Reallocate implements [experimental.LinearMemory]. It returns nil at the limit.
func (m *memory) Reallocate(size uint64) []byte {
	if size > uint64(len(m.reserved)) {
		return nil
	}
	if int(size) > len(m.bytes) && commitPages(m.reserved[len(m.bytes):size]) != nil {
		return nil
	}
	m.bytes = m.reserved[:size:size]
	return m.bytes
}

// Free implements [experimental.LinearMemory]. The work is left to close, which
// can report an error.
func (m *memory) Free() {}
