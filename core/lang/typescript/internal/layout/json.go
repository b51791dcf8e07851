package layout

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/trace/trace/core/internal/nested"
)

// A value is a piece of JSON that keeps the order of its members, which decides
// between conditions. What it is not, it leaves empty, so one odd setting does
// not spoil a manifest.
type value struct {
	exists  bool
	text    string
	items   []value
	members []member
}

type member struct {
	name string
	value
}

// readJSON reads a manifest that may have comments and trailing commas.
func (l *layout) readJSON(path string) (value, bool) {
	if !l.manifests[path] {
		return value{}, false
	}
	text, err := l.Read(path)
	if err != nil {
		return value{}, false
	}
	parsed, err := nested.ParseJSON(text)
	if err != nil {
		return value{}, false
	}
	return newValue(parsed), true
}

func newValue(parsed hujson.Value) value {
	v := value{exists: true}
	switch parsed := parsed.Value.(type) {
	case hujson.Literal:
		if parsed.Kind() == '"' && bytes.ContainsRune(parsed, '\\') {
			v.text = parsed.String()
		} else if parsed.Kind() == '"' {
			v.text = string(parsed[1 : len(parsed)-1]) // String would run a whole JSON decoder
		}
	case *hujson.Array:
		for _, item := range parsed.Elements {
			v.items = append(v.items, newValue(item))
		}
	case *hujson.Object:
		for _, m := range parsed.Members {
			v.members = append(v.members, member{newValue(m.Name).text, newValue(m.Value)})
		}
	}
	return v
}

// get returns the last member of a name, as JSON.parse keeps it.
func (v value) get(name string) value {
	for _, m := range slices.Backward(v.members) {
		if m.name == name {
			return m.value
		}
	}
	return value{}
}

// texts returns a string, or the strings of an array.
func (v value) texts() []string {
	if v.text != "" {
		return []string{v.text}
	}
	var texts []string
	for _, item := range v.items {
		if item.text != "" {
			texts = append(texts, item.text)
		}
	}
	return texts
}

// match looks a name up in an object whose keys may hold one star, as `paths`,
// `exports` and `imports` do. An exact key wins, then the longest text before the star.
func (v value) match(name string) (found value, star string) {
	bestPrefix, bestKey := -1, 0
	for _, m := range v.members {
		key := m.name
		prefix, suffix, isPattern := strings.Cut(key, "*")
		if !isPattern && key == name {
			return m.value, ""
		}
		rest, hasPrefix := strings.CutPrefix(name, prefix)
		rest, hasSuffix := strings.CutSuffix(rest, suffix)
		if isPattern && hasPrefix && hasSuffix && (len(prefix) > bestPrefix || len(prefix) == bestPrefix && len(key) > bestKey) {
			found, star, bestPrefix, bestKey = m.value, rest, len(prefix), len(key)
		}
	}
	return found, star
}
