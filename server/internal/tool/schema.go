package tool

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// A Schema describes an input, and marshals as the plain JSON Schema that every
// client accepts. It comes from the fields of a struct, embedded ones too, and their tags:
//
//	json:"depth"        the name
//	doc:"..."           the description
//	arg:"required"      must be given; arg:"hidden" is accepted but not listed
//	also:"fqn,symbol"   other names that are accepted but not listed
//	default:"2"         the value when it is absent, null or ""
//	enum:"a,b"          the allowed values of a string, or of the strings in a list
//	min:"1" max:"10"    the bounds of a number, or of the length of a list; an integer's min is 0 unless given
type Schema struct {
	Type        string             `json:"type,omitempty"`
	Description string             `json:"description,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Default     any                `json:"default,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitzero"`
	Required    []string           `json:"required,omitempty"`
	// Order holds the names of the properties as they are declared.
	Order []string `json:"-"`

	min, max *float64
	// fields holds the properties, hidden ones too, and names maps each accepted name to one of them.
	fields map[string]*Schema
	names  map[string]string
}

func schemaOf(t reflect.Type) *Schema {
	switch zero := reflect.Zero(t); {
	case t == reflect.TypeFor[json.RawMessage]() || t.Kind() == reflect.Interface:
		return &Schema{}
	case t.Kind() == reflect.Pointer:
		return schemaOf(t.Elem())
	case t.Kind() == reflect.String:
		return &Schema{Type: "string"}
	case t.Kind() == reflect.Bool:
		return &Schema{Type: "boolean"}
	case zero.CanInt() || zero.CanUint():
		return &Schema{Type: "integer", min: new(0.0), max: new(float64(maxInteger))}
	case zero.CanFloat():
		return &Schema{Type: "number"}
	case t.Kind() == reflect.Slice:
		return &Schema{Type: "array", Items: schemaOf(t.Elem())}
	case t.Kind() == reflect.Map:
		return &Schema{Type: "object"}
	}
	s := &Schema{Type: "object", Properties: map[string]*Schema{}, fields: map[string]*Schema{}, names: map[string]string{}}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			s.addField(name, field)
		}
	}
	return s
}

// maxInteger is the largest that JSON carries exactly.
const maxInteger = 1<<53 - 1

func (s *Schema) addField(name string, field reflect.StructField) {
	list := func(tag string) []string {
		return strings.FieldsFunc(field.Tag.Get(tag), func(r rune) bool { return r == ',' })
	}
	f := schemaOf(field.Type)
	f.Description = field.Tag.Get("doc")
	if f.Items != nil {
		f.Items.Enum = list("enum")
	} else {
		f.Enum = list("enum")
	}
	for tag, into := range map[string]any{"min": &f.min, "max": &f.max, "default": &f.Default} {
		text, ok := field.Tag.Lookup(tag)
		if ok && tag == "default" && f.Type == "string" {
			f.Default = text
		} else if ok && json.Unmarshal([]byte(text), into) != nil {
			panic("bad " + tag + " tag on the argument " + name)
		}
	}
	s.fields[name] = f
	for _, accepted := range append(list("also"), name) {
		s.names[accepted] = name
	}
	if !slices.Contains(list("arg"), "hidden") {
		s.Properties[name], s.Order = f, append(s.Order, name)
	}
	if slices.Contains(list("arg"), "required") {
		s.Required = append(s.Required, name)
	}
}

// Unlisted returns the names that are accepted besides those of the properties, sorted.
func (s *Schema) Unlisted() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.names)), func(name string) bool { return s.Properties[name] != nil })
}

// Field returns the schema of an argument under any name that is accepted, or nil.
func (s *Schema) Field(name string) *Schema { return s.fields[s.names[name]] }
