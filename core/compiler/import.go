package compiler

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/lsp"
	"github.com/trace/trace/core/internal/scip"
)

// maxIndexSize bounds a SCIP index, which is read whole.
const maxIndexSize = 1 << 30

// Import reads the SCIP indexes if one of them has changed, or with again in any case. It runs nothing.
// s must come from an index, not from Apply.
func (p *Pass) Import(s *graph.Snapshot, again bool) (errs []error) {
	o := p.options.SCIP
	if o == nil {
		return nil
	}
	p.importing.Lock()
	defer p.importing.Unlock()
	var paths []string
	for _, name := range slices.Sorted(maps.Keys(o.Indexers)) {
		paths = append(paths, p.indexerOutput(name))
	}
	if own := o.Path; own != "" {
		if !filepath.IsAbs(own) {
			own = filepath.Join(p.site.Dir, own)
		}
		if paths = append(paths, own); stampOf(own) == "" && !o.Optional {
			errs = append(errs, fmt.Errorf("there is no SCIP index at %s", own))
		}
	}
	source := ""
	for _, path := range paths {
		source += stampOf(path)
	}
	if source != p.scip.read().Source || again {
		records, problems := map[string]*record{}, []string(nil)
		for _, path := range slices.DeleteFunc(paths, func(path string) bool { return stampOf(path) == "" }) {
			if err := p.importIndex(s, path, records); err != nil {
				problems = append(problems, fmt.Sprintf("the SCIP index %s: %v", path, err))
			}
		}
		if err := p.scip.edit(func(p *pages) { p.Source, p.Records, p.Problems = source, records, problems }); err != nil {
			errs = append(errs, err)
		}
	}
	for _, problem := range p.scip.read().Problems {
		errs = append(errs, errors.New(problem))
	}
	return errs
}

// A document is one that describes a file as it is now.
type document struct {
	*scip.Document
	file *link.File
}

type definition struct {
	in *document // nil if the file has changed, or is not in the project
	scip.Occurrence
}

func (p *Pass) importIndex(s *graph.Snapshot, indexPath string, records map[string]*record) error {
	info, err := os.Stat(indexPath)
	if err != nil {
		return err
	} else if info.Size() > maxIndexSize {
		return errors.New("it is larger than 1 GiB")
	}
	data, err := os.ReadFile(indexPath)
	if err != nil {
		return err
	}
	index, err := scip.Read(data)
	if err != nil {
		return err
	}
	base, matched := p.baseOf(s, index, indexPath)
	if matched == 0 {
		return errors.New("it has none of the project's files")
	}
	var current []*document
	definitions := map[string][]definition{}
	for i := range index.Documents {
		d := &document{&index.Documents[i], s.Program().File(path.Join(base, index.Documents[i].Path))}
		occurrences := d.Occurrences
		if d.file != nil && p.isCurrent(d, info.ModTime()) {
			current = append(current, d)
		} else {
			d = nil
		}
		for _, o := range occurrences {
			if o.IsDefinition && !o.IsLocal() {
				definitions[o.Symbol] = append(definitions[o.Symbol], definition{d, o})
			}
		}
	}
	for _, d := range current {
		if r := d.record(s, definitions); r != nil {
			records[d.file.Path] = r
		}
	}
	if stale := matched - len(current); stale > 0 {
		return fmt.Errorf("%d of its %d files were newer than it, and are left out", stale, matched)
	}
	return nil
}

// baseOf returns the folder at which the paths of an index start, and how many of them are sources from there.
// The index may have been made elsewhere, or moved.
func (p *Pass) baseOf(s *graph.Snapshot, index *scip.Index, indexPath string) (base string, matched int) {
	for _, folder := range []string{lsp.Path(index.ProjectRoot), filepath.Dir(indexPath), p.site.Dir} {
		rel, inside := relativeTo(p.site.Dir, folder)
		count := 0
		for i := 0; inside && i < len(index.Documents); i++ {
			if s.Program().File(path.Join(rel, index.Documents[i].Path)) != nil {
				count++
			}
		}
		if count > matched {
			base, matched = rel, count
		}
	}
	return base, matched
}

// isCurrent goes by the text where the index has it, and otherwise by the time: SCIP has no checksums.
func (p *Pass) isCurrent(d *document, made time.Time) bool {
	if d.Text != "" {
		return facts.Hash(string(files.Decode([]byte(d.Text)))) == sumOf(d.file.Unit)
	}
	info, err := os.Stat(filepath.Join(p.site.Dir, d.file.Path))
	return err == nil && !info.ModTime().After(made)
}

// record returns the upgrades of the document's open sites, or nil if there are none.
func (d *document) record(s *graph.Snapshot, definitions map[string][]definition) *record {
	if !hasOpenSites(d.file) {
		return nil
	}
	text := textOf(s, d.file.Unit)
	if text == nil {
		return nil
	}
	symbols := map[[3]int32][]string{}
	for _, o := range d.Occurrences {
		symbols[[3]int32{o.Line, o.Start, o.End}] = append(symbols[[3]int32{o.Line, o.Start, o.End}], o.Symbol)
	}
	r := &record{Sum: sumOf(d.file.Unit)}
	for _, site := range openSites(d.file, text) {
		start := width(site.before, d.Encoding)
		r.addAll(site, targetsOf(s, site, symbols[[3]int32{int32(site.Line) - 1, int32(start), int32(start + width(site.name, d.Encoding))}], definitions))
	}
	if len(r.Upgrades) == 0 {
		return nil
	}
	return r
}

// targetsOf returns the declarations of symbols, or none unless each is there and has the site's name.
// That also guards against an index that is older than its time says.
func targetsOf(s *graph.Snapshot, at site, symbols []string, definitions map[string][]definition) (targets []link.Decl) {
	for _, symbol := range symbols {
		if len(definitions[symbol]) == 0 {
			return nil
		}
		for _, def := range definitions[symbol] {
			if def.in == nil {
				return nil
			}
			d := definedAt(s, def.in.file.Unit, int(def.Line), int(def.Start), def.in.Encoding)
			if d.Unit == nil || d.Name() != at.name {
				return nil
			}
			targets = append(targets, d)
		}
	}
	return targets
}

func (p *Pass) indexerOutput(name string) string { return p.kept(url.QueryEscape(name) + ".scip") }

// RunIndexers has each of the options' indexers write its index anew, for Import to read.
func (p *Pass) RunIndexers(ctx context.Context) (errs []error) {
	if p.options.SCIP == nil {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(p.options.SCIP.Indexers)) {
		if err := p.runIndexer(ctx, p.options.SCIP.Indexers[name], p.indexerOutput(name)); err != nil {
			errs = append(errs, fmt.Errorf("the SCIP indexer %s failed: %w", name, err))
		}
	}
	return errs
}

func (p *Pass) runIndexer(ctx context.Context, indexer Program, output string) error {
	if !p.options.Trusted {
		return ErrUntrusted
	} else if output == "" {
		return errors.New("there is no folder to keep its index in")
	}
	started, timeout := time.Now(), orDefault(indexer.Timeout, orDefault(p.options.SCIP.Timeout, defaultTimeout))
	return files.Replace(output, func(draft string) error {
		args := slices.Clone(indexer.Args)
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], "{output}", draft)
		}
		if slices.Equal(args, indexer.Args) {
			args = append(args, "--output", draft)
		}
		if _, err := run(ctx, p.site, timeout, indexer.Command, args...); err != nil {
			return err
		}
		return os.Chtimes(draft, started, started) // A file that was edited meanwhile is newer.
	})
}
