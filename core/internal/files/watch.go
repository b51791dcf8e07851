package files

import (
	"maps"
	"slices"
	"sync"
)

// maxReported bounds the memory of a watcher that nobody asks. Beyond it a sweep is as cheap.
const maxReported = 20_000

// A watcher collects the paths that the operating system reports as changed.
// The nil watcher reports nothing, and says that it may have missed anything.
type watcher struct {
	wake   func()
	notice func(string)

	mu       sync.Mutex
	source   *eventSource // nil once it has stopped
	reported map[string]bool
	lost     bool // some change is not in reported
}

// Watch has the operating system report changes, if it can do so without delay.
// wake is called, from any goroutine, when there may be one. Call it before the first scan.
func (t *Tree) Watch(wake func()) {
	w := &watcher{wake: wake, notice: t.notice, reported: map[string]bool{}}
	w.mu.Lock()
	defer w.mu.Unlock()
	var err error
	if w.source, err = newEventSource(t.volume.(Disk), w); err != nil {
		w.giveUp(err)
	}
	t.watcher = w
}

// Watching reports whether changes are still reported. Any goroutine may call it.
func (t *Tree) Watching() bool {
	w := t.watcher
	if w == nil {
		return false
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.source != nil
}

// Quiet reports whether it is certain that a scan would find nothing.
func (t *Tree) Quiet() bool { return t.root != nil && t.watcher.quiet() && !t.probesMoved() }

// Close stops watching.
func (t *Tree) Close() {
	if w := t.watcher; w != nil {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.stop()
	}
}

// with calls f under the lock, unless w has stopped.
func (w *watcher) with(f func(*eventSource) error) {
	if w == nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.source != nil {
		if err := f(w.source); err != nil {
			w.giveUp(err)
		}
	}
}

func (w *watcher) add(folder string) { w.with(func(s *eventSource) error { return s.add(folder) }) }

func (w *watcher) remove(folder string) {
	w.with(func(s *eventSource) error { return s.remove(folder) })
}

func (w *watcher) quiet() (quiet bool) {
	w.with(func(s *eventSource) error {
		err := s.drain()
		quiet = err == nil && !w.lost && len(w.reported) == 0
		return err
	})
	return quiet
}

// take returns the paths that changed since it was last called, and whether there are no others.
func (w *watcher) take() (paths []string, complete bool) {
	w.with(func(s *eventSource) error {
		err := s.drain()
		paths, complete = slices.Collect(maps.Keys(w.reported)), err == nil && !w.lost
		w.reported, w.lost = map[string]bool{}, false
		return err
	})
	return paths, complete
}

// The remaining methods need the lock.

func (w *watcher) report(path string) {
	if len(w.reported) >= maxReported {
		w.lose()
	} else if !w.reported[path] {
		w.reported[path] = true
		w.wake()
	}
}

func (w *watcher) lose() {
	if !w.lost {
		w.lost = true
		w.wake()
	}
}

func (w *watcher) giveUp(err error) {
	w.notice("each query checks every file, since changes cannot be watched: " + err.Error())
	w.stop()
	w.wake()
}

func (w *watcher) stop() {
	if w.source != nil {
		w.source.close()
		w.source = nil
	}
}
