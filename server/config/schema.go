package config

import (
	"bytes"
	"encoding/json"
	"math"

	"github.com/trace/trace/server/internal/jsonc"
)

type object = map[string]any

// Schema returns the JSON Schema of a configuration file.
func Schema() []byte {
	settings := defined().root.schema()
	properties := settings["properties"].(object)
	properties[ProjectsKey] = object{
		"description":          "In the user's own file: settings for single projects, by their roots.",
		"type":                 "object",
		"additionalProperties": object{"$ref": "#"},
	}
	settings["$schema"], settings["title"] = "https://json-schema.org/draft/2020-12/schema", "trace configuration"
	var out bytes.Buffer
	_ = json.Indent(&out, []byte(jsonc.Compact(settings)), "", "  ") // It is JSON.
	return append(out.Bytes(), '\n')
}

func (f *field) schema() object {
	s := f.valueSchema()
	if doc := f.tag.Get("doc"); doc != "" {
		s["description"] = doc
	}
	if initial := f.initial(); initial != nil {
		s["default"] = initial
	}
	return s
}

func (f *field) valueSchema() object {
	var choices []any
	for _, jsonType := range f.types {
		choices = append(choices, f.schemaOfType(jsonType))
	}
	switch len(choices) {
	case 0:
		return object{}
	case 1:
		if s := choices[0].(object); s["enum"] == nil {
			s["type"] = []string{f.types[0], "null"}
			return s
		}
	}
	return object{"anyOf": append(choices, object{"type": "null"})}
}

func (f *field) schemaOfType(jsonType string) object {
	s := object{"type": jsonType}
	switch jsonType {
	case "integer", "number":
		for tag, keyword := range map[string]string{"min": "minimum", "max": "maximum"} {
			if n := f.bound(tag); !math.IsNaN(n) {
				s[keyword] = n
			}
		}
	case "string":
		if enum := f.list("enum"); enum != nil {
			s["enum"] = enum
		}
	case "array":
		s["items"] = f.part("").valueSchema()
	case "object":
		if f.members == nil {
			s["additionalProperties"] = f.part("").valueSchema()
			break
		}
		properties := object{}
		for _, name := range unusedNames(f.key) {
			properties[name] = object{"description": "A key of trace-mcp that has no effect here."}
		}
		for _, m := range f.members {
			if !m.envOnly {
				properties[m.name] = m.schema()
			}
		}
		s["properties"], s["patternProperties"], s["additionalProperties"] = properties, object{"^([$_]|//)": true}, false
	}
	return s
}
