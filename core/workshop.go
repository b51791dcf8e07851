package core

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"
	"unsafe"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
	parsers "github.com/trace/trace/parsers-wasm"
)

// A workshop holds compiled grammars, and the workers that are ready for the next file.
type workshop struct {
	runtime *parsers.Runtime
	spare   chan *worker
	// dismiss leaves one spare worker, once a burst of work is over.
	dismiss *time.Timer
}

// workshops lets all indexes of a process share their grammars. It is keyed by Options.DataDir.
var workshops sync.Map

func workshopFor(dataDir string) *workshop {
	var options parsers.Options
	if dataDir != "" {
		options.CacheDir = filepath.Join(dataDir, "grammars")
	}
	s := &workshop{runtime: parsers.NewRuntime(options), spare: make(chan *worker, runtime.GOMAXPROCS(0))}
	s.dismiss = time.AfterFunc(0, func() {
		for len(s.spare) > 1 {
			_ = s.hire().parser.Close()
		}
	})
	shop, _ := workshops.LoadOrStore(dataDir, s)
	return shop.(*workshop)
}

// A worker keeps its buffers from file to file.
type worker struct {
	parser  *parsers.Parser
	builder *extract.Builder
	buffer  []byte
}

func (s *workshop) hire() *worker {
	select {
	case w := <-s.spare:
		return w
	default:
		return &worker{parser: s.runtime.NewParser(), builder: new(extract.Builder)}
	}
}

// release keeps a worker unless it has met many files or a large one, since its memory never shrinks.
func (s *workshop) release(w *worker, jobs int) {
	const largeFile = 256 << 10
	if jobs < factsBatch && cap(w.buffer) < largeFile {
		select {
		case s.spare <- w:
			if len(s.spare) > 1 {
				s.dismiss.Reset(time.Second)
			}
			return
		default:
		}
	}
	_ = w.parser.Close()
}

func (w *worker) extract(ctx context.Context, d *dialect, text []byte) (f *facts.File, err error) {
	defer func() {
		if r := recover(); r != nil {
			w.builder, err = new(extract.Builder), fmt.Errorf("the %s extractor failed: %v", d.Name, r)
		}
	}()
	tree, err := w.parse(ctx, d, text)
	if err != nil {
		return nil, err
	}
	f = w.builder.Build(tree, d.language.Extract)
	f.Sum = facts.Hash(unsafe.String(unsafe.SliceData(text), len(text))) // of the file, not of what was parsed
	return f, nil
}

func (w *worker) parse(ctx context.Context, d *dialect, text []byte) (*parsers.Tree, error) {
	if d.Mask != nil {
		text = d.Mask(text)
	}
	shown := text
	if d.Prepare != nil {
		shown = d.Prepare(text)
		defer copy(shown, text)
	}
	tree, err := w.parser.Parse(ctx, d.Grammar, shown)
	if err == nil && d.Mend != nil && tree.HasErrors() {
		if mended := d.Mend(text); mended != nil {
			tree, err = w.parser.Parse(ctx, d.Grammar, mended)
		}
	}
	if err != nil {
		line, _, _ := strings.Cut(err.Error(), "\n") // a trap comes with a stack
		return nil, errors.New(line)
	}
	return tree, nil
}

// syntaxOf is [graph.Checkout]'s Parse.
func (r *reader) syntaxOf(ctx context.Context, path, text string, isCall bool) (*syntax.Tree, error) {
	d := r.dialectOf(path)
	if d == nil || d.language.Syntax == nil {
		return nil, fmt.Errorf("%s is in a language whose bodies cannot be analysed", path)
	}
	if isCall {
		text = d.language.Syntax.Before + text + d.language.Syntax.After
	}
	w := r.shop.hire()
	defer r.shop.release(w, 1)
	w.buffer = append(w.buffer[:0], text...)
	tree, err := w.parse(ctx, d, w.buffer)
	if err != nil {
		return nil, err
	}
	return syntax.Convert(d.language.Syntax, tree, text), nil
}
