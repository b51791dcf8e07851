package server

import (
	"errors"
	"slices"
	"strings"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/tool"
)

// ErrHostSettings is what a remote caller is told of wrong settings.
var ErrHostSettings = errors.New("the server's settings for this project are wrong; its log says how")

// hostsOwn are the tools that read the graph, and yet tell of the host or cost it a whole index.
var hostsOwn = [...]string{"verify_index", "get_diagnostics", "get_real_savings", "get_runtime_profile", "get_runtime_call_graph", "get_runtime_deps", "benchmark_project"}

// restrict leaves a remote caller the tools that read the graph and those that every preset has, and runs no code for it.
// Such a tool finds neither the host's home folder nor its environment, which lead to conversations and keys.
func restrict(settings *config.Settings, catalog *tool.Catalog) {
	getenv := settings.Getenv
	settings.Getenv = func(name string) string {
		if strings.HasPrefix(name, "OTEL_") { // The host still sends the spans of what it serves.
			return getenv(name)
		}
		return ""
	}
	settings.Home, settings.Environ, settings.Analytics.Journal = "", nil, false
	settings.Trusted, settings.Tools.Exclude = false, slices.Clone(settings.Tools.Exclude)
	for _, t := range catalog.Tools {
		readsCode := t.Scope == tool.Graph && t.Effect == tool.Reads && !slices.Contains(hostsOwn[:], t.Name)
		if !readsCode && t.Name != "batch" && t.Name != "load_tools" {
			settings.Tools.Exclude = append(settings.Tools.Exclude, t.Name)
		}
	}
}
