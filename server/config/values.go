package config

import (
	"cmp"
	"strings"

	"github.com/trace/trace/server/internal/jsonc"
)

// A Value is the effective value of one setting.
type Value struct {
	Key string `json:"key"`
	// Value is nil if the setting is unset. Secrets are hidden.
	Value any `json:"value"`
	// Source is "default", a file and line, a variable or "flag".
	Source string `json:"source"`
}

// String returns the value as JSON, or "unset".
func (v Value) String() string {
	if v.Value == nil {
		return "unset"
	}
	return jsonc.Compact(v.Value)
}

// Values returns the settings whose keys are or lie below section, which may be empty.
func (c *Config) Values(section string) ([]Value, error) {
	var values []Value
	for _, f := range c.settings {
		if section == "" || f.key == section || strings.HasPrefix(f.key, section+".") {
			e := c.effective(f)
			if f.key == dataDirVariable {
				e.value = c.DataDir
			}
			values = append(values, Value{f.key, f.masked(e.value), cmp.Or(e.origin.String(), "default")})
		}
	}
	if values == nil {
		_, err := c.setting(section)
		return nil, err
	}
	return values, nil
}
