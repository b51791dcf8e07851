// Package document edits settings in JSON, TOML and YAML, and changes only the text of the value that it is asked to.
package document

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"

	"github.com/trace/trace/server/internal/jsonc"
)

// A Document is one file in memory. A path is a list of keys.
type Document interface {
	// Value returns what is at path as encoding/json would decode it, or nil.
	Value(path ...string) any
	Set(value any, path ...string) error
	Delete(path ...string) error
	Rename(name string, path ...string) error
	Bytes() []byte
}

// Parse takes the format from the name of the file.
func Parse(path, text string) (Document, error) {
	d := &checked{path: path, text: text}
	switch filepath.Ext(path) {
	case ".toml":
		d.format = format{"TOML", toml.Unmarshal, setTOML, deleteTOML, renameTOML}
	case ".yaml":
		d.format = format{"YAML", yaml.Unmarshal, setYAML, deleteYAML, renameYAML}
	default:
		return ParseJSON(path, text)
	}
	var err error
	d.values, err = d.read(text)
	return d, err
}

// JSON is the Document of JSON with comments. In its paths, a key may also be a position in a list.
type JSON struct{ *jsonc.File }

// ParseJSON is Parse for a file that is known to be JSON.
func ParseJSON(path, text string) (JSON, error) {
	file, err := jsonc.Parse(path, []byte(text))
	return JSON{file}, err
}

// Value implements [Document].
func (d JSON) Value(path ...string) (value any) {
	_ = d.Get(path...).Decode(&value) // It has been parsed.
	return value
}

// Equal reports whether two values have the same JSON.
func Equal(a, b any) bool { return jsonc.Compact(a) == jsonc.Compact(b) }

// EOL returns the line ending that text uses.
func EOL(text string) string {
	if first, _, _ := strings.Cut(text, "\n"); strings.HasSuffix(first, "\r") {
		return "\r\n"
	}
	return "\n"
}

// Ended returns text with its last line ended.
func Ended(text string) string {
	if text != "" && !strings.HasSuffix(text, "\n") {
		return text + EOL(text)
	}
	return text
}

// A format writes values as JSON, which for strings, booleans and lists of them is TOML and YAML too.
type format struct {
	name   string
	decode func([]byte, any) error
	set    func(text string, value any, path []string) string
	delete func(text string, path []string) string
	rename func(text, name string, path []string) string
}

// checked is a Document that reads each edit back, and refuses one that does not mean exactly what was asked.
type checked struct {
	format
	path, text string
	values     map[string]any
}

func (d *checked) read(text string) (values map[string]any, err error) {
	if err := d.decode([]byte(text), &values); err != nil {
		return nil, fmt.Errorf("%s is not valid %s: %.200s", d.path, d.name, err.Error())
	}
	return values, nil
}

func (d *checked) Bytes() []byte { return []byte(d.text) }

func (d *checked) Value(path ...string) any {
	value := any(d.values)
	for _, key := range path {
		table, _ := value.(map[string]any)
		value = table[key]
	}
	return value
}

func (d *checked) Set(value any, path ...string) error {
	if Equal(d.Value(path...), value) {
		return nil
	}
	var plain any
	_ = json.Unmarshal([]byte(jsonc.Compact(value)), &plain) // It was just encoded.
	return d.accept(d.set(d.text, plain, path), with(d.values, path, plain), path)
}

func (d *checked) Delete(path ...string) error {
	return d.accept(d.delete(d.text, path), with(d.values, path, nil), path)
}

func (d *checked) Rename(name string, path ...string) error {
	to := append(path[:len(path)-1:len(path)-1], name)
	return d.accept(d.rename(d.text, name, path), with(with(d.values, path, nil), to, d.Value(path...)), path, to)
}

func (d *checked) accept(text string, want any, edited ...[]string) error {
	values, err := d.read(text)
	got := any(values)
	for _, path := range edited {
		got, want = filled(got, path), filled(want, path)
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		return fmt.Errorf("%s: %s is written in a way that cannot be edited safely", d.path, strings.Join(edited[0], "."))
	}
	d.text, d.values = text, values
	return nil
}

// with returns a copy of values with value at path.
func with(values any, path []string, value any) any {
	if len(path) == 0 {
		return value
	}
	table, _ := values.(map[string]any)
	out := map[string]any{path[0]: with(table[path[0]], path[1:], value)}
	for key, v := range table {
		if key != path[0] {
			out[key] = v
		}
	}
	return out
}

// filled leaves out the nulls and empty tables along a path and below it, which an edit there may bring or take.
func filled(value any, path []string) any {
	table, ok := value.(map[string]any)
	if !ok {
		return value
	}
	out := map[string]any{}
	for key, v := range table {
		if len(path) > 0 && key != path[0] {
			out[key] = v
		} else if v = filled(v, path[min(1, len(path)):]); v != nil {
			out[key] = v
		}
	}
	if len(out) == 0 {
		return nil
	}
	return out
}
