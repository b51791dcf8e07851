package journal

import (
	"cmp"
	"maps"
	"slices"
)

// A Summary is what some calls came to. Its lists have each thing once.
type Summary struct {
	Calls int
	// Files has the most read first, and the others the latest first.
	Files                    []FileReads
	Edits, Searches, Nothing []string
}

// FileReads counts the calls that read a file or part of it.
type FileReads struct {
	Path  string `json:"path"`
	Reads int    `json:"reads"`
}

// Summarize takes calls in the order in which they were made. A search is in Nothing if it found nothing the last time.
func Summarize(entries []Entry) Summary {
	s := Summary{Calls: len(entries)}
	files, seen := map[string]int{}, map[[2]string]bool{}
	once := func(list *[]string, kind Kind, text string) {
		if key := [2]string{string(kind), text}; text != "" && !seen[key] {
			*list, seen[key] = append(*list, text), true
		}
	}
	for _, e := range slices.Backward(entries) {
		switch {
		case e.Failed:
		case e.Kind == Read && e.Path != "":
			if _, ok := files[e.Path]; !ok {
				files[e.Path], s.Files = len(s.Files), append(s.Files, FileReads{Path: e.Path})
			}
			s.Files[files[e.Path]].Reads++
		case e.Kind == Edit:
			once(&s.Edits, Edit, e.Path)
		case e.Kind == Search && e.Empty:
			once(&s.Nothing, Search, e.Subject)
		case e.Kind == Search:
			once(&s.Searches, Search, e.Subject)
		}
	}
	slices.SortStableFunc(s.Files, func(a, b FileReads) int { return b.Reads - a.Reads })
	return s
}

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
