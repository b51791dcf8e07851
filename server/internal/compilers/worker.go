package compilers

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/trace/trace/core/compiler"
	"github.com/trace/trace/core/graph"
)

const (
	// settleTime passes before servers are started, so that a burst of edits is one pass, and a command that soon exits starts none.
	settleTime = time.Second
	// retryTime is how long a server that has failed is left alone, unless the user asks for an index.
	retryTime = 10 * time.Minute
)

// A worker keeps the pass of one project up with its snapshots.
type worker struct {
	*crew
	pass   *compiler.Pass
	idle   *time.Timer
	logged sync.Map // of warnings

	mu       sync.Mutex
	latest   *graph.Snapshot
	busy     bool                 // a goroutine is catching up with latest
	failed   map[string]time.Time // by language
	warnings map[string][]string  // by their source
}

func newWorker(c *crew, pass *compiler.Pass, idle *time.Timer) *worker {
	return &worker{crew: c, pass: pass, idle: idle, failed: map[string]time.Time{}, warnings: map[string][]string{}}
}

func (w *worker) follow(base *graph.Snapshot) {
	w.mu.Lock()
	start := w.latest != base && !w.busy
	w.latest, w.busy = base, w.busy || start
	w.mu.Unlock()
	if start {
		w.Start(w.catchUp)
	}
}

func (w *worker) catchUp() {
	for again := true; again; {
		select {
		case <-time.After(settleTime):
		case <-w.Life.Done():
			return
		}
		w.mu.Lock()
		maps.DeleteFunc(w.failed, func(_ string, at time.Time) bool { return time.Since(at) > retryTime })
		base, skip := w.latest, slices.Collect(maps.Keys(w.failed))
		w.mu.Unlock()

		unfinished := w.ask(w.Life, base, compiler.AskOptions{Skip: skip})
		for _, warning := range w.allWarnings() {
			if _, again := w.logged.LoadOrStore(warning, nil); !again {
				slog.Warn(warning)
			}
		}

		w.mu.Lock()
		again = unfinished || w.latest != base
		w.busy = again
		w.mu.Unlock()
	}
}

// ask reports whether a server was still answering when the time of the pass was up.
func (w *worker) ask(ctx context.Context, base *graph.Snapshot, opts compiler.AskOptions) (unfinished bool) {
	errs := w.pass.Ask(ctx, base, opts)
	if ctx.Err() != nil {
		return false
	}
	w.mu.Lock()
	maps.DeleteFunc(w.failed, func(language string, _ time.Time) bool { return !slices.Contains(opts.Skip, language) })
	for _, err := range errs {
		if failure, ok := errors.AsType[*compiler.ServerError](err); ok && failure.Unfinished {
			unfinished = true
		} else if ok {
			w.failed[failure.Language] = time.Now()
		}
	}
	w.mu.Unlock()
	if len(opts.Skip) == 0 || len(errs) > 0 { // Otherwise the warnings of those skipped still hold.
		w.warn("servers", errs)
	}
	return unfinished
}

func (w *worker) importIndexes(base *graph.Snapshot, again bool) {
	w.warn("indexes", w.pass.Import(base, again))
}

// warn replaces the warnings of a source.
func (w *worker) warn(source string, errs []error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	var texts []string
	for _, err := range errs {
		text := err.Error()
		if errors.Is(err, compiler.ErrUntrusted) {
			text += "; `trace trust` changes that"
		}
		texts = append(texts, text)
	}
	w.warnings[source] = texts
}

func (w *worker) allWarnings() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(w.warnings))...)))
}
