package jsonc

import (
	"bytes"
	"encoding/json"
	"iter"
	"slices"
	"strconv"

	"github.com/tailscale/hujson"
)

// A Node is a value in a File, until its next edit, or the absence of one.
type Node struct {
	file  *File
	value *hujson.Value
}

// Get returns the value at path, or with no path the whole document.
func (f *File) Get(path ...string) Node { return Node{f, f.root}.Get(path...) }

// Get returns the value at path below n. Of two equal keys, the last counts.
func (n Node) Get(path ...string) Node {
	for _, key := range path {
		all := entries(n.value)
		n.value = nil
		if i := find(all, key); i >= 0 {
			n.value = all[i].value
		}
	}
	return n
}

// Exists reports whether there is a value, be it null.
func (n Node) Exists() bool { return n.value != nil }

// IsNull reports whether the value is null or absent.
func (n Node) IsNull() bool { return n.value == nil || n.value.Value.Kind() == 'n' }

// IsObject reports whether the value is an object.
func (n Node) IsObject() bool { return n.value != nil && n.value.Value.Kind() == '{' }

// Members returns the keys and values of an object or a list, in the order of the file.
func (n Node) Members() iter.Seq2[string, Node] {
	return func(yield func(string, Node) bool) {
		for _, e := range entries(n.value) {
			if !yield(e.key, Node{n.file, e.value}) {
				return
			}
		}
	}
}

// Line returns the line on which a value that exists starts, counted from 1.
func (n Node) Line() int { return 1 + bytes.Count(n.file.text[:n.value.StartOffset], []byte("\n")) }

// Decode is json.Unmarshal. An absent value leaves target as it is.
func (n Node) Decode(target any) error {
	if n.value == nil {
		return nil
	}
	standard := n.value.Clone()
	standard.Minimize()
	return json.Unmarshal(standard.Pack(), target)
}

// IsPlain reports whether the value is standard JSON, with no comment or trailing comma inside.
func (n Node) IsPlain() bool {
	return n.value == nil || hujson.Value{Value: n.value.Value}.IsStandard()
}

// An entry is a member of an object or an element of a list.
type entry struct {
	key   string
	start int
	value *hujson.Value
}

// comma returns the offset of the comma that follows the entry, if one does.
func (e entry) comma() int { return e.value.EndOffset + len(e.value.AfterExtra) }

func entries(v *hujson.Value) (all []entry) {
	if v == nil {
		return nil
	}
	switch container := v.Value.(type) {
	case *hujson.Object:
		for i := range container.Members {
			m := &container.Members[i]
			all = append(all, entry{m.Name.Value.(hujson.Literal).String(), m.Name.StartOffset, &m.Value})
		}
	case *hujson.Array:
		for i := range container.Elements {
			e := &container.Elements[i]
			all = append(all, entry{strconv.Itoa(i), e.StartOffset, e})
		}
	}
	return all
}

func find(all []entry, key string) int {
	for i, e := range slices.Backward(all) {
		if e.key == key {
			return i
		}
	}
	return -1
}
