package tool

import (
	"context"
	"fmt"
	"slices"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
)

// On returns the same client's session on another project. It has that project's
// settings, which may hide more than the caller's but no less.
func (s *Session) On(root string) (*Session, error) {
	own := s.Settings
	if !own.Reaches(root) {
		return nil, fmt.Errorf("%s is outside the allowed roots", root)
	}
	loaded, err := own.For(root)
	if err != nil {
		return nil, err
	}
	other := &loaded.Settings
	other.Watch.Enabled = other.Watch.Enabled && own.Watch.Enabled
	other.Tools.Exclude = slices.Concat(other.Tools.Exclude, own.Tools.Exclude)
	other.Tools.DefaultFormat = own.Tools.DefaultFormat
	return NewSession(s.Host, other, func() ([]string, error) { return []string{root}, nil })
}

// IsIndexed reports whether the project at root has an index, in memory or stored.
func (s *Session) IsIndexed(root string) bool {
	if s.Host.Projects.IsOpen(root) {
		return true
	}
	_, ok := core.Stored(s.Settings.DataDir, root)
	return ok
}

// SnapshotOf returns the current graph of another project, which it indexes if need be.
func (s *Session) SnapshotOf(ctx context.Context, root string) (*graph.Snapshot, error) {
	other, err := s.On(root)
	if err != nil {
		return nil, err
	}
	project, err := other.Project()
	if err != nil {
		return nil, err
	}
	return project.Snapshot(ctx)
}
