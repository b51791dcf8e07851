// Package parsers parses source code with tree-sitter grammars that are compiled
// to WebAssembly, so it needs no cgo.
//
// A program has one [Runtime], and a [Parser] for each goroutine that parses.
// The grammars are in the packages under grammars.
package parsers

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"
)

// Errors of [Parser.Parse] that cost one file; the Parser stays usable.
var (
	ErrTimeout = errors.New("parsing took too long")
	ErrMemory  = errors.New("parsing needs too much memory")
)

// ErrClosed is returned once the Runtime is closed.
var ErrClosed = errors.New("the parser runtime is closed")

// Options configure a Runtime. The zero value gives good defaults.
type Options struct {
	// CacheDir keeps compiled grammars between runs; there is no cache if it is
	// empty. Processes may share it. It holds machine code, so only the user must
	// be able to write there.
	CacheDir string
	// Timeout bounds the parsing of one file. The default is 10 seconds.
	Timeout time.Duration
	// MemoryLimit bounds the bytes that parsing one file takes, besides the
	// grammar's own tables. The default is 512 MiB, and the most is 1 GiB.
	MemoryLimit int
}

// A Runtime compiles each grammar once for all of its Parsers. It is safe for
// concurrent use.
type Runtime struct {
	options Options

	busy   sync.RWMutex // held for reading by every call that uses a module
	closed bool

	mutex   sync.Mutex // guards the maps
	modules map[*Grammar]func() (*module, error)
	parsers map[*Parser]struct{}
}

// NewRuntime returns a Runtime, which costs nothing until a grammar is used.
func NewRuntime(options Options) *Runtime {
	if options.Timeout <= 0 {
		options.Timeout = 10 * time.Second
	}
	if options.MemoryLimit <= 0 {
		options.MemoryLimit = 512 << 20
	}
	options.MemoryLimit = min(options.MemoryLimit, 1<<30)
	return &Runtime{
		options: options,
		modules: map[*Grammar]func() (*module, error){},
		parsers: map[*Parser]struct{}{},
	}
}

// Prepare compiles a grammar, or loads it from the cache, ahead of its first use.
// Different grammars can be prepared concurrently.
func (r *Runtime) Prepare(ctx context.Context, grammar *Grammar) error {
	r.busy.RLock()
	defer r.busy.RUnlock()
	if err := r.usable(ctx); err != nil {
		return err
	}
	if _, err := r.module(grammar); err != nil {
		return fmt.Errorf("prepare the %s grammar: %w", grammar.name, err)
	}
	return nil
}

// Close waits for the calls in progress, then frees the grammars and all Parsers.
// Their Trees become invalid.
func (r *Runtime) Close() error {
	r.busy.Lock()
	defer r.busy.Unlock()
	r.closed = true
	var errs []error
	for parser := range r.parsers {
		errs = append(errs, parser.release())
	}
	for _, compiled := range r.modules {
		if module, err := compiled(); err == nil {
			errs = append(errs, module.close())
		}
	}
	clear(r.modules)
	return errors.Join(errs...)
}

func (r *Runtime) usable(ctx context.Context) error {
	if r.closed {
		return ErrClosed
	}
	return ctx.Err()
}

// module compiles a grammar on the first call. Compiling is brief and serves all
// callers, so no caller's context stops it.
func (r *Runtime) module(grammar *Grammar) (*module, error) {
	r.mutex.Lock()
	compiled := r.modules[grammar]
	if compiled == nil {
		compiled = sync.OnceValues(func() (*module, error) { return loadModule(grammar, r.options.CacheDir) })
		r.modules[grammar] = compiled
	}
	r.mutex.Unlock()
	return compiled()
}
