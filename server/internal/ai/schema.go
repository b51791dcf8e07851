package ai

import (
	"maps"
	"slices"
)

// A Schema is JSON Schema, of the strict kind that all providers take.
type Schema = map[string]any

// Object returns the schema of one that has exactly those fields. A model writes them in the order of their names.
func Object(fields Schema) Schema {
	return Schema{"type": "object", "properties": fields, "required": slices.Sorted(maps.Keys(fields)), "additionalProperties": false}
}

// ListOf returns the schema of a list.
func ListOf(item Schema) Schema { return Schema{"type": "array", "items": item} }

// Typed returns the schema of a "string", an "integer" or a "number", and of a string that is one of some words.
func Typed(name string, words ...string) Schema {
	if words == nil {
		return Schema{"type": name}
	}
	return Schema{"type": name, "enum": words}
}
