package compiler

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/lsp"
	"github.com/trace/trace/core/internal/scip"
)

// A ServerError tells of a language server that is missing, has crashed or hangs.
type ServerError struct {
	Language string
	Err      error
	// Unfinished says that it was answering when the time was up. The next Ask goes on from there.
	Unfinished bool
}

func (e *ServerError) Error() string {
	if e.Unfinished {
		return fmt.Sprintf("the language server for %s has not finished, and goes on from there next time", e.Language)
	}
	return fmt.Sprintf("the language server for %s failed, so those calls may stay unresolved: %v", e.Language, e.Err)
}

func (e *ServerError) Unwrap() error { return e.Err }

// AskOptions narrow or widen one [Pass.Ask].
type AskOptions struct {
	// Again asks about the files that have answers too.
	Again bool
	// Skip names the languages whose servers are left alone.
	Skip []string
}

// Ask has language servers resolve the open sites of the files that are new, or that or whose imports have changed.
// It starts only those that have something to answer, and ends them. What they answered is kept, whatever the errors.
// s must come from an index, not from Apply.
func (p *Pass) Ask(ctx context.Context, s *graph.Snapshot, opts AskOptions) (errs []error) {
	o := p.options.LSP
	if o == nil {
		return nil
	} else if !p.options.Trusted {
		return []error{fmt.Errorf("no language server is started: %w", ErrUntrusted)}
	}
	p.asking.Lock()
	defer p.asking.Unlock()
	timeout := orDefault(o.Timeout, defaultTimeout)
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, fmt.Errorf("it had not finished after %v", timeout))
	defer cancel()

	servers, known := o.servers(s), p.lsp.read().Records
	errs = make([]error, len(servers))
	var running errgroup.Group
	running.SetLimit(orDefault(o.Concurrent, 2))
	for i, server := range servers {
		a := &asker{Pass: p, server: server, snapshot: s, modules: map[string]uint64{}, files: map[string]located{}}
		if due := a.due(known, opts.Again); len(due) > 0 && !slices.Contains(opts.Skip, server.language) {
			running.Go(func() error {
				waited := ctx.Err() != nil // for its turn
				if err := a.askAbout(ctx, due); err != nil {
					errs[i] = &ServerError{server.language, err, ctx.Err() != nil && (a.answered || waited)}
				}
				return nil
			})
		}
	}
	_ = running.Wait() // Each has noted its own error.
	return slices.DeleteFunc(errs, func(err error) bool { return err == nil })
}

// An asker puts the questions of one pass to one server.
type asker struct {
	*Pass
	server   server
	snapshot *graph.Snapshot
	answered bool               // about some file
	modules  map[string]uint64  // memoizes moduleSum
	files    map[string]located // memoizes fileAt
}

func (a *asker) due(known map[string]*record, again bool) (due []*link.File) {
	program := a.snapshot.Program()
	isGone := func(c content) bool { return c.unitIn(program) == nil }
	for _, path := range a.snapshot.Checkout().Paths {
		f, r := program.File(path), known[path]
		if f == nil || !a.server.reads(f) || !hasOpenSites(f) {
			continue
		}
		if again || r == nil || r.Sum != sumOf(f.Unit) || r.Context != a.context(f) || slices.ContainsFunc(r.Targets, isGone) {
			due = append(due, f)
		}
	}
	return due
}

// context digests the server, the file's own module, those that it imports, and which of its sites are open.
func (a *asker) context(f *link.File) uint64 {
	sum := facts.Hash(fmt.Sprint(a.server.Command, a.server.Args, a.server.Initialization)) + a.moduleSum(f.Module)
	for _, imported := range f.Links.Imports {
		sum += a.moduleSum(imported.Module)
	}
	for i, t := range f.Links.Targets {
		if t.Key.IsOpen() {
			sum += uint64(t.Key) * uint64(len(f.Links.SitesOf(i)))
		}
	}
	return sum
}

func (a *asker) moduleSum(module string) uint64 {
	sum, ok := a.modules[module]
	if !ok {
		for _, u := range a.snapshot.Program().Units(module) {
			sum += sumOf(u)
		}
		a.modules[module] = sum
	}
	return sum
}

// saveInterval is how often a long pass makes its answers so far known.
const saveInterval = 5 * time.Second

func (a *asker) askAbout(ctx context.Context, files []*link.File) error {
	client, err := lsp.Start(ctx, lsp.Options{
		Site: a.site, Command: a.server.Command, Args: a.server.Args, Initialization: a.server.Initialization,
		Patience: orDefault(a.server.Timeout, 30*time.Second), TellsStatus: a.server.tellsStatus,
	})
	if err != nil {
		return err
	}
	defer client.Close()
	learned, saved := map[string]*record{}, time.Now()
	save := func() error {
		defer clear(learned)
		saved = time.Now()
		return a.lsp.edit(func(p *pages) {
			maps.Copy(p.Records, learned)
			maps.DeleteFunc(p.Records, func(path string, _ *record) bool { return !a.snapshot.Checkout().Has(path) })
		})
	}
	for i := 0; i < len(files) && err == nil; i++ {
		var r *record
		if r, err = a.askAboutFile(client, files[i]); r != nil {
			learned[files[i].Path], a.answered = r, true
		}
		if err == nil && time.Since(saved) > saveInterval {
			err = save()
		}
	}
	if len(learned) > 0 {
		err = errors.Join(err, save())
	}
	return err
}

// askAboutFile returns no record for a file that has changed meanwhile.
func (a *asker) askAboutFile(client *lsp.Client, f *link.File) (*record, error) {
	text := textOf(a.snapshot, f.Unit)
	if text == nil {
		return nil, nil
	}
	uri, sites := lsp.URI(filepath.Join(a.site.Dir, f.Path)), openSites(f, text)
	if err := client.Open(uri, languageID(f), text.String()); err != nil {
		return nil, err
	}
	answers := make([][]lsp.Location, len(sites))
	var questions errgroup.Group
	questions.SetLimit(orDefault(a.options.LSP.InFlight, 100))
	for i, s := range sites {
		questions.Go(func() (err error) {
			answers[i], err = client.Definitions(uri, lsp.Position{Line: int(s.Line) - 1, Character: width(s.before, scip.UTF16)})
			return err
		})
	}
	if err := questions.Wait(); err != nil {
		return nil, err
	}
	r := &record{Sum: sumOf(f.Unit), Context: a.context(f)}
	for i, s := range sites {
		r.addAll(s, a.targets(answers[i]))
	}
	return r, client.CloseFile(uri)
}

// targets returns the symbols at locations, with the zero Decl for a library's. If any is neither, it returns none.
func (a *asker) targets(locations []lsp.Location) (targets []link.Decl) {
	for _, l := range locations {
		var d link.Decl
		file := a.fileAt(l.URI)
		if file.unit != nil {
			d = definedAt(a.snapshot, file.unit, l.Line, l.Character, scip.UTF16)
		}
		if d.Unit == nil && !file.isLibrary {
			return nil
		}
		targets = append(targets, d)
	}
	return targets
}

// A located file is a source of the project, a library's, or neither: build output may stand for the project's own code.
type located struct {
	unit      *link.Unit
	isLibrary bool
}

func (a *asker) fileAt(uri string) located {
	file, known := a.files[uri]
	if known {
		return file
	}
	if path, err := filepath.EvalSymlinks(lsp.Path(uri)); err == nil && filepath.IsAbs(path) {
		rel, inside := relativeTo(a.site.Dir, path)
		if f := a.snapshot.Program().File(rel); inside && f != nil {
			file.unit = f.Unit
		} else {
			file.isLibrary = !inside || slices.ContainsFunc(strings.Split(rel, "/"), isPackageFolder)
		}
	}
	a.files[uri] = file
	return file
}

func isPackageFolder(name string) bool {
	return name == "node_modules" || name == "site-packages" || name == "vendor"
}

// relativeTo returns an absolute path as a snapshot names it, and whether it lies in root.
func relativeTo(root, path string) (string, bool) {
	rel, err := filepath.Rel(root, path)
	return filepath.ToSlash(rel), err == nil && filepath.IsLocal(rel)
}
