package config

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/trace/trace/server/internal/jsonc"
)

// check returns a value, given as encoding/json decodes it, in its usual spelling
// and with the defaults of its parts. The result is nil if it leaves f unset.
func (f *field) check(key string, value any, unknown func(key string, in *field, name string)) (any, error) {
	switch v := f.unalias(value).(type) {
	case nil:
		return nil, nil
	case bool:
		if f.takes("boolean") {
			return v, nil
		}
	case float64:
		whole := v == math.Trunc(v) && math.Abs(v) <= 1<<53
		if (f.takes("number") || f.takes("integer") && whole) && !(v < f.bound("min")) && !(v > f.bound("max")) {
			return v, nil
		}
	case string:
		enum := f.list("enum")
		if i := slices.IndexFunc(enum, func(e string) bool { return strings.EqualFold(e, strings.TrimSpace(v)) }); i >= 0 && f.takes("string") {
			return enum[i], nil
		} else if enum == nil && f.takes("string") {
			return v, f.checkFormat(key, v)
		}
	case []any:
		if f.takes("array") {
			return f.checkItems(key, v, unknown)
		}
	case map[string]any:
		if f.takes("object") {
			return f.checkMembers(key, v, unknown)
		}
	}
	return nil, fmt.Errorf("%s must be %s, not %.80s", key, f.allowed(), jsonc.Compact(f.masked(value)))
}

func (f *field) unalias(value any) any {
	for _, pair := range f.list("alias") {
		if from, to, _ := strings.Cut(pair, "="); strings.EqualFold(from, strings.TrimSpace(fmt.Sprint(value))) {
			return f.parse(to)
		}
	}
	return value
}

// bound returns the tag min or max. If there is none it returns NaN, which no number is beyond.
func (f *field) bound(tag string) float64 {
	if n, err := strconv.ParseFloat(f.tag.Get(tag), 64); err == nil {
		return n
	}
	return math.NaN()
}

func (f *field) checkFormat(key, text string) error {
	switch f.tag.Get("format") {
	case "regexp":
		if _, err := regexp.Compile(text); err != nil {
			return fmt.Errorf("%s must be a regular expression in RE2 syntax: %w", key, err)
		}
	case "glob":
		if !doublestar.ValidatePattern(text) {
			return fmt.Errorf("%s must be a glob with its brackets and braces closed, not %q", key, text)
		}
	}
	return nil
}

func (f *field) checkItems(key string, given []any, unknown func(string, *field, string)) (any, error) {
	items := make([]any, 0, len(given))
	for i, item := range given {
		item, err := f.part("").check(key+"["+strconv.Itoa(i)+"]", item, unknown)
		if err != nil {
			return nil, err
		}
		if item != nil || f.item == nil {
			items = append(items, item)
		}
	}
	return items, nil
}

func (f *field) checkMembers(key string, given map[string]any, unknown func(string, *field, string)) (any, error) {
	members := make(map[string]any, len(given))
	for _, m := range f.members {
		if initial := m.initial(); initial != nil {
			members[m.name] = initial
		}
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if f.members != nil && f.member(name) == nil {
			unknown(key, f, name)
			continue
		}
		member, err := f.part(name).check(join(key, name), given[name], unknown)
		if err != nil {
			return nil, err
		}
		if member != nil || f.members == nil && f.part(name).types == nil {
			members[name] = member
		}
	}
	return members, nil
}

// allowed describes the values of f, to follow "must be".
func (f *field) allowed() string {
	var choices []string
	for _, jsonType := range f.types {
		switch enum := f.list("enum"); {
		case jsonType == "boolean":
			choices = append(choices, "true or false")
		case jsonType == "integer":
			choices = append(choices, "a whole number"+f.allowedRange())
		case jsonType == "number":
			choices = append(choices, "a number"+f.allowedRange())
		case jsonType == "string" && enum != nil:
			choices = append(choices, "one of "+strings.Join(enum, ", "))
		case jsonType == "string":
			choices = append(choices, "a string")
		case jsonType == "array" && enum != nil:
			choices = append(choices, "a list of "+strings.Join(enum, ", "))
		case jsonType == "array" && len(f.part("").types) == 1:
			choices = append(choices, "a list of "+f.part("").types[0]+"s")
		case jsonType == "array":
			choices = append(choices, "a list")
		default:
			choices = append(choices, "an object")
		}
	}
	return strings.Join(choices, ", or ")
}

func (f *field) allowedRange() string {
	switch low, high := f.tag.Get("min"), f.tag.Get("max"); {
	case low != "" && high != "":
		return " from " + low + " to " + high
	case low != "":
		return " of " + low + " or more"
	case high != "":
		return " up to " + high
	}
	return ""
}

// masked returns a value without its secrets.
func (f *field) masked(value any) any {
	return f.mapStrings(value, func(part *field, text string) string {
		if text != "" && (f.is("secret") || part.is("secret")) {
			return "(hidden)"
		}
		return text
	})
}
