package graph

import (
	"slices"
	"strings"
)

// A Text is the content of a file, by line.
type Text struct {
	all    string
	starts []uint32 // of each line, and the end of the last
}

func newText(all string) *Text {
	t := &Text{all: all, starts: make([]uint32, 1, strings.Count(all, "\n")+2)}
	end := 0
	for line := range strings.Lines(all) {
		end += len(line)
		t.starts = append(t.starts, uint32(end))
	}
	return t
}

// String returns the whole text.
func (t *Text) String() string { return t.all }

// Len returns the number of lines.
func (t *Text) Len() int { return len(t.starts) - 1 }

// Line returns line n, counted from 1, without its ending. A line that does not exist is empty.
func (t *Text) Line(n int) string {
	if n < 1 || n > t.Len() {
		return ""
	}
	return strings.TrimRight(t.all[t.starts[n-1]:t.starts[n]], "\r\n")
}

// Lines returns those of the lines from first to last that exist.
func (t *Text) Lines(first, last int) []string {
	var lines []string
	for n := max(first, 1); n <= min(last, t.Len()); n++ {
		lines = append(lines, t.Line(n))
	}
	return lines
}

// LineAt returns the number of the line that a byte offset is on.
func (t *Text) LineAt(offset uint32) int {
	line, _ := slices.BinarySearch(t.starts, offset+1)
	return min(line, t.Len())
}

// Offset returns the byte offset at which a line starts.
func (t *Text) Offset(line int) uint32 { return t.starts[min(max(line-1, 0), t.Len())] }

// span returns the text between two offsets. They are clamped: the file may have shrunk since the snapshot.
func (t *Text) span(start, end uint32) string {
	end = min(end, uint32(len(t.all)))
	return t.all[min(start, end):end]
}

// Text returns the content of one of the checkout's paths. Where it fails, it returns an empty Text too.
func (s *Snapshot) Text(path string) (*Text, error) {
	if t, ok := s.texts.get(path); ok {
		return t, nil
	}
	data, err := s.checkout.Read(path)
	t := newText(string(data))
	if err == nil {
		s.texts.put(path, t, len(data))
	}
	return t, err
}
