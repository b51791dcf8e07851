package journal

import (
	"cmp"
	"maps"
	"slices"
)

// A Saving sets the answers of one tool against reading whole the files that they came from.
type Saving struct {
	Tool string
	// Calls and Bytes count those that have such a baseline, and the Other fields the rest.
	Calls, Bytes           int
	BaselineBytes          int
	OtherCalls, OtherBytes int
}

// Savings adds up calls by tool, the greatest saving first. A file counts
// towards the baseline once in a session: having read it, an agent would not need it again.
func Savings(entries []Entry) []Saving {
	byTool, read := map[string]Saving{}, map[Entry]bool{}
	for _, e := range entries {
		s := byTool[e.Tool]
		if s.Tool = e.Tool; e.FileBytes == 0 || e.Failed {
			s.OtherCalls, s.OtherBytes = s.OtherCalls+1, s.OtherBytes+e.Bytes
		} else {
			s.Calls, s.Bytes = s.Calls+1, s.Bytes+e.Bytes
			if file := (Entry{Session: e.Session, Root: e.Root, Path: e.Path, File: e.File}); !read[file] {
				s.BaselineBytes, read[file] = s.BaselineBytes+e.FileBytes, true
			}
		}
		byTool[e.Tool] = s
	}
	return slices.SortedFunc(maps.Values(byTool), func(a, b Saving) int {
		return cmp.Or(cmp.Compare(b.BaselineBytes-b.Bytes, a.BaselineBytes-a.Bytes), cmp.Compare(a.Tool, b.Tool))
	})
}
