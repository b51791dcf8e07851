package core

import (
	"slices"
	"sync"
	"time"
)

// A Phase is a step of a refresh.
type Phase string

// The phases, in order.
const (
	Scanning Phase = "scanning"
	Parsing  Phase = "parsing"
	Linking  Phase = "linking"
	Idle     Phase = "idle"
)

// Progress says how far a refresh is. Done and Total count files; Total is zero while it is unknown.
type Progress struct {
	Phase       Phase
	Done, Total int
}

// Status describes an Index at one moment.
type Status struct {
	Root string
	// Ready is set once there is a snapshot.
	Ready    bool
	Progress Progress
	// Files counts the selected files, and Sources those among them that have facts.
	Files, Sources int
	// Last describes the first refresh, or the latest one that changed something.
	Last Refresh
	// Watching is set while the operating system reports changes. Otherwise each Snapshot looks at every file.
	Watching bool
	// StorePath is empty if nothing is kept on disk. StoreSize is in bytes, and leaves out pending writes.
	StorePath string
	StoreSize int64
	// Notices tell of what went wrong without making an answer wrong, such as a damaged index that was rebuilt.
	Notices []string
}

// A Refresh records what it took to bring an Index up to date.
type Refresh struct {
	Finished time.Time
	// Parsed counts the sources that were parsed, Reused those whose facts were already
	// known, Removed those that are gone, and Relinked those that were linked again.
	Parsed, Reused, Removed, Relinked int
	// Total is the sum of the others: loading the store, finding changes, reading and parsing, and linking.
	Load, Scan, Parse, Link, Total time.Duration
}

// Status never waits for a refresh.
func (x *Index) Status() Status {
	x.board.mu.Lock()
	status := x.board.status
	x.board.mu.Unlock()
	status.Root, status.Watching, status.Notices = x.disk.Root, x.tree.Watching(), slices.Clone(status.Notices)
	if x.archive != nil {
		status.StorePath, status.StoreSize = x.archive.store.Path, x.archive.store.Size()
		if err := x.archive.failure.Load(); err != nil && *err != nil {
			status.Notices = append(status.Notices, (*err).Error())
		}
	}
	return status
}

// A board is where a refresh posts what Status shows. It is safe for concurrent use.
type board struct {
	mu     sync.Mutex
	status Status

	telling  sync.Mutex // keeps the calls of listener in order
	listener func(Progress)
}

func (b *board) edit(change func(*Status)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	change(&b.status)
}

func (b *board) notice(text string) {
	const maxNotices = 20
	b.edit(func(s *Status) {
		if len(s.Notices) < maxNotices && !slices.Contains(s.Notices, text) {
			s.Notices = append(s.Notices, text)
		}
	})
}

func (b *board) begin(phase Phase, total int) {
	b.advance(func(p *Progress) { *p = Progress{Phase: phase, Total: total} })
}

func (b *board) step() { b.advance(func(p *Progress) { p.Done++ }) }

func (b *board) advance(change func(*Progress)) {
	b.telling.Lock()
	defer b.telling.Unlock()
	b.mu.Lock()
	before := b.status.Progress
	change(&b.status.Progress)
	after := b.status.Progress
	b.mu.Unlock()
	if b.listener != nil && after != before {
		b.listener(after)
	}
}
