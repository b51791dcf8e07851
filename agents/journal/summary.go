package journal

import "slices"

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
