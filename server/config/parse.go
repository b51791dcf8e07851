package config

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/server/internal/jsonc"
)

// initial returns the default, or nil.
func (f *field) initial() any { return f.parse(f.tag.Get("default")) }

// parse returns the value that the text of a tag, a variable or a flag stands for.
// Text that stands for no value of f comes back as a string, which check refuses.
func (f *field) parse(text string) any {
	word := strings.TrimSpace(text)
	if word == "" {
		return nil
	}
	if f.takes("boolean") && !slices.Contains(f.list("enum"), word) {
		switch strings.ToLower(word) {
		case "true", "1", "yes", "on":
			return true
		case "false", "0", "no", "off":
			return false
		}
	}
	if f.takes("number") || f.takes("integer") {
		if n, err := strconv.ParseFloat(word, 64); err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) {
			return n
		}
	}
	var value any
	if (f.takes("array") && word[0] == '[' || f.takes("object") && word[0] == '{') && json.Unmarshal([]byte(word), &value) == nil {
		return value
	}
	if f.takes("array") && !f.takes("string") {
		return f.parseItems(word)
	}
	return text
}

// parseItems splits text at the commas that are not inside the braces of a glob.
func (f *field) parseItems(text string) []any {
	items, pending := []any{}, ""
	for piece := range strings.SplitSeq(text, ",") {
		if pending += piece; strings.Count(pending, "{") > strings.Count(pending, "}") {
			pending += ","
			continue
		}
		if item := f.part("").parse(strings.TrimSpace(pending)); item != nil {
			items = append(items, item)
		}
		pending = ""
	}
	if pending != "" {
		items = append(items, strings.TrimSuffix(pending, ","))
	}
	return items
}

// fromGo returns text or a Go value as a file would give it.
func (f *field) fromGo(given any) (value any) {
	if text, ok := given.(string); ok {
		return f.parse(text)
	}
	_ = json.Unmarshal([]byte(jsonc.Compact(given)), &value) // What has no JSON is unset.
	return value
}
