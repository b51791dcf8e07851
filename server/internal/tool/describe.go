package tool

import (
	"cmp"
	"slices"
	"strings"
)

// A Description is a tool as a client is told of it.
type Description struct {
	Name        string  `json:"name"`
	Description string  `json:"description,omitempty"`
	Schema      *Schema `json:"inputSchema"`
}

// Describe returns all that a caller needs to know of a tool, in the user's words where the settings have some.
func (s *Session) Describe(t *Tool) Description {
	return s.describe(t, t.Description, t.Handler.Schema())
}

// Advertise is Describe, as briefly as the settings want the tool list.
func (s *Session) Advertise(t *Tool) Description {
	settings, text, schema := &s.Settings.Tools, t.Description, t.Handler.Schema()
	switch settings.DescriptionVerbosity {
	case "minimal":
		text, schema = t.Question(), schema.withoutDescriptions()
	case "none":
		text, schema = "", schema.withoutDescriptions()
	}
	if settings.CompactSchemas {
		schema = schema.essentials()
	}
	return s.describe(t, text, schema)
}

func (s *Session) describe(t *Tool, text string, schema *Schema) Description {
	switch own := s.Settings.Tools.Descriptions[t.Name].(type) {
	case string:
		text = own
	case map[string]any:
		whole, _ := own["_description"].(string)
		text, schema = cmp.Or(whole, text), schema.mapProperties(func(name string, property Schema) *Schema {
			if doc, ok := own[name].(string); ok {
				property.Description = doc
			}
			return &property
		})
	}
	return Description{t.Name, text, schema}
}

// Question returns the one that the description opens with.
func (t *Tool) Question() string {
	if question, _, ok := strings.Cut(t.Description, "? "); ok {
		return question + "?"
	}
	return t.Description
}

// mapProperties returns a copy of s with what change makes of each property, and without those for which that is nil.
func (s *Schema) mapProperties(change func(name string, property Schema) *Schema) *Schema {
	changed := *s
	if s.Properties != nil {
		changed.Properties = map[string]*Schema{}
	}
	for name, property := range s.Properties {
		if property = change(name, *property); property != nil {
			changed.Properties[name] = property
		}
	}
	return &changed
}

func (s *Schema) withoutDescriptions() *Schema {
	bare := s.mapProperties(func(_ string, property Schema) *Schema { return property.withoutDescriptions() })
	if bare.Description = ""; s.Items != nil {
		bare.Items = s.Items.withoutDescriptions()
	}
	return bare
}

// essentials keeps the required arguments, the first two, and the one without which an edit is only a preview.
func (s *Schema) essentials() *Schema {
	return s.mapProperties(func(name string, property Schema) *Schema {
		if slices.Contains(s.Required, name) || slices.Index(s.Order, name) < 2 || name == "dry_run" {
			return &property
		}
		return nil
	})
}
