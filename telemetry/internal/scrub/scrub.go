// Package scrub takes secrets out of what is about to be stored or sent.
package scrub

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// A Redactor replaces the secrets in a text.
type Redactor interface {
	Text(text string) string
}

// Text returns text as valid UTF-8, redacted unless r is nil.
func Text(r Redactor, text string) string {
	text = strings.ToValidUTF8(text, "\uFFFD")
	if r == nil || text == "" {
		return text
	}
	return r.Text(text)
}

// JSON returns a document with each of its strings redacted. It fails if that is not JSON.
func JSON(r Redactor, document json.RawMessage) (json.RawMessage, error) {
	if len(document) == 0 {
		return nil, nil
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, bytes.ToValidUTF8(document, []byte("\uFFFD"))); err != nil || r == nil {
		return compact.Bytes(), err
	}
	decoder := json.NewDecoder(&compact)
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	return Marshal(walk(r, "", value))
}

// Marshal is json.Marshal without the escapes for HTML.
func Marshal(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), err
}

func walk(r Redactor, key string, value any) any {
	switch v := value.(type) {
	case string:
		// Some secrets are known only by the name that they go under.
		prefix := `"` + key + `": "`
		if inside, ok := strings.CutPrefix(r.Text(prefix+v+`"`), prefix); ok {
			v = strings.TrimSuffix(inside, `"`)
		}
		return r.Text(v)
	case []any:
		for i := range v {
			v[i] = walk(r, key, v[i])
		}
	case map[string]any:
		clean := make(map[string]any, len(v))
		for _, name := range slices.Sorted(maps.Keys(v)) { // Two names may be the same once redacted.
			clean[r.Text(name)] = walk(r, name, v[name])
		}
		return clean
	}
	return value
}
