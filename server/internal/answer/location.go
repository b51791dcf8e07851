package answer

import (
	"strconv"
	"strings"
)

// A Location is a place in the code. In text it reads "path:line-end name (note): text",
// without whatever is empty. The fields below Text appear only in JSON.
type Location struct {
	Path    string `json:"path,omitempty"`
	Line    int    `json:"line,omitempty"`
	EndLine int    `json:"end_line,omitempty"`
	// Name is the symbol at the place, or around it.
	Name string `json:"name,omitempty"`
	Note string `json:"note,omitempty"`
	// Text is a line of source or a signature. Give it whole: it is clipped after it is redacted.
	Text string `json:"text,omitempty"`
	// Declares says that Text is the signature of Name, which the text form then need not repeat.
	Declares bool `json:"-"`

	ID   string `json:"symbol_id,omitempty"`
	Kind string `json:"kind,omitempty"`
	Edge string `json:"edge_type,omitempty"`
	Tier string `json:"resolution_tier,omitempty"`
}

// Locations is places grouped by file, the files in the order of their best
// place. After the first place of a file, the others start at ":line".
// place is called only for those that fit.
func Locations[T any](s Section, elements []T, place func(T) Location) Part {
	return part(s, len(elements), func(r *renderer, i int) item { return r.location(place(elements[i]), true) })
}

// Ranked is Locations in the order given, each with its path.
func Ranked[T any](s Section, elements []T, place func(T) Location) Part {
	return part(s, len(elements), func(r *renderer, i int) item { return r.location(place(elements[i]), false) })
}

// Tree is places nested by indentation, and in JSON under "children". It is cut from the deepest level up.
func Tree[T any](s Section, roots []T, children func(T) []T, place func(T) Location) Part {
	nodes, parents := roots[:len(roots):len(roots)], make([]int, len(roots))
	for i := 0; i < len(nodes); i++ {
		for _, child := range children(nodes[i]) {
			nodes, parents = append(nodes, child), append(parents, i+1)
		}
	}
	return part(s, len(nodes), func(r *renderer, i int) item {
		it := r.location(place(nodes[i]), false)
		it.parent = parents[i]
		return it
	})
}

func (r *renderer) location(l Location, grouped bool) item {
	l.Text = r.clip(strings.TrimSpace(l.Text), MaxLineText)
	switch {
	case r.JSON:
		return item{value: l}
	case grouped && l.Path != "":
		return item{group: l.Path, text: l.String()[len(l.Path):]}
	}
	return item{text: l.String()}
}

// String returns the text form of l.
func (l Location) String() string {
	var text strings.Builder
	text.Grow(len(l.Path) + len(l.Name) + len(l.Note) + len(l.Text) + len(":10000-10000  (): "))
	text.WriteString(l.Path)
	add := func(separator, s string) {
		if text.Len() > 0 {
			text.WriteString(separator)
		}
		text.WriteString(s)
	}
	if l.Line > 0 {
		add(":", strconv.Itoa(l.Line))
	}
	if l.EndLine > l.Line {
		add("-", strconv.Itoa(l.EndLine))
	}
	if l.Declares && strings.Contains(l.Text, l.Name) {
		l.Name = ""
	}
	if l.Name != "" {
		add(" ", l.Name)
	}
	if l.Note != "" {
		add(" ", "("+l.Note+")")
	}
	if l.Text != "" && l.Name == "" {
		add(" ", l.Text)
	} else if l.Text != "" {
		add(": ", l.Text)
	}
	return text.String()
}
