package setup

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The states of a client's entry.
const (
	UpToDate = "up_to_date"
	Stale    = "stale"
	Missing  = "missing"
	// Manual is for a client with no file at that scope.
	Manual     = "manual"
	Unreadable = "unreadable"
	// Foreign is for a server named trace that starts another program.
	Foreign = "foreign"
)

// A Status describes a client at one scope.
type Status struct {
	Client string `json:"client"`
	Scope  Scope  `json:"scope"`
	Path   string `json:"configPath,omitempty"`
	State  string `json:"status"`
	// StaleReason names the fields that have drifted, where "name" is the key trace-mcp.
	StaleReason string `json:"staleReason,omitempty"`
	Error       string `json:"error,omitempty"`
	// Hooks names those of ours that are installed, and StaleHooks those of them that start another file.
	Hooks      []string `json:"hooks,omitempty"`
	StaleHooks []string `json:"staleHooks,omitempty"`
	HooksPath  string   `json:"hooksPath,omitempty"`

	// Command and Env start the server. Command is empty for an entry with a URL.
	Command []string `json:"-"`
	Env     []string `json:"-"`
	// Framed is set for a client that sends Content-Length headers.
	Framed bool `json:"-"`
}

// HasOldName reports whether the entry is still under the key trace-mcp.
func (s Status) HasOldName() bool { return strings.HasPrefix(s.StaleReason, "name") }

// Status returns that of a client as the plan would leave it.
func (p *Plan) Status(c Client, scope Scope) Status {
	m := p.machine
	s := Status{Client: c.ID, Scope: scope, Path: m.file(c.servers, scope), State: Manual, Framed: c.claw}
	hooksPath, found := p.installed(c, scope)
	for _, h := range found {
		s.HooksPath = hooksPath
		if s.Hooks = append(s.Hooks, h.name); h.program != m.Program {
			s.StaleHooks = append(s.StaleHooks, h.name)
		}
	}
	if s.Path == "" {
		return s
	}
	d, err := p.peek(s.Path)
	if err != nil {
		s.State, s.Error = Unreadable, err.Error()
		return s
	}
	key, entry := c.shape.find(d)
	drift := c.shape.drift(m.Program, entry)
	if key == oldName {
		drift = slices.Insert(drift, 0, "name")
	}
	switch {
	case key == "":
		s.State = Missing
	case key == serverName && isForeign(m.Program, entry) && !p.has(s.Path, part{entryPart, c.ID}):
		s.State = Foreign
	case len(drift) > 0:
		s.State, s.StaleReason = Stale, strings.Join(drift, ", ")
	default:
		if s.State = UpToDate; !isRemote(entry) {
			s.Command = words(entry)
		}
	}
	for _, field := range []string{"env", "environment"} {
		variables, _ := entry[field].(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(variables)) {
			s.Env = append(s.Env, fmt.Sprint(name, "=", variables[name]))
		}
	}
	return s
}
