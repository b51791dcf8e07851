package contract

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// A schemaReader gives each of OpenAPI's schemas one shape.
type schemaReader map[*openapi3.Schema]*Shape

// maxWrappers bounds the lists around a value, since a list may hold itself.
const maxWrappers = 8

func (r schemaReader) field(name string, ref *openapi3.SchemaRef, required bool) Field {
	f, lists := Field{Name: name, Required: required}, ""
	if ref == nil || ref.Value == nil {
		return f
	}
	f.readOnly, f.writeOnly = ref.Value.ReadOnly, ref.Value.WriteOnly
	for range maxWrappers {
		if items := ref.Value.Items; items != nil && items.Value != nil {
			ref, lists = items, lists+"[]"
		} else if only := onlyAlternative(ref.Value); only != nil {
			ref = only
		}
	}
	s := ref.Value
	kind := strings.Join(slices.DeleteFunc(slices.Sorted(slices.Values(s.Type.Slice())), func(t string) bool { return t == openapi3.TypeNull }), "|")
	if f.Shape = r.shape(ref); f.Shape != nil && !f.Shape.IsEnum {
		kind = cmp.Or(kind, openapi3.TypeObject)
	}
	f.kind, f.Type = lists+kind, lists+kind
	if f.Shape != nil && f.Shape.Name != "" {
		f.Type = lists + f.Shape.Name
	}
	return f
}

// onlyAlternative returns what a schema merely wraps, as generators do to describe a reference or to let it be null.
func onlyAlternative(s *openapi3.Schema) *openapi3.SchemaRef {
	parts := slices.DeleteFunc(slices.Concat(s.AllOf, s.AnyOf, s.OneOf), func(ref *openapi3.SchemaRef) bool {
		return ref == nil || ref.Value == nil || ref.Value.Type.Is(openapi3.TypeNull)
	})
	if len(parts) != 1 || len(s.Properties) > 0 {
		return nil
	}
	return parts[0]
}

func (r schemaReader) shape(ref *openapi3.SchemaRef) *Shape {
	s := ref.Value
	if known := r[s]; known != nil || len(s.Properties)+len(s.Enum)+len(s.AllOf)+len(s.AnyOf)+len(s.OneOf) == 0 && !s.Type.Is(openapi3.TypeObject) {
		return known
	}
	shape := &Shape{IsEnum: len(s.Enum) > 0}
	if r[s] = shape; ref.Ref != "" {
		shape.Name = path.Base(ref.Ref)
	}
	for _, value := range s.Enum {
		shape.Fields = append(shape.Fields, Field{Name: fmt.Sprint(value)})
	}
	properties, required := openapi3.Schemas{}, map[string]bool{}
	gather(s, true, properties, required, map[*openapi3.Schema]bool{})
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		shape.Fields = append(shape.Fields, r.field(name, properties[name], required[name]))
	}
	return shape
}

// gather collects the properties of a schema and its parts. Those of an alternative are not always there.
func gather(s *openapi3.Schema, always bool, properties openapi3.Schemas, required map[string]bool, seen map[*openapi3.Schema]bool) {
	seen[s] = true
	for i, part := range slices.Concat(s.AllOf, s.AnyOf, s.OneOf) {
		if part != nil && part.Value != nil && !seen[part.Value] {
			gather(part.Value, always && i < len(s.AllOf), properties, required, seen)
		}
	}
	maps.Copy(properties, s.Properties)
	for _, name := range s.Required {
		required[name] = required[name] || always
	}
}
