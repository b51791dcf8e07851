// Package compilers gives sessions the edges that language servers and SCIP indexes add, and keeps those current.
package compilers

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"github.com/trace/trace/core/compiler"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Upgrade is the middleware that gives a tool the snapshot with those edges. It never waits for a language server.
func Upgrade(next tool.Runner) tool.Runner {
	return func(ctx context.Context, call *tool.Call) (*answer.Answer, error) {
		if env := call.Env; env.Snapshot != nil {
			env.Snapshot = Apply(env.Session, env.Snapshot)
		}
		return next(ctx, call)
	}
}

// Apply returns a snapshot of the session's index with what is known by now, and has the rest asked for in the background.
func Apply(session *tool.Session, base *graph.Snapshot) *graph.Snapshot {
	w := workerOf(session, base)
	if w == nil {
		return base
	}
	w.importIndexes(base, false)
	w.follow(base)
	return w.pass.Apply(base)
}

// Refresh runs the indexers and the language servers, and waits for them. With force they are asked about every file.
func Refresh(ctx context.Context, session *tool.Session, base *graph.Snapshot, force bool) (upgraded *graph.Snapshot, warnings []string) {
	w := workerOf(session, base)
	if w == nil {
		return base, nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(w.Life, cancel)()
	w.warn("indexers", w.pass.RunIndexers(ctx))
	w.importIndexes(base, force)
	w.ask(ctx, base, compiler.AskOptions{Again: force})
	return w.pass.Apply(base), w.allWarnings()
}

// Warnings tells what went wrong when the session's compilers were last asked.
func Warnings(session *tool.Session, base *graph.Snapshot) []string {
	w := workerOf(session, base)
	if w == nil {
		return nil
	}
	Apply(session, base)
	return w.allWarnings()
}

// Check runs type checkers on the project of a call.
func Check(ctx context.Context, env *tool.Env, opts compiler.CheckOptions) (compiler.Report, error) {
	report, err := compiler.New(env.Project.Root, options(env.Settings, env.Project.Root)).Check(ctx, env.Snapshot, opts)
	if errors.Is(err, compiler.ErrUntrusted) {
		err = errors.New("a type checker can run the project's code, so the user must first run `trace trust` in it")
	}
	return report, err
}

// A crew is the workers of one process.
type crew struct {
	*tool.Background

	mu      sync.Mutex
	workers map[string]*worker
}

var crews = &tool.Store[*crew]{Open: func(string) (*crew, error) {
	return &crew{Background: tool.NewBackground(), workers: map[string]*worker{}}, nil
}}

// idleTime is how long an unused worker, and with it a snapshot, stays in memory.
const idleTime = 15 * time.Minute

// workerOf returns nil for a session that has no compilers. Sessions share one only if they would run the same programs.
func workerOf(session *tool.Session, base *graph.Snapshot) *worker {
	s, root := session.Settings, base.Checkout().Root
	if !s.LSP.Enabled && !s.SCIP.Enabled {
		return nil
	}
	c, _ := crews.Get(session) // Opening it cannot fail.
	identity, _ := json.Marshal([]any{root, s.Trusted, s.LSP, s.SCIP, s.Getenv("PATH"), s.Getenv("VIRTUAL_ENV")})
	key := string(identity)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.workers[key] == nil {
		c.workers[key] = newWorker(c, compiler.New(root, options(s, root)), time.AfterFunc(idleTime, func() {
			c.mu.Lock()
			defer c.mu.Unlock()
			delete(c.workers, key)
		}))
		if s.LSP.Enabled && !s.Trusted {
			c.workers[key].warn("servers", c.workers[key].pass.Ask(c.Life, base, compiler.AskOptions{}))
		}
	}
	c.workers[key].idle.Reset(idleTime)
	return c.workers[key]
}
