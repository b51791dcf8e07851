package jsonc

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// Set puts the JSON of value at path, and makes the objects that lead there.
// If an equal value is there already, nothing changes.
func (f *File) Set(value any, path ...string) error {
	if f.root == nil {
		text := string(f.text)
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += f.eol()
		}
		if err := f.setText([]byte(text + "{}" + f.eol())); err != nil {
			return err
		}
	}
	node := f.Get(path...)
	if node.Exists() {
		return f.replace(node, value)
	}
	above, key := path[:len(path)-1], path[len(path)-1]
	switch parent := f.Get(above...); {
	case parent.IsNull():
		return f.Set(map[string]any{key: value}, above...)
	case parent.IsObject():
		return f.insert(parent.value, string(hujson.String(key))+": ", value)
	}
	return fmt.Errorf("%s: %s is not an object", f.Path, describe(above))
}

// Append adds value to the list at path, and makes the list if there is none.
func (f *File) Append(value any, path ...string) error {
	switch list := f.Get(path...); {
	case list.IsNull():
		return f.Set([]any{value}, path...)
	case list.value.Value.Kind() == '[':
		return f.insert(list.value, "", value)
	}
	return fmt.Errorf("%s: %s is not a list", f.Path, describe(path))
}

// Delete removes the value at path, if there is one. The comments around it stay.
func (f *File) Delete(path ...string) error {
	for len(path) > 0 {
		parent := f.Get(path[:len(path)-1]...)
		all := entries(parent.value)
		i := find(all, path[len(path)-1])
		if i < 0 {
			break
		}
		if err := f.remove(parent.value, all, i); err != nil || !parent.IsObject() { // An object may repeat a key.
			return err
		}
	}
	return nil
}

// Rename gives the key at path, if there is one, another name in the same place.
func (f *File) Rename(name string, path ...string) error {
	all := entries(f.Get(path[:len(path)-1]...).value)
	i := find(all, path[len(path)-1])
	if i < 0 {
		return nil
	}
	key := json.NewDecoder(bytes.NewReader(f.text[all[i].start:]))
	if _, err := key.Token(); err != nil {
		return err
	}
	return f.setText(slices.Concat(f.text[:all[i].start], hujson.String(name), f.text[all[i].start+int(key.InputOffset()):]))
}

func describe(path []string) string { return cmp.Or(strings.Join(path, "."), "the document") }

func (f *File) replace(old Node, value any) error {
	start, end := old.value.StartOffset, old.value.EndOffset
	text, err := f.format(value, f.indentAt(start), f.spansLines(old.value) || old.value == f.root || old.IsNull())
	if err != nil {
		return err
	}
	var was, is any
	if old.Decode(&was) == nil && json.Unmarshal(text, &is) == nil && reflect.DeepEqual(was, is) {
		return nil
	}
	return f.setText(slices.Concat(f.text[:start], text, f.text[end:]))
}

// insert adds a last entry, after any comment on the one before, and in its style.
func (f *File) insert(container *hujson.Value, label string, value any) error {
	all, closing := entries(container), container.EndOffset-1
	at := len(bytes.TrimRight(f.text[:closing], " \t\r\n"))
	outer, ownLine := f.indentAt(container.StartOffset), len(all) == 0 || f.spansLines(container)
	indent, commaAt := outer+f.indentUnit(), at
	var comma, before, after string
	if len(all) > 0 {
		last := all[len(all)-1]
		if bytes.ContainsRune(f.text[container.StartOffset:last.start], '\n') {
			indent = f.indentAt(last.start)
		}
		if last.value.AfterExtra != nil {
			after = ","
		} else {
			comma, commaAt = ",", last.value.EndOffset
		}
	}
	if before = " "; ownLine {
		before = f.eol() + indent
		if !bytes.ContainsRune(f.text[at:closing], '\n') && len(all) == 0 {
			after += f.eol() + outer
		}
	}
	text, err := f.format(value, indent, ownLine)
	if err != nil {
		return err
	}
	return f.setText(slices.Concat(f.text[:commaAt], []byte(comma), f.text[commaAt:at],
		[]byte(before+label), text, []byte(after), f.text[at:]))
}

func (f *File) remove(container *hujson.Value, all []entry, i int) error {
	e := all[i]
	head, tail := bytes.Clone(f.text[:e.start]), f.text[e.value.EndOffset:]
	if i < len(all)-1 || e.value.AfterExtra != nil {
		tail = slices.Concat(e.value.AfterExtra, f.text[e.comma()+1:])
	} else if i > 0 {
		head = slices.Delete(head, all[i-1].comma(), all[i-1].comma()+1)
	}
	left, right := bytes.TrimRight(head, " \t"), bytes.TrimLeft(tail, " \t")
	startsLine, endsLine := bytes.HasSuffix(left, []byte("\n")), right[0] == '\r' || right[0] == '\n'
	switch rest := bytes.TrimLeft(tail, " \t\r\n"); {
	case len(bytes.TrimSpace(head)) == len(bytes.TrimSpace(f.text[:container.StartOffset+1])) && (rest[0] == '}' || rest[0] == ']'):
		head, tail = head[:container.StartOffset+1], rest // Nothing is left inside.
	case startsLine && endsLine:
		_, tail, _ = bytes.Cut(right, []byte("\n"))
		head = left
	case startsLine || i == 0:
		tail = right
	default:
		head = left
	}
	return f.setText(slices.Concat(head, tail))
}

func (f *File) format(value any, indent string, overLines bool) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if overLines {
		encoder.SetIndent(indent, f.indentUnit())
	}
	err := encoder.Encode(value)
	return bytes.ReplaceAll(bytes.TrimSpace(out.Bytes()), []byte("\n"), []byte(f.eol())), err
}

func (f *File) spansLines(v *hujson.Value) bool {
	return bytes.ContainsRune(f.text[v.StartOffset:v.EndOffset], '\n')
}

// indentAt returns the indentation of the line that holds offset.
func (f *File) indentAt(offset int) string {
	line := f.text[bytes.LastIndexByte(f.text[:offset], '\n')+1 : offset]
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}

func (f *File) indentUnit() string {
	if all := entries(f.root); len(all) > 0 {
		return cmp.Or(f.indentAt(all[0].start), "  ")
	}
	return "  "
}

func (f *File) eol() string {
	if first, _, _ := bytes.Cut(f.text, []byte("\n")); bytes.HasSuffix(first, []byte("\r")) {
		return "\r\n"
	}
	return "\n"
}

// Compact returns the JSON of a plain value on one line, without the escapes for HTML.
func Compact(value any) string {
	text, _ := new(File).format(value, "", false) // Plain values always encode.
	return string(text)
}
