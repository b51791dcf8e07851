package core

import "time"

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
