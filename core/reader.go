package core

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/store"
	"github.com/trace/trace/core/lang"
	parsers "github.com/trace/trace/parsers-wasm"
)

// A reader turns files into hashes and facts. It is safe for concurrent use.
type reader struct {
	languages []*lang.Language
	dialects  map[string]*dialect // by extension
	workers   int
	shop      *workshop
}

type dialect struct {
	*lang.Dialect
	language *lang.Language
	// salt is hashed before a file's text: it is all else that the facts depend on.
	salt []byte
}

func (d *dialect) source(path string, f *facts.File) link.Source {
	return link.Source{Path: path, Dialect: d.Name, Label: d.Label, Rules: d.language.Rules, Facts: f}
}

func newReader(o Options) *reader {
	r := &reader{languages: o.Languages, dialects: map[string]*dialect{}, workers: o.Workers, shop: workshopFor(o.DataDir)}
	for _, language := range o.Languages {
		for i := range language.Dialects {
			d := &dialect{Dialect: &language.Dialects[i], language: language}
			d.salt = fmt.Appendf(nil, "%s %s %d\x00", d.Name, d.Grammar.Version(), facts.Version)
			for _, extension := range d.Extensions {
				r.dialects[extension] = cmp.Or(r.dialects[extension], d)
			}
		}
	}
	return r
}

// dialectOf returns nil for a file that is not a source.
func (r *reader) dialectOf(file string) *dialect {
	extension := path.Ext(file)
	return cmp.Or(r.dialects[path.Base(file)], r.dialects[extension], r.dialects[strings.ToLower(extension)])
}

func (r *reader) isManifest(file string) bool {
	return slices.ContainsFunc(r.languages, func(l *lang.Language) bool { return l.Rules.IsManifest != nil && l.Rules.IsManifest(file) })
}

// A job is a file to read.
type job struct {
	files.File
	dialect *dialect
	old     *entry

	entry  *entry      // nil if the file has vanished
	facts  *facts.File // set if it is a source that changed
	done   bool        // entry and facts are final
	parsed bool
	retry  bool // it was unreadable for a reason that may pass
}

func (j *job) finished() bool { return j.done }

// A batch is jobs to run side by side.
type batch struct {
	volume files.Volume
	jobs   []*job
	known  map[store.Key]*facts.File
	// parse says whether to finish the sources whose facts are not known, or only to hash them.
	parse bool
	done  func(*job) // may be nil
}

func (r *reader) run(ctx context.Context, b batch) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	if b.parse && len(b.jobs) > 1 {
		r.schedule(ctx, b.jobs)
	}
	var next atomic.Int64
	var running sync.WaitGroup
	for range min(r.workers, len(b.jobs)) {
		running.Go(func() {
			w := r.shop.hire()
			defer r.shop.release(w, len(b.jobs))
			for i := next.Add(1) - 1; i < int64(len(b.jobs)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				if err := r.examine(ctx, w, &b, b.jobs[i]); err != nil {
					fail(err)
				} else if b.done != nil {
					b.done(b.jobs[i])
				}
			}
		})
	}
	running.Wait()
	return context.Cause(ctx)
}

// schedule starts to compile the grammars, and orders the jobs: first those that need
// none, to be done meanwhile, then the largest, so that the workers finish together.
func (r *reader) schedule(ctx context.Context, jobs []*job) {
	started := map[*parsers.Grammar]bool{}
	for _, j := range jobs {
		if d := j.dialect; d != nil && !started[d.Grammar] {
			started[d.Grammar] = true
			go func() { _ = r.shop.runtime.Prepare(ctx, d.Grammar) }() // a worker meets the same error
		}
	}
	slices.SortFunc(jobs, func(a, b *job) int {
		switch {
		case a.dialect == nil && b.dialect != nil:
			return -1
		case a.dialect != nil && b.dialect == nil:
			return 1
		}
		return cmp.Compare(b.Stamp.Size, a.Stamp.Size)
	})
}

// examine does one job. It fails only for a reason that is not the file's.
func (r *reader) examine(ctx context.Context, w *worker, b *batch, j *job) error {
	raw, err := b.volume.Read(j.Path, w.buffer)
	if j.entry, j.done = nil, true; err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			j.entry, j.retry = skipped(j.Path, false, files.Reason(err)), !errors.Is(err, fs.ErrPermission)
		}
		return nil
	}
	w.buffer = raw
	text := files.Decode(raw)
	e := &entry{Entry: store.Entry{Path: j.Path, Stamp: j.Stamp, Hash: j.dialect.hash(text), Skip: files.Unfit(j.Path, text)}}
	if j.entry = e; e.Skip != "" {
		return nil
	}
	if r.isManifest(j.Path) {
		e.Manifest = string(text)
	}
	if j.dialect == nil || j.old.selected() && j.old.Hash == e.Hash {
		return nil
	}
	if j.facts = b.known[e.Hash]; j.facts != nil {
		return nil
	}
	if j.done = b.parse; !b.parse {
		return nil
	}
	if err := r.shop.runtime.Prepare(ctx, j.dialect.Grammar); err != nil {
		return fmt.Errorf("cannot load the %s grammar: %w", j.dialect.Name, err)
	}
	if j.facts, err = w.extract(ctx, j.dialect, text); err != nil {
		e.Skip, e.Manifest = "not parsed: "+err.Error(), ""
	}
	j.parsed = err == nil
	return nil
}

func (d *dialect) hash(text []byte) (key store.Key) {
	h := sha256.New()
	if d != nil {
		h.Write(d.salt)
	}
	h.Write(text)
	h.Sum(key[:0])
	return key
}
