package layout

import (
	"strings"

	"github.com/tailscale/hujson"
)

// A value is a piece of JSON that keeps the order of its members, which decides
// between conditions. Asking it for what it is not gives an empty answer, so
// one odd setting does not spoil a manifest.
type value struct{ hujson.ValueTrimmed }

// readJSON reads a manifest that may have comments and trailing commas.
func (l *layout) readJSON(path string) (value, bool) {
	if !l.manifests[path] {
		return value{}, false
	}
	text, err := l.Read(path)
	if err != nil {
		return value{}, false
	}
	parsed, err := hujson.Parse(append(text[:len(text):len(text)], '\n')) // a last comment needs its line end
	return value{parsed.Value}, err == nil
}

func (v value) exists() bool { return v.ValueTrimmed != nil }

func (v value) text() string {
	if literal, ok := v.ValueTrimmed.(hujson.Literal); ok && literal.Kind() == '"' {
		return literal.String()
	}
	return ""
}

// members yields the members of an object.
func (v value) members(yield func(string, value) bool) {
	if object, ok := v.ValueTrimmed.(*hujson.Object); ok {
		for _, m := range object.Members {
			if !yield(value{m.Name.Value}.text(), value{m.Value.Value}) {
				return
			}
		}
	}
}

// get returns the last member of a name, as JSON.parse keeps it.
func (v value) get(name string) (found value) {
	for key, member := range v.members {
		if key == name {
			found = member
		}
	}
	return found
}

// items yields the elements of an array.
func (v value) items(yield func(value) bool) {
	if array, ok := v.ValueTrimmed.(*hujson.Array); ok {
		for _, element := range array.Elements {
			if !yield(value{element.Value}) {
				return
			}
		}
	}
}

// texts returns a string, or the strings of an array.
func (v value) texts() []string {
	if text := v.text(); text != "" {
		return []string{text}
	}
	var texts []string
	for item := range v.items {
		if text := item.text(); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// match looks a name up in an object whose keys may hold one star, as `paths`,
// `exports` and `imports` do. An exact key wins, then the longest text before the star.
func (v value) match(name string) (found value, star string) {
	bestPrefix, bestKey := -1, 0
	for key, member := range v.members {
		prefix, suffix, isPattern := strings.Cut(key, "*")
		if !isPattern && key == name {
			return member, ""
		}
		rest, hasPrefix := strings.CutPrefix(name, prefix)
		rest, hasSuffix := strings.CutSuffix(rest, suffix)
		if isPattern && hasPrefix && hasSuffix && (len(prefix) > bestPrefix || len(prefix) == bestPrefix && len(key) > bestKey) {
			found, star, bestPrefix, bestKey = member, rest, len(prefix), len(key)
		}
	}
	return found, star
}
