package tools

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryToolIsComplete(t *testing.T) {
	catalog := Catalog()
	for _, tool := range catalog.Tools {
		if tool.Scope == 0 || tool.Effect == 0 || tool.Description == "" || tool.Handler.Schema().Type != "object" {
			t.Errorf("%s needs a scope, an effect, a description and a struct for its input", tool.Name)
		}
	}
	for _, tool := range catalog.Tools {
		if question := tool.Question(); !strings.HasSuffix(question, "?") || len(tool.Description) > 2048 {
			t.Errorf("the description of %s must open with the question that it answers, and fit in 2 kB", tool.Name)
		}
	}
	for _, alias := range catalog.Aliases {
		if !slices.Contains(catalog.Tools, alias.Tool) {
			t.Errorf("the tool of the alias %s is not in the catalog", alias.Name)
		}
	}
	names := catalog.Names()
	for _, resource := range catalog.Resources {
		names = append(names, resource.URI)
	}
	slices.Sort(names)
	for i := 1; i < len(names); i++ {
		if names[i] == names[i-1] {
			t.Errorf("%s is in the catalog twice", names[i])
		}
	}
}

// Some clients refuse the whole list for one schema with a union, a reference or a list of types.
func TestSchemasArePlain(t *testing.T) {
	elaborate := regexp.MustCompile(`"(anyOf|oneOf|allOf|not|const|\$ref|\$defs|patternProperties)":|"type":\[`)
	for _, tool := range Catalog().Tools {
		schema, err := json.Marshal(tool.Handler.Schema())
		if found := elaborate.Find(schema); err != nil || found != nil {
			t.Errorf("the schema of %s has %s: %v", tool.Name, found, err)
		}
		if strings.Count(string(schema), `"type":"array"`) != strings.Count(string(schema), `"items":`) {
			t.Errorf("a list in the schema of %s does not say what it holds", tool.Name)
		}
	}
}
