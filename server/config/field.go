package config

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A field describes a setting, a section, or a part of a setting's value. doc.go lists the tags.
type field struct {
	// key is dotted. A setting of the environment alone has its variable for a key.
	key, name string
	envOnly   bool
	// index leads from Settings to a setting.
	index  []int
	goType reflect.Type
	tag    reflect.StructTag
	trust  string
	// types are JSON's names. None means any value.
	types []string
	// members are those of a struct, and item describes those of a list or a map.
	members []*field
	item    *field
}

// A definition is all that the tags of Settings say.
type definition struct {
	root *field
	// settings are the leaves, in the order of the structs.
	settings []*field
}

var defined = sync.OnceValue(func() definition { return define(reflect.TypeFor[Settings]()) })

func define(t reflect.Type) definition {
	root := &field{}
	root.describe(t)
	return definition{root, root.leaves(nil)}
}

func (f *field) describe(t reflect.Type) {
	f.goType = t
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	kind := t.Kind()
	if types := f.list("type"); types != nil && f.item == nil && (kind == reflect.Interface || reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]())) {
		f.types = types
		return
	}
	switch kind {
	case reflect.Struct:
		f.types = []string{"object"}
		f.addMembers(t, f.index, f.trust)
	case reflect.Slice, reflect.Map:
		f.types, f.item = []string{"array"}, &field{key: f.key, tag: f.tag}
		if kind == reflect.Map {
			f.types[0] = "object"
		}
		f.item.describe(t.Elem())
		if f.trust == "" && slices.ContainsFunc(f.item.leaves(nil), func(part *field) bool { return part.trust != "" }) {
			f.trust = trustNeeded
		}
	case reflect.Bool:
		f.types = []string{"boolean"}
	case reflect.String:
		f.types = []string{"string"}
	case reflect.Float32, reflect.Float64:
		f.types = []string{"number"}
	case reflect.Interface:
	default:
		f.types = []string{"integer"}
	}
}

func (f *field) addMembers(t reflect.Type, index []int, inherited string) {
	for i := range t.NumField() {
		sf := t.Field(i)
		m := &field{name: sf.Tag.Get("json"), index: append(slices.Clip(index), i), tag: sf.Tag, trust: inherited}
		if trust := m.tag.Get("trust"); trust != "" {
			m.trust = trust
		}
		m.name, _, _ = strings.Cut(m.name, ",")
		m.key, m.envOnly = join(f.key, m.name), m.name == "-"
		if m.envOnly {
			m.key, _, _ = strings.Cut(m.tag.Get("env"), ",")
		}
		if sf.Anonymous && m.name == "" {
			f.addMembers(sf.Type, m.index, m.trust)
		} else if m.name != "" && m.key != "" {
			m.describe(sf.Type)
			f.members = append(f.members, m)
		}
	}
}

func (f *field) isSection() bool { return f.members != nil && f.goType.Kind() == reflect.Struct }

func (f *field) leaves(all []*field) []*field {
	if !f.isSection() {
		return append(all, f)
	}
	for _, m := range f.members {
		all = m.leaves(all)
	}
	return all
}

// member returns the member that a file calls name, or nil.
func (f *field) member(name string) *field {
	for _, m := range f.members {
		if m.name == name && !m.envOnly {
			return m
		}
	}
	return nil
}

// list returns the comma-separated parts of a tag.
func (f *field) list(tag string) []string {
	if text := f.tag.Get(tag); text != "" {
		return strings.Split(text, ",")
	}
	return nil
}

func (f *field) is(tag string) bool { return f.tag.Get(tag) == "true" }

func (f *field) takes(jsonType string) bool {
	return f.types == nil || slices.Contains(f.types, jsonType)
}

// mapStrings returns a copy of a checked value in which change has replaced each string.
func (f *field) mapStrings(value any, change func(*field, string) string) any {
	switch v := value.(type) {
	case string:
		return change(f, v)
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = f.part("").mapStrings(item, change)
		}
		return items
	case map[string]any:
		members := maps.Clone(v)
		for name, member := range v {
			members[name] = f.part(name).mapStrings(member, change)
		}
		return members
	}
	return value
}

// part describes the item or member of a value of f.
func (f *field) part(name string) *field {
	if m := f.member(name); m != nil {
		return m
	} else if f.item != nil {
		return f.item
	} else if f.tag.Get("enum") != "" {
		return &field{tag: f.tag, types: []string{"string"}}
	}
	return &field{tag: f.tag}
}

func join(section, name string) string {
	if section == "" {
		return name
	}
	return section + "." + name
}
