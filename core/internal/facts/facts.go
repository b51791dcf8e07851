// Package facts defines the language-neutral record of one source file.
//
// Facts are a pure function of the file's bytes, its dialect and [Version]: they
// know neither the file's path nor any other file. So they are stored by content
// and shared between checkouts. They are flat arrays without pointers, which
// the collector does not scan and which load without being parsed.
package facts

import "github.com/cespare/xxhash/v2"

// Version changes whenever the same source would give other facts, or the same
// facts other links. A store of another version is rebuilt.
const Version = 10

// A File holds the facts of one source file. It is immutable.
type File struct {
	// Package is the name that the file declares for its module, if any.
	Package string
	// Constraint is the build condition that the file states, in the syntax of its language.
	Constraint string
	// Lines counts the lines of the file.
	Lines uint32
	// Traits describe the file as a whole.
	Traits Traits
	// Decls is in the order of extraction, parents first. Decls[0] is the file itself.
	Decls []Decl
	// Names holds every name and literal that the facts mention.
	Names Names
	// Sum is the Hash of the source, which tells whether a text is the one that was indexed.
	Sum uint64

	code  *part[Code]
	terms *part[Terms]
}

// Traits is a set of facts about a whole file.
type Traits uint32

// The traits of a file.
const (
	// Broken files have syntax errors, so their facts may be partial.
	Broken Traits = 1 << iota
	// Generated files say that a program wrote them.
	Generated
	// Script files have no module of their own: they declare into the global one.
	Script
	// TooDeep files nest beyond the limit of the extractor, which left the deepest parts out.
	TooDeep
	// Extending files have declarations with a Receiver.
	Extending
)

// A Name indexes a file's Names. Zero is the empty string.
type Name uint32

// Names is a table of distinct strings.
type Names struct {
	Text string   // all of them, end to end
	Ends []uint32 // where each ends in Text
}

// Get returns the string of a name.
func (t Names) Get(n Name) string {
	if n == 0 {
		return ""
	}
	return t.Text[t.Ends[n-1]:t.Ends[n]]
}

// Hash gives a string the identity that it has across files and processes.
func Hash(s string) uint64 { return xxhash.Sum64String(s) }

// Terms is the inverted index of one file. Package terms writes and reads it.
type Terms struct {
	// Buckets holds where the entries of each range of hashes end.
	Buckets []uint32
	// Entries holds, for each term, its hash and the declarations that use it.
	Entries []byte
	// Lengths counts the words of each declaration, without those of its members.
	Lengths []uint16
}
