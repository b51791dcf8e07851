package framework

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/trace/trace/core/graph"
)

// addContextPaths puts Spring's routes under the path that the settings of their module give, profiles aside.
func addContextPaths(c graph.Checkout, routes []Route) {
	paths := map[string]string{}
	for i, r := range routes {
		if r.Framework != "spring" {
			continue
		}
		module, _, _ := strings.Cut(r.In.Path(), "src/main/")
		if _, ok := paths[module]; !ok {
			paths[module] = contextPath(c, module+"src/main/resources/application")
		}
		routes[i].Path = paths[module] + r.Path
	}
}

func contextPath(c graph.Checkout, stem string) string {
	settings := map[string]string{}
	for _, extension := range [...]string{".yaml", ".yml"} {
		var first map[string]any // Later documents are those of profiles.
		if text, err := c.Read(stem + extension); err == nil && yaml.Unmarshal(text, &first) == nil {
			addSetting(settings, "", first)
		}
	}
	text, _ := c.Read(stem + ".properties") // It may not exist.
	first, _, _ := strings.Cut(string(text), "\n#---")
	for line := range strings.Lines(first) {
		if at := strings.IndexAny(line, "=:"); at >= 0 {
			addSetting(settings, "."+strings.TrimSpace(line[:at]), strings.TrimSpace(line[at+1:]))
		}
	}
	path := cmp.Or(settings[".server.servlet.contextpath"], settings[".spring.webflux.basepath"])
	if before, placeholder, ok := strings.Cut(path, "${"); ok {
		if _, fallback, ok := strings.Cut(placeholder, ":"); ok {
			path = before + strings.Replace(fallback, "}", "", 1)
		}
	}
	return strings.TrimSuffix("/"+strings.Trim(path, "/"), "/")
}

// addSetting adds a string, or those in a mapping, under a key without case and dashes.
func addSetting(settings map[string]string, key string, v any) {
	switch v := v.(type) {
	case string:
		settings[strings.ToLower(strings.ReplaceAll(key, "-", ""))] = v
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(v)) { // One setting may be spelt in two ways.
			addSetting(settings, key+"."+name, v[name])
		}
	}
}
