package semantic

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	// editWait is for the vectors of an edit, which are at most editSize, and remoteWait for that of the question.
	editWait, editSize = 2 * time.Second, 500
	remoteWait         = 2 * time.Second
)

// Meaning returns how near a snapshot's symbols are to a question, or if like is set to that symbol.
// The note is set if some have no vector yet. An error says why there can be no ranking by meaning now.
func (v *Vectors) Meaning(ctx context.Context, s *graph.Snapshot, question string, like graph.Symbol) (m search.Meaning, note string, err error) {
	start := time.Now()
	if _, _, failure := v.state(); failure != nil {
		return nil, "", failure
	}
	vector, err := v.ask(ctx, s, question, like)
	if err != nil {
		return nil, "", err
	}
	_, failure := v.await(ctx, s, start, func(c embed.Coverage) time.Duration {
		if !c.Usable {
			return firstWait
		} else if c.Total-c.Done <= editSize {
			return editWait
		}
		return 0
	})
	m, c, err := v.index.Meaning(ctx, s, vector)
	switch {
	case errors.Is(err, embed.ErrDimensions):
		v.fail(err)
		return nil, "", err
	case err != nil || c.Done == c.Total:
		return m, "", err
	}
	v.want(s)
	if c.Done == 0 {
		return nil, "", cmp.Or(failure, errors.New("there are no vectors yet; embed_repo or `trace embed` makes them"))
	}
	note = fmt.Sprintf("only %d of %d files and symbols have a vector so far; ", c.Done, c.Total)
	if failure != nil {
		return m, note + failure.Error(), nil
	}
	return m, note + "embed_repo or `trace embed` waits for the rest", nil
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
	wait, isLocal := remoteWait, v.session.Load().Settings.AI.Provider == config.LocalProvider
	if isLocal {
		wait = firstWait
	}
	bounded, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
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
		v.want(s) // The worker has more patience, and a model that was only slow to load is then ready.
		err = fmt.Errorf("the model %s gave no answer within %v", v.model, wait)
		fallthrough
	default:
		v.fail(err)
	}
	return vector, err
}
