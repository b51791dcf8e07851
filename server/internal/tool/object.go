package tool

import (
	"bytes"
	"encoding/json"
)

// An Object is arguments, or a free-form one, whose long numbers are kept as json.Number.
// A plain map would round an id of 64 bits.
type Object map[string]any

// UnmarshalJSON implements json.Unmarshaler.
func (o *Object) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	err := decoder.Decode((*Args)(o))
	withShortFloats(Args(*o))
	return err
}

// withShortFloats turns each number that a float64 surely holds into one.
func withShortFloats(value any) any {
	const sureDigits = 15
	switch v := value.(type) {
	case json.Number:
		if f, err := v.Float64(); err == nil && len(v) <= sureDigits {
			return f
		}
	case []any:
		for i := range v {
			v[i] = withShortFloats(v[i])
		}
	case Args:
		for key := range v {
			v[key] = withShortFloats(v[key])
		}
	}
	return value
}
