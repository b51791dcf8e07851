// Package parsers parses source code with tree-sitter grammars compiled to
// WebAssembly, without cgo.
package parsers

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"
	"unsafe"

	"github.com/klauspost/compress/zstd"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

// Errors that cost one file. The Parser stays usable after them.
var (
	ErrTimeout = errors.New("parsing took too long")
	ErrMemory  = errors.New("parsing needs too much memory")
)

// Options configure a Runtime. The zero value gives good defaults.
type Options struct {
	CacheDir    string        // keeps compiled grammars between runs; none if empty
	Timeout     time.Duration // for one file
	MemoryLimit int           // in bytes, for one file
}

// A Runtime holds compiled grammars. It is safe for concurrent use.
type Runtime struct {
	options Options
	engine  func() wazero.Runtime
	modules sync.Map
}

type deadlineKey struct{}

// NewRuntime returns a Runtime, which costs nothing until a grammar is used.
func NewRuntime(options Options) *Runtime {
	if options.Timeout <= 0 {
		options.Timeout = 10 * time.Second
	}
	if options.MemoryLimit <= 0 {
		options.MemoryLimit = 512 << 20
	}
	return &Runtime{options: options, engine: sync.OnceValue(func() wazero.Runtime {
		config := wazero.NewRuntimeConfig().WithMemoryLimitPages(uint32(options.MemoryLimit >> 16))
		if options.CacheDir != "" {
			if cache, err := wazero.NewCompilationCacheWithDir(options.CacheDir); err == nil {
				config = config.WithCompilationCache(cache)
			}
		}
		engine := wazero.NewRuntimeWithConfig(context.Background(), config)
		tick := api.GoFunc(func(ctx context.Context, stack []uint64) {
			if time.Now().After(ctx.Value(deadlineKey{}).(time.Time)) {
				panic(ErrTimeout)
			}
			stack[0] = 0
		})
		_, _ = engine.NewHostModuleBuilder("env").NewFunctionBuilder().
			WithGoFunction(tick, nil, []api.ValueType{api.ValueTypeI32}).Export("tick").Instantiate(context.Background())
		return engine
	})}
}

// Close frees the compiled grammars.
func (r *Runtime) Close() error { return r.engine().Close(context.Background()) }

// Prepare compiles a grammar ahead of its first use.
func (r *Runtime) Prepare(ctx context.Context, g *Grammar) error {
	_, err := r.compiled(ctx, g)
	return err
}

func (r *Runtime) compiled(ctx context.Context, g *Grammar) (wazero.CompiledModule, error) {
	once, _ := r.modules.LoadOrStore(g, sync.OnceValues(func() (wazero.CompiledModule, error) {
		wasm, err := zstd.DecodeTo(nil, g.module)
		if err != nil {
			return nil, err
		}
		return r.engine().CompileModule(context.WithoutCancel(ctx), wasm)
	}))
	return once.(func() (wazero.CompiledModule, error))()
}

// A Parser parses one file at a time, on one goroutine at a time.
type Parser struct {
	runtime   *Runtime
	instances map[*Grammar]*instance
}

type instance struct {
	api.Module
	vocabulary
	reserve, parse api.Function
}

// NewParser returns a Parser for any of the grammars.
func (r *Runtime) NewParser() *Parser { return &Parser{r, map[*Grammar]*instance{}} }

// Close frees the Parser's memory.
func (p *Parser) Close() error {
	for _, in := range p.instances {
		_ = in.Close(context.Background())
	}
	clear(p.instances)
	return nil
}

// Parse returns the tree of src, valid until the next Parse or Close.
func (p *Parser) Parse(ctx context.Context, g *Grammar, src []byte) (*Tree, error) {
	in := p.instances[g]
	if in == nil {
		compiled, err := p.runtime.compiled(ctx, g)
		if err != nil {
			return nil, err
		}
		module, err := p.runtime.engine().InstantiateModule(ctx, compiled, wazero.NewModuleConfig().WithName("").WithStartFunctions("_initialize"))
		if err != nil {
			return nil, err
		}
		in = &instance{Module: module, reserve: module.ExportedFunction("reserve_source"), parse: module.ExportedFunction("parse_source")}
		at, err := module.ExportedFunction("describe").Call(ctx)
		if err != nil {
			return nil, err
		}
		d := uint32(at[0])
		for i := range in.word(d) {
			named, _ := in.Memory().ReadByte(in.word(d+8) + 3*i + 1)
			in.kinds, in.named = append(in.kinds, in.text(in.word(in.word(d+4)+4*i))), append(in.named, named != 0)
		}
		in.kinds, in.named, in.fields = append(in.kinds, "ERROR"), append(in.named, true), []string{""}
		for i := range in.word(d + 12) {
			in.fields = append(in.fields, in.text(in.word(in.word(d+16)+4*i+4)))
		}
		p.instances[g] = in
	}
	ctx = context.WithValue(ctx, deadlineKey{}, time.Now().Add(p.runtime.options.Timeout))
	at, err := in.reserve.Call(ctx, uint64(len(src)))
	if err == nil && (at[0] == 0 || !in.Memory().Write(uint32(at[0]), src)) {
		err = ErrMemory
	}
	if err == nil {
		at, err = in.parse.Call(ctx, uint64(len(src)))
	}
	if err != nil {
		_ = in.Close(ctx)
		delete(p.instances, g)
		return nil, fmt.Errorf("parse %s: %w", g.name, err)
	}
	result := uint32(at[0])
	raw, _ := in.Memory().Read(in.word(result), in.word(result+4)*16)
	return &Tree{in.vocabulary, unsafe.Slice((*record)(unsafe.Pointer(&raw[0])), len(raw)/16), src, in.word(result+8) != 0}, nil
}

func (in *instance) word(at uint32) uint32 {
	v, _ := in.Memory().ReadUint32Le(at)
	return v
}

func (in *instance) text(at uint32) string {
	var s []byte
	for ; ; at++ {
		c, _ := in.Memory().ReadByte(at)
		if c == 0 {
			return string(s)
		}
		s = append(s, c)
	}
}
