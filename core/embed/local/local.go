// Package local runs embedding models within the process, without cgo: BERT encoders such as
// all-MiniLM-L6-v2, and static (model2vec) ones. It reads safetensors weights and WordPiece
// tokenizers, from a folder or from the Hugging Face hub.
package local

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// DefaultModel has 384 dimensions, takes 91 MB and is under the Apache 2.0 licence.
const DefaultModel = "sentence-transformers/all-MiniLM-L6-v2"

// Options choose a model.
type Options struct {
	// Model is an absolute path of a folder, or a name on the hub. Empty means DefaultModel.
	Model string
	Hub   Hub
}

// A Model is an embed.Embedder. It is downloaded and loaded when it is first used. It is safe for concurrent use.
type Model struct {
	options Options
	// life bounds the loading, which goes on when the call that began it gives up.
	life           context.Context
	end            context.CancelFunc
	received, size atomic.Int64

	mu      sync.Mutex
	attempt *attempt
}

// An attempt to load has its results once done is closed.
type attempt struct {
	done   chan struct{}
	loaded *loaded
	err    error
}

// New returns a model, and reads nothing yet.
func New(options Options) *Model {
	m := &Model{options: options}
	m.options.Model = cmp.Or(options.Model, DefaultModel)
	m.life, m.end = context.WithCancel(context.Background())
	return m
}

// Model returns the name on the hub, or a folder with the size and time of its weights.
func (m *Model) Model() string {
	if name := m.options.Model; filepath.IsAbs(name) {
		if info, err := os.Stat(filepath.Join(weightsFolder(name), weightsFile)); err == nil {
			return fmt.Sprintf("%s@%x-%x", name, info.Size(), info.ModTime().UnixNano())
		}
	}
	return m.options.Model
}

// Downloading returns how far a download is, in bytes. The size is zero if there is none, and negative until the hub has answered.
func (m *Model) Downloading() (received, size int64) { return m.received.Load(), m.size.Load() }

// Close ends a download, and frees the model.
func (m *Model) Close() error {
	m.mu.Lock()
	m.end()
	a := m.attempt
	m.mu.Unlock()
	if a != nil {
		if <-a.done; a.loaded != nil {
			return a.loaded.weights.Close()
		}
	}
	return nil
}

// load returns the model. After a failure the next call tries again.
func (m *Model) load(ctx context.Context) (*loaded, error) {
	m.mu.Lock()
	a := m.attempt
	if err := m.life.Err(); err != nil {
		m.mu.Unlock()
		return nil, err
	} else if a == nil {
		a = &attempt{done: make(chan struct{})}
		m.attempt = a
		go m.try(a)
	}
	m.mu.Unlock()
	select {
	case <-a.done:
		return a.loaded, a.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (m *Model) try(a *attempt) {
	defer close(a.done)
	name, folder := m.options.Model, m.options.Model
	if !filepath.IsAbs(name) {
		folder, a.err = m.options.Hub.fetch(m.life, name, func(received, size int64) { m.received.Store(received); m.size.Store(size) })
	}
	if a.err == nil {
		a.loaded, a.err = readFolder(folder, name)
	}
	if a.err != nil {
		a.err = fmt.Errorf("the model %s: %w", name, a.err)
		m.mu.Lock()
		defer m.mu.Unlock()
		m.attempt = nil
	}
}

// Query returns the vector of a question.
func (m *Model) Query(ctx context.Context, text string) ([]float32, error) {
	l, err := m.load(ctx)
	if err != nil {
		return nil, err
	}
	vectors := make([][]float32, 1)
	err = l.encode(ctx, [][]int32{l.tokens(l.queryPrompt + text)}, vectors)
	return vectors[0], err
}

// passTokens is the size of a pass that makes up for reading the weights, and still fits the processor's cache.
const passTokens = 160

// Documents returns a vector for each text. What lies past the model's longest input is left out.
func (m *Model) Documents(ctx context.Context, texts []string) ([][]float32, error) {
	l, err := m.load(ctx)
	if err != nil {
		return nil, err
	}
	tokens, vectors := make([][]int32, len(texts)), make([][]float32, len(texts))
	passes, ctx := errgroup.WithContext(ctx)
	passes.SetLimit(cmp.Or(paceOf(ctx).Threads, runtime.GOMAXPROCS(0)))
	first, count := 0, 0
	for i, text := range texts {
		tokens[i] = l.tokens(l.documentPrompt + text)
		if count += len(tokens[i]); count >= passTokens || i == len(texts)-1 {
			some, theirs := tokens[first:i+1], vectors[first:i+1]
			passes.Go(func() error { return l.encode(ctx, some, theirs) })
			first, count = i+1, 0
		}
	}
	return vectors, passes.Wait()
}

// A Pace keeps a model out of the way of other work.
type Pace struct {
	// Threads is the most that work at once. Zero means one for each processor.
	Threads int
	// Yield is called by each about once a millisecond, and may block.
	Yield func()
}

type paceKey struct{}

// WithPace returns a context whose calls keep to a pace.
func WithPace(ctx context.Context, pace Pace) context.Context {
	return context.WithValue(ctx, paceKey{}, pace)
}

func paceOf(ctx context.Context) Pace {
	pace, _ := ctx.Value(paceKey{}).(Pace)
	if pace.Yield == nil {
		pace.Yield = func() {}
	}
	return pace
}
