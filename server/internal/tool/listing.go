package tool

import (
	"context"
	"slices"
)

// Exposure is how a session offers a tool.
type Exposure uint8

// The exposures.
const (
	// Listed tools are in the client's list.
	Listed Exposure = iota + 1
	// Deferred tools are outside the preset, or wait for their Condition. They can be called, and loaded.
	Deferred
	// Hidden tools are deferred only because the client has one like it.
	Hidden
	// Blocked tools cannot be called at all.
	Blocked
)

// Preset returns that of the session.
func (s *Session) Preset() Preset {
	preset, _ := PresetNamed(s.Settings.Tools.Preset)
	return preset
}

// Exposure returns how a tool is offered to a client with that profile.
func (s *Session) Exposure(t *Tool, profile Profile) Exposure {
	_, loaded := s.loaded.Load(t)
	switch {
	case s.excludes(t.Name):
		return Blocked
	case loaded || slices.ContainsFunc(s.Settings.Tools.Include, func(name string) bool { return s.Host.Catalog.Tool(name) == t }):
		return Listed
	case !t.In(s.Preset()) || t.When != nil && !t.When(context.Background(), s, nil):
		return Deferred
	case slices.Contains(profile.Hides, t.Name):
		return Hidden
	}
	return Listed
}

// Tools returns those with one of the exposures, in the order of the catalog.
func (s *Session) Tools(profile Profile, exposures ...Exposure) (tools []*Tool) {
	for _, t := range s.Host.Catalog.Tools {
		if slices.Contains(exposures, s.Exposure(t, profile)) {
			tools = append(tools, t)
		}
	}
	return tools
}

// Load lists a tool from now on, unless it is excluded.
func (s *Session) Load(t *Tool) { s.loaded.Store(t, nil) }

// NamesOf returns the names of tools. It is never nil.
func NamesOf(tools []*Tool) []string {
	names := make([]string, len(tools))
	for i, t := range tools {
		names[i] = t.Name
	}
	return names
}

func (s *Session) excludes(name string) bool { return slices.Contains(s.Settings.Tools.Exclude, name) }

// allows reports whether the session may run an alias. A tool that only a resource has is in
// no list of excluded ones, so a remote caller gets it only if it reads the graph.
func (s *Session) allows(a Alias) bool {
	isPrivate := s.Remote && a.Tool.Scope != Graph && !slices.Contains(s.Host.Catalog.Tools, a.Tool)
	return !s.excludes(a.Name) && !s.excludes(a.Tool.Name) && !isPrivate
}
