package routes

import (
	"cmp"
	"context"
	"log/slog"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/sieve"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

// A Result is what the passes of one language found. It is shared between snapshots, and must not be changed.
type Result struct {
	Routes []Route
	// Runs has the framework that runs each symbol, in a route or not.
	Runs map[graph.Key]string
	// Frameworks are those that were seen to be used.
	Frameworks []string
	value.Exploration
}

// A Route is one method and path.
type Route struct {
	Framework, Method, Path string
	Handler                 Step
	Middleware              []Step
	// In is the symbol that registers it, at Line.
	In   link.Decl
	Line int
	// IsUnmounted is set if its router was not seen to be served.
	IsUnmounted bool
}

// A Step is a handler or a middleware.
type Step struct {
	Name string
	// Note tells why a method that a route names has no Decl.
	Note string
	// Decl is the symbol, or for a function without a name the one around it. It is zero for a library's.
	Decl link.Decl
	// Line and LastLine span a function without a name.
	Line, LastLine int
}

// Find returns the result of each language whose files use a framework.
func Find(ctx context.Context, s *graph.Snapshot) (results []*Result, err error) {
	var seeds []seed
	for _, chunk := range s.Chunks() {
		seeds = append(seeds, seedsOf.Of(chunk)...)
	}
	slices.SortFunc(seeds, func(a, b seed) int {
		return cmp.Or(strings.Compare(a.pass.Language.Name, b.pass.Language.Name), strings.Compare(a.path, b.path), strings.Compare(a.pass.Name, b.pass.Name))
	})
	for len(seeds) > 0 {
		end := slices.IndexFunc(seeds, func(other seed) bool { return other.pass.Language != seeds[0].pass.Language })
		if end < 0 {
			end = len(seeds)
		}
		result, err := findOnce(ctx, s, seeds[:end])
		if err != nil {
			return nil, err
		}
		results, seeds = append(results, result), seeds[end:]
	}
	return results, nil
}

// HasSeeds reports whether any file uses a framework.
func HasSeeds(s *graph.Snapshot) bool {
	return slices.ContainsFunc(s.Chunks(), func(chunk *sieve.Chunk) bool { return seedsOf.Of(chunk) != nil })
}

// A memory is a result with the state of the project that it was last known to hold for.
type memory struct {
	*Result
	seeds  []seed
	chunks sieve.Chunks
	paths  []string
}

// memoryKey is where it is kept: on its first seed, as it holds no longer than that file does.
type memoryKey struct{}

func findOnce(ctx context.Context, s *graph.Snapshot, seeds []seed) (*Result, error) {
	kept := &s.Program().File(seeds[0].path).Derived
	now := memory{seeds: seeds, chunks: s.Chunks(), paths: s.Checkout().Paths}
	if before, ok := kept.Load(memoryKey{}); ok && before.(memory).holdsFor(now) {
		now.Result = before.(memory).Result
	} else {
		var err error
		if now.Result, err = explore(ctx, s, seeds); err != nil {
			return nil, err
		}
	}
	if !now.IsStale {
		kept.Store(memoryKey{}, now)
	}
	return now.Result, nil
}

func (m memory) holdsFor(now memory) bool {
	if !slices.Equal(m.seeds, now.seeds) || len(m.chunks) != len(now.chunks) || !slices.Equal(m.paths, now.paths) {
		return false
	}
	for i, chunk := range now.chunks {
		if old := m.chunks[i]; old != chunk && !slices.EqualFunc(old.Files, chunk.Files, func(a, b *link.File) bool { return a == b || !m.dependsOn(a) && !m.dependsOn(b) }) {
			return false
		}
	}
	return true
}

func (m memory) dependsOn(f *link.File) bool {
	return f != nil && (m.Read[f.Path] || m.IsOpenEnded && wordlist.Has(m.seeds[0].pass.Language.dialects, f.Dialect) ||
		slices.ContainsFunc(f.Links.Targets, func(t link.Target) bool { return m.Carriers[graph.Key(t.Key)] }))
}

func explore(ctx context.Context, s *graph.Snapshot, seeds []seed) (result *Result, err error) {
	defer func() { // Usages and impact ask for routes too, and must outlive a fault here.
		if fault := recover(); fault != nil {
			slog.ErrorContext(ctx, "finding routes failed", "language", seeds[0].pass.Language.Name, "fault", fault, "stack", string(debug.Stack()))
			result = &Result{Exploration: value.Exploration{IsCut: true, IsOpenEnded: true}}
		}
	}()
	var files []graph.Symbol
	for _, seed := range seeds {
		if file, _ := s.File(seed.path); !seed.pass.goesByFiles() {
			files = append(files, file)
		}
	}
	var last *host
	err = value.Explore(ctx, s, files, func(m *value.Machine) value.Host {
		last = newHost(m, s, seeds)
		return last
	})
	if err != nil {
		return nil, err
	}
	last.list()
	last.result.Exploration = last.Exploration
	return last.result, nil
}

// goesByFiles reports whether a pass needs no file's code, only its path and its declarations.
func (p *Pass) goesByFiles() bool { return p.methods == nil && p.annotations == nil && p.call == nil }
