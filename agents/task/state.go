package task

import (
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/agents"
)

// State is a JSON object, as encoding/json decodes it. A number that has been stored comes back as a json.Number.
type State = map[string]any

func merge(target, patch State) State {
	if target == nil {
		target = State{}
	}
	for key, value := range patch {
		switch value := value.(type) {
		case nil:
			delete(target, key)
		case State:
			inner, _ := target[key].(State)
			target[key] = merge(inner, value)
		default:
			target[key] = value
		}
	}
	return target
}

// clean returns a copy of a JSON value without secrets and private blocks.
func clean(c *agents.Cleaner, value any) any {
	switch value := value.(type) {
	case string:
		if cleaned := c.Text(value); cleaned != strings.TrimSpace(value) {
			return cleaned
		}
	case []any:
		list := make([]any, len(value))
		for i, element := range value {
			list[i] = clean(c, element)
		}
		return list
	case State:
		object := make(State, len(value))
		for _, key := range slices.Sorted(maps.Keys(value)) { // Two keys may be the same once clean.
			object[clean(c, key).(string)] = cleanField(c, key, value[key])
		}
		return object
	}
	return value
}

// cleanField shows the redactor a string beside its key, which may be all that marks it as a password.
func cleanField(c *agents.Cleaner, key string, field any) any {
	if text, ok := field.(string); ok && c.Redactor != nil {
		if redacted, ok := strings.CutPrefix(c.Redactor.Text(key+`: "`+text+`"`), key+`: "`); ok {
			field = strings.TrimSuffix(redacted, `"`)
		}
	}
	return clean(c, field)
}
