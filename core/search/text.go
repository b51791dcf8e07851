package search

import (
	"context"
	"errors"
	"io/fs"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/grep"
)

// A TextQuery asks for lines.
type TextQuery struct {
	// Pattern is a string, or with Regex a regular expression in Go's syntax. A match lies within one line.
	Pattern       string
	Regex         bool
	CaseSensitive bool
	// Keep, if set, chooses the files to search.
	Keep func(path string) bool
	// Limit is the most lines to return, and Context the lines to add on either side of each.
	Limit, Context int
	// Redact, if set, hides the secrets in the text of a file, as redact.Redactor.Text does.
	// What it hides can neither be seen nor be guessed at by the patterns that match.
	Redact func(text string) string
}

// A TextResult is the first lines that match, in the order of paths.
type TextResult struct {
	Lines []Line
	// Total counts the matching lines. If AtLeast is set, counting stopped there.
	Total   int
	AtLeast bool
	// Unread lists the files that could not be read, and so may hold more.
	Unread []string
}

// A Line is a line that matches.
type Line struct {
	Path   string
	Number int
	Text   string
	// Offset is where in Text the first match starts.
	Offset        int
	Before, After []string
}

// Matches are counted up to the first multiple of countStep above a query's limit.
const countStep = 1000

// Text searches every file of the snapshot's checkout, sources and other text alike.
func Text(ctx context.Context, s *graph.Snapshot, q TextQuery) (TextResult, error) {
	expr := q.Pattern
	if !q.Regex {
		expr = regexp.QuoteMeta(expr)
	}
	pattern, err := grep.Compile(expr, !q.CaseSensitive)
	if err != nil {
		return TextResult{}, err
	}
	t := &textRun{TextQuery: q, checkout: s.Checkout(), pattern: pattern, enough: (q.Limit/countStep + 1) * countStep}
	files := t.choose(s)
	var next, total atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(files)) {
		workers.Go(func() {
			var buffer []byte
			// Files are taken in order and always finished, so those that were searched are the first ones.
			for scanner := pattern.NewScanner(); total.Load() <= int64(t.enough) && ctx.Err() == nil; {
				wanted := q.Limit - int(total.Load())
				i := int(next.Add(1)) - 1
				if i >= len(files) {
					return
				}
				buffer = t.scan(scanner, &files[i], wanted, buffer)
				total.Add(int64(files[i].count))
			}
		})
	}
	workers.Wait()
	t.sketcher.finish(t.checkout)
	return t.collect(files), ctx.Err()
}

type textRun struct {
	TextQuery
	checkout graph.Checkout
	sketcher sketcher
	pattern  *grep.Pattern
	enough   int
}

type textFile struct {
	path   string
	source *sketched // nil for other text

	count  int
	lines  []Line
	unread bool
}

// choose returns the files that have to be read.
func (t *textRun) choose(s *graph.Snapshot) []textFile {
	sources := make(map[string]*sketched, len(s.Program().Files()))
	for _, chunk := range s.Chunks() {
		shelf := sketches.Of(chunk)
		for i := range shelf {
			if shelf[i].File != nil {
				sources[shelf[i].Path] = &shelf[i]
			}
		}
	}
	var files []textFile
	for _, path := range s.Checkout().Paths {
		source := sources[path]
		if source != nil {
			if sketch := source.sketch.Load(); sketch != nil && !t.pattern.MayMatch(*sketch) {
				continue
			}
		}
		if t.Keep == nil || t.Keep(path) {
			files = append(files, textFile{path: path, source: source})
		}
	}
	return files
}

// scan counts the matching lines of a file, and keeps the first wanted of them. It returns the buffer for the next file.
func (t *textRun) scan(scanner *grep.Scanner, f *textFile, wanted int, buffer []byte) []byte {
	data, err := t.checkout.ReadInto(f.path, buffer)
	if err != nil {
		f.unread = !errors.Is(err, fs.ErrNotExist)
		return buffer
	}
	if f.source != nil {
		t.sketcher.offer(f.source, data)
	}
	var view *visibleText
	for number := range scanner.Lines(data) {
		if view == nil {
			view = newVisibleText(asString(data), t.Redact)
		}
		if !view.showsMatch(number, t.pattern) {
			continue
		}
		if f.count++; f.count <= wanted {
			text := view.line(number)
			f.lines = append(f.lines, Line{
				Path: f.path, Number: number, Text: strings.Clone(text), Offset: max(t.pattern.Index(text), 0),
				Before: view.between(number-t.Context, number-1), After: view.between(number+1, number+t.Context),
			})
		}
		if f.count > t.enough {
			break
		}
	}
	return data
}

// asString returns a text that lasts only until its buffer is used again.
func asString(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

func (t *textRun) collect(files []textFile) TextResult {
	var result TextResult
	for _, f := range files {
		result.Lines = append(result.Lines, f.lines[:min(len(f.lines), max(t.Limit-len(result.Lines), 0))]...)
		if f.unread {
			result.Unread = append(result.Unread, f.path)
		}
		if result.Total += f.count; result.Total > t.enough {
			result.Total, result.AtLeast = t.enough, true
			break
		}
	}
	return result
}
