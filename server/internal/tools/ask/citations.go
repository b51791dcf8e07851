package ask

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/trace/trace/core/graph"
)

type citation struct {
	Path    string `json:"path"`
	Line    int    `json:"line"`
	EndLine int    `json:"end_line,omitempty"`
}

var placePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([\pL\pN_./@+$\[\]-]+):(\d+)(?:-(\d+))?`) })

// checkCitations returns the places that a text names, and the text without those that do not exist.
func checkCitations(s *graph.Snapshot, text string) (checked string, cited []citation, invented []string) {
	cited, done := []citation{}, 0
	for _, at := range placePattern().FindAllStringSubmatchIndex(text, -1) {
		written := text[at[2]:at[3]]
		c := citation{Path: pathEnding(s.Checkout(), text[:at[3]], written)}
		c.Line, _ = strconv.Atoi(text[at[4]:at[5]])
		if at[6] >= 0 {
			c.EndLine, _ = strconv.Atoi(text[at[6]:at[7]])
		}
		source, err := s.Text(c.Path)
		switch last := cmp.Or(c.EndLine, c.Line); {
		case err == nil && 1 <= c.Line && c.Line <= last && last <= source.Len():
			if !slices.Contains(cited, c) {
				cited = append(cited, c)
			}
		case err == nil || isLikeAFile(s, written):
			start := at[3] - len(strings.TrimLeft(written, "["))
			invented, checked, done = append(invented, text[start:at[1]]), checked+text[done:start]+"(no such place)", at[1]
		}
	}
	return checked + text[done:], cited, invented
}

// pathEnding returns the longest path that a text ends in, which may hold spaces and brackets, or else the only one that ends in its last word.
func pathEnding(c graph.Checkout, text, word string) (found string) {
	var shortened []string
	word = "/" + strings.TrimPrefix(strings.TrimLeft(word, "["), "./")
	for _, path := range c.Paths {
		if strings.HasSuffix(text, path) && len(path) >= len(word)-1 && len(path) > len(found) {
			found = path
		} else if strings.HasSuffix(path, word) {
			shortened = append(shortened, path)
		}
	}
	if found == "" && len(shortened) == 1 {
		return shortened[0]
	}
	return found
}

// isLikeAFile tells "pay.py:3" from "localhost:8080" and "12:30", by the extensions that the project has.
func isLikeAFile(s *graph.Snapshot, word string) bool {
	dot := strings.LastIndexByte(word, '.')
	if dot < 0 || strings.HasPrefix(word, "//") {
		return false
	}
	return strings.Contains(word, "/") || slices.ContainsFunc(s.Checkout().Paths, func(path string) bool { return strings.HasSuffix(path, word[dot:]) })
}
