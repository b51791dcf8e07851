// Package walk picks fields out of JSON without decoding the rest. Agents' logs are mostly
// long strings that nobody asks for, and it passes over those at the speed of a byte search.
package walk

import (
	"bytes"
	"encoding/json"
	"iter"
	"strconv"
)

// A Walker is a position in a JSON text. Each method reads the value there and moves past it.
// A value of another type than the method expects counts as empty.
type Walker struct {
	data   []byte
	at     int
	broken bool
}

// New returns a walker at the start of data.
func New(data []byte) *Walker { return &Walker{data: data} }

// Broken reports whether what has been read so far is cut short or is not JSON.
func (w *Walker) Broken() bool { return w.broken }

// Peek returns the first byte of the next value, or 0 at the end.
func (w *Walker) Peek() byte {
	for ; w.at < len(w.data); w.at++ {
		if c := w.data[w.at]; c > ' ' {
			return c
		}
	}
	return 0
}

func (w *Walker) fail() { w.broken, w.at = true, len(w.data) }

// Fields yields the keys of an object. A value that the loop does not read is skipped.
func (w *Walker) Fields() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for more := w.open('{', '}'); more; {
			key := w.key()
			start := w.at
			if w.broken || !yield(key) {
				return
			}
			more = w.next(start, '}')
		}
	}
}

// Elements yields once for each element of an array. One that the loop does not read is skipped.
func (w *Walker) Elements(yield func() bool) {
	for more := w.open('[', ']'); more; {
		w.Peek()
		start := w.at
		if !yield() {
			return
		}
		more = w.next(start, ']')
	}
}

// open enters an object or an array, and reports whether it holds anything.
func (w *Walker) open(opening, closing byte) bool {
	if w.Peek() != opening {
		w.skip()
		return false
	}
	if w.at++; w.Peek() == closing {
		w.at++
		return false
	}
	return true
}

func (w *Walker) key() []byte {
	// Nearly every key is short, has no escape and is followed at once by its colon.
	if rest := w.data[w.at:]; len(rest) > 0 && rest[0] == '"' {
		if end := bytes.IndexByte(rest[1:], '"') + 1; end > 0 && end+2 < len(rest) && rest[end-1] != '\\' && rest[end+1] == ':' && rest[end+2] > ' ' {
			w.at += end + 2
			return rest[1:end]
		}
	}
	key := w.Bytes()
	if w.Peek() != ':' {
		w.fail()
		return nil
	}
	w.at++
	w.Peek()
	return key
}

// next moves past the value that began at start, and reports whether another follows.
func (w *Walker) next(start int, closing byte) bool {
	if w.at == start {
		w.skip()
	}
	c := w.Peek()
	if c != ',' && c != closing {
		w.fail()
		return false
	}
	w.at++
	return c == ','
}

// Raw returns a value as it is written.
func (w *Walker) Raw() []byte {
	w.Peek()
	start := w.at
	w.skip()
	return w.data[start:w.at]
}

// Bytes returns the inside of a string with its escapes as they are. It suits names and ids.
func (w *Walker) Bytes() []byte {
	if raw := w.Raw(); len(raw) >= 2 && raw[0] == '"' {
		return raw[1 : len(raw)-1]
	}
	return nil
}

// Text returns a string.
func (w *Walker) Text() string { return Unquote(w.Raw()) }

// Into reads a string into s. It allocates only if that changes, which from one record to the next it rarely does.
func (w *Walker) Into(s *string) {
	if raw := w.Raw(); len(raw) > 2 && string(raw[1:len(raw)-1]) != *s && raw[0] == '"' {
		*s = Unquote(raw)
	}
}

// Int returns an integer that is not negative.
func (w *Walker) Int() int64 {
	if n, err := strconv.ParseUint(string(w.Raw()), 10, 53); err == nil {
		return int64(n)
	}
	return 0
}

// Bool reports whether the value is true.
func (w *Walker) Bool() bool { return string(w.Raw()) == "true" }

// Unquote returns the text of a JSON string, and "" for any other value.
func Unquote(raw []byte) (text string) {
	if len(raw) >= 2 && raw[0] == '"' && bytes.IndexByte(raw, '\\') < 0 {
		return string(raw[1 : len(raw)-1])
	}
	_ = json.Unmarshal(raw, &text)
	return text
}

func (w *Walker) skip() {
	switch w.Peek() {
	case 0:
		w.fail()
	case '"':
		w.skipString()
	case '{', '[':
		w.skipNested()
	default:
		for w.at < len(w.data) && w.data[w.at] > ' ' && w.data[w.at] != ',' && w.data[w.at] != '}' && w.data[w.at] != ']' {
			w.at++
		}
	}
}

func (w *Walker) skipNested() {
	for depth := 0; w.at < len(w.data); {
		switch w.data[w.at] {
		case '"':
			w.skipString()
			continue
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		}
		if w.at++; depth == 0 {
			return
		}
	}
	w.fail()
}

func (w *Walker) skipString() {
	data := w.data
	for at := w.at + 1; ; {
		i := bytes.IndexByte(data[at:], '"')
		if i < 0 {
			w.fail()
			return
		}
		at += i + 1
		slashes := 0
		for data[at-2-slashes] == '\\' {
			slashes++
		}
		if slashes%2 == 0 {
			w.at = at
			return
		}
	}
}
