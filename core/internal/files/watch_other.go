//go:build !linux

package files

// An eventSource does not exist here. The barrier needs every finished write to be
// in the queue already: FSEvents delivers late, and Windows reports a write only
// when its cache is flushed or the file is closed.
type eventSource struct{}

func newEventSource(Disk, *watcher) (*eventSource, error) { return nil, nil }

func (*eventSource) add(string) error    { return nil }
func (*eventSource) remove(string) error { return nil }
func (*eventSource) drain() error        { return nil }
func (*eventSource) close()              {}
