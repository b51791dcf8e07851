package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/spell"
)

// unknown warns of a name that the object at key does not have, unless it is a note or trace-mcp's.
func (c *Config) unknown(from origin, key string, in *field, name string) {
	full := join(key, name)
	if isNote(name) || isUnused(full) {
		return
	}
	var names []string
	for _, m := range in.members {
		if !m.envOnly {
			names = append(names, m.name)
		}
	}
	if near := spell.Nearest(name, slices.Values(slices.Concat(names, unusedNames(key))), 1); len(near) > 0 {
		c.warn(from, "unknown key %q (did you mean %q?)", full, join(key, near[0]))
	} else if c.member(full) != nil {
		c.warn(from, "unknown key %q (write each part of a dotted key as an object of its own)", full)
	} else {
		c.warn(from, "unknown key %q%s", full, c.suggest(full))
	}
}

// isNote reports whether a key is of the kind that people and editors use for remarks, such as "$schema".
func isNote(name string) bool {
	return strings.HasPrefix(name, "$") || strings.HasPrefix(name, "_") || strings.HasPrefix(name, "//")
}

// member returns the setting of a dotted key, or nil.
func (d definition) member(key string) *field {
	if i := slices.IndexFunc(d.settings, func(f *field) bool { return f.key == key }); i >= 0 {
		return d.settings[i]
	}
	return nil
}

// setting is member with an error that helps.
func (d definition) setting(key string) (*field, error) {
	if f := d.member(key); f != nil {
		return f, nil
	}
	if i := slices.IndexFunc(d.settings, func(f *field) bool { return strings.HasPrefix(f.key, key+".") }); i >= 0 {
		return nil, fmt.Errorf("%s is a section; name one of its keys, such as %s", key, d.settings[i].key)
	}
	if isUnused(key) {
		return nil, fmt.Errorf("%s is a key of trace-mcp that has no effect here", key)
	}
	return nil, fmt.Errorf("unknown key %q%s", key, d.suggest(key))
}

// suggest names the nearest key, or else one that ends alike in another section.
func (d definition) suggest(key string) string {
	var keys, alike []string
	last := "." + key[strings.LastIndexByte(key, '.')+1:]
	for _, f := range d.settings {
		if keys = append(keys, f.key); strings.HasSuffix("."+f.key, last) {
			alike = append(alike, f.key)
		}
	}
	if near := spell.Nearest(key, slices.Values(keys), 1); len(near) > 0 {
		alike = near
	}
	if len(alike) != 1 {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", alike[0])
}
