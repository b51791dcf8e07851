package parsers

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/klauspost/compress/zstd"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// A module is a grammar compiled to machine code. Each has a wazero runtime and a
// cache folder to itself, so that trouble with one leaves the others alone.
type module struct {
	engine   wazero.Runtime
	cache    wazero.CompilationCache
	compiled wazero.CompiledModule
}

// loadModule compiles a grammar, through the cache if that works. A cache that
// cannot be read or written only costs time.
func loadModule(grammar *Grammar, cacheDir string) (*module, error) {
	wasm, err := zstd.DecodeTo(nil, grammar.module)
	if err != nil {
		return nil, fmt.Errorf("decompress: %w", err)
	}
	if cacheDir != "" {
		dir := filepath.Join(cacheDir, grammar.name+"-"+grammar.version)
		if intact, err := dropDamagedEntries(dir); err == nil {
			load := compile
			if len(intact) == 0 {
				load = compileInTurn
			}
			if module, err := load(wasm, dir); err == nil {
				sealEntries(dir, intact)
				return module, nil
			}
		}
	}
	return compileInTurn(wasm, "")
}

var compiling sync.Mutex

// compileInTurn is compile for a grammar that is not cached. That takes every core and tens of
// megabytes, so grammars side by side would finish no sooner and only raise the peak of memory.
func compileInTurn(wasm []byte, cacheDir string) (*module, error) {
	compiling.Lock()
	defer compiling.Unlock()
	defer runtime.GC()
	return compile(wasm, cacheDir)
}

// startingEngine serialises the start of runtimes: wazero then finds its own
// version and keeps it in a variable, with no lock.
var startingEngine sync.Mutex

func startEngine(ctx context.Context, cacheDir string) (*module, error) {
	startingEngine.Lock()
	defer startingEngine.Unlock()
	cache := wazero.NewCompilationCache()
	if cacheDir != "" {
		var err error
		if cache, err = wazero.NewCompilationCacheWithDir(cacheDir); err != nil {
			return nil, err
		}
	}
	config := wazero.NewRuntimeConfig().WithCompilationCache(cache).WithDebugInfoEnabled(false)
	return &module{engine: wazero.NewRuntimeWithConfig(ctx, config), cache: cache}, nil
}

func compile(wasm []byte, cacheDir string) (*module, error) {
	ctx := context.Background()
	m, err := startEngine(ctx, cacheDir)
	if err != nil {
		return nil, err
	}
	// The imports of engine/host.h. wazero turns their panics into the call's error.
	_, err = m.engine.NewHostModuleBuilder("host").
		NewFunctionBuilder().WithGoFunction(api.GoFunc(tick), nil, nil).Export("tick").
		NewFunctionBuilder().WithGoFunction(api.GoFunc(outOfMemory), nil, nil).Export("out_of_memory").
		Instantiate(ctx)
	if err == nil {
		m.compiled, err = m.engine.CompileModule(experimental.WithCompilationWorkers(ctx, runtime.GOMAXPROCS(0)), wasm)
	}
	if err != nil {
		return nil, errors.Join(err, m.close())
	}
	return m, nil
}

func (m *module) close() error {
	return errors.Join(m.engine.Close(context.Background()), m.cache.Close(context.Background()))
}
