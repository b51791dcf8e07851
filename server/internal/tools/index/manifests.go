package index

import (
	"fmt"
	"path"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/trace/trace/core/graph"
)

// brokenManifests names the JSON manifests that cannot be read, since imports that rely on one go unresolved.
func brokenManifests(checkout graph.Checkout) (warnings []string) {
	const maxBrackets = 50_000 // the parser has no limit on nesting
	for _, file := range checkout.Paths {
		name := path.Base(file)
		isConfig := (strings.HasPrefix(name, "tsconfig") || strings.HasPrefix(name, "jsconfig")) && path.Ext(name) == ".json"
		if !isConfig && name != "package.json" {
			continue
		}
		text, err := checkout.Read(file)
		if err != nil || strings.Count(string(text), "[")+strings.Count(string(text), "{") > maxBrackets {
			continue
		}
		if _, err := hujson.Parse([]byte(string(text) + "\n")); err != nil {
			warnings = append(warnings, fmt.Sprintf("%s is not valid JSON, so imports that rely on it are unresolved: %v", file, err))
		}
	}
	return warnings
}
