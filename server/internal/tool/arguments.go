package tool

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/spell"
)

// accept checks a value against the schema, and returns it under the listed names and with the defaults.
func (s *Schema) accept(name string, value any) (any, error) {
	switch v := s.convert(value).(type) {
	case string:
		if s.Type == "string" && len(s.Enum) > 0 && !slices.Contains(s.Enum, v) {
			return nil, fmt.Errorf("%s must be one of %s, not %q", name, strings.Join(s.Enum, ", "), v)
		} else if s.Type == "string" {
			return v, nil
		}
	case bool:
		if s.Type == "boolean" {
			return v, nil
		}
	case float64:
		if s.Type == "number" || s.Type == "integer" && v == math.Trunc(v) {
			return v, s.inBounds(name, v)
		}
	case []any:
		if s.Type == "array" {
			return s.acceptItems(name, v)
		}
	case Args:
		if s.fields != nil {
			return s.acceptFields(name+".", v)
		} else if s.Type == "object" {
			return v, nil
		}
	}
	if s.Type == "" {
		return value, nil
	}
	given, _ := json.Marshal(value)
	return nil, fmt.Errorf("%s must be of type %s, not %s", name, s.Type, given)
}

// convert mends what models often send: a number, list or object inside a string, and one item for a list.
func (s *Schema) convert(value any) any {
	if long, ok := value.(json.Number); ok && (s.Type == "number" || s.Type == "integer") {
		value, _ = long.Float64() // Its bounds are checked next.
	} else if text, ok := value.(string); ok && s.Type != "string" {
		var parsed any
		if object := (Object{}); s.Type == "object" && json.Unmarshal([]byte(text), &object) == nil && object != nil {
			value = Args(object)
		} else if json.Unmarshal([]byte(text), &parsed) == nil {
			value = parsed
		}
		if _, isList := parsed.([]any); !isList && s.Type == "array" {
			return []any{text}
		}
	}
	return value
}

func (s *Schema) inBounds(name string, v float64) error {
	show := func(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }
	if s.min != nil && v < *s.min {
		return fmt.Errorf("%s must be at least %s, not %s", name, show(*s.min), show(v))
	}
	if s.max != nil && v > *s.max {
		return fmt.Errorf("%s must be at most %s, not %s", name, show(*s.max), show(v))
	}
	return nil
}

func (s *Schema) acceptItems(name string, given []any) ([]any, error) {
	err := s.inBounds("the length of "+name, float64(len(given)))
	items := make([]any, len(given))
	for i := 0; i < len(given) && err == nil; i++ {
		items[i], err = s.Items.accept(fmt.Sprintf("%s[%d]", name, i), given[i])
	}
	return items, err
}

func (s *Schema) acceptFields(prefix string, given Args) (Args, error) {
	args := make(Args, len(s.fields))
	for _, key := range slices.Sorted(maps.Keys(given)) {
		name, known := s.names[key]
		if given[key] == nil || given[key] == "" {
			continue
		} else if !known {
			return nil, fmt.Errorf("unknown argument %q%s; %s", prefix+key, DidYouMean(key, maps.Keys(s.fields)), s.usage())
		}
		value, err := s.fields[name].accept(prefix+key, given[key])
		if err != nil {
			return nil, err
		}
		args[name] = value
	}
	for _, name := range s.Required {
		if args[name] == nil {
			return nil, fmt.Errorf("%s is missing; %s", prefix+name, s.usage())
		}
	}
	for name, field := range s.fields {
		if args[name] == nil && field.Default != nil {
			args[name] = field.Default
		}
	}
	return args, nil
}

func (s *Schema) usage() string {
	if len(s.Properties) == 0 {
		return "there are no arguments"
	}
	return "the arguments are " + strings.Join(slices.Sorted(maps.Keys(s.Properties)), ", ")
}

// DidYouMean returns " (did you mean a or b?)" for the names nearest to word, or "" if none is near.
func DidYouMean(word string, names iter.Seq[string]) string {
	near := spell.Nearest(word, names, 3)
	if len(near) == 0 {
		return ""
	}
	return " (did you mean " + strings.Join(near, " or ") + "?)"
}
