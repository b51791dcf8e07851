package semantic

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/embed"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/ai"
	"github.com/trace/trace/server/internal/project"
	"github.com/trace/trace/server/internal/tool"
)

// Follow embeds a session's project in the background, and then each edit to it, until stop is called.
func Follow(session *tool.Session, p *project.Project) (stop func()) {
	if !session.Settings.AI.Embeds() {
		return func() {}
	}
	ctx, stop := context.WithCancel(context.Background())
	go p.Follow(ctx, func(s *graph.Snapshot) {
		if v, err := Of(session); err == nil { // The next search meets any error again.
			v.want(s)
		}
	})
	return stop
}

// want has the worker embed a snapshot, unless the provider has just failed.
func (v *Vectors) want(s *graph.Snapshot) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.wanted != nil || time.Now().After(v.retryAt) && v.crew.Start(v.work) {
		v.wanted = s
	}
}

// work embeds what is wanted, and turns to a newer snapshot between two batches.
func (v *Vectors) work() {
	// step tells the waiters to look, and returns what to embed now. With done, s is not that.
	step := func(s *graph.Snapshot, done bool) *graph.Snapshot {
		v.mu.Lock()
		defer v.mu.Unlock()
		if done && v.wanted == s {
			v.wanted = nil
		}
		close(v.changed)
		v.changed = make(chan struct{})
		v.idle.Reset(idleTime)
		return v.wanted
	}
	for s := step(nil, false); s != nil; {
		batch := cmp.Or(int(v.batch.Load()), embed.DefaultBatch*v.session.Load().Settings.AI.Concurrency)
		whole, started := true, false
		err := v.index.Update(v.crew.Life, s, embed.UpdateOptions{Batch: batch, Progress: func(embed.Coverage) bool {
			if started {
				v.fail(nil)
			}
			whole, started = step(s, false) == s || !started, true // One batch at least, however fast the edits come.
			return whole
		}})
		if err != nil && !errors.Is(err, context.Canceled) {
			slog.Warn("embedding has stopped", "model", v.model, "error", v.session.Load().Redactor().Text(err.Error()))
		}
		if err != nil {
			v.fail(err)
			for s != nil {
				s = step(s, true)
			}
			return
		}
		s = step(s, whole)
	}
}

// pause is how long a provider that has failed is left alone.
const pause = 30 * time.Second

// fail begins a pause, or with nil ends one.
func (v *Vectors) fail(err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.failure, v.retryAt = err, (time.Time{}); err != nil {
		v.retryAt, v.vector = time.Now().Add(pause), nil
	}
}

// state returns whether the worker runs, what is closed when that may change, and the failure that it is paused for.
func (v *Vectors) state() (running bool, changed <-chan struct{}, failure error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if time.Now().Before(v.retryAt) {
		failure = v.failure
	}
	return v.wanted != nil, v.changed, failure
}

// await has a snapshot embedded on all processors, for as long after the start as patience gives for the coverage so far.
func (v *Vectors) await(ctx context.Context, s *graph.Snapshot, start time.Time, patience func(embed.Coverage) time.Duration) (embed.Coverage, error) {
	v.waiters.Add(1)
	defer v.waiters.Add(-1)
	defer standBy(ctx)()
	for asked := false; ; asked = true {
		running, changed, failure := v.state()
		c, err := v.index.Coverage(ctx, s)
		if err != nil || c.Done == c.Total {
			return c, err
		} else if asked && !running {
			return c, failure
		} else if !asked {
			v.want(s)
			continue
		}
		left := patience(c) - time.Since(start)
		if left <= 0 {
			return c, nil
		}
		if !v.reportDownload(ctx) {
			project.Report(ctx, core.Progress{Phase: "embedding", Done: c.Done, Total: c.Total})
		}
		select {
		case <-changed:
		case <-time.After(min(left, 200*time.Millisecond)):
		case <-ctx.Done():
			return c, ctx.Err()
		}
	}
}

func (v *Vectors) reportDownload(ctx context.Context) (isDownloading bool) {
	received, size := v.downloading()
	if size > 0 {
		project.Report(ctx, core.Progress{Phase: "downloading the model, MB", Done: received, Total: size})
	}
	return size > 0
}

// Complete embeds a snapshot, and waits for that no longer than given. It tries a provider that has just failed, too.
func (v *Vectors) Complete(ctx context.Context, s *graph.Snapshot, batch int, wait time.Duration) error {
	v.fail(nil)
	ai.Resume(v.session.Load())
	v.batch.Store(int32(batch))
	start, patience := time.Now(), func(embed.Coverage) time.Duration { return wait }
	c, err := v.await(ctx, s, start, patience)
	if err != nil || c.Done < c.Total {
		return err
	}
	// Stored vectors are of use only if the model still gives their like.
	vector, err := provider{v}.Query(ctx, "dimensions")
	if err == nil {
		_, _, err = v.index.Meaning(ctx, s, vector)
	}
	if err == nil {
		_, err = v.await(ctx, s, start, patience)
	} else if !errors.Is(err, context.Canceled) {
		v.fail(err)
	}
	return err
}
