package semantic

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/trace/trace/core/embed"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/config"
)

// How long a search waits.
const (
	// firstWait is for a local model to load and for every main file to have a vector.
	firstWait = 8 * time.Second
	// editWait is for the vectors of an edit, which are at most editSize.
	editWait, editSize = 2 * time.Second, 500
	// remoteWait is for a remote provider or the hub to answer.
	remoteWait = 2 * time.Second
)

// Rank has a query ranked by how near a snapshot's symbols are to its text, or if like is set to that symbol.
// With only, words do not count. The note is set if some have no vector yet. An error says why meaning cannot be used now.
func (v *Vectors) Rank(ctx context.Context, s *graph.Snapshot, q *search.Query, like graph.Symbol, only bool) (note string, err error) {
	start := time.Now()
	if _, _, failure := v.state(); failure != nil {
		return "", failure
	}
	vector, err := v.ask(ctx, s, q.Text, like)
	if err != nil {
		return "", err
	}
	asked := time.Since(start)
	_, failure := v.await(ctx, s, start, func(c embed.Coverage) time.Duration {
		if !c.Usable {
			return firstWait
		} else if c.Total-c.Done <= editSize {
			return asked + editWait
		}
		return 0
	})
	meaning, c, err := v.index.Meaning(ctx, s, vector)
	if errors.Is(err, embed.ErrDimensions) {
		v.fail(err)
	}
	if err != nil {
		return "", err
	} else if c.Done == c.Total {
		q.Meaning, q.OnlyMeaning = meaning, only
		return "", nil
	}
	v.want(s)
	next := cmp.Or(failure, errors.New("embed_repo or `trace embed` waits for the rest"))
	note = fmt.Sprintf("%d of %d files and symbols have a vector so far", c.Done, c.Total)
	if !c.Usable && c.Done < c.Total-editSize || c.Done == 0 { // Those few would win for having one.
		return "", fmt.Errorf("%s; %w", note, next)
	}
	if q.Meaning, q.OnlyMeaning = meaning, only && 10*c.Done >= 9*c.Total; only && !q.OnlyMeaning {
		note += ", so words count too"
	}
	return fmt.Sprintf("%s; %v", note, next), nil
}

// ask returns the vector to compare with. The model has only so long to give it.
func (v *Vectors) ask(ctx context.Context, s *graph.Snapshot, question string, like graph.Symbol) (vector []float32, err error) {
	v.mu.Lock()
	if like.IsZero() && v.asked == question {
		vector = v.vector
	}
	v.mu.Unlock()
	if vector != nil {
		return vector, nil
	}
	bounded, cancel := context.WithTimeout(ctx, firstWait)
	var watching sync.WaitGroup
	defer watching.Wait()
	defer cancel()
	watching.Go(func() { v.watch(bounded, cancel) })
	if like.IsZero() {
		vector, err = provider{v}.Query(bounded, question)
	} else {
		vector, err = v.index.Vector(bounded, like)
	}
	switch received, size := v.downloading(); {
	case err == nil && like.IsZero():
		v.mu.Lock()
		v.asked, v.vector = question, vector
		v.mu.Unlock()
	case err == nil || ctx.Err() != nil:
	case size > 0:
		v.want(s)
		err = fmt.Errorf("the model is being downloaded, %d of %d MB so far; embed_repo or `trace embed` waits for it", received, size)
	case bounded.Err() != nil:
		v.want(s)
		err = fmt.Errorf("the model %s gave no answer in time", v.model)
		v.fail(err)
		v.wake()
	default:
		v.fail(err)
	}
	return vector, err
}

// wake asks again with more patience, and ends the pause if the model answers. A provider
// may give up loading a model when its caller leaves, so searches alone would never find it ready.
func (v *Vectors) wake() {
	v.crew.Start(func() {
		ctx, cancel := context.WithTimeout(v.crew.Life, pause)
		defer cancel()
		if _, err := (provider{v}).Query(ctx, "ready"); err == nil {
			v.fail(nil)
		}
	})
}

// watch reports a download while a search waits for the model, and gives up on a host that is silent.
func (v *Vectors) watch(ctx context.Context, giveUp func()) {
	isRemote := v.session.Load().Settings.AI.Provider != config.LocalProvider
	for start := time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(100 * time.Millisecond):
		}
		v.reportDownload(ctx)
		if _, size := v.downloading(); (isRemote || size < 0) && time.Since(start) >= remoteWait {
			giveUp()
		}
	}
}
