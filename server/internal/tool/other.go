package tool

import (
	"context"
	"errors"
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
	v, err := s.enter(ctx, root)
	return v.Snapshot, err
}

func (s *Session) enter(ctx context.Context, root string) (v Visit, err error) {
	if known, ok := s.others.Load(root); ok && !known.(*Session).Settings.Outdated() {
		v.Session = known.(*Session)
	} else if v.Session, err = s.On(root); err != nil {
		return v, err
	}
	project, err := v.Session.Project()
	if err == nil {
		s.others.Store(root, v.Session)
		v.Snapshot, err = project.Snapshot(ctx)
	}
	return v, err
}

// A Visit is a look at one of many projects.
type Visit struct {
	Session  *Session
	Snapshot *graph.Snapshot
	// IsLast is set if the project then leaves memory, so that nothing should hold on to the snapshot.
	IsLast bool
}

// ErrNotIndexed says that a project has no index, or no folder.
var ErrNotIndexed = errors.New("not indexed")

// Visit calls look with the current graph of a project that has an index. One that it
// had to load leaves memory again, if that holds more than federation.max_loaded_files.
func (s *Session) Visit(ctx context.Context, root string, look func(Visit)) error {
	pool := &s.Host.Projects
	wasOpen := pool.IsOpen(root)
	if !wasOpen && !s.IsIndexed(root) {
		return ErrNotIndexed
	}
	v, err := s.enter(ctx, root)
	if err != nil {
		return err
	}
	v.IsLast = !wasOpen && pool.Files() > s.Settings.Federation.MaxLoadedFiles
	if look(v); v.IsLast {
		pool.Unload(root)
	}
	return nil
}
