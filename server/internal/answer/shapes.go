package answer

import (
	"fmt"
	"strconv"
	"strings"
)

// List is the most general shape: each element gives its text and its value for JSON.
func List[T any](s Section, elements []T, show func(T) (text string, value any)) Part {
	return part(s, len(elements), func(_ *renderer, i int) item {
		text, value := show(elements[i])
		return item{text: text, value: value}
	})
}

func part(s Section, count int, at func(r *renderer, i int) item) Part {
	return Part{Section: s, count: count, open: func(r *renderer) func(int) item {
		return func(i int) item { return at(r, i) }
	}}
}

// Field is one line of text, and in JSON the field key. With no key, value is an
// object whose fields join those of the answer. Empty text, or a nil value, leaves it out of that form.
func Field(key, text string, value any) Part {
	p := part(Section{Key: key}, 1, func(*renderer, int) item { return item{text: text, value: value} })
	p.form = single
	return p
}

// Note is a sentence that only the text form needs, because JSON says the same by its structure.
func Note(format string, args ...any) Part { return Field("", fmt.Sprintf(format, args...), nil) }

// Record returns the answer that is one small object. Add long lists to it as [Records], which can be cut.
func Record(value any) *Answer {
	p := part(Section{}, 1, func(r *renderer, _ int) item { return r.record(value) })
	p.form = single
	return &Answer{Parts: []Part{p}, JSON: true}
}

// Records is a list of objects. In text each is one line of JSON.
func Records[T any](s Section, values []T) Part {
	return part(s, len(values), func(r *renderer, i int) item { return r.record(values[i]) })
}

// Table is rows of cells under column names, which in JSON are the keys of each row.
func Table[T any](s Section, columns []string, rows []T, cells func(T) []any) Part {
	p := part(s, len(rows), func(r *renderer, i int) item {
		texts, row := make([]string, len(columns)), make(map[string]any, len(columns))
		for c, cell := range cells(rows[i]) {
			texts[c], row[columns[c]] = r.clip(fmt.Sprint(cell), MaxLineText), cell
		}
		return item{text: strings.Join(texts, "\t"), value: row}
	})
	p.header = strings.Join(columns, "\t")
	return p
}

// Source is consecutive lines of a file, numbered from first in text, and one string in JSON.
// It shows up to limit of them, after the section's Offset. Give all the lines of an
// excerpt rather than cut it yourself: a secret may span lines.
func Source(s Section, first int, lines []string, limit int) Part {
	s.Total = len(lines)
	return Part{Section: s, count: min(len(lines)-s.Offset, limit), form: joined, open: func(r *renderer) func(int) item {
		clean := strings.Split(r.clean(strings.Join(lines, "\n")), "\n")
		return func(i int) item {
			line := r.clip(clean[s.Offset+i], maxSourceLine)
			return item{text: strconv.Itoa(first+s.Offset+i) + "\t" + line, value: line}
		}
	}}
}

// The lengths past which one line is clipped.
const (
	MaxLineText   = 200
	maxSourceLine = 2000
)
