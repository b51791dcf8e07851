package inventory

import (
	"fmt"
	"path"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/nested"
)

// BrokenManifests names those that cannot be read, and why, since imports that rely on one go unresolved.
func BrokenManifests(c graph.Checkout) (warnings []string) {
	for _, file := range c.Paths {
		name, format, decode := path.Base(file), "JSON", nested.DecodeJSON
		isConfig := (strings.HasPrefix(name, "tsconfig") || strings.HasPrefix(name, "jsconfig")) && path.Ext(name) == ".json"
		if name == "pyproject.toml" || name == "Cargo.toml" {
			format, decode = "TOML", toml.Unmarshal
		} else if !isConfig && name != "package.json" {
			continue
		}
		if text, err := c.Read(file); err == nil {
			if err := decode(text, new(any)); err != nil {
				warnings = append(warnings, fmt.Sprintf("%s is not valid %s, so imports that rely on it are unresolved: %v", file, format, err))
			}
		}
	}
	return warnings
}
