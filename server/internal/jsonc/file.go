// Package jsonc reads and edits files of JSON with comments and trailing commas.
//
// An edit changes only the text of the value that it names. Comments, order,
// indentation, line endings, encoding, permissions and symbolic links are kept.
// A path is a list of keys; within a list, a key is a position such as "0".
package jsonc

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/tailscale/hujson"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// The limits past which a file is refused.
const (
	MaxSize  = 128 << 20
	MaxDepth = 200
)

// A File is one document in memory. It is not safe for concurrent use.
type File struct {
	Path string

	encoding encoding.Encoding
	// text is UTF-8 without a byte order mark, and saved is what it was when read.
	text, saved []byte
	// root is nil while the text holds nothing but space and comments.
	root *hujson.Value
}

// Read parses the file at path. One that does not exist is empty.
func Read(path string) (*File, error) {
	raw, err := ReadBytes(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return Parse(path, raw)
}

// ReadBytes is os.ReadFile for a path that may name a device, a pipe or a huge file.
func ReadBytes(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a regular file", path)
	case info.Size() > MaxSize:
		return nil, fmt.Errorf("%s is larger than %d MB", path, MaxSize>>20)
	}
	return os.ReadFile(path)
}

// Parse is Read for the bytes of the file at path.
func Parse(path string, raw []byte) (*File, error) {
	f := &File{Path: path, encoding: EncodingOf(raw)}
	text, err := f.encoding.NewDecoder().Bytes(raw)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	f.saved = text
	if err := f.setText(text); err != nil {
		return nil, err
	}
	return f, nil
}

// EncodingOf returns the encoding that writes the same byte order mark again.
func EncodingOf(raw []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(raw, []byte("\xEF\xBB\xBF")):
		return unicode.UTF8BOM
	case bytes.HasPrefix(raw, []byte("\xFF\xFE")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(raw, []byte("\xFE\xFF")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return encoding.Nop
}

func (f *File) setText(text []byte) error {
	depth, blank := survey(text)
	if depth > MaxDepth {
		return fmt.Errorf("%s is nested more than %d levels deep", f.Path, MaxDepth)
	}
	if blank {
		f.text, f.root = text, nil
		return nil
	}
	root, err := hujson.Parse(append(text[:len(text):len(text)], '\n')) // A last comment needs its line end.
	if err != nil {
		const prefix = len("hujson: ")
		return fmt.Errorf("%s is not valid JSON: %.200s", f.Path, err.Error()[prefix:])
	}
	f.text, f.root = text, &root
	return nil
}

// survey returns how deep text is nested, since the parser recurses without a
// limit, and whether it has only space and comments, which the parser refuses.
func survey(text []byte) (deepest int, blank bool) {
	blank = true
	for i, depth := 0, 0; i < len(text); i++ {
		switch c, rest := text[i], text[i:]; {
		case c == ' ' || c == '\t' || c == '\r' || c == '\n':
			continue
		case c == '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case c == '{' || c == '[':
			depth++
			deepest = max(deepest, depth)
		case c == '}' || c == ']':
			depth--
		case bytes.HasPrefix(rest, []byte("//")):
			comment, _, _ := bytes.Cut(rest, []byte("\n"))
			i += len(comment)
			continue
		case bytes.HasPrefix(rest, []byte("/*")):
			comment, _, closed := bytes.Cut(rest[2:], []byte("*/"))
			if i += len(comment) + 3; closed {
				continue
			}
		}
		blank = false
	}
	return deepest, blank
}

// Bytes returns what Save would write.
func (f *File) Bytes() []byte {
	raw, _ := f.encoding.NewEncoder().Bytes(f.text) // Each of the encodings can hold any text.
	return raw
}

// Changed reports whether there is anything to save.
func (f *File) Changed() bool { return !bytes.Equal(f.text, f.saved) }
