// Package semantic keeps the vectors of the projects that a process serves, and makes those that they lack in the background.
package semantic

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/embed"
	"github.com/trace/trace/core/embed/local"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/ai"
	"github.com/trace/trace/server/internal/project"
	"github.com/trace/trace/server/internal/tool"
)

// Vectors are those of one project under one model. They are safe for concurrent use.
type Vectors struct {
	crew  *crew
	model string
	index *embed.Index
	// session is the latest to use them.
	session atomic.Pointer[tool.Session]
	idle    *time.Timer
	// waiters counts the calls that wait for the worker, and batch is the size that the latest asked for.
	waiters, batch atomic.Int32

	mu sync.Mutex
	// wanted is what the worker is to embed, and nil while none runs.
	wanted *graph.Snapshot
	// changed is closed, and replaced, when the worker stores a batch or stops.
	changed chan struct{}
	// failure is why the provider is left alone until retryAt.
	failure error
	retryAt time.Time
	// asked and vector are the latest question, which each page of its hits asks again.
	asked  string
	vector []float32
}

// A crew is the Vectors of one process.
type crew struct {
	*tool.Background

	mu  sync.Mutex
	all map[string]*Vectors
}

var crews = &tool.Store[*crew]{ForRemote: true, Open: func(string) (*crew, error) {
	return &crew{Background: tool.NewBackground(), all: map[string]*Vectors{}}, nil
}}

// idleTime is how long unused vectors stay in memory.
const idleTime = 15 * time.Minute

// Of returns the vectors of a session's project, or why it has none. It loads nothing.
func Of(session *tool.Session) (*Vectors, error) {
	embedder, err := ai.Embedder(session)
	if err != nil {
		return nil, err
	}
	p, err := session.Project()
	if err != nil {
		return nil, err
	}
	s, model := session.Settings, embedder.Model()
	identity, _ := json.Marshal([]any{p.Root, model, s.AI, s.Security.SecretPatterns, session.Remote})
	key := string(identity)
	c, _ := crews.Get(session) // Opening it cannot fail.
	c.mu.Lock()
	defer c.mu.Unlock()
	v := c.all[key]
	if v == nil {
		v = &Vectors{crew: c, model: model, changed: make(chan struct{})}
		options := embed.Options{
			Embedder: provider{v}, Folder: folder(session, p), Dimensions: s.AI.EmbeddingDimensions, Rebuild: s.AI.AutoRebuild,
		}
		if s.AI.Provider != config.LocalProvider {
			options.Hide = session.Redactor().Text
		}
		v.index, c.all[key] = embed.NewIndex(options), v
		v.idle = time.AfterFunc(idleTime, func() {
			c.mu.Lock()
			defer c.mu.Unlock()
			if c.all[key] == v {
				delete(c.all, key)
			}
		})
	}
	v.session.Store(session)
	v.idle.Reset(idleTime)
	return v, nil
}

// A provider is the embedder of some Vectors. It is chosen anew for each request, so that withdrawing consent stops work under way.
type provider struct{ vectors *Vectors }

func (p provider) Model() string { return p.vectors.model }

func (p provider) current() (embed.Embedder, error) {
	e, err := ai.Embedder(p.vectors.session.Load())
	if err == nil && e.Model() != p.Model() {
		return nil, errors.New("the model was replaced while it was in use")
	}
	return e, err
}

func (p provider) Documents(ctx context.Context, texts []string) ([][]float32, error) {
	e, err := p.current()
	if err != nil {
		return nil, err
	}
	return e.Documents(paced(ctx, p.vectors.waiters.Load() > 0), texts)
}

func (p provider) Query(ctx context.Context, text string) ([]float32, error) {
	e, err := p.current()
	if err != nil {
		return nil, err
	}
	return e.Query(ctx, text)
}

// downloading returns how far the download of a local model is, as [local.Model.Downloading] does, but in megabytes.
func (v *Vectors) downloading() (received, size int) {
	e, _ := provider{v}.current()
	if model, ok := e.(*local.Model); ok {
		r, s := model.Downloading()
		return int(r / 1e6), int(min(s, (s+1e6-1)/1e6))
	}
	return 0, 0
}

// Drop deletes the vectors of the model, for every checkout of the repository.
func (v *Vectors) Drop() error {
	v.fail(nil)
	return v.index.Drop()
}

// DropAll deletes the vectors of every model, even if embeddings are off.
func DropAll(session *tool.Session, p *project.Project) error {
	if v, err := Of(session); err == nil {
		_ = v.Drop() // This frees the memory. A file that cannot be written may yet be removed.
	}
	return os.RemoveAll(folder(session, p))
}

func folder(session *tool.Session, p *project.Project) string {
	if shared := core.SharedFolder(session.Settings.DataDir, p.Root); shared != "" {
		return filepath.Join(shared, "vectors")
	}
	return ""
}
